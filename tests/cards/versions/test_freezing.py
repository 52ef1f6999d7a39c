import json
import re
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.edition.storing import as_json, from_json, part_names
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import StoredEdition, Version
from cards.versions.freezing import GAME_ROWS, edition_at, freeze
from cards.versions.patch_notes import PatchNotes
from cards.versions.rolling_back import roll_back
from printing.runs import cards_to_reprint
from tests.cards.versions.games import game_now, printed, redesign, run

KEPT = Path(__file__).parents[2] / "releases" / "version-format-1.json"


def test_every_part_of_an_edition_comes_back_as_it_was(samples, first):
    redesign()
    live, frozen = current_edition(), freeze("0.2").edition
    assert set(frozen.cards.listed()) == set(live.cards.listed())
    for part in set(part_names()) - {"cards", "chapters"}:
        assert getattr(frozen, part) == getattr(live, part), part
    assert re.sub(r"pk=\w+", "", repr(frozen.chapters)) == re.sub(
        r"pk=\w+", "", repr(live.chapters)
    )


def test_the_round_of_changes_touches_every_part_so_that_these_tests_cover_it(first):
    before = game_now()
    redesign()
    assert {part for part, now in game_now().items() if now == before[part]} == {
        "format",
        "rulings",
    }


def test_every_table_that_an_edition_is_read_from_is_rolled_back(first):
    with CaptureQueriesContext(connection) as queries:
        current_edition().loaded()
    tables = set(re.findall(r'FROM "(\w+)"', " ".join(query["sql"] for query in queries)))
    read = {
        model._meta.label_lower for model in apps.get_models() if model._meta.db_table in tables
    }
    # An example is stored with its rule. Rulings are the team's records, and stay.
    assert read - set(GAME_ROWS) == {"cards.unit", "cards.example", "cards.ruling"}


def test_nothing_done_later_alters_a_version(first, tmp_path):
    commands = ("print_cards", "print_kit")
    papers = [printed(tmp_path, command, "--at", "0.1")[0].data for command in commands]
    exported = run("export_cards", "--definitions", "-o", "-")
    redesign()
    StoredEdition.opened.cache_clear()
    assert run("export_cards", "--definitions", "-o", "-", "--at", "0.1") == exported
    assert [printed(tmp_path, command, "--at", "0.1")[0].data for command in commands] == papers


def test_freezing_makes_no_card_due_copies_no_art_and_stores_the_same_game_once(first, tmp_path):
    printed(tmp_path, "print_cards")
    files = set((tmp_path / "media").rglob("*"))
    assert run("freeze", "0.2") == "Froze version 0.2, with 5 cards.\n"
    assert cards_to_reprint() == []
    assert set((tmp_path / "media").rglob("*")) == files
    assert StoredEdition.objects.count() == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "needs a name"), ("x" * 31, "up to 30"), ("a\0b", "plain text"), ("Now", "live game")],
)
def test_a_name_that_cannot_be_used_is_refused(db, name, cause):
    with pytest.raises(BadInput, match=cause):
        freeze(name)
    assert not Version.objects.exists()


def test_a_name_is_taken_for_good_in_any_letter_case(db):
    freeze("Beta")
    with pytest.raises(BadInput, match=r"already a version called .Beta"):
        freeze(" BETA ")
    assert edition_at("beta").version == "Beta"
    with pytest.raises(BadInput, match="The latest are: Beta"):
        edition_at("Gamma")


def test_a_version_in_the_first_format_still_opens_prints_and_rolls_back(db, tmp_path):
    kept = json.loads(KEPT.read_text())
    stored = StoredEdition.objects.create(digest="0" * 64, content=json.dumps(kept["edition"]))
    version = Version.objects.create(name="old", stored=stored, rows=kept["rows"], card_count=5)
    edition = version.edition
    assert edition.record("Newt").stat("will") == 2
    assert edition.definitions.find("keyword", "surefooted").text == "This unit gets +1 Move."
    assert edition.looks.of(edition.record("Newt")).layout.name == "Ours"
    assert "Peck" in printed(tmp_path, "print_cards", "--at", "old")[0].text
    assert "Version old" in printed(tmp_path, "print_rulebook", "--at", "old")[0].pages[0]
    roll_back(version)
    notes = PatchNotes(edition, current_edition())
    assert (notes.added, notes.removed, notes.changed) == ([], [], [])
    assert current_edition().looks == edition.looks


def test_a_version_from_a_newer_release_is_refused(db):
    with pytest.raises(BadInput, match="newer release"):
        from_json(as_json(current_edition()) | {"format": 2})


def test_a_version_survives_a_backup_and_a_restore(ruin, tmp_path):
    (cards := tmp_path / "cards.json").write_text('[{"name": "Newt", "life": 5}]')
    ruin.succeeds("import_cards", cards)
    ruin.succeeds("freeze", "0.1")
    ruin.succeeds("backup", "-o", tmp_path / "backup.zip")
    ruin.succeeds("restore", tmp_path / "backup.zip")
    ruin.succeeds("export_cards", "--at", "0.1", "-o", cards)
    assert json.loads(cards.read_text())[0]["life"] == 5
