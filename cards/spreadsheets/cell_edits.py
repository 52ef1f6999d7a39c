"""What the cells that were typed into the grid would do to the stored cards."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from uuid import UUID

from cards.catalogue.names import Names
from cards.catalogue.spells import with_rewordings_shared
from cards.catalogue.statuses import blocked
from cards.catalogue.store import Difference, Edit, differences
from cards.errors import BadInput, did_you_mean
from cards.history.diffs import as_typed
from cards.history.merging import merge_values
from cards.language.record import CardRecord
from cards.language.record_reading import read_value
from cards.language.schema import Schema
from cards.models import Unit
from cards.spreadsheets.cells import error_cell, is_error

MAX_EDITS = 10_000


def editable_keys(schema: Schema) -> list[str]:
    """The grid's columns after Name, which tells the rows apart and so isn't edited there."""
    fields = (each.key for each in schema.shown)
    return ["faction", "role", *fields, "status", "copies", "types", "set", "text", "flavor"]


@dataclass
class CellEdit:
    card: UUID
    key: str
    opened: str
    """What the cell held when the designer began to change it."""
    typed: str
    """Checking respells it as it would be stored."""
    fault: str = ""
    clashes: bool = False
    remark: str = ""


@dataclass
class CellPlan:
    cells: list[CellEdit]
    units: dict[UUID, Unit]
    edits: list[Edit] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """Those that belong to no one cell."""
    remarks: list[str] = field(default_factory=list)

    @property
    def is_sound(self) -> bool:
        return not self.faults and not any(cell.fault for cell in self.cells)


def plan_cells(cells: Iterable[CellEdit], schema: Schema) -> CellPlan:
    """Writes nothing. Cells that nobody typed in keep what is stored, whoever stored it."""
    by_card, keys, lost = defaultdict(list), editable_keys(schema), 0
    cells = list(cells)
    units = Unit.objects.whole().in_bulk({cell.card for cell in cells}, field_name="uid")
    for cell in cells:
        if cell.card in units and cell.key in keys:
            by_card[cell.card].append(cell)
        else:
            lost += 1
    plan, names = CellPlan([cell for own in by_card.values() for cell in own], units), Names()
    if lost:
        plan.remarks.append(f"Dropped {lost:,} of your cells, as the card or the field has gone.")
    pairs = [
        (units[uid].record, _edited(units[uid].record, own, schema, names))
        for uid, own in by_card.items()
    ]
    plan.edits = list(map(Edit, with_rewordings_shared(pairs), by_card))
    try:
        found = differences(plan.edits)
    except BadInput as fault:
        plan.faults.append(str(fault))
        return plan
    _mark_blocked(found, by_card, plan)
    if sharing := [each.after.name for each in found if each.after and each.through_shared_spell]:
        more = f" and {len(sharing) - 8:,} more" if sharing[8:] else ""
        plan.remarks.append(f"A reworded spell changes on {', '.join(sharing[:8])}{more} too.")
    return plan


def _edited(stored: CardRecord, cells: list[CellEdit], schema: Schema, names: Names) -> CardRecord:
    record, theirs = stored, as_typed(stored)
    for cell in cells:
        key = cell.key
        try:
            if is_error(cell.typed):
                raise BadInput(error_cell(cell.typed).cause)
            typed = names.respelt(stored.updated({key: read_value(key, cell.typed, schema)}))
            cell.typed, other = as_typed(typed).get(key, ""), theirs.get(key, "")
            merged, clashes = merge_values(
                {key: cell.opened}, {key: cell.typed}, {key: other}, by_line=["text"]
            )
            if clashes:
                cell.clashes = True
                raise BadInput(f"Someone has changed this to “{other}” since you began.")
            record = record.updated({key: read_value(key, merged[key], schema)})
            cell.remark = _new_names(typed, key, names)
        except BadInput as fault:
            cell.fault = str(fault)
    return record


def _new_names(record: CardRecord, key: str, names: Names) -> str:
    """A slip of the finger would found a faction, so the designer is told."""
    if key not in ("faction", "types", "set"):
        return ""
    noun, stored, typed = {
        "faction": ("faction", list(names.factions.stored), (record.faction,)),
        "types": ("type", list(names.types.stored), record.types),
        "set": ("set", list(names.sets.stored), (record.card_set,)),
    }[key]
    new = (name for name in typed if name and name not in stored)
    return " ".join(f"{name} will be a new {noun}.{did_you_mean(name, stored)}" for name in new)


def _mark_blocked(
    found: list[Difference], by_card: dict[UUID, list[CellEdit]], plan: CellPlan
) -> None:
    for each, error in blocked(found):
        message = f"{error.message} Only a draft may have an error."
        if own := by_card.get(each.uid):
            by_key = {cell.key: cell for cell in own}
            cell = by_key.get(error.field) or by_key.get("status") or own[0]
            cell.fault = cell.fault or message
        elif each.after:
            plan.faults.append(f"{each.after.name} shares a reworded spell. {message}")
