import pytest

from cards.catalogue.store import store
from cards.models import Spell
from tests.cards.cast import ADEPT, BLAST, SEER, card, edit

STORED = "Mind Blast; Range 3: Deal 1 DMG to target unit"


@pytest.fixture(autouse=True)
def _cast(db):
    store([SEER, ADEPT])


def save(client, seen=True, **typed):
    spell = Spell.objects.get(key="mind blast")
    url = f"/admin/cards/spell/{spell.pk}/change/"
    data = {"name": "Mind Blast", "range": 3, "effect": spell.effect, "opened_as": STORED} | typed
    response = client.post(url, data)
    return client.post(url, data | {"shown": response.context["shown"]}) if seen else response


def test_the_units_that_would_change_are_shown_first(as_designer):
    response = save(as_designer, seen=False, effect="Deal 4 DMG to target unit")
    assert sorted(each.name for each in response.context["cards"]) == ["Adept", "Seer"]
    assert card("Seer") == SEER


def test_renaming_and_rewording_reach_every_unit_and_leave_its_uses(as_designer):
    save(as_designer, name="Mind Spike", effect="Deal 4 DMG\r\nto target unit")
    assert card("Seer").text == BLAST.format("2 Uses", 4).replace("Blast", "Spike")
    assert card("Adept").text == BLAST.format("1 Use", 4).replace("Blast", "Spike")
    assert [spell.name for spell in Spell.objects.all()] == ["Mind Spike"]


def test_an_error_reaches_a_unit_beyond_draft_only_by_moving_it_back(as_designer):
    broken = "Deal X DMG to target unit"
    assert "Adept (playtest)" in save(as_designer, effect=broken).text
    assert card("Adept") == ADEPT
    save(as_designer, effect=broken, _demote="")
    assert (card("Adept").status, Spell.objects.get().effect) == ("draft", broken)


def test_the_second_to_save_is_told(as_designer):
    edit("Seer", text=BLAST.format("2 Uses", 2))
    assert "someone changed this spell" in save(as_designer, range=1).text
    assert Spell.objects.get().range == 3


@pytest.mark.parametrize("name", ["MIND BLAST", "A: B", "A; Range 2", "a\0"])
def test_a_name_that_is_taken_or_breaks_the_line_is_refused(as_designer, name):
    typed = {"name": name, "range": 1, "effect": "Deal 1 DMG to target unit"}
    assert as_designer.post("/admin/cards/spell/add/", typed).context["form"].errors
    assert Spell.objects.count() == 1


def test_a_spell_can_be_written_ahead_of_any_unit_and_is_then_offered(as_designer):
    typed = {"name": "Éclair", "range": 1, "effect": "Deal 1 DMG to target unit"}
    as_designer.post("/admin/cards/spell/add/", typed)
    offered = as_designer.get("/editor/spells/?q=eclair").context["spells"]
    assert [spell.name for spell in offered] == ["Éclair"]


def test_a_spell_in_use_is_not_deleted(as_designer):
    url = f"/admin/cards/spell/{Spell.objects.get().pk}/delete/"
    html = as_designer.post(url, {"post": "yes"}).text
    assert "Seer</a> has Mind Blast" in html and Spell.objects.exists()
