from dataclasses import replace

import pytest

from cards.catalogue.fields import remove_field, save_field, save_role
from cards.catalogue.looks import save_layout, save_look
from cards.catalogue.recording import recording
from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.edition.looks import Look
from cards.edition.shipped_layouts import CLASSIC
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.language.schema import Field, Role
from cards.library import current_schema
from cards.models import (
    ArtCrop,
    Batch,
    CardField,
    CardRole,
    CardSet,
    Chapter,
    CreatureType,
    Faction,
    Icon,
    Keyword,
    Map,
    Rule,
    Ruling,
    Spell,
    Team,
    TeamLayout,
    Terrain,
    Unit,
)
from cards.versions.freezing import freeze
from tests.books import add_rule
from tests.cards.versions.games import delete, design, game_now, redesign, run
from tests.checking import change_card
from tests.forms import form_on


def test_the_whole_game_goes_back_as_one_change_that_can_be_undone(first):
    then = game_now()
    redesign()
    now, batches = game_now(), Batch.objects.count()
    assert "Rolled back to version 0.1" in run("roll_back", "0.1")
    assert game_now() == then
    assert Batch.objects.count() == batches + 1
    revert(Batch.objects.first())
    assert game_now() == now


def test_it_goes_forward_again_and_does_nothing_twice(first):
    redesign()
    later = game_now()
    freeze("0.2")
    run("roll_back", "0.1")
    run("roll_back", "0.2")
    assert game_now() == later
    assert "Nothing to roll back" in run("roll_back", "0.2")


def test_teams_and_rulings_stay_and_agree_again(samples):
    freeze("0.1")
    counts = Team.objects.count(), Ruling.objects.count()
    delete("Clinger")
    assert Ruling.objects.changed()
    run("roll_back", "0.1")
    assert (Team.objects.count(), Ruling.objects.count()) == counts
    assert not Ruling.objects.changed()


def test_one_card_goes_back_under_its_factions_present_name(first):
    redesign()
    run("roll_back", "0.1", "--card", "warden")
    warden = Unit.objects.get(name="Warden")
    assert (warden.life, warden.faction.name) == (5, "Mire")
    assert not Faction.objects.filter(name="Marsh")
    assert Unit.objects.filter(name__in=["Stork", "Toad"]).count() == 2


@pytest.mark.parametrize("name", ["Gnat", "Heron"])
def test_a_deleted_or_renamed_card_comes_back_from_its_page(first, as_designer, name):
    card = next(each for each in first.edition.cards.listed() if each.record.name == name)
    redesign()
    form_on(as_designer, f"/versions/{first.pk}/cards/{card.pk}/roll-back/", has="seen").send()
    assert Unit.objects.get(uid=card.uid).record == card.record


def test_a_stale_page_rolls_back_nothing_that_it_did_not_show(first, as_designer):
    change_card("Warden", life=3)
    form = form_on(as_designer, f"/versions/{first.pk}/roll-back/", has="seen")
    change_card("Gnat", life=9)
    assert "has changed since you opened" in form.send().text
    assert Unit.objects.get(name="Gnat").life == 9


def test_rows_that_were_deleted_and_made_again_by_name_roll_back(first):
    then = game_now()
    records = [unit.record for unit in Unit.objects.all()]
    store([Edit(CardRecord(unit.name), unit.uid) for unit in Unit.objects.all()])
    for model in (Faction, CardSet, CreatureType, Keyword, Icon, Spell, TeamLayout, ArtCrop):
        model.objects.all().delete()
    remove_field(CardField.objects.get(name="Will"))
    CardRole.objects.all().delete()
    design()
    store(records)
    Faction.objects.update(colour="#123456")
    said = run("roll_back", "0.1")
    assert game_now() == then
    assert "stays" not in said


def test_a_roles_fields_follow_a_field_that_was_made_again(first):
    save_role(Role("item", ("will",)))
    freeze("0.2")
    remove_field(CardField.objects.get(name="Will"))
    save_field(Field("Will"))
    run("roll_back", "0.2")
    assert current_schema().role("item").fields == ("will",)
    assert Unit.objects.get(name="Newt").extra == {"will": 2}


def test_one_card_goes_back_in_a_keywords_present_name_and_with_a_removed_field(first):
    rename_row(Keyword.objects.get(), "Nimble", in_texts=True)
    remove_field(CardField.objects.get(name="Will"))
    change_card("Newt", text="")
    run("roll_back", "0.1", "--card", "Newt")
    newt = Unit.objects.get(name="Newt").record
    assert (newt.text, newt.stat("will")) == ("Abilities:\nNimble", 2)
    assert current_schema().find("will")


def test_chapters_house_rules_and_swapped_names_roll_back(first):
    house = Chapter.objects.create(title="House")
    add_rule("house.calm", chapter=house, title="Calm", card_text="This unit gets +1 DEF.")
    add_rule("house.see", "See [[house.calm]].", chapter=house, title="See")
    Terrain.objects.create(name="ice")
    freeze("0.2")
    then = game_now()
    with recording():
        for rule in Rule.objects.filter(chapter=house):
            rule.delete()
        house.delete()
        extras = Chapter.objects.create(title="Extras")
        Rule.objects.filter(word_id="attack.roll").update(chapter=extras)
        add_rule("house.calm", chapter=extras, title="Quiet")
        Terrain.objects.get(name="ice").delete()
        Terrain.objects.create(name="lava", text="This unit gets -1 DEF.")
        Map.objects.create(name="Crater", board={"terrain": {"lava": [[0, 0]]}})
        save_layout(replace(CLASSIC, name="Theirs"))
        save_look(Look("all", layout="Theirs"))
        for old, new in (("Newt", "Spare"), ("Gnat", "Newt"), ("Spare", "Gnat")):
            change_card(old, name=new)
        change_card("Heron", card_set="Fen", text="Abilities:\n-Bask: Move this unit to lava.")
    now = game_now()
    run("roll_back", "0.2")
    assert game_now() == then
    revert(Batch.objects.first())
    assert game_now() == now
