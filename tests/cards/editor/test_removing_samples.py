import pytest

from cards.catalogue.renaming import rename_row
from cards.catalogue.store import store
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.models import CardSet, CreatureType, Faction, Ruling, Spell, Unit
from tests.cards.cast import edit, unit

pytestmark = pytest.mark.usefixtures("samples")
URL = "/samples/remove/"


def names(model):
    return [row.name for row in model.objects.all()]


def test_one_action_leaves_nothing_of_the_samples(as_designer):
    rename_row(Faction.objects.get(name="Kaalik"), "Hive", in_texts=True)
    revert(edit("Clinger", life=9))
    edit("Tickbird", status="retired")
    as_designer.post(URL)
    for model in (Unit, Ruling, Spell, Faction, CreatureType, CardSet):
        assert not model.objects.exists(), model


def test_what_the_team_s_own_cards_use_stays(as_designer):
    text = "Abilities:\n-Awe: Each local Magiloth ally gains +1 DEF.\n"
    blast = "Spells:\n1 Use -Mind Blast; Range 3: Deal 1 DMG to target unit"
    store([CardRecord("Ours", faction="Kaalik", text=text + blast)])
    as_designer.post(URL)
    assert (names(Unit), names(Spell)) == (["Ours"], ["Mind Blast"])
    assert names(Faction) == ["Kaalik", "Magiloth"]


def test_an_edited_sample_is_announced_and_stays_unless_it_is_ticked(as_designer):
    edit("Clinger", life=9)
    edit("Tickbird", life=9)
    assert [each.name for each in as_designer.get(URL).context["edited"]] == ["Clinger", "Tickbird"]
    as_designer.post(URL, {"edited": unit("Tickbird").pk})
    assert names(Unit) == ["Clinger"]
