"""Takes back a change or a whole batch, and leaves alone what was edited since."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal

from django.db import transaction
from django.db.models import Q

from cards.catalogue.kinds import KINDS, Kind, State
from cards.catalogue.recording import Author, wait_for_other_writers
from cards.catalogue.renaming import renamed
from cards.catalogue.spells import spells_in, wording
from cards.catalogue.statuses import blocking_errors
from cards.catalogue.store import Edit
from cards.errors import BadInput
from cards.history.diffs import field_label
from cards.history.merging import merge
from cards.history.restoring import Restoration, plan, renames_in, restore
from cards.history.rows import RowDifference
from cards.language.record import CardRecord
from cards.language.record_reading import KEY_LABELS
from cards.language.renaming import names_word
from cards.language.template import replace_entry
from cards.library import current_edition
from cards.models import Batch, Change, Rename, RowChange, Spell, Unit
from cards.models.vocabulary import Named
from cards.names import name_key

#: What to do about a card that was edited again in the same place: stop, skip it, or overwrite.
OnClash = Literal["refuse", "skip", "overwrite"]
Revertible = Batch | Change | RowChange

_SPELL = Spell._meta.label_lower
_ADDED = "edited since it was added"
_ABSENT = object()


@dataclass(frozen=True)
class Clash:
    change: Change | RowChange
    reason: str

    def __str__(self) -> str:
        return f"{self.change.name} ({self.reason})"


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
    rows, row_clashes = _rows(row_changes, on_clash)
    edits, clashes = _edits(changes, rows, on_clash)
    return plan(edits, [*rows, *_deleted_since(edits, rows)]), clashes + row_clashes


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
    changes = restore(planned, author=author, note=note, reverts=whole)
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
    renames = batch.renames.exists() or any(_renames(change, "key") for change in spells)
    alone = batch.changes.count() + rows.count() == 1 and not batch.undone
    return batch if renames or alone else what


def _renames(change: RowChange, field: str = "name") -> bool:
    return bool(change.before and change.after and change.before[field] != change.after[field])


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


def _rows(changes: list[RowChange], on_clash: OnClash) -> tuple[list[RowDifference], list[Clash]]:
    found, clashes = [], []
    for label, kind in KINDS.items():
        of_kind = [change for change in changes if change.model == label]
        states = kind.states([change.key for change in of_kind])
        for change in of_kind:
            now = states.get(change.key)
            state, reason = _row_taken_back(kind, change.before, change.after, now)
            if change.implied and reason:
                # It stays if it is used, and is otherwise kept in history, so nothing is lost.
                state, reason = None if change.before is None else now, ""
            if reason and issubclass(kind.model, Named) and _renames(change):
                names = {each["name"] for each in (change.before, change.after) if each}
                if now is None or now["name"] not in names:
                    raise BadInput(f"{change.name} has since been renamed or deleted.")
                # The cards get their former name back, so the row must, whatever else is skipped.
                if state and on_clash != "overwrite":
                    found.append(
                        RowDifference(label, change.key, now, now | {"name": state["name"]})
                    )
            if reason:
                clashes.append(Clash(change, reason))
            if not reason or on_clash == "overwrite":
                found.append(RowDifference(label, change.key, now, state, change.implied))
    return found, clashes


def _row_taken_back(
    kind: Kind, before: State | None, after: State | None, now: State | None
) -> tuple[State | None, str]:
    """The row with that change undone, and which later edits that would lose, in words."""
    if now is None:
        return before, "deleted since" if before and after else ""
    if before is None or after is None:
        stored = before or after or {}
        if all(now.get(key) == stored[key] for key in kind.edited if key in stored):
            return before and now, ""
        return before and now | before, "recovered and edited since" if before else _ADDED
    state, clashing = dict(now), []
    for key in before:
        if key in now and before[key] != after.get(key):
            if key in kind.edited:
                state[key], clashed = _value_taken_back(before[key], after.get(key), now[key])
                clashing += [field_label(kind, key)] * clashed
            else:
                state[key] = before[key]
    return state, ", ".join(clashing) + " edited since" if clashing else ""


def _value_taken_back(before: Any, after: Any, now: Any) -> tuple[Any, bool]:
    """A mapping, such as the options, is taken back key by key."""
    if not all(isinstance(value, dict) for value in (before, after, now)):
        return before, now not in (before, after)
    changed = [key for key in before | after if before.get(key, _ABSENT) != after.get(key, _ABSENT)]
    clashed = any(now.get(key) not in (before.get(key), after.get(key)) for key in changed)
    kept = {key: value for key, value in now.items() if key not in changed}
    return kept | {key: before[key] for key in changed if key in before}, clashed


def _edits(
    changes: list[Change], rows: list[RowDifference], on_clash: OnClash
) -> tuple[list[Edit], list[Clash]]:
    if not changes:
        return [], []
    batch, back = changes[0].batch, renames_in(rows)
    later = _renames_after(batch)
    # One action may have stored a card twice.
    first = {change.uid: change for change in reversed(changes)}
    last = {change.uid: change for change in changes}
    pairs = {
        uid: (_today(first[uid].old, later), _today(change.new, [*later, back]))
        for uid, change in last.items()
    }
    units = Unit.objects.whole().in_bulk(list(last), field_name="uid")
    wordings = _CurrentSpellTexts(pairs.values(), rows)
    # A spell's capitals go back on every card, even if only one card's change is reverted.
    as_stored = len(changes) > 1 or batch.changes.count() == 1
    edits, clashes = [], []
    for uid, (before, after) in pairs.items():
        unit = units.get(uid)
        now = _today(unit.record if unit else None, [back])
        record, reason = _taken_back(before, after, now)
        if reason:
            clashes.append(Clash(last[uid], reason))
        if record != now and (not reason or on_clash == "overwrite"):
            sample = _was_sample(first[uid], unit, whole=record == before)
            record = record and wordings.applied_to(record)
            # The former name is unknown until its row is restored, so it would look like an error.
            record = record if record == before or back else _draft_if_invalid(record)
            edits.append(Edit(record, uid, as_stored, sample))
    return edits, clashes


def _was_sample(change: Change, unit: Unit | None, whole: bool) -> bool | None:
    stamps = change.stamp_before, change.stamp_after
    if whole and stamps[0]:
        return bool(stamps[0]["sample"])
    return unit.is_sample if unit and all(stamp and stamp["sample"] for stamp in stamps) else None


def _renames_after(batch: Batch) -> list[list[Rename]]:
    """The later renames, batch by batch. One that was undone has left the texts as they were."""
    renames = list(Rename.objects.filter(batch__gt=batch.pk).select_related("batch"))
    for rename in renames:
        rename.in_texts = rename.in_texts and not rename.batch.undone
    return [list(group) for _, group in groupby(renames, lambda rename: rename.batch_id)]


def _today(record: CardRecord | None, renames: list[list[Rename]]) -> CardRecord | None:
    for together in renames:
        record = record and renamed(record, *together)
    return record


def _taken_back(
    before: CardRecord | None, after: CardRecord | None, now: CardRecord | None
) -> tuple[CardRecord | None, str]:
    """The card with that change undone, and which later edits that would lose, in words."""
    if before == after:
        return now, ""
    if now in (before, after):
        return before, ""
    if now is None:
        return before, "deleted since"
    if before is None:
        return None, _ADDED
    if after is None:
        return before, "recovered and edited since"
    record, keys = merge(after, before, now)
    return record, ", ".join(KEY_LABELS[key] for key in keys) + " edited since" if keys else ""


def _draft_if_invalid(record: CardRecord | None) -> CardRecord | None:
    """A card whose restored text has errors becomes a draft, as only a draft may have them."""
    if record and blocking_errors(record, current_edition().with_records([record])):
        return replace(record, status="draft")
    return record


def _deleted_since(edits: list[Edit], rows: list[RowDifference]) -> Iterable[RowDifference]:
    """The deleted factions, types, terrains and sets that the restored cards have or name."""
    records = [edit.record for edit in edits if edit.record]
    for label, kind in KINDS.items():
        if not (records and issubclass(kind.model, Named)):
            continue
        present = kind.states() | {e.key: e.after for e in rows if e.model == label and e.after}
        names = {name_key(state["name"]) for state in present.values()}
        for change in RowChange.objects.filter(model=label, after__isnull=True):
            if change.key in present or name_key(change.name) in names:
                continue
            if any(_needs(record, kind, change.name) for record in records):
                names.add(name_key(change.name))
                yield RowDifference(label, change.key, None, change.before, implied=True)


def _needs(record: CardRecord, kind: Kind, name: str) -> bool:
    own = {"faction": [record.faction], "creaturetype": record.types, "cardset": [record.card_set]}
    if name in own.get(str(kind.model._meta.model_name), ()):
        return True
    # Most plurals begin as their singular does, and reading a text properly is slow.
    likely = kind.users is not None and name_key(name)[:2] in record.text.casefold()
    return likely and names_word(record.text, name)


class _CurrentSpellTexts:
    """A spell that returns to a card takes its present text, which its old text would replace."""

    def __init__(
        self,
        pairs: Iterable[tuple[CardRecord | None, CardRecord | None]],
        rows: list[RowDifference],
    ) -> None:
        self.today = {spell.key: spell.entry for spell in Spell.objects.iterator()}
        for each in rows:
            if each.model == _SPELL and each.after:
                self.today.pop(each.after["key"], None)
        old: dict[str, set[str]] = {}
        new: dict[str, set[str]] = {}
        for pair in pairs:
            for record, bodies in zip(pair, (old, new), strict=True):
                for key, spell in spells_in(record.text if record else "").items():
                    bodies.setdefault(key, set()).add(spell.body)
        for key in old.keys() & new.keys():
            if old[key] != new[key]:
                self.today.pop(key, None)  # Its rewording is what is being reverted.

    def applied_to(self, record: CardRecord) -> CardRecord:
        text = record.text
        for key, spell in spells_in(text).items():
            if key in self.today and wording(self.today[key]) != wording(spell):
                text = replace_entry(text, self.today[key])
        return replace(record, text=text)
