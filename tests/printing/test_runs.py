from dataclasses import replace

import pytest
from django.core.management import call_command
from django.db import OperationalError

from cards.catalogue.store import Edit, store
from cards.language.record import CardRecord
from cards.models import CardSet, Faction, Team, Unit
from printing.box import box_of, compare
from printing.faces import fingerprint
from printing.order import Selection
from printing.runs import cards_to_reprint, record_run, whole_update
from printing.selecting import choose
from tests.earlier_homes import forget_faces
from tests.printing.paperwork import seer, text_of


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


def taken_out(printed):
    return [line.strip() for line in printed.said.partition("box:\n")[2].splitlines()]


def twins_team():
    tyralith, seer, grunt = (Unit.objects.get(name=n) for n in ("Tyralith", "Kaalik Seer", "Grunt"))
    Team(name="Twins").save_with([tyralith, seer, seer, grunt])


@pytest.mark.parametrize("how", [("--card", "Kaalik Seer"), ("--team", "Twins"), ()])
def test_any_run_of_an_edited_card_lists_its_old_copy_once(print_cards, how):
    twins_team()
    edit("Kaalik Seer", life=9)
    assert taken_out(print_cards(*how)) == ["Kaalik Seer, rev. 1: changed"]
    assert print_cards("--changed").said.startswith("No card has changed")
    assert taken_out(print_cards("--changed")) == []


def test_a_new_look_prints_under_a_new_revision(print_cards):
    Faction.objects.update(colour="#123456")
    printed = print_cards("--card", "Kaalik Seer")
    assert taken_out(printed) == ["Kaalik Seer, rev. 1: changed"]
    assert "Rev. 2" in text_of(printed.path.read_bytes())


def test_the_list_says_when_a_look_changed_before_faces_were_recorded(print_cards):
    Faction.objects.update(colour="#123456")
    forget_faces()
    assert taken_out(print_cards("--card", "Kaalik Seer")) == [
        "Kaalik Seer, rev. 1: changed (its look, with the same revision)"
    ]


def test_spares_are_listed_when_copies_falls(print_cards):
    edit("Grunt", copies=1)
    assert taken_out(print_cards("--changed")) == ["Grunt, rev. 1: spare, keep 1"]
    assert taken_out(print_cards("--changed")) == []
    edit("Grunt", copies=0)
    assert taken_out(print_cards("--changed")) == ["Grunt, rev. 1: spare"]
    edit("Grunt", copies=2)
    assert print_cards("--changed").cards == {"Grunt": 2}


def test_a_teams_two_copies_are_both_replaced_and_never_spare(print_cards):
    twins_team()
    print_cards("--team", "Twins")
    assert taken_out(print_cards("--changed")) == []
    edit("Kaalik Seer", life=9)
    printed = print_cards("--changed")
    assert printed.cards == {"Kaalik Seer": 2}
    assert taken_out(printed) == ["Kaalik Seer, rev. 1 × 2: changed"]
    edit("Kaalik Seer", life=8)
    assert print_cards("--card", "Kaalik Seer").cards == {"Kaalik Seer": 1}
    assert print_cards("--changed").cards == {"Kaalik Seer": 1}
    edit("Kaalik Seer", copies=0)
    assert taken_out(print_cards("--changed")) == []


def test_a_card_that_is_again_as_it_was_printed_is_not_due(print_cards):
    edit("Grunt", life=6)
    edit("Grunt", life=5)
    assert whole_update() == ([], [])
    assert not print_cards("--changed").path.exists()


def test_a_retired_card_can_be_cleared_with_nothing_to_print(as_designer, as_playtester):
    edit("Grunt", status="retired")
    assert "card to take out of the box" in as_designer.get("/").text
    assert "taken them out" not in as_playtester.get("/print/?changed=on").text
    page = as_designer.get("/print/?changed=on")
    assert "up to date" not in page.text and "I have taken them out" in page.text

    def clear(seen):
        values = {"changed": "on", "listed": seen.context["outdated_digest"]}
        return as_designer.post("/print/runs/taken-out/", values, follow=True)

    edit("Tyralith", status="retired")
    assert "nothing was recorded" in (page := clear(page)).text
    assert "The box is up to date" in clear(page).text
    assert whole_update() == ([], [])
    call_command("print_setup", "undo-run")
    assert len(whole_update().to_take_out) == 2


def test_the_same_run_recorded_twice_counts_its_cards_once():
    edit("Grunt", copies=5)
    run = choose(Selection(changed=True)).run
    for _ in range(2):
        record_run(run, "Twice", "")
    assert whole_update() == ([], [])


def test_two_sets_of_faces_are_compared_with_no_stored_run():
    kept, edited, cut, added = (replace(seer(name=name), uid=name) for name in "ABCD")
    edit = replace(edited, record=edited.record.updated({"life": 1}))
    before = box_of([(kept, 3), (edited, 1), (cut, 2)])
    to_print, to_take_out = compare(before, [(replace(kept, revision=9), 1), (edit, 2), (added, 1)])
    assert to_print == [(edit, 2), (added, 1)]
    assert [str(each) for each in to_take_out] == [
        "A, rev. 3 × 2: spare, keep 1",
        "B, rev. 3: changed",
        "C, rev. 3 × 2: removed",
    ]
