import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command
from PIL import Image

from cards.art import store_art
from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import Team, Unit
from printing.management.terminal import ProgressLine
from printing.models import PrintRun
from tests.printing.paperwork import ENDLESS, MIND_BLAST, cards_on, pages, text_of


@pytest.mark.parametrize(
    ("arguments", "cards"),
    [
        ([], {"Kaalik Seer": 1, "Tyralith": 1, "Grunt": 2}),
        (["--query", "faction:kaalik"], {"Kaalik Seer": 1}),
        (["--query", "status:retired"], {"Relic": 1}),
        (["--set", "core"], {"Kaalik Seer": 1, "Grunt": 2}),
        (["--set", "Core", "--query", "life>4 -relic"], {"Grunt": 2}),
        (["--card", "relic", "--card", "Grunt", "--copies", "3"], {"Relic": 3, "Grunt": 3}),
    ],
)
def test_a_selection_prints_with_its_copies(cast, print_cards, arguments, cards):
    assert print_cards(*arguments).cards == cards


def test_a_team_prints_one_card_for_each_slot(cast, print_cards):
    names = ["Tyralith", "Kaalik Seer", "Kaalik Seer", "Grunt"]
    Team(name="Diggers").save_with([Unit.objects.get(name=name) for name in names])
    assert print_cards("--team", "diggers").cards == {"Tyralith": 1, "Kaalik Seer": 2, "Grunt": 1}


def test_a_card_with_no_copies_is_left_out_and_named(cast, print_cards):
    store([CardRecord("Newcomer", copies=0)])
    printed = print_cards()
    assert "Newcomer" not in printed.cards
    assert "Copies at 0: Newcomer" in printed.said


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--query", "name:nobody"], 1, "no card matches"),
        (["--query", "life>>"], 2, "life"),
        (["--card", "Grant"], 2, "Did you mean Grunt?"),
        (["--team", ""], 2, "no team"),
        (["--printer", "Office"], 2, "no printer"),
        (["--copies", "0"], 2, "from 1 to 999"),
        (["--format", "png"], 2, ".zip"),
    ],
)
def test_nothing_is_written_for_an_empty_or_bad_selection(
    cast, print_cards, arguments, status, cause
):
    printed = print_cards(*arguments)
    assert (printed.status, printed.path.exists()) == (status, False)
    assert cause.lower() in printed.said.lower()


def test_an_empty_catalogue_says_so(print_cards):
    printed = print_cards()
    assert (printed.status, printed.path.exists()) == (1, False)
    assert "the catalogue is empty" in printed.said


def test_too_many_cards_are_refused(print_cards):
    store([CardRecord(f"Rat {n}", copies=999) for n in range(21)])
    assert "at most 20,000" in print_cards().said


@pytest.mark.parametrize(("kind", "name"), [("pdf", "a.pdf"), ("png", "a.zip"), ("tts", "a.zip")])
def test_text_that_cannot_fit_names_every_such_card_and_stops(cast, print_cards, kind, name):
    store([CardRecord("Newcomer", text=ENDLESS), CardRecord("Veteran", flavor=ENDLESS)])
    printed = print_cards("--format", kind, name=name)
    assert printed.status == 1
    assert "Newcomer: The text is too long" in printed.said
    assert "Veteran: The text is too long" in printed.said
    assert list(printed.path.parent.iterdir()) == []
    assert not PrintRun.objects.exists()


def test_when_told_to_it_prints_such_a_card_with_a_mark(print_cards):
    store([CardRecord("Newcomer", text=ENDLESS)])
    printed = print_cards("--mark-overflow")
    assert printed.status == 0
    assert "Newcomer" in printed.said
    assert "TEXT DOES NOT FIT" in text_of(printed.path.read_bytes())


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"junk")])
def test_lost_art_is_reported_by_card(print_cards, settings, tmp_path, harm):
    settings.MEDIA_ROOT = tmp_path / "media"
    Image.new("RGB", (9, 9)).save(png := io.BytesIO(), "PNG")
    store([CardRecord("Newcomer", art=(art := store_art(png.getvalue())))])
    harm(settings.MEDIA_ROOT / art)
    printed = print_cards()
    assert printed.cards == {"Newcomer": 1}
    assert "Newcomer: Its art is" in printed.said


def test_an_offset_with_no_backs_to_move_is_pointed_out(cast, print_cards):
    assert "do nothing without --layout duplex" in print_cards("--offset", "1", "1").said
    assert "do nothing" not in print_cards("--offset", "1", "1", "--layout", "duplex").said


def test_a_saved_printer_gives_its_flip_and_offset(cast, print_cards):
    call_command("print_setup", "save-printer", "Office", "--flip", "short", "--offset", "1", "-2")

    def backs(*how):
        return cards_on(pages(print_cards("--layout", "duplex", *how).path.read_bytes())[1])

    saved = backs("--printer", "office")
    assert saved == backs("--flip", "short", "--offset", "1", "-2") != backs("--flip", "short")


def test_progress_shows_in_a_log_once_an_export_is_slow():
    progress = ProgressLine(log := io.StringIO())
    progress("Setting cards", 1, 650)
    progress.due = 0
    progress("Setting cards", 90, 650)
    assert log.getvalue() == "Setting cards: 90 of 650\n"


def test_the_real_command_gives_the_same_bytes_each_time(ruin, tmp_path):
    cards = [{"name": "Żółw", "text": f"Spells:\n{MIND_BLAST}"}]
    (tmp_path / "cards.json").write_text(json.dumps(cards), encoding="utf-8")
    ruin("import_cards", tmp_path / "cards.json")
    for name in ("a.pdf", "b.pdf"):
        assert ruin("print_cards", "-o", tmp_path / name).returncode == 0
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert MIND_BLAST in text_of((tmp_path / "a.pdf").read_bytes())
