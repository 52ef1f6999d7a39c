"""History as the first release stored it still shows and reverts."""

import pytest

from cards.catalogue.renaming import rename_row
from cards.catalogue.samples import remove_samples
from cards.catalogue.store import Edit, store
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.models import Batch, Change, Faction, RowChange, Ruling, Team
from printing.revisions import settle_revisions
from tests.cards.cast import ADEPT, HUNTER, SEER, card, edit, unit
from tests.earlier_homes import complete_earlier_history, forget_faces

pytestmark = pytest.mark.django_db


def test_it_shows_and_reverts_once_it_is_migrated(as_designer):
    store([SEER, ADEPT, HUNTER])
    undone = store([CardRecord("Ogre")], note="Imported a.csv")[0].batch
    revert(undone)
    imported = store([CardRecord("Imp", faction="Ashen")], note="Imported b.csv")[0].batch
    edit("Adept", life=9)
    (deletion,) = store([Edit(None, unit("Adept").uid)])
    renamed = rename_row(Faction.objects.get(name="Kaalik"), "Hive", in_texts=True)[0].batch

    RowChange.objects.all().delete()
    Batch.objects.update(reverts=None, undone=False)
    Batch.objects.filter(pk=imported.pk).update(introduced={"faction": [unit("Imp").faction_id]})
    Change.objects.update(stamp_before=None, stamp_after=None)
    complete_earlier_history()
    forget_faces()
    settle_revisions()

    assert "<del>Kaalik</del><ins>Hive</ins>" in as_designer.get("/history/").text
    assert list(Batch.objects.filter(undone=True)) == [undone]
    for what in (renamed, Change.objects.get(pk=deletion.pk), imported):
        revert(what)
    assert (card("Seer"), card("Hunter")) == (SEER, HUNTER)
    assert (unit("Adept").number, unit("Adept").revision, unit("Seer").revision) == (2, 2, 1)
    assert [faction.name for faction in Faction.objects.all()] == ["Kaalik"]


def test_its_removal_of_the_samples_is_reverted_with_what_is_shipped(samples):
    def surroundings():
        colours = dict(Faction.objects.values_list("name", "colour"))
        return Ruling.objects.count(), Team.objects.count(), colours

    # The first release had no definitions, and so no rulings on them.
    Ruling.objects.filter(key__regex="^(keyword|counters|token)-").delete()
    before = surroundings()
    batch = remove_samples()[0].batch
    batch.row_changes.all().delete()
    revert(batch)
    assert surroundings() == before
