"""Puts cards and rows into states that were stored, as one batch. Every undo ends here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from uuid import UUID

from django.db.models import Model

from cards.catalogue.kinds import KINDS, State, User
from cards.catalogue.recording import Author, recording
from cards.catalogue.renaming import renamed
from cards.catalogue.spells import rebuild_entry_rows
from cards.catalogue.statuses import refuse_errors_beyond_draft
from cards.catalogue.store import Difference, Edit, differences, write
from cards.catalogue.uses import delete_unused, namesakes, units_naming, units_of
from cards.errors import BadInput
from cards.history.rows import (
    RowDifference,
    name_holders,
    write_columns,
    write_relations,
)
from cards.language.record import CardRecord
from cards.models import Batch, Change, Rename, Spell, Team, Unit
from cards.models.vocabulary import Named
from cards.signals import rows_restored

#: Every row of some models: by the model's label, and then by the row's key. It is plain JSON.
Snapshot = dict[str, dict[str, State]]

MAX_NAMED = 5


@dataclass(frozen=True)
class Restoration:
    """What restoring would do."""

    differences: list[Difference]
    rows: list[RowDifference]
    warnings: list[str] = field(default_factory=list)
    """What can't be restored, and what would be left without something that it uses."""

    def __bool__(self) -> bool:
        return bool(self.differences or self.rows)

    @property
    def listed_rows(self) -> list[RowDifference]:
        return [each for each in self.rows if not (each.implied and self.differences)]


def snapshot(*models: type[Model]) -> Snapshot:
    return {model._meta.label_lower: KINDS[model._meta.label_lower].states() for model in models}


def plan_roll_back(cards: Mapping[UUID, CardRecord | None], rows: Snapshot) -> Restoration:
    """Make these cards so, and these models' tables as in the snapshot. Writes nothing."""
    found = []
    for label, wanted in rows.items():
        now = KINDS[label].states()
        for key in dict.fromkeys([*wanted, *now]):
            after = now.get(key, {}) | wanted[key] if key in wanted else None
            found.append(RowDifference(label, key, now.get(key), after))
    return plan([Edit(record, uid, as_stored=True) for uid, record in cards.items()], found)


def plan(edits: list[Edit], rows: Iterable[RowDifference]) -> Restoration:
    """Writes nothing. BadInput if it can't be done, as when another card has taken a name."""
    found, warnings = _with_free_names([each for each in rows if each.before != each.after])
    cards = differences([*edits, *_members(found, skipping={edit.uid for edit in edits})])
    changing = {(each.model, each.key) for each in found}
    changing |= {(Unit._meta.label_lower, str(each.unit.pk)) for each in cards if each.unit}

    def staying(users: Iterable[User]) -> list[User]:
        return [
            user
            for user in users
            if isinstance(user, str) or (user._meta.label_lower, str(user.pk)) not in changing
        ]

    possible = []
    for each in found:
        going = each.after is None and not (each.implied and cards)
        if going and (users := staying(each.kind.users_of(_row(each)))):
            warnings += [f"{each} stays, as it is used by {_named(users)}."] * (not each.implied)
        else:
            possible.append(each)
    rewritten = {
        e.uid for e in cards if not (e.before and e.after and e.before.text == e.after.text)
    }
    for row in map(_named_row, filter(_is_rename, found)):
        left = [unit for unit in units_naming(row) if unit.uid not in rewritten]
        if left and not namesakes(row, row.name):
            warnings.append(f"The text of {_named(left)} still says “{row}”.")
    deleted = {each.uid for each in cards if each.after is None}
    for team in Team.objects.prefetch_related("slots") if deleted else ():
        lost = [slot.card_name for slot in team.slots.all() if slot.card_uid in deleted]
        if lost and staying([team]):
            warnings.append(f"The team {team} will be missing {_named(lost)}.")
    return Restoration(cards, possible, warnings)


def restore(
    planned: Restoration, *, author: Author = None, note: str, reverts: Batch | None = None
) -> list[Change]:
    """Carry out a plan that was made in this transaction. Returns the changes to cards."""
    if not planned:
        return []
    with recording(author, note) as recorder:
        batch = recorder.batch()
        batch.reverts = reverts
        batch.save(update_fields=["reverts"])
        kept = [each for each in planned.rows if each.after is not None]
        rows = write_columns(planned.rows)
        refuse_errors_beyond_draft(
            each for each in planned.differences if each.through_shared_spell
        )
        for rename in renames_in(planned.rows):
            rename.batch = batch
            rename.save()
        changes = write(planned.differences, batch)
        # A spell that is on a card reads as the card has it, whatever its row once said.
        spells = [row for row in rows if isinstance(row, Spell)]
        written = {change.uid for change in changes}
        holders = Unit.objects.filter(unit_spells__spell__in=spells).distinct()
        rebuild_entry_rows([unit for unit in holders if unit.uid not in written])
        for each, row in zip(kept, rows, strict=True):
            write_relations(each, row)
        going = [each for each in planned.rows if each.after is None]
        delete_unused([(each.model, each.key) for each in going])
        for each in going:
            if (row_left := each.kind.rows([each.key])) and str(row_left[each.key]) != each.name:
                raise BadInput(f"{each} is in use, and has the name of one that would come back.")
        if planned.rows:
            rows_restored.send(Batch, models={each.kind.model for each in planned.rows})
    return changes


def renames_in(rows: Iterable[RowDifference]) -> list[Rename]:
    """The names that change, unsaved. They rewrite no text: texts are restored as they were."""
    return [
        Rename(
            model_name=str(each.kind.model._meta.model_name),
            row_id=int(each.key),
            old=each.name,
            new=each.after["name"],
            in_texts=False,
        )
        for each in rows
        if each.after and _is_rename(each)
    ]


def _is_rename(each: RowDifference) -> bool:
    if not (each.before and each.after and issubclass(each.kind.model, Named)):
        return False
    return bool(each.before["name"] != each.after["name"])


def _members(rows: list[RowDifference], skipping: set[UUID | None]) -> list[Edit]:
    """A card that joined a faction, type or set since follows it to its former name."""
    renames = renames_in(rows)
    units = {u.uid: u for each in filter(_is_rename, rows) for u in units_of(_named_row(each))}
    return [
        Edit(renamed(unit.record, *renames), uid, as_stored=True, is_sample=unit.is_sample)
        for uid, unit in units.items()
        if uid not in skipping
    ]


def _with_free_names(rows: list[RowDifference]) -> tuple[list[RowDifference], list[str]]:
    """A row doesn't come back in place of one that the team has made under its name."""
    by_key = {(each.model, each.key): each for each in rows}
    warnings = []
    for (label, key), (name, holder_key) in name_holders(rows).items():
        each, holder = by_key[label, key], by_key.get((label, holder_key))
        if holder and (holder.after or {}).get(name) != (holder.before or {}).get(name):
            continue
        if each.before is not None:
            wanted = replace(each, before=None).name
            raise BadInput(f"There is already a {each.kind.noun} called {wanted}.")
        warnings += [f"{each} doesn't come back, as another has its name."] * (not each.implied)
        del by_key[label, key]
    return list(by_key.values()), warnings


def _row(each: RowDifference) -> Model:
    return each.kind.rows([each.key])[each.key]


def _named_row(each: RowDifference) -> Named:
    row = _row(each)
    assert isinstance(row, Named)
    return row


def _named(things: Iterable[object]) -> str:
    names = list(dict.fromkeys(map(str, things)))
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(names[:MAX_NAMED]) + more
