"""What each card becomes when a change to it is taken back, given what happened to it since."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from uuid import UUID

from cards.catalogue.kinds import KINDS, Kind
from cards.catalogue.renaming import renamed
from cards.catalogue.spells import spells_in, wording
from cards.catalogue.statuses import blocking_errors
from cards.catalogue.store import Edit
from cards.history.clashes import EDITED_SINCE_ADDED, Clash, OnClash
from cards.history.merging import merge
from cards.history.restoring import Restoration, plan, renames_in
from cards.history.rows import RowDifference
from cards.language.record import CardRecord
from cards.language.renaming import names_word
from cards.language.template import replace_entry
from cards.library import current_edition, current_schema
from cards.models import Batch, CardField, CardRole, Change, Rename, RowChange, Spell, Unit
from cards.models.vocabulary import Named
from cards.names import name_key


def cards_taken_back(
    changes: list[Change], rows: list[RowDifference], on_clash: OnClash
) -> tuple[list[Edit], list[Clash]]:
    if not changes:
        return [], []
    batch, back = changes[0].batch, renames_in(rows)
    later = renames_after(batch.pk)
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


def plan_record(record: CardRecord, uid: UUID, as_of: Batch | None) -> Restoration:
    """Make one card as it was after that batch, in today's words for its faction and the like."""
    edit = Edit(
        _draft_if_invalid(_today(record, renames_after(as_of.pk if as_of else 0))),
        uid,
        as_stored=True,
    )
    return plan([edit], deleted_since([edit], []))


def renames_after(batch: int) -> list[list[Rename]]:
    """The later renames, batch by batch. One that was undone has left the texts as they were."""
    renames = list(Rename.objects.filter(batch__gt=batch))
    for at, rename in enumerate(renames):
        since = [
            later.new
            for later in renames[at + 1 :]
            if (later.model_name, later.row_id) == (rename.model_name, rename.row_id)
            and not later.in_texts
            and later.new in (rename.old, rename.new)
        ]
        rename.in_texts = rename.in_texts and since[-1:] != [rename.old]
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
        return None, EDITED_SINCE_ADDED
    if after is None:
        return before, "recovered and edited since"
    record, keys = merge(after, before, now)
    return record, ", ".join(map(current_schema().label, keys)) + " edited since" if keys else ""


def _draft_if_invalid(record: CardRecord | None) -> CardRecord | None:
    """A card whose restored text has errors becomes a draft, as only a draft may have them."""
    if record and blocking_errors(record, current_edition().with_records([record])):
        return replace(record, status="draft")
    return record


def deleted_since(edits: list[Edit], rows: list[RowDifference]) -> Iterable[RowDifference]:
    """The deleted rows, such as factions and fields, that the restored cards have or name."""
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
    if kind.model in (CardField, CardRole):
        return name.lower() in (dict(record.extra) if kind.model is CardField else [record.role])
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
            if each.kind.model is Spell and each.after:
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
