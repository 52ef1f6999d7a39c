import io
import threading
import time

import pytest
from django.urls import reverse
from PIL import Image

from cards.catalogue.lint import lint
from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Faction, Unit
from printing.exports import jobs, worker
from printing.models import Printer, PrintRun
from printing.order import Order
from tests.books import add_rule
from tests.printing.paperwork import ENDLESS, MIND_BLAST, SEER, pages, text_of

pytestmark = pytest.mark.usefixtures("cast")


def picture_url(name):
    return reverse("card-picture", args=[Unit.objects.get(name=name).pk])


def test_a_picture_is_kept_by_the_browser_until_the_card_looks_different(as_playtester):
    url = picture_url("Tyralith") + "?w=250"
    first = as_playtester.get(url)
    assert Image.open(io.BytesIO(first.content)).size == (250, 350)
    kept = {"If-None-Match": first["ETag"]}
    assert as_playtester.get(url, headers=kept).status_code == 304
    Faction.objects.update(colour="#00ff00")
    assert as_playtester.get(url, headers=kept).content not in (b"", first.content)


@pytest.mark.parametrize(("typed", "width"), [("99999", 1500), ("x", 500), ("9" * 5000, 500)])
def test_a_pictures_width_is_bounded(as_playtester, typed, width):
    response = as_playtester.get(picture_url("Grunt"), {"w": typed})
    assert Image.open(io.BytesIO(response.content)).width == width


def preview(client, values, query=""):
    return client.post(reverse("card-preview") + query, values, content_type="application/json")


@pytest.mark.parametrize("changes", [{}, {"life": 9, "faction": "Magiloth"}, {"faction": "New"}])
def test_the_preview_is_the_card_that_saving_gives(as_designer, changes):
    record = SEER.updated(changes)
    before = preview(as_designer, record.as_dict(), f"?unit={Unit.objects.get(name=SEER.name).pk}")
    store([record])
    after = as_designer.get(picture_url(SEER.name))
    shown, saved = (Image.open(io.BytesIO(each.content)).tobytes() for each in (before, after))
    assert shown == saved


@pytest.mark.parametrize(("body", "status"), [("{}", 200), ("[", 400), ('{"life": "X"}', 400)])
def test_a_preview_takes_a_blank_card_and_refuses_nonsense(as_designer, body, status):
    assert preview(as_designer, body).status_code == status


def test_validation_warns_of_text_that_is_too_long():
    def codes(record):
        return [(p.level, p.code) for p in lint(record, current_edition()) if "long" in p.code]

    assert codes(SEER) == []
    assert codes(SEER.updated({"flavor": ENDLESS})) == [("warning", "text-too-long")]


def test_one_click_gives_a_searchs_sheets_on_the_local_paper(as_playtester):
    url, british = reverse("print-download"), {"Accept-Language": "en-GB,en"}
    pdf = as_playtester.get(url, {"q": "tyralith"}, headers=british).getvalue()
    assert MIND_BLAST in text_of(pdf)
    assert "Grunt" not in text_of(pdf)
    assert round(pages(pdf)[0].width) == 595
    assert not PrintRun.objects.exists()


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({}, "Newcomer</a>: The text is too long"),
        ({"q": "nobody"}, "no card matches"),
        ({"cards": "1,x"}, "damaged"),
        ({"set": "9" * 30}, "valid choice"),
        ({"q": "grunt", "copies": "300"}, "300 cards on 34 sheets"),
    ],
)
def test_one_click_goes_to_the_print_page_when_something_needs_saying(as_playtester, given, said):
    store([CardRecord("Newcomer", text=ENDLESS)])
    assert said in as_playtester.get(reverse("print-download"), given, follow=True).text


def test_the_kit_shows_its_first_pages(as_playtester):
    assert reverse("print-first-pages") in as_playtester.get("/print/", {"format": "kit"}).text
    png = as_playtester.get(reverse("print-first-pages"), {"format": "kit"}).content
    assert len(Image.open(io.BytesIO(png)).getcolors(2**24)) > 100


def finished(client, url):
    deadline = time.monotonic() + 60
    while "report" not in (response := client.get(url)).context and time.monotonic() < deadline:
        time.sleep(0.05)
    return response.context["report"]


@pytest.mark.django_db(transaction=True)
def test_exports_at_once_are_each_their_owners(as_designer, as_playtester):
    orders = {as_designer: "tyralith", as_playtester: "grunt"}
    urls = {client: client.post("/print/", {"q": name}).url for client, name in orders.items()}
    for client, name in orders.items():
        assert finished(client, urls[client])["written"]
        assert text_of(client.get(urls[client] + "file/").getvalue()).lower().startswith(name)
    assert as_playtester.get(urls[as_designer] + "file/").status_code == 404
    assert [run.author for run in PrintRun.objects.all()] == ["designer"]


def test_a_cancelled_export_leaves_no_file_and_no_run():
    job = jobs.Job("cancelled")
    job.update()
    job.cancel()
    worker.carry_out(job, Order(record=True))
    assert job.state()["report"]["summary"] == "The export was cancelled."
    assert not job.output.exists()
    assert not PrintRun.objects.exists()


def test_a_worker_that_dies_is_reported(as_designer, monkeypatch):
    monkeypatch.setattr(jobs, "run_in_process", lambda *args, **kwargs: None)
    report = finished(as_designer, as_designer.post("/print/").url)
    assert "stopped unexpectedly" in report["summary"]


@pytest.mark.parametrize(("right", "saved"), [("1.5", 1), ("7", 0), ("nan", 0)])
def test_a_printers_offset_is_checked(as_designer, right, saved):
    values = {"name": "Office", "flip": "short", "offset_right": right, "offset_up": "0"}
    as_designer.post(reverse("add-printer"), values)
    assert Printer.objects.count() == saved


@pytest.mark.parametrize("name", ["print-download", "print-calibration", "rulebook-pdf"])
def test_every_download_remembers_the_paper(as_playtester, name):
    as_playtester.get(reverse(name), {"paper": "a4"})
    assert as_playtester.get("/print/").context["order"].setup.paper == "a4"
    assert round(pages(as_playtester.get(reverse(name)).getvalue())[0].width) == 595
    assert 'value="a4" selected' in as_playtester.get("/rules/").text


def test_the_rulebook_warns_of_its_own_missing_characters_and_not_of_cards(as_playtester):
    add_rule("house.rune", "Draw a \ue123.")
    store([CardRecord("Newcomer", flavor="\ue124", copies=0)])
    (remark,) = as_playtester.get("/print/", {"format": "rulebook"}).context["remarks"]
    assert remark == "house.rune: no font has \ue123, so a box is printed."
    as_playtester.get(reverse("rulebook-pdf"))
    assert remark in as_playtester.get("/rules/").text


def test_an_export_waits_for_a_free_worker_and_can_be_cancelled(as_designer, monkeypatch):
    monkeypatch.setattr(jobs, "_free_workers", threading.Semaphore(0))
    url = as_designer.post("/print/").url
    as_designer.post(url + "cancel/")
    assert finished(as_designer, url)["summary"] == "The export was cancelled."
