import json

import pytest

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import Batch, Faction
from cards.search import find, index
from tests.cards.spreadsheets.files import MIND_BLAST, run, save, stored, workbook

pytestmark = pytest.mark.django_db

STRONGER = MIND_BLAST.replace("1 DMG", "2 DMG")
NO_RANGE = "Spells:\n2 Uses -Spark: Deal 1 DMG to target unit"
SEER = CardRecord("Seer", faction="Kaalik", life=4, atk=1, text=MIND_BLAST, status="final")


def as_json(folder, *cards):
    return save(folder, "cards.json", json.dumps(cards))


def test_the_report_says_what_was_added_changed_and_left_alone(tmp_path):
    store([SEER, CardRecord("Grunt", life=5)])
    path = save(tmp_path, "cards.csv", "id,Name,HP,Rarity\n1,Seer,6,x\n2,Grunt,5,y\n3,Drone,,z")
    result = run("import_cards", path)
    assert result.status == 0
    for words in (
        "column A (id)",
        "column D (Rarity)",
        "Seer (Life)",
        "1 added, 1 changed, 1 left",
    ):
        assert words in result.out
    assert "no column: Move, ATK" in result.out and result.out.count("is blank") == 1
    assert stored()["Drone"] == CardRecord("Drone")


def test_rows_that_may_not_be_cards_are_named(tmp_path):
    content = "name,life,atk\nAssistants\nImp,1,1\nMoth" + "\n,0,#N/A" * 500
    report = run("import_cards", save(tmp_path, "cards.csv", content)).out
    assert "row 2: Passed over" in report and "row 4: Moth: This row has only" in report
    assert "the rows down to 504" in report and report.count("Passed over") == 2
    assert stored().keys() == {"Imp", "Moth"}


def test_a_tab_called_explorers_gives_new_cards_that_role(tmp_path):
    store([SEER])
    book = workbook(Explorers=[["Name", "Life"], ["Seer", 4], ["Queen", 12]])
    assert "are explorers" in run("import_cards", save(tmp_path, "cards.xlsx", book)).out
    assert stored() == {"Seer": SEER, "Queen": CardRecord("Queen", "explorer", life=12)}


def test_a_column_that_means_something_else_can_be_left_out(tmp_path):
    path = save(tmp_path, "cards.csv", "Name,Role,Race,Art\nImp,Scout,Elf,To do: horns\nOgre,Tank")
    refused = run("import_cards", path)
    assert "leave it out with --column B=skip" in refused.error
    assert "column C (Race). Did you mean Types?" in refused.out
    assert run("import_cards", path, "--column", "B=skip").status == 0
    assert stored() == {name: CardRecord(name) for name in ("Imp", "Ogre")}


def test_an_absent_column_leaves_values_alone_and_an_empty_cell_clears(tmp_path):
    store([SEER])
    run("import_cards", save(tmp_path, "cards.csv", "name,atk,move\nSeer,,2"))
    assert stored() == {"Seer": SEER.updated({"atk": None, "move": 2})}


def test_an_absent_key_leaves_that_cards_value_alone(tmp_path):
    store([SEER])
    run("import_cards", as_json(tmp_path, {"name": "Seer", "atk": None}, {"name": "B", "life": 1}))
    assert stored()["Seer"] == SEER.updated({"atk": None})


def test_an_abilities_column_leaves_the_stored_spells_alone(tmp_path):
    store([SEER])
    run(
        "import_cards",
        save(tmp_path, "c.csv", "name,abilities\nSeer,-Hide: This unit gains +1 DEF"),
    )
    assert stored()["Seer"].text == f"Abilities:\n-Hide: This unit gains +1 DEF\n{MIND_BLAST}"


def test_every_fault_is_placed_in_one_pass_and_nothing_is_stored(tmp_path):
    rows = [
        ["Our cards"],
        ["Name", "Faction", "Life", "ATK", "Rules Text"],
        ["Seer", "Kaalik", "X", "*", MIND_BLAST],
        ["Grunt", "", "#REF!"],
        ["SEER", "", 1],
        ["Tyralith", "", 1, 1, STRONGER],
        ["Sound", "", 1],
    ]
    result = run("import_cards", save(tmp_path, "c.xlsx", workbook(Notes=[["Hi"]], Units=rows)))
    assert result.status == 1
    assert [line.split(":")[0] for line in result.error.splitlines()[1:]] == [
        'sheet "Units", row 3, column C (Life)',
        'sheet "Units", row 3, column D (ATK)',
        'sheet "Units", row 4, column C (Life)',
        'sheet "Units", row 5, column A (Name)',
        'sheet "Units", row 6, column E (Rules Text)',
    ]
    assert "Mind Blast has another text on Seer, in row 3, column E" in result.error
    assert not stored() and not Faction.objects.exists()


def test_a_dry_run_stores_nothing(tmp_path):
    result = run("import_cards", as_json(tmp_path, SEER.as_dict()), "--dry-run")
    assert "1 added" in result.out and "New factions: Kaalik" in result.out
    assert not stored() and not Faction.objects.exists() and not Batch.objects.exists()


def test_a_reworded_spell_changes_the_other_units_that_have_it(tmp_path):
    store([SEER, CardRecord("Elder", text=MIND_BLAST), CardRecord("Imp", text=MIND_BLAST)])
    path = as_json(tmp_path, {"name": "Imp", "life": 2}, {"name": "Seer", "text": STRONGER})
    assert "Changed through a shared spell:\n  Elder (Text)" in run("import_cards", path).out
    assert {card.text for card in stored().values()} == {STRONGER}


def test_an_error_never_stops_a_draft_and_always_stops_any_other_status(tmp_path):
    card = {"name": "Imp", "text": NO_RANGE}
    refused = run("import_cards", as_json(tmp_path, card | {"status": "playtest"}))
    assert refused.status == 1 and "can only be a draft" in refused.error and not stored()
    accepted = run("import_cards", as_json(tmp_path, card))
    assert accepted.status == 0 and "error" in accepted.out and stored()["Imp"].text == NO_RANGE


def test_a_draft_cant_put_an_error_on_a_final_card_through_a_spell(tmp_path):
    store([SEER])
    broken = MIND_BLAST.replace("1 DMG", "X DMG")
    result = run("import_cards", as_json(tmp_path, {"name": "Imp", "text": broken}))
    assert result.status == 1 and "Seer: It shares a spell" in result.error
    assert stored() == {"Seer": SEER}


def test_the_sheet_header_and_columns_can_be_given(tmp_path):
    book = workbook(New=[["Name"], ["A"]], Old=[["Wer", "Zäh", "HP"], ["Grunt", 5, 9]])
    path = save(tmp_path, "cards.xlsx", book)
    options = ("--sheet=old", "--header-row=1", "--column=wer=name", "--column=B=life")
    assert '"New" seems to hold cards too' in run("import_cards", path, *options).out
    assert stored() == {"Grunt": CardRecord("Grunt", life=5)}


@pytest.mark.parametrize("option", ["--sheet=Nope", "--column=Nope=life", "--column=name=lief"])
def test_a_bad_call_is_status_2(tmp_path, option):
    assert run("import_cards", save(tmp_path, "cards.csv", "name\nA"), option).status == 2


def test_an_unreadable_file_is_status_2(tmp_path):
    for path in (tmp_path / "missing.csv", tmp_path, save(tmp_path, "cards.json", "[{")):
        result = run("import_cards", path)
        assert result.status == 2 and path.name in result.error


def test_imported_cards_are_searchable_without_being_read_twice(
    tmp_path, monkeypatch, django_capture_on_commit_callbacks
):
    read_again = []
    monkeypatch.setattr(index, "lint", lambda card, _: read_again.append(card) or [])
    with django_capture_on_commit_callbacks(execute=True):
        run("import_cards", as_json(tmp_path, SEER.as_dict(), {"name": "Imp", "text": NO_RANGE}))
    assert [unit.name for unit in find("does:damage is:warning -is:error")] == ["Seer"]
    assert [unit.name for unit in find("is:error")] == ["Imp"]
    assert not read_again
