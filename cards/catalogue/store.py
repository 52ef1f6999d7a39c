"""The one way that cards are written: the admin, imports, reverts and the samples all use it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from cards.catalogue.names import Names
from cards.catalogue.numbering import Numbers, Past, pasts, stamp_of
from cards.catalogue.recording import Author as Author
from cards.catalogue.recording import recording
from cards.catalogue.recording import wait_for_other_writers as wait_for_other_writers
from cards.catalogue.spells import rebuild_entry_rows, shared_spell_rewrites
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.models import Batch, Change, Unit
from cards.models.units import PLAIN_FIELDS
from cards.names import ByName, name_key
from cards.signals import cards_changed

#: Called with the number of cards written so far, and the total.
Progress = Callable[[int, int], None]

CHUNK = 250
_REWRITTEN = [field.name for field in Unit._meta.concrete_fields if not field.primary_key]


@dataclass(frozen=True)
class Edit:
    """What a card is to become: None deletes it.

    With a `uid` it is that card, whatever its name was, even one that has been deleted.
    With none it is the card of the record's name, or a new one.
    """

    record: CardRecord | None
    uid: UUID | None = None
    as_stored: bool = False
    """It comes from history, so its spelling is neither corrected nor passed on to other cards."""
    is_sample: bool | None = None
    """Whether it is a sample, where history knows."""


@dataclass(frozen=True)
class Difference:
    """What storing does to one card. `unit` is its row, where it has one already."""

    uid: UUID
    unit: Unit | None
    before: CardRecord | None
    after: CardRecord | None
    through_shared_spell: bool = False
    is_sample: bool | None = None


def differences(edits: Iterable[Edit | CardRecord]) -> list[Difference]:
    """What `store` would change, with the units that share a reworded spell. Writes nothing."""
    wanted = [edit if isinstance(edit, Edit) else Edit(edit) for edit in edits]
    found = _matched(wanted)
    records = [each.after for each in found if each.after]
    typed = [
        (each.before, each.after)
        for each, edit in zip(found, wanted, strict=True)
        if each.before and each.after and not edit.as_stored
    ]
    for unit, text in shared_spell_rewrites(records, typed, skipping={each.uid for each in found}):
        found.append(Difference(unit.uid, unit, unit.record, replace(unit.record, text=text), True))
    return [each for each in found if each.before != each.after]


def store(
    edits: Iterable[Edit | CardRecord],
    *,
    author: Author = None,
    note: str = "",
    sample: bool = False,
    progress: Progress | None = None,
) -> list[Change]:
    """Store the edits, all or none, as one batch of history. A card left as it was is skipped."""
    with recording(author, note) as recorder:
        found = differences(edits)
        if not found:
            return []
        batch = recorder.batch()
        if sample:
            batch.of_samples = True
            batch.save(update_fields=["of_samples"])
        return write(found, batch, progress)


def write(found: list[Difference], batch: Batch, progress: Progress | None = None) -> list[Change]:
    """The second half of `store`, for a rename or an undo, which changes rows between the two."""
    if not found:
        return []
    writer = _Writer(found, batch)
    changes: list[Change] = []
    for start in range(0, len(found), CHUNK):
        changes += writer.write(found[start : start + CHUNK])
        if progress:
            progress(len(changes), len(found))
    cards_changed.send(Unit, changes=changes)
    return changes


def _matched(edits: list[Edit]) -> list[Difference]:
    names = dict(Unit.objects.values_list("uid", "name"))
    by_name = ByName((name, uid) for uid, name in names.items())
    uids = [
        edit.uid or by_name.get(edit.record.name if edit.record else "") or uuid4()
        for edit in edits
    ]
    units = Unit.objects.whole().in_bulk([uid for uid in uids if uid in names], field_name="uid")
    edited = set(uids)
    taken = {name_key(name) for uid, name in names.items() if uid not in edited}
    # Two stored names may look alike, and each card can keep its own. No other can take it.
    keeping = {
        uid
        for uid, edit in zip(uids, edits, strict=True)
        if edit.record and edit.record.name == names.get(uid)
    }
    taken.update(name_key(names[uid]) for uid in keeping)
    spelling = Names()
    found = []
    for uid, edit in zip(uids, edits, strict=True):
        after = edit.record if edit.as_stored else edit.record and spelling.respelt(edit.record)
        if after:
            if name_key(after.name) in taken and uid not in keeping:
                raise BadInput(f"There is already a card called {after.name}.")
            taken.add(name_key(after.name))
            keeping.discard(uid)
        unit = units.get(uid)
        before = unit.record if unit else None
        found.append(Difference(uid, unit, before, after, is_sample=edit.is_sample))
    return found


class _Writer:
    def __init__(self, found: list[Difference], batch: Batch) -> None:
        self.batch = batch
        self.samples = dict(
            Change.objects.filter(batch__of_samples=True).values_list("uid", "after")
        )
        self.names = Names()
        self.numbers = Numbers()
        self.former_ids = dict(
            Change.objects.filter(after__isnull=True).values_list("uid", "card_id")
        )
        self.free_names(found)

    @staticmethod
    def free_names(found: list[Difference]) -> None:
        """Delete and rename first, since one card may take the name that another gives up."""
        deleted = [each.uid for each in found if each.after is None]
        for start in range(0, len(deleted), CHUNK):
            Unit.objects.filter(uid__in=deleted[start : start + CHUNK]).delete()
        for each in found:
            if each.before and each.after and each.before.name != each.after.name:
                Unit.objects.filter(uid=each.uid).update(name=each.uid.hex)

    def write(self, found: list[Difference]) -> list[Change]:
        stamps = {each.uid: stamp_of(each.unit) for each in found if each.unit}
        past = pasts([each.uid for each in found if each.after])
        for each in found:
            if each.before:
                past[each.uid].append((each.before, stamps[each.uid]))
        kept = [self.row(each, each.after, past[each.uid]) for each in found if each.after]
        Unit.objects.bulk_create(
            kept, update_conflicts=True, unique_fields=["uid"], update_fields=_REWRITTEN
        )
        self.link_types(kept)
        rebuild_entry_rows(kept)
        rows = {unit.uid: unit for unit in [*(each.unit for each in found), *kept] if unit}
        return Change.objects.bulk_create(
            Change(
                batch=self.batch,
                card_id=rows[each.uid].pk,
                uid=each.uid,
                name=rows[each.uid].name,
                before=each.before and each.before.as_dict(),
                after=each.after and each.after.as_dict(),
                stamp_before=stamps.get(each.uid),
                stamp_after=each.after and stamp_of(rows[each.uid]),
            )
            for each in found
        )

    def row(self, change: Difference, record: CardRecord, past: Past) -> Unit:
        # A recovered card takes its old id, so that links to its page work again.
        unit = change.unit or Unit(pk=self.former_ids.get(change.uid), uid=change.uid)
        unit.is_sample = self.is_sample(change, record)
        for field in PLAIN_FIELDS:
            setattr(unit, field, getattr(record, field))
        unit.art = record.art
        unit.extra = dict(record.extra)
        unit.type_names = list(record.types)
        unit.faction = self.names.faction(record.faction)
        former_set, unit.card_set = unit.card_set_id, self.names.card_set(record.card_set)
        if change.before is None or former_set != unit.card_set_id:
            unit.number = self.numbers.give(unit.card_set_id, record.card_set, past)
        return unit

    def is_sample(self, change: Difference, record: CardRecord) -> bool:
        """An edited sample stops being a sample, until the edit is reverted."""
        if change.is_sample is not None:
            return change.is_sample
        if self.batch.of_samples or self.samples.get(change.uid) == record.as_dict():
            return True
        retired = change.before and record == replace(change.before, status="retired")
        in_passing = retired or change.through_shared_spell
        return bool(change.unit and change.unit.is_sample and in_passing)

    def link_types(self, units: list[Unit]) -> None:
        link = Unit.types.through
        link.objects.filter(unit__in=units).delete()
        link.objects.bulk_create(
            link(unit=unit, creaturetype=self.names.creature_type(name))
            for unit in units
            for name in unit.type_names
        )
