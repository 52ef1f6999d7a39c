from dataclasses import replace

import pytest

from cards.catalogue.store import Edit, store
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.models import Faction, Spell, Unit

pytestmark = pytest.mark.django_db

BLAST = "Spells:\n{} -Mind Blast; Range 3: Deal {} DMG to target unit"
SEER = CardRecord("Seer", faction="Kaalik", types=("Horror", "Elf"), text=BLAST.format("2 Uses", 1))
ADEPT = CardRecord("Adept", faction="kaalik", text=BLAST.format("1 Use", 1))


def test_a_record_comes_back_as_it_was_stored():
    store([SEER])
    assert Unit.objects.get().record == SEER
    assert store([SEER]) == []


def test_a_faction_is_one_row_whatever_its_case():
    store([SEER, ADEPT])
    assert [faction.name for faction in Faction.objects.all()] == ["Kaalik"]


def test_rewording_a_spell_changes_every_unit_that_has_it_but_not_their_uses():
    store([SEER, ADEPT])
    changes = store([replace(SEER, text=BLAST.format("2 Uses", 4))])
    adept = Unit.objects.get(name="Adept")
    assert [change.name for change in changes] == ["Seer", "Adept"]
    assert (adept.text, adept.revision) == (BLAST.format("1 Use", 4), 2)
    assert Spell.objects.get().effect == "Deal 4 DMG to target unit"


def test_one_spell_with_two_texts_stores_nothing():
    with pytest.raises(BadInput, match="one text on Seer and another on Adept"):
        store([SEER, replace(ADEPT, text=BLAST.format("1 Use", 2))])
    assert not Unit.objects.exists()


def test_only_what_is_printed_makes_a_new_revision():
    store([SEER])
    store([replace(SEER, notes="Too strong?", status="playtest")])
    assert Unit.objects.get().revision == 1


def test_a_deleted_card_comes_back_under_its_old_id():
    (added,) = store([SEER])
    store([Edit(None, added.uid)])
    store([ADEPT])
    store([Edit(SEER, added.uid)])
    assert Unit.objects.get(name="Seer").pk == added.card_id


def test_two_cards_can_swap_names_but_not_share_one():
    seer, adept = store([SEER, ADEPT])
    with pytest.raises(BadInput, match="already a card called ADEPT"):
        store([Edit(replace(SEER, name="ADEPT"), seer.uid)])
    store(
        [Edit(replace(SEER, name="Adept"), seer.uid), Edit(replace(ADEPT, name="Seer"), adept.uid)]
    )
    assert Unit.objects.get(name="Adept").uid == seer.uid
