import pytest

from cards.catalogue.renaming import rename_row
from cards.catalogue.samples import remove_samples
from cards.catalogue.store import store
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.models import CardSet, Counter, CreatureType, Faction, Keyword, Ruling, Spell, Unit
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
    for model in (Unit, Ruling, Spell, Faction, CreatureType, CardSet, Keyword, Counter):
        assert not model.objects.exists(), model


def test_what_the_team_s_own_cards_use_stays(as_designer):
    text = "Abilities:\n-Awe: Each local Magiloth ally gains +1 DEF.\n"
    blast = "Spells:\n1 Use -Mind Blast; Range 3: Deal 1 DMG to target unit"
    store([CardRecord("Ours", faction="Kaalik", text=text + blast)])
    as_designer.post(URL)
    assert (names(Unit), names(Spell)) == (["Ours"], ["Mind Blast"])
    assert names(Faction) == ["Kaalik", "Magiloth"]


def test_a_token_that_the_team_s_card_makes_stays_with_its_keyword(as_designer):
    store([CardRecord("Ours", text="Spells:\n1 Use -Seed; Range 1: Create two Bramble Sprouts.")])
    assert unit("Bramble Sprout") not in as_designer.get(URL).context["units"]
    as_designer.post(URL)
    assert (names(Unit), names(Keyword)) == (["Bramble Sprout", "Ours"], ["Bristling N"])
    assert "Remove the samples" not in as_designer.get("/").text


def test_a_definition_that_the_team_has_edited_or_built_on_stays_and_undo_brings_the_rest():
    Keyword.objects.filter(name="Ghastly N").update(text="This unit gets +N DEF.")
    Keyword.objects.create(name="Cursed", text="When this unit dies, mesmerize each local enemy.")
    before = names(Keyword), names(Counter), names(Unit)
    batch = remove_samples()[0].batch
    assert (names(Keyword), names(Counter)) == (["Cursed", "Ghastly N", "Mesmerized"], [])
    revert(batch)
    assert (names(Keyword), names(Counter), names(Unit)) == before
    assert not Ruling.objects.changed().exists()


def test_an_edited_sample_is_announced_and_stays_unless_it_is_ticked(as_designer):
    edit("Clinger", life=9)
    edit("Tickbird", life=9)
    assert [each.name for each in as_designer.get(URL).context["edited"]] == ["Clinger", "Tickbird"]
    as_designer.post(URL, {"edited": unit("Tickbird").pk})
    assert names(Unit) == ["Clinger"]
