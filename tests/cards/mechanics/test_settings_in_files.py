import json

import pytest
from django.core.exceptions import ValidationError

from cards.library import current_edition
from cards.models import Batch, CardSet, Faction, GameOptions, Keyword, Rule, Terrain
from cards.models.vocabulary import colour_for
from cards.rules.book import current_book
from tests.cards.fields.game import imported, undo
from tests.cards.spreadsheets.files import run, save

pytestmark = [pytest.mark.django_db, pytest.mark.database]

GAME = """
house_rules: [{name: Hardy, text: This unit gets +1 DEF., rule: house.hardy}]
terrains: [{name: ash}]
game_options: [{name: attack_dice, value: 2d6}, {name: Copies stack, value: no}]
faction_colours: [{name: Kaalik, colour: "#123456"}, {name: Unborn, colour: "#654321"}]
terrain_colours: [{name: ash, colour: "#777777"}]
set_codes: [{name: Core, code: "007"}]
house_rule_wording: [{name: hardy, wording: "All are **tough**.\\n\\nSee [[game.stats]]."}]
cards: [{name: Ant, faction: Kaalik, set: Core, life: 1}]
"""


def settings_stored():
    return (
        GameOptions.current(),
        dict(Faction.objects.values_list("name", "colour")),
        dict(Terrain.objects.filter(name="ash").values_list("name", "colour")),
        dict(CardSet.objects.values_list("name", "code")),
        list(Rule.objects.house_rules().values_list("wording", flat=True)),
    )


@pytest.mark.parametrize("ending", ["json", "yaml", "xlsx"])
def test_an_export_holds_options_colours_codes_and_prose(tmp_path, ending):
    empty, path = settings_stored(), tmp_path / f"all.{ending}"
    imported(tmp_path, GAME)
    options, *rest = game = settings_stored()
    assert (options.attack_dice, options.copies_stack) == ("2d6", False)
    assert rest == [
        {"Kaalik": "#123456", "Unborn": "#654321"},
        {"ash": "#777777"},
        {"Core": "007"},
        ["All are **tough**.\n\nSee [[game.stats]]."],
    ]
    run("export_cards", "--definitions", "-o", path)
    undo()
    assert settings_stored() == empty
    assert run("import_cards", path).status == 0
    assert settings_stored() == game
    batches = Batch.objects.count()
    assert (run("import_cards", path).status, Batch.objects.count()) == (0, batches)


@pytest.mark.parametrize(
    ("key", "item", "cause"),
    [
        ("game_options", {"name": "win", "value": "never"}, "explorer or team"),
        ("faction_colours", {"name": "Kaalik", "colour": "red"}, "like #8a3324"),
        ("house_rule_wording", {"name": "Nope", "wording": "x"}, "no house rule called"),
    ],
)
def test_a_bad_setting_stops_the_import(tmp_path, key, item, cause):
    done = run("import_cards", save(tmp_path, "game.json", json.dumps({key: [item]})))
    assert done.status != 0
    assert cause in done.out + done.error


def test_a_faulty_definition_is_listed_and_is_not_counted_as_a_card(as_designer):
    keyword = Keyword.objects.create(name="Odd", text="Wibble the wobble.")
    assert "0 cards and 1 definition:" in run("lint_cards").out
    assert f"/keyword/{keyword.pk}/change/" in as_designer.get("/problems/").text
    assert "/keyword/" not in as_designer.get("/problems/?level=error").text


def test_the_book_describes_the_stats_that_cards_show(tmp_path):
    imported(tmp_path)
    assert "reach" not in current_edition().schema.shown_stats
    book = current_book()
    (table,) = (html for c in book.chapters if "What it tells you" in (html := c.teaching.html))
    for html, end in ((table, "<"), (book.glossary.teaching.html, ".<")):
        assert [f">{name}{end}" in html for name in ("Will", "Speed", "Reach")] == [1, 1, 0]


def test_factions_that_look_alike_can_each_be_saved():
    first, _ = (Faction.objects.create(name=name) for name in ("Sky-born", "Sky–born"))
    first.full_clean()
    with pytest.raises(ValidationError, match="already one called"):
        Faction(name="Sky—born").full_clean()


def test_a_name_has_the_colour_that_the_first_release_gave_it():
    assert colour_for("Sky–born") == "#7a2956"
