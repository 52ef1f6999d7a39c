"""Two people edited one card. The second to save sees what the first did, and loses nothing."""

from dataclasses import dataclass, replace

from cards.catalogue.renaming import renamed
from cards.history.diffs import FieldDiff, as_typed, field_diffs
from cards.history.merging import merge
from cards.history.reverting_cards import renames_after
from cards.language.record import CardRecord
from cards.library import current_schema
from cards.models import Change
from cards.pages.editor.forms import box_name


@dataclass(frozen=True)
class Conflict:
    latest: Change
    theirs: list[FieldDiff]
    """What was saved since the page was opened. Empty if the card was deleted."""
    merged: CardRecord
    """The typing, with their changes wherever it made none of its own."""
    clashes: list[tuple[str, str, str]]
    """The box's name, the label and their value, for each field that both changed."""


def find_conflict(typed: CardRecord, opened: Change | None, latest: Change) -> Conflict | None:
    """`opened` is the card's latest change when the page was opened."""
    if opened is None or opened.after == latest.after:
        return None
    if latest.new is None:
        return Conflict(latest, [], typed, [])
    if typed == latest.new:
        return None
    base = opened.new or latest.new
    schema = current_schema()
    theirs = field_diffs(base, latest.new, schema)
    # The typing is under the fields' present names, so a field's rename is nobody's edit of it.
    for together in renames_after(opened.batch_id):
        base = replace(base, extra=renamed(base, *together).extra)
    merged, keys = merge(base, typed, latest.new)
    # Choosing theirs for a line that both changed must not drop the typing on the other lines.
    saved = as_typed(merge(base, latest.new, typed)[0])
    clashes = [(box_name(key, schema), schema.label(key), saved.get(key, "")) for key in keys]
    return Conflict(latest, theirs, merged, clashes)
