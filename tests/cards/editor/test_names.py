from dataclasses import replace

import pytest

from cards.catalogue.lint import lint
from cards.catalogue.samples import load_samples
from cards.catalogue.store import Edit, store
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import CardSet, CreatureType, Faction, Ruling, Terrain, Unit
from tests.cards.cast import HUNTER, SEER, card, unit
from tests.forms import form_on

DIG = "Spells:\n1 Use -Dig; Range 3: Move this unit to target dirt hex."


@pytest.fixture(autouse=True)
def _cast(db):
    store([SEER, HUNTER, CardRecord("Mole", text=DIG)])


def url(model, name, action="change"):
    return f"/admin/cards/{model._meta.model_name}/{model.objects.get(name=name).pk}/{action}/"


def test_a_rename_offers_the_rewritten_texts_before_it_changes_anything(as_designer):
    response = as_designer.post(url(Faction, "Kaalik"), {"name": "Hive", "colour": "#112233"})
    assert [each.name for each in response.context["cards"]] == ["Hunter"]
    assert card("Seer") == SEER


def test_a_renamed_type_keeps_its_place_and_its_plural_is_rewritten(as_designer):
    as_designer.post(url(CreatureType, "Elf"), {"name": "Dwarf", "in_texts": "yes"})
    assert card("Seer").types == ("Horror", "Dwarf")
    assert card("Hunter").text == HUNTER.text.replace("Elves", "Dwarves")
    assert [row.name for row in unit("Seer").types.all()] == ["Dwarf", "Horror"]
    assert "<del>Horror, Elf</del><ins>Horror, Dwarf</ins>" in as_designer.get("/history/").text


def test_the_texts_can_be_left(as_designer):
    as_designer.post(
        url(Faction, "Kaalik"), {"name": "Hive", "colour": "#112233", "in_texts": "no"}
    )
    assert (card("Seer").faction, card("Hunter")) == ("Hive", HUNTER)
    assert Faction.objects.get().colour == "#112233"


def test_a_renamed_terrain_reaches_the_spell(as_designer):
    as_designer.post(url(Terrain, "dirt"), {"name": "mud", "colour": "#112233", "in_texts": "yes"})
    assert unit("Mole").unit_spells.get().spell.effect == "Move this unit to target mud hex."


def test_a_renamed_set_keeps_its_numbers(as_designer):
    store([replace(SEER, card_set="Core"), replace(HUNTER, card_set="Core")])
    as_designer.post(url(CardSet, "Core"), {"name": "Base"})
    assert (card("Hunter").card_set, unit("Seer").number, unit("Hunter").number) == ("Base", 1, 2)


@pytest.mark.parametrize("name", ["horror", "Elf, High"])
def test_a_name_that_is_taken_or_reads_as_two_is_refused(as_designer, name):
    response = as_designer.post(url(CreatureType, "Elf"), {"name": name, "in_texts": "yes"})
    assert response.context["errors"] and card("Seer") == SEER


def test_grass_keeps_its_name_and_says_why(as_designer):
    assert "This name is fixed" in as_designer.get(url(Terrain, "grass", "change")).text
    as_designer.post(url(Terrain, "grass", "change"), {"name": "turf", "colour": "#112233"})
    assert Terrain.objects.get(name="grass").colour == "#112233"
    assert "This name is fixed" not in as_designer.get(url(Terrain, "dirt", "change")).text


@pytest.mark.parametrize(
    ("model", "name", "users"),
    [
        (Faction, "Kaalik", ["Seer", "Hunter"]),
        (CreatureType, "Elf", ["Seer", "Hunter"]),
        (Terrain, "dirt", ["Mole"]),
        (Terrain, "grass", ["Every hex"]),
    ],
)
def test_deleting_one_in_use_is_refused_with_the_list(as_designer, model, name, users):
    one = as_designer.post(url(model, name, "delete"), {"post": "yes"})
    chosen = {"action": "delete_selected", "_selected_action": model.objects.get(name=name).pk}
    many = as_designer.post(f"/admin/cards/{model._meta.model_name}/", chosen | {"post": "yes"})
    assert all(user in response.text for user in users for response in (one, many))
    assert model.objects.filter(name=name).exists()


def test_one_that_nothing_uses_is_deleted(as_designer):
    as_designer.post(url(Terrain, "sand", "delete"), {"post": "yes"})
    assert not Terrain.objects.filter(name="sand").exists()


@pytest.mark.django_db(transaction=True)
def test_a_rename_with_its_texts_changes_no_ruling(as_designer):
    store([Edit(None, each.uid) for each in Unit.objects.all()])
    load_samples()
    before = set(Ruling.objects.changed())
    for model, old, new in ((Faction, "Kaalik", "Hive"), (Terrain, "dirt", "mud")):
        as_designer.post(url(model, old), {"name": new, "colour": "#112233", "in_texts": "yes"})
    assert "target mud hex" in card("Tyralith, Magiloth Ancient").text
    assert set(Ruling.objects.changed()) == before
    as_designer.post(url(Terrain, "mud"), {"name": "clay", "colour": "#112233", "in_texts": "no"})
    assert set(Ruling.objects.changed()) > before


def test_a_control_character_is_left_out_of_a_name(as_designer):
    typed = {"name": "Ne\x07wt", "faction": "Mi\x1bre", "text": "Abilities:\n-Hi\x7fde: Hide."}
    as_designer.post("/admin/cards/unit/add/", typed)
    record = Unit.objects.get(name="Newt").record
    assert (record.faction, record.text) == ("Mire", "Abilities:\n-Hide: Hide.")


def test_an_imported_name_with_a_control_character_is_warned_of_until_it_is_saved(as_designer):
    def warned():
        return "control-character" in {
            p.code for p in lint(Unit.objects.latest("pk").record, current_edition())
        }

    store([Edit(CardRecord("Ne\x07wt"))])
    assert warned()
    form_on(as_designer, f"/admin/cards/unit/{Unit.objects.latest('pk').pk}/change/", "text").send()
    assert not warned()
