from dataclasses import replace

import pytest

from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.errors import BadInput
from cards.history.reverting import LaterEdits, revert
from cards.language.record import CardRecord
from cards.models import Batch, CreatureType, Faction, Spell, Unit
from tests.cards.cast import ADEPT, BLAST, HUNTER, SEER, card, edit, unit


@pytest.fixture(autouse=True)
def _cast(db):
    store([SEER, ADEPT, HUNTER])


def delete(name):
    return store([Edit(None, unit(name).uid)])[0]


def test_a_revert_keeps_a_later_edit_to_another_field():
    change = edit("Seer", life=9)
    edit("Seer", flavor="Later.")
    revert(change)
    assert card("Seer") == replace(SEER, flavor="Later.")


def test_a_revert_keeps_a_later_edit_to_another_line():
    change = edit("Hunter", text=HUNTER.text.replace("-1 DEF", "-2 DEF"))
    edit("Hunter", text=card("Hunter").text.replace("Elves", "Horrors"))
    revert(change)
    assert card("Hunter").text == HUNTER.text.replace("Elves", "Horrors")


def test_a_later_edit_to_the_same_field_is_lost_only_on_request():
    change = edit("Seer", life=9)
    edit("Seer", life=12)
    with pytest.raises(LaterEdits, match=r"Seer \(Life edited since\)"):
        revert(change)
    assert card("Seer").life == 12
    revert(change, on_clash="overwrite")
    assert card("Seer") == SEER


def test_reverting_an_import_takes_out_all_that_it_brought():
    spark = "Spells:\n1 Use -Spark; Range 1: Deal 1 DMG to target enemy."
    newcomer = CardRecord("Imp", faction="Ashen", types=("Devil",), text=spark)
    batch = store([newcomer, replace(SEER, text=BLAST.format("2 Uses", 3))])[0].batch
    revert(batch)
    assert [each.record for each in Unit.objects.all()] == [ADEPT, HUNTER, SEER]
    assert [row.name for row in Faction.objects.all()] == ["Kaalik"]
    assert [row.name for row in CreatureType.objects.all()] == ["Elf", "Horror"]
    assert [spell.effect for spell in Spell.objects.all()] == ["Deal 1 DMG to target unit"]


def test_a_batch_can_be_reverted_around_a_card_that_was_edited_since():
    batch = store([CardRecord("Imp"), CardRecord("Ogre")])[0].batch
    edit("Ogre", life=20)
    with pytest.raises(LaterEdits, match="Ogre"):
        revert(batch)
    assert [change.name for change in revert(batch, on_clash="skip")] == ["Imp"]
    assert card("Ogre").life == 20


def test_a_revert_can_be_reverted_and_is_done_only_once():
    change = edit("Seer", name="Oracle")
    (back,) = revert(change)
    assert revert(change) == []
    revert(back)
    assert card("Oracle") == replace(SEER, name="Oracle")


def test_a_recovered_card_gets_its_spell_as_it_reads_today():
    deletion = delete("Seer")
    edit("Adept", text=BLAST.format("1 Use", 4))
    revert(deletion)
    assert card("Seer").text == BLAST.format("2 Uses", 4)
    assert card("Adept").text == BLAST.format("1 Use", 4)


def test_a_recovered_card_gets_the_names_of_today():
    deletions = store([Edit(None, unit("Seer").uid), Edit(None, unit("Hunter").uid)])
    rename_row(Faction.objects.get(), "Hive", in_texts=True)
    revert(deletions[0].batch)
    assert card("Seer").faction == "Hive"
    assert "local Hive enemy" in card("Hunter").text
    assert Faction.objects.count() == 1


def test_a_card_is_not_recovered_over_one_that_took_its_name():
    deletion = delete("Seer")
    store([CardRecord("seer")])
    with pytest.raises(BadInput, match="already a card called Seer"):
        revert(deletion)


def test_reverting_a_rename_renames_the_same_row_back():
    faction = Faction.objects.get()
    rename_row(faction, "Hive", in_texts=True)
    revert(Batch.objects.first())
    assert (Faction.objects.get().pk, card("Seer"), card("Hunter")) == (faction.pk, SEER, HUNTER)


def test_a_revert_that_brings_back_an_error_makes_the_card_a_draft():
    store([CardRecord("Imp", text="Spells:\n1 Use -Nip: Deal 1 DMG to target unit")])
    mended = edit("Imp", text="Spells:\n1 Use -Nip; Range 1: Deal 1 DMG to target unit")
    edit("Imp", status="final")
    revert(mended)
    assert card("Imp").status == "draft"
