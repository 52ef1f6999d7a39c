"""Takes back a change or a whole batch, and leaves alone what was edited since."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import transaction

from cards.catalogue.renaming import rename_differences, rename_row, renamed
from cards.catalogue.spells import spells_in, wording
from cards.catalogue.statuses import blocking_errors, refuse_errors_beyond_draft
from cards.catalogue.store import (
    Author,
    Difference,
    Edit,
    differences,
    store,
    wait_for_other_writers,
)
from cards.catalogue.uses import delete_unused
from cards.errors import BadInput
from cards.history.merging import merge
from cards.language.record import CardRecord
from cards.language.record_reading import KEY_LABELS
from cards.language.template import replace_entry
from cards.library import current_edition
from cards.models import Batch, Change, Rename, Spell, Unit
from cards.models.vocabulary import Named

#: What to do about a card that was edited again in the same place: stop, skip it, or overwrite.
OnClash = Literal["refuse", "skip", "overwrite"]


@dataclass(frozen=True)
class Clash:
    change: Change
    reason: str

    def __str__(self) -> str:
        return f"{self.change.name} ({self.reason})"


class LaterEdits(BadInput):
    def __init__(self, clashes: list[Clash]) -> None:
        self.clashes = clashes
        more = f" and {len(clashes) - 10} more" if len(clashes) > 10 else ""
        named = ", ".join(map(str, clashes[:10]))
        super().__init__(f"Reverting this would lose later edits to {named}{more}.")


@dataclass(frozen=True)
class Reversal:
    """What reverting would do."""

    differences: list[Difference]
    clashes: list[Clash]


def plan_revert(what: Batch | Change, on_clash: OnClash = "skip") -> Reversal:
    """Writes nothing. BadInput if it can't be done, as when another card has taken the name."""
    if rename := _rename_in(what):
        row = _renamed_row(rename)
        return Reversal(rename_differences(row, rename.old, rename.in_texts), [])
    edits, clashes = _edits(what, on_clash)
    return Reversal(differences(edits), clashes)


@transaction.atomic
def revert(
    what: Batch | Change, *, author: Author = None, note: str = "", on_clash: OnClash = "refuse"
) -> list[Change]:
    """Revert as a new batch, which can itself be reverted. Raises LaterEdits, or other BadInput."""
    wait_for_other_writers()
    if rename := _rename_in(what):
        return rename_row(_renamed_row(rename), rename.old, in_texts=rename.in_texts, author=author)
    edits, clashes = _edits(what, on_clash)
    if clashes and on_clash == "refuse":
        raise LaterEdits(clashes)
    refuse_errors_beyond_draft(each for each in differences(edits) if each.through_shared_spell)
    changes = store(edits, author=author, note=note or _note(what))
    if isinstance(what, Batch):
        delete_unused(what)
    return changes


def _note(what: Batch | Change) -> str:
    if isinstance(what, Batch):
        return f"Reverted “{what.note}”" if what.note else "Reverted an edit"
    return f"Reverted a change to {what.name}" if what.after else f"Recovered {what.name}"


def _rename_in(what: Batch | Change) -> Rename | None:
    """The batch's rename, if any. Reverting one of its changes reverts the whole rename."""
    return Rename.objects.filter(batch=what if isinstance(what, Batch) else what.batch).first()


def _renamed_row(rename: Rename) -> Named:
    rows = apps.get_model("cards", rename.model_name).objects
    row: Named | None = rows.filter(pk=rename.row_id, name=rename.new).first()
    if row is None:
        raise BadInput(f"{rename.new} has since been renamed or deleted.")
    renamed_back = copy(row)
    renamed_back.name = rename.old
    try:
        renamed_back.clean()
    except ValidationError as error:
        raise BadInput(" ".join(error.messages)) from None
    return row


def _edits(what: Batch | Change, on_clash: OnClash) -> tuple[list[Edit], list[Clash]]:
    changes = list(what.changes.order_by("pk")) if isinstance(what, Batch) else [what]
    batch = what if isinstance(what, Batch) else what.batch
    renames = list(Rename.objects.filter(batch__gt=batch.pk))
    units = Unit.objects.whole().in_bulk([change.uid for change in changes], field_name="uid")
    pairs = [(_today(change.old, renames), _today(change.new, renames)) for change in changes]
    wordings = _CurrentSpellTexts(pairs)
    edits, clashes = [], []
    for change, (before, after) in zip(changes, pairs, strict=True):
        now = units[change.uid].record if change.uid in units else None
        record, reason = _taken_back(before, after, now)
        if reason:
            clashes.append(Clash(change, reason))
        if record != now and (not reason or on_clash == "overwrite"):
            record = record and wordings.applied_to(record)
            edits.append(
                Edit(record if record == before else _draft_if_invalid(record), change.uid)
            )
    return edits, clashes


def _today(record: CardRecord | None, renames: list[Rename]) -> CardRecord | None:
    return record and reduce(renamed, renames, record)


def _taken_back(
    before: CardRecord | None, after: CardRecord | None, now: CardRecord | None
) -> tuple[CardRecord | None, str]:
    """The card with that change undone, and which later edits that would lose, in words."""
    if now in (before, after):
        return before, ""
    if now is None:
        return before, "deleted since"
    if before is None:
        return None, "edited since it was added"
    if after is None:
        return before, "recovered and edited since"
    record, keys = merge(after, before, now)
    return record, ", ".join(KEY_LABELS[key] for key in keys) + " edited since" if keys else ""


def _draft_if_invalid(record: CardRecord | None) -> CardRecord | None:
    """A card whose restored text has errors becomes a draft, as only a draft may have them."""
    if record and blocking_errors(record, current_edition().with_records([record])):
        return replace(record, status="draft")
    return record


class _CurrentSpellTexts:
    """A restored spell takes its present text. Its old text would reword it on every other unit."""

    def __init__(self, pairs: Iterable[tuple[CardRecord | None, CardRecord | None]]) -> None:
        self.today = {
            spell.key: spell for spell in Spell.objects.exclude(unit_spells=None).iterator()
        }
        for before, after in pairs:
            if before and after:
                old, new = spells_in(before.text), spells_in(after.text)
                for key in old.keys() & new.keys():
                    if wording(old[key]) != wording(new[key]):
                        self.today.pop(key, None)  # Its rewording is what is being reverted.

    def applied_to(self, record: CardRecord) -> CardRecord:
        text = record.text
        for key, spell in spells_in(text).items():
            if key in self.today and wording(self.today[key]) != wording(spell):
                text = replace_entry(text, self.today[key].entry)
        return replace(record, text=text)
