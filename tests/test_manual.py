import re
from importlib import import_module

import pytest

from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary
from docs.take_pictures import PICTURES
from ruin_site.help.guide import anchor_for
from tests.processes import ROOT

GUIDE, REFERENCE = ROOT / "docs" / "guide", ROOT / "docs" / "reference"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    return {anchor_for(heading) for heading in re.findall(r"(?m)^#+ (.+)", prose(page))}


def links(page):
    text = re.sub(r"`[^`]*`", "", prose(page))
    found = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text)
    found += [(file, "") for file in re.findall(r'<img src="([^"]+)"', text)]
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), (target, anchor)


def test_every_page_is_in_a_contents_list_under_its_title():
    contents = [GUIDE / "README.md", REFERENCE / "README.md"]
    assert set(contents) <= {target for target, _ in links(PAGES[0])}
    for page in set(PAGES[1:]) - set(contents):
        title = prose(page).splitlines()[0].removeprefix("# ")
        assert f"\n- [{title}]({page.name}): " in prose(page.parent / "README.md"), page


def test_the_guide_stands_alone_and_has_no_python():
    for page in GUIDE.glob("*.md"):
        assert all(target.is_relative_to(GUIDE) for target, _ in links(page)), page
        assert "```python" not in page.read_text(encoding="utf-8"), page


def test_every_picture_is_shown_is_small_and_can_be_retaken():
    files = set((GUIDE / "pictures").iterdir())
    assert {file.stem for file in files} == set(PICTURES)
    assert files <= {target for page in PAGES for target, _ in links(page)}
    assert [file.name for file in files if file.stat().st_size > 250_000] == []


def test_the_guides_sentences_are_understood():
    page = (GUIDE / "card-text.md").read_text(encoding="utf-8")
    sentences = re.findall(r"(?m)^\| [\w ]+ \| `([^`]+\.)` \|$", page)
    assert len(sentences) > 10
    spells = [f"Spells:\n1 Use -Example; Range 2: {sentence}" for sentence in sentences]
    for text in [page.split("```")[1], *spells]:
        for reading in read_card(text, Vocabulary(factions=["Kaalik"])):
            assert reading.program and not reading.problems, text


def test_every_file_that_the_reference_names_exists():
    for page in REFERENCE.glob("*.md"):
        folders = "cards|printing|ruin_site|tests|fixtures|docs|benchmarks"
        for path in re.findall(rf"`((?:{folders})/[a-z0-9_./-]*)`", prose(page)):
            assert (ROOT / path).exists(), (page.name, path)


def test_every_public_name_exists():
    rows = re.findall(r"(?m)^\| `([\w.]+)` \| ([^|]+)\|", prose(REFERENCE / "compatibility.md"))
    assert len(rows) > 20
    for module, names in rows:
        for name in re.findall(r"`(\w+)`", names):
            assert hasattr(import_module(module), name), (module, name)
