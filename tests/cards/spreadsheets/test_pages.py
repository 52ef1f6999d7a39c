import html
import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import deepcopy
from threading import Barrier

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from cards.art import store_art
from cards.catalogue.store import store
from cards.history.reverting import revert
from cards.language.record import RECORD_KEYS, CardRecord
from cards.models import Batch, Unit
from cards.pages.spreadsheets import uploads
from cards.spreadsheets.card_file import read_card_file
from tests.cards.spreadsheets.files import picture, save, stored, unzipped, workbook, zipped


@pytest.fixture(autouse=True)
def waiting(tmp_path, settings):
    settings.CACHE_DIR = tmp_path / "cache"
    return settings.CACHE_DIR / "uploads"


def upload(client, content, name="cards.csv"):
    file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
    return client.post("/import/", {"file": file})


def review_url(client, content, name="cards.csv"):
    return upload(client, content, name).url.replace("columns", "review")


def reviewed(client, url):
    return {"plan": re.search(r'name="plan" value="(\w+)"', client.get(url).text)[1]}


def test_confirming_stores_the_cards_under_the_designers_name(as_designer, waiting):
    archive = zipped({"cards.csv": "name,art\nImp,imp.png", "imp.png": picture()})
    url = review_url(as_designer, archive, "cards.zip")
    plan = reviewed(as_designer, url)
    assert not stored()
    done = as_designer.post(url, plan).url
    assert stored()["Imp"].art == store_art(picture())
    assert (Batch.objects.get().author_name, list(waiting.iterdir())) == ("designer", [])
    assert as_designer.post(url, plan).url == done and Batch.objects.count() == 1


def test_the_other_sheets_follow_with_no_second_upload(as_designer, waiting):
    header = ["Name", "Life", "ATK"]
    tabs = {name: [header, [f"{name} scout", 1, 1]] for name in ("Kaalik", "Magiloth", "Wildkin")}
    url = review_url(as_designer, workbook(**tabs, Factions=[["Name"], ["Kaalik"]]), "cards.xlsx")
    for left in (2, 1, 0):
        done = as_designer.post(url, reviewed(as_designer, url), follow=True).text
        offered = re.findall(r'href="([^"]*\?sheet=\w+)"', done)
        assert len(offered) == left
        url = "".join(offered[:1]).replace("columns", "review")
    assert (len(stored()), list(waiting.iterdir())) == (3, [])


def test_a_plan_that_changed_since_its_review_is_shown_again(as_designer):
    url = review_url(as_designer, "name,life\nImp,2")
    plan = reviewed(as_designer, url)
    store([CardRecord("Imp", life=9)])
    assert "nothing was imported" in as_designer.post(url, plan, follow=True).text
    assert stored()["Imp"].life == 9


def test_the_review_warns_that_a_sample_keeps_its_other_values(as_designer):
    store([CardRecord("Clinger", flavor="Made up")], sample=True)
    store([CardRecord("Imp")])
    for name, is_warned in (("clinger", True), ("Imp", False)):
        page = as_designer.get(review_url(as_designer, f"name,life\n{name},2")).text
        assert ("is a sample card" in page) == is_warned


def test_a_file_with_faults_cant_be_confirmed(as_designer):
    url = review_url(as_designer, "name,life\nImp,X\nSound,1")
    plan = reviewed(as_designer, url)
    assert "Row 2, column B (life)" in as_designer.post(url, plan, follow=True).text
    assert not stored()


def test_an_upload_finds_no_art_on_the_server(as_designer):
    url = review_url(as_designer, "name,art\nImp,file")
    assert "There is no &quot;file&quot;" in as_designer.get(url).text


def test_two_columns_for_one_key_go_back_to_the_columns(as_designer):
    url = review_url(as_designer, "name,life,x\nImp,1,2") + "?C:x=life"
    assert "Leave one out" in as_designer.get(url, follow=True).text


def test_a_files_words_stay_words(as_designer):
    content = json.dumps([{"name": "<b>x", "life": "<b>x", "<b>x\ud800": "<b>x\ud800\0"}])
    url = upload(as_designer, content, "<b>x.json").url
    for page in (url, url.replace("columns", "review")):
        text = as_designer.get(page).text
        assert "&lt;b&gt;x" in text and "<b>x" not in text


def test_what_isnt_a_card_file_is_refused_and_not_kept(as_designer, waiting, monkeypatch):
    assert "It is a picture" in upload(as_designer, picture()).text
    monkeypatch.setattr(uploads, "MAX_UPLOAD_BYTES", 5)
    assert "larger than the limit" in upload(as_designer, "name\nImp").text
    assert not list(waiting.iterdir())


def test_a_forgotten_upload_is_cleared_away(as_designer, waiting):
    upload(as_designer, "name\nImp")
    [old] = waiting.iterdir()
    os.utime(old, (0, 0))
    upload(as_designer, "name\nImp")
    assert not old.exists()


def test_the_blank_template_has_every_column(as_designer, tmp_path):
    as_csv = as_designer.get("/import/template/?format=csv").getvalue()
    assert as_csv.decode("utf-8-sig").strip() == ",".join(RECORD_KEYS)
    as_xlsx = as_designer.get("/import/template/").getvalue()
    assert read_card_file(save(tmp_path, "template.xlsx", as_xlsx)) == []


def test_a_playtester_exports_a_search_or_a_selection_with_its_art(as_playtester):
    name = store_art(picture())
    store([CardRecord("Imp", life=1, art=name), CardRecord("Ogre", life=9)])
    for chosen in ({"q": "life<5"}, {"cards": Unit.objects.get(name="Imp").pk}):
        response = as_playtester.get("/export/", {**chosen, "format": "json", "art": "1"})
        files = unzipped(response.getvalue())
        assert [card["name"] for card in json.loads(files["cards.json"])] == ["Imp"]
        assert files[name] == picture()


def test_the_export_page_counts_cards_and_pictures(as_designer):
    name = store_art(picture())
    store([CardRecord("Imp", art=name), CardRecord("Imp King", art=name), CardRecord("Ogre")])
    page = as_designer.get("/export/?q=imp").text
    assert "2 cards." in page and "(1 picture)" in page


@pytest.mark.parametrize("asked", ["q=life>&format=csv", "format=exe", "cards=1,x&format=csv"])
def test_a_bad_export_is_explained_and_downloads_nothing(as_designer, asked):
    response = as_designer.get(f"/export/?{asked}")
    assert response.status_code == 400 and 'role="alert"' in response.text


def link(page, words):
    return html.unescape(re.search(rf'href="([^"]*)"[^>]*>{words}<', page)[1])


def test_several_sheets_go_in_as_one_change(as_designer):
    tabs = {name: [["Name", "Toughness"], [f"{name} scout", 4]] for name in ("Kaalik", "Wildkin")}
    url = review_url(as_designer, workbook(**tabs), "cards.xlsx")
    url += link(as_designer.get(url + "?B:Toughness=life").text, "Add the other sheets")
    as_designer.post(url, reviewed(as_designer, url))
    assert [card.life for card in stored().values()] == [4, 4] and Batch.objects.count() == 1


def test_a_row_that_is_passed_over_can_be_kept(as_designer):
    url = review_url(as_designer, "name,life\nImp,3\nTotal,3")
    url += link(as_designer.get(url).text, "Keep as a card")
    as_designer.post(url, reviewed(as_designer, url))
    assert list(stored()) == ["Imp", "Total"]


@pytest.mark.parametrize(
    ("name", "encoding", "words"),
    [("Orrim’s", "mac-roman", "OrrimÕs"), ("Дракон", "cp1251", "Choose the encoding")],
)
def test_the_encoding_can_be_chosen(as_designer, name, encoding, words):
    url = review_url(as_designer, f"name\n{name}".encode(encoding))
    assert words in as_designer.get(url).text
    url += f"?encoding={encoding}"
    as_designer.post(url, reviewed(as_designer, url))
    assert list(stored()) == [name]


def test_an_import_that_was_reverted_card_by_card_offers_no_undo(as_designer):
    store([CardRecord("Imp", life=1)])
    url = review_url(as_designer, "name,life\nImp,2\nElf,3")
    done = as_designer.post(url, reviewed(as_designer, url)).url

    batch = Batch.objects.first()

    def offered():
        pages = (done, "/import/", "/history/", f"/history/{batch.pk}/")
        return {f"/history/{batch.pk}/revert/" in as_designer.get(page).text for page in pages}

    for change in batch.changes.all():
        assert offered() == {True}
        (back,) = revert(change)
    assert offered() == {False}
    revert(back)
    assert offered() == {True}


@pytest.mark.database
def test_two_clicks_on_confirm_at_once_end_on_the_same_page(transactional_db, as_designer):
    url = review_url(as_designer, "name,life\nImp,2")
    plan, together = reviewed(as_designer, url), Barrier(2)

    def click(_):
        client = Client()
        client.cookies = deepcopy(as_designer.cookies)
        together.wait()
        with closing(connection):
            return client.post(url, plan).url

    with ThreadPoolExecutor(2) as pool:
        ends = set(pool.map(click, range(2)))
    assert ends == {f"/import/done/{Batch.objects.get().pk}/"}
