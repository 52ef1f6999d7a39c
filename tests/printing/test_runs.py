import pytest
from django.core.management import call_command
from django.db import OperationalError

from cards.catalogue.store import Edit, store
from cards.language.record import CardRecord
from cards.models import CardSet, Faction, Unit
from printing.faces import fingerprint
from printing.runs import cards_to_reprint
from tests.printing.paperwork import seer


@pytest.fixture(autouse=True)
def first_run(cast, print_cards):
    assert cards_to_reprint() == []
    print_cards()


def edit(card, **changes):
    unit = Unit.objects.get(name=card)
    store([Edit(unit.record.updated(changes), unit.uid)])


def test_with_no_printed_change_it_says_so_and_writes_nothing(print_cards):
    edit("Grunt", notes="Too tough?", status="playtest")
    printed = print_cards("--changed")
    assert (printed.status, printed.path.exists()) == (0, False)
    assert "No card has changed" in printed.said


def test_new_and_changed_cards_print_and_old_ones_are_listed_once(print_cards):
    store([CardRecord("Newcomer"), Edit(None, Unit.objects.get(name="Tyralith").uid)])
    edit("Grunt", name="Veteran")
    edit("Kaalik Seer", status="retired")
    printed = print_cards("--changed")
    assert printed.cards == {"Newcomer": 1, "Veteran": 2}
    assert printed.said.splitlines()[1:] == [
        "Take these out of the box:",
        "  Grunt, rev. 1 × 2: now Veteran",
        "  Kaalik Seer, rev. 1: retired",
        "  Tyralith, rev. 1: deleted",
    ]
    assert "Take these" not in print_cards("--changed").said


def test_a_shared_spell_changes_every_card_that_has_it(print_cards):
    edit("Tyralith", text="Spells:\n2 Uses -Mind Blast; Range 4: Deal 1 DMG to target unit")
    assert print_cards("--changed").cards == {"Tyralith": 1, "Kaalik Seer": 1}


def test_a_factions_colour_and_a_sets_code_are_printed_things(print_cards):
    Faction.objects.filter(name="Magiloth").update(colour="#123456")
    assert print_cards("--changed").cards == {"Tyralith": 1}
    CardSet.objects.update(code="NEW")
    assert print_cards("--changed").cards == {"Kaalik Seer": 1, "Grunt": 2}


def test_more_copies_print_only_the_difference(print_cards):
    edit("Grunt", copies=5)
    assert print_cards("--changed").cards == {"Grunt": 3}
    assert cards_to_reprint() == []


def test_a_run_of_some_cards_leaves_the_rest_due(print_cards):
    edit("Grunt", life=6)
    edit("Tyralith", life=6)
    print_cards("--card", "Grunt")
    assert [face.name for face in cards_to_reprint()] == ["Tyralith"]


def test_the_list_of_reprints_follows_each_kind_of_change(print_cards):
    def due():
        return {face.name for face in cards_to_reprint()}

    assert due() == set()
    Faction.objects.filter(name="Magiloth").update(colour="#123456")
    assert due() == {"Tyralith"}
    edit("Grunt", life=6)
    assert due() == {"Tyralith", "Grunt"}
    print_cards()
    assert due() == set()


def test_an_unrecorded_or_undone_run_does_not_count(print_cards):
    edit("Grunt", life=6)
    print_cards("--no-record")
    print_cards("--format", "png", "--card", "Grunt", name="a.zip")
    assert print_cards("--changed").cards == {"Grunt": 2}
    call_command("print_setup", "undo-run")
    assert print_cards("--changed").cards == {"Grunt": 2}


def test_the_overview_counts_the_reprints(as_designer):
    edit("Grunt", life=6)
    assert "card to reprint" in as_designer.get("/").text


def test_stored_runs_stay_valid_because_the_fingerprint_never_changes():
    assert fingerprint(seer()) == "016ddca7b510277b"


def test_a_run_that_cannot_be_recorded_still_gives_its_sheets(print_cards, monkeypatch):
    def fill(*arguments):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr("printing.exports.export.record_run", fill)
    printed = print_cards()
    assert (printed.status, printed.path.exists()) == (0, True)
    assert "not recorded (database or disk is full)" in printed.said
