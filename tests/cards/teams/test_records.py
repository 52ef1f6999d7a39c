"""A card's record is split where the card changed in play, and nowhere else."""

from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from cards import migrations
from cards.catalogue.renaming import rename_row
from cards.catalogue.store import store
from cards.models import Appearance, Faction, Keyword
from cards.teams.for_the_lab import human_results
from cards.teams.results import card_results, periods_of
from cards.versions.freezing import freeze
from tests.cards.search.cast import card, edit, spell, unit
from tests.cards.teams.games import log
from tests.earlier_homes import complete_earlier_history

WARD = "Ward; Range 2: Target ally gains +1 Armor for 2 turns."


def record(name="Seer"):
    return [(p.differences, p.result.games, p.result.wins) for p in periods_of(unit(name))]


def test_a_cut_in_life_starts_a_new_record_and_its_undoing_goes_back(as_designer, teams):
    log(as_designer, *teams)
    edit("Seer", life=3)
    assert card_results(unit("Seer")) == []
    page = as_designer.get(unit("Seer").get_absolute_url()).text
    assert "No finished game yet" in page and "Earlier: Life 5, now 3" in page
    log(as_designer, *teams, "2")
    assert record() == [([], 1, 0), (["Life 5, now 3"], 1, 1)]
    assert record("Queen") == [([], 2, 1)]
    edit("Seer", life=5)
    assert record() == [([], 1, 1), (["Life 3, now 5"], 1, 0)]


@pytest.mark.parametrize(
    ("values", "splits"),
    [
        ({"flavor": "Hm.", "status": "final", "copies": 4, "set": "Next", "notes": "x"}, False),
        ({"text": spell("Guard; Range 2: Target **ally**  gains +1 {Armor} for 2 turns")}, False),
        ({"text": spell(WARD.replace("+1", "-1"))}, True),
        ({"text": spell(WARD.replace("Range 2", "Range 3"))}, True),
        ({"text": spell(WARD).replace("2 Uses", "3 Uses")}, True),
        ({"types": ["Elf"]}, True),
        ({"faction": "Élan Vital"}, True),
    ],
)
def test_only_a_change_in_play_splits_it(as_designer, teams, values, splits):
    log(as_designer, *teams)
    edit("Seer", **values)
    assert bool(card_results(unit("Seer"))) != splits


def test_a_renamed_faction_or_keyword_splits_nothing_and_a_new_meaning_does(as_designer, teams):
    keyword = Keyword.objects.create(name="Surefooted", text="This unit gets +1 Move.")
    edit("Seer", text=f"Abilities:\nSurefooted\n{spell(WARD.replace('ally', 'Kaalik ally'))}")
    freeze("0.1")
    log(as_designer, *teams)
    rename_row(Faction.objects.get(name="Kaalik"), "Swarm", in_texts=True)
    rename_row(keyword, "Nimble", in_texts=True)
    log(as_designer, *teams, version="0.1")
    assert record() == [([], 2, 2)]
    Keyword.objects.update(text="This unit gets +2 Move.")
    assert record() == [(["Nimble has changed since"], 2, 2)]


def test_a_changed_token_splits_the_record_of_the_card_that_makes_it(as_designer, teams):
    store([card("Grub", role="token")])
    edit("Seer", text=spell("Hatch; Range 1: Create a Grub token in target hex."))
    log(as_designer, *teams)
    edit("Grub", life=1)
    assert record() == [(["Grub has changed since"], 1, 1)]


def test_a_game_on_a_version_counts_for_that_version_s_card(as_designer, teams):
    version = freeze("0.1")
    edit("Seer", life=3)
    log(as_designer, *teams, version="0.1")
    assert "Seer" not in [each["name"] for each in human_results()]
    assert {"Seer": 1}.items() <= {
        e["name"]: e["wins"] for e in human_results(version.edition)
    }.items()
    assert "Version 0.1" in as_designer.get("/teams/playtests/").text


def test_games_of_the_first_release_get_the_cards_that_they_were_played_with(as_designer, teams):
    log(as_designer, *teams)
    edit("Seer", flavor="Another revision of the same card.")
    log(as_designer, *teams)
    rename_row(Faction.objects.get(name="Kaalik"), "Swarm", in_texts=True)
    edit("Seer", life=3)
    log(as_designer, *teams, "2")
    complete_earlier_history()
    Appearance.objects.update(played=None)
    Appearance.objects.filter(card_name="King").update(revision=9)
    [path] = Path(migrations.__file__).parent.glob("*_cards_as_played.py")
    import_module(f"cards.migrations.{path.stem}").add_cards_as_played(
        apps, connection.schema_editor()
    )
    assert record() == [([], 1, 0), (["Life 5, now 3"], 2, 2)]
    assert record("Queen") == [([], 3, 2)]
    assert record("King") == [(["An earlier revision, whose values were not kept"], 3, 1)]
