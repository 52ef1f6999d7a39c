"""Takes back a change or a whole batch, and leaves alone what was edited since."""

from contextlib import nullcontext

from django.db import transaction
from django.db.models import Q

from cards.catalogue.recording import Author, recording, wait_for_other_writers
from cards.catalogue.samples import REMOVED, surroundings
from cards.catalogue.spells import spells_in
from cards.errors import BadInput
from cards.history.clashes import Clash, OnClash
from cards.history.restoring import Restoration, plan, restore
from cards.history.reverting_cards import cards_taken_back, deleted_since
from cards.history.reverting_rows import changes_field, rows_taken_back
from cards.models import Batch, Change, RowChange, Spell

Revertible = Batch | Change | RowChange

_SPELL = Spell._meta.label_lower


class LaterEdits(BadInput):
    def __init__(self, clashes: list[Clash]) -> None:
        self.clashes = clashes
        more = f" and {len(clashes) - 10} more" if len(clashes) > 10 else ""
        named = ", ".join(map(str, clashes[:10]))
        super().__init__(f"Reverting this would lose later edits to {named}{more}.")


def plan_revert(what: Revertible, on_clash: OnClash = "skip") -> tuple[Restoration, list[Clash]]:
    """Writes nothing. BadInput if it can't be done, as when another card has taken the name."""
    what = whole_of(what)
    if isinstance(what, Batch) and Batch.objects.filter(pk=what.pk, undone=True).exists():
        return Restoration([], []), []
    changes, row_changes = _parts(what)
    rows, row_clashes = rows_taken_back(row_changes, on_clash)
    edits, clashes = cards_taken_back(changes, rows, on_clash)
    return plan(edits, [*rows, *deleted_since(edits, rows)]), clashes + row_clashes


@transaction.atomic
def revert(
    what: Revertible, *, author: Author = None, note: str = "", on_clash: OnClash = "refuse"
) -> list[Change]:
    """Revert as a new batch, which can itself be reverted. Raises LaterEdits, or other BadInput."""
    wait_for_other_writers()
    note, what = note or _note(what), whole_of(what)
    planned, clashes = plan_revert(what, on_clash)
    if clashes and on_clash == "refuse":
        raise LaterEdits(clashes)
    whole = what if isinstance(what, Batch) and (on_clash != "skip" or not clashes) else None
    # The first release didn't store what went with the samples, so that comes back as shipped.
    unstored = planned and whole and whole.note == REMOVED and not whole.row_changes.exists()
    with recording(author, note), surroundings() if unstored else nullcontext():
        changes = restore(planned, note=note, reverts=whole)
    # Undoing an undo puts the first batch in force again, and so on down the chain.
    undone = True
    while whole and planned:
        Batch.objects.filter(pk=whole.pk).update(undone=undone)
        whole, undone = Batch.objects.filter(reverted_by=whole).first(), not undone
    return changes


def whole_of(what: Revertible) -> Revertible:
    """Its batch, if that lists nothing else, or is a rename, which goes back whole."""
    if isinstance(what, Batch):
        return what
    batch = what.batch
    rows = batch.row_changes.filter(implied=False)
    spells = rows.filter(model=_SPELL, before__isnull=False, after__isnull=False)
    renames = batch.renames.exists() or any(changes_field(change, "key") for change in spells)
    alone = batch.changes.count() + rows.count() == 1 and not batch.undone
    return batch if renames or alone else what


def _note(what: Revertible) -> str:
    if isinstance(what, Batch) or what.batch.renames.exists():
        note = what.note if isinstance(what, Batch) else what.batch.note
        return f"Reverted “{note}”" if note else "Reverted an edit"
    return f"Reverted a change to {what.name}" if what.after else f"Recovered {what.name}"


def _parts(what: Revertible) -> tuple[list[Change], list[RowChange]]:
    if isinstance(what, RowChange):
        return [], [what]
    if isinstance(what, Batch):
        return list(what.changes.order_by("pk")), list(what.row_changes.order_by("pk"))
    brought = spells_in(what.new.text) if what.new else {}
    rows = what.batch.row_changes.filter(Q(implied=True, before__isnull=True) | Q(model=_SPELL))
    return [what], [
        row for row in rows if row.after and (row.model != _SPELL or row.after["key"] in brought)
    ]
