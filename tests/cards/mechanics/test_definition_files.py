import json
from io import StringIO

import pytest
import yaml
from django.core.management import CommandError, call_command
from openpyxl import Workbook

from cards.history.reverting import revert
from cards.library import current_edition
from cards.models import Batch, Keyword, Rule, Ruling, Terrain, Unit
from tests.cards.mechanics.game import GAME, attack, load, saved_ruling, written

pytestmark = pytest.mark.django_db

LOOP = [{"name": "A", "text": "This unit has B."}, {"name": "B", "text": "This unit has A."}]


def printed(*arguments):
    out = StringIO()
    call_command(*arguments, stdout=out, stderr=StringIO())
    return out.getvalue()


def exported():
    return json.loads(printed("export_cards", "--definitions", "-o", "-"))


@pytest.mark.parametrize("ending", ["json", "yaml", "xlsx", "zip"])
def test_an_export_alone_rebuilds_the_game(tmp_path, ending):
    load(tmp_path)
    game, path = exported(), tmp_path / f"out.{ending}"
    assert [game[key] for key in ("keywords", "terrains")] == [GAME["keywords"], GAME["terrains"]]
    printed("export_cards", "--definitions", "-o", path)
    revert(Batch.objects.get())
    assert not (current_edition().definitions or Unit.objects.exists())
    assert not Terrain.objects.filter(name="ash").exists()
    printed("import_cards", path)
    assert exported() == game


def test_importing_again_changes_nothing(tmp_path):
    load(tmp_path)
    load(tmp_path)
    assert (Batch.objects.count(), Rule.objects.house_rules().count()) == (1, 1)


def test_an_import_that_changes_only_a_keyword_reruns_the_rulings(tmp_path):
    load(tmp_path)
    ruling = saved_ruling(attack())
    load(tmp_path, {"keywords": [{"name": "plated N", "text": "This unit gets +N Move."}]})
    assert (list(Ruling.objects.changed()), Keyword.objects.count()) == ([ruling], 3)


def test_a_file_is_linted_with_its_own_definitions_and_nothing_is_stored(tmp_path):
    cards = json.loads(printed("lint_cards", written(tmp_path), "--json"))
    assert [p for card in cards for p in card["problems"] if p["level"] != "warning"] == []
    assert not Keyword.objects.exists()


@pytest.mark.parametrize("command", ["lint_cards", "import_cards"])
def test_a_keyword_that_includes_itself_is_an_error(tmp_path, command):
    out = StringIO()
    with pytest.raises(CommandError) as fault:
        call_command(command, written(tmp_path, GAME | {"keywords": LOOP}), stdout=out)
    assert "A includes itself: it includes B, which includes A" in f"{out.getvalue()}{fault.value}"
    assert (fault.value.returncode, Unit.objects.count(), Keyword.objects.count()) == (1, 0, 0)


def test_a_workbook_as_people_type_it_gives_a_scenario_its_definitions(tmp_path):
    book = Workbook()
    book.active.append(["Name", "Life", "DEF", "DMG", "Armor", "Reach", "Text"])
    book.active.append(["Ox", 9, 8, 2, 0, 1, ""])
    book.active.append(["Beetle", 9, 8, 2, 0, 1, "Abilities:\n-Plated 1"])
    tab = book.create_sheet("KEYWORDS")
    for row in [["Ours"], [], ["Keyword", "Rules text"], ["Plated N", "This unit gets +N Armor."]]:
        tab.append(row)
    book.save(tmp_path / "game.xlsx")
    (tmp_path / "attack.yaml").write_text(yaml.safe_dump(attack()))
    arguments = (tmp_path / "attack.yaml", "--cards", tmp_path / "game.xlsx", "--json")
    assert json.loads(printed("check_scenario", *arguments))["units"]["beetle"]["life"] == 8
