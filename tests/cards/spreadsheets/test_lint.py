import json

import pytest

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.language.stat_names import BUILT_IN_STATS
from cards.models import Faction
from tests.cards.spreadsheets.files import run, save, stored

pytestmark = pytest.mark.django_db

STATS = dict.fromkeys(BUILT_IN_STATS, 1)
SWARM = "Spells:\n1 Use -Rally; Range 1: Target Kaalik ally gains +1 ATK for 2 turns."


def test_a_file_and_the_stored_cards_get_the_same_problems(tmp_path):
    cards = [
        {"name": "Drone", "faction": "Kaalik", "text": SWARM, **STATS},
        {"name": "Imp", "text": "Spells:\n2 Uses -Spark: Deal 1 DMG to this unit", **STATS},
        {
            "name": "Slip",
            "text": SWARM.replace("Kaalik", "Kalik").replace("Rally", "Roar"),
            **STATS,
        },
    ]
    path = save(tmp_path, "cards.json", json.dumps(cards))
    of_file = run("lint_cards", path, "--json")
    assert not stored() and not Faction.objects.exists()
    run("import_cards", path)
    of_stored = run("lint_cards", "--json")
    assert of_file.status == of_stored.status == 1

    drone, imp, slip = linted = json.loads(of_file.out)
    assert drone == {"name": "Drone", "problems": []}
    assert [(each["level"], each["line"]) for each in imp["problems"]] == [("error", 2)]
    assert "Kaalik" in " ".join(each["message"] for each in slip["problems"])
    for card in linted:
        for problem in card["problems"]:
            del problem["place"]
    assert linted == json.loads(of_stored.out)


def test_warnings_alone_are_status_0():
    store([CardRecord("Blank")])
    result = run("lint_cards")
    assert result.status == 0 and "warning" in result.out and "0 errors" in result.out


def test_a_value_that_cant_be_read_is_an_error_with_its_place(tmp_path):
    result = run("lint_cards", save(tmp_path, "cards.csv", "name,life\nImp,X"), "--json")
    first = json.loads(result.out)[0]["problems"][0]
    assert result.status == 1
    assert (first["level"], first["place"]) == ("error", "cards.csv, row 2, column B (life)")


@pytest.mark.parametrize("command", ["lint_cards", "import_cards"])
def test_a_report_has_the_warnings_and_the_suggestions(tmp_path, command):
    text = (
        "Spells:\n1 Use -Daunt; Range 2: Target enemy can't attack for 1 turn.\n"
        "-Zot; Range 2: Zot target enemy for 4 DMG."
    )
    path = save(tmp_path, "cards.json", json.dumps([{"name": "Imp", "text": text, **STATS}]))
    reports = [run(command, path).out, *([run("lint_cards").out] if stored() else [])]
    for report in reports:
        assert "[over-too-soon]" in report and "“Deal 4 DMG to target enemy.”" in report
