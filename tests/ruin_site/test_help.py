import re
import shutil

import pytest

from ruin_site.help import guide
from ruin_site.help.search import search
from ruin_site.navigation import HELP_PAGES


def test_every_page_opens_and_its_links_and_pictures_work(as_playtester):
    addresses = set(re.findall(r'href="(/help/[\w-]+/)"', as_playtester.get("/help/").text))
    assert len(addresses) == len(list(guide.FOLDER.glob("*.md"))) - 1
    pages = {address: as_playtester.get(address).text for address in addresses}
    for page in guide.pages().values():
        assert f">{page.title}</h1>" in pages[page.url]
        for address, anchor in re.findall(r'(?:href|src)="(?!https:)([^"#]*)#?([^"]*)"', page.html):
            if address.endswith(".webp"):
                picture = as_playtester.get(address)
                assert picture["Content-Type"] == "image/webp"
                assert picture.getvalue()[8:12] == b"WEBP"
            else:
                assert f'id="{anchor or "content"}"' in pages[address or page.url]


@pytest.mark.parametrize("address", ["nothing/", "README/", "pictures/no.webp", "pictures/../a.md"])
def test_nothing_else_is_served(as_playtester, address):
    assert as_playtester.get(f"/help/{address}").status_code == 404


def test_help_opens_the_page_for_where_you_are(as_playtester):
    assert set(HELP_PAGES.values()) <= set(guide.pages())
    assert '<a href="/help/teams/">Help</a>' in as_playtester.get("/teams/playtests/").text
    assert '<a href="/help/">Help</a>' in as_playtester.get("/help/teams/").text


@pytest.mark.parametrize(
    ("query", "address"),
    [
        ("paper jam", "/help/reprinting/#after-a-paper-jam"),
        ("How do I recover a DELETED card?", "/help/history/#recover-a-deleted-card"),
        ("art frames", "/help/printing/#art-and-frames"),
        ("restore backups", "/help/backups/#restore-one"),
        ("calibrát", "/help/printing/#measure-your-printer"),
    ],
)
def test_a_search_leads_to_the_section(query, address):
    assert search(query)[0].url == address


def test_a_search_does_not_match_the_middle_of_a_word():
    assert search("calibration")
    assert search("libration") == []


def test_a_search_marks_its_words_and_stays_text(as_playtester):
    assert "<mark>calibration</mark>" in as_playtester.get("/help/?q=calibration").text
    for query in ("<b>zebra</b>", "?", "zebra " * 10_000):
        page = as_playtester.get("/help/", {"q": query}).text
        assert "No part of the help" in page
        assert "<b>" not in page


def test_a_new_page_needs_only_its_file_and_a_line_in_the_contents(tmp_path, monkeypatch, request):
    folder = shutil.copytree(guide.FOLDER, tmp_path / "guide")
    (folder / "zebras.md").write_text("# Zebras\n\n<b>See</b> [teams](teams.md#build-a-team).\n")
    with (folder / "README.md").open("a") as contents:
        contents.write("\n## Animals\n\n- [Zebras](zebras.md): Stripes.\n")
    monkeypatch.setattr(guide, "FOLDER", folder)
    guide.pages.cache_clear()
    request.addfinalizer(guide.pages.cache_clear)

    (found,) = search("zebra")
    assert (found.url, found.page.group) == ("/help/zebras/", "Animals")
    assert '&lt;b&gt;See&lt;/b&gt; <a href="/help/teams/#build-a-team">' in found.page.html
