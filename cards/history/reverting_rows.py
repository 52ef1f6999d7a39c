"""What each row becomes when a change to it is taken back, given what happened to it since."""

from typing import Any

from cards.catalogue.kinds import KINDS, Kind, State
from cards.errors import BadInput
from cards.history.clashes import EDITED_SINCE_ADDED, Clash, OnClash
from cards.history.diffs import field_label
from cards.history.rows import RowDifference
from cards.models import RowChange
from cards.models.vocabulary import Named

_ABSENT = object()


def rows_taken_back(
    changes: list[RowChange], on_clash: OnClash
) -> tuple[list[RowDifference], list[Clash]]:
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
            if reason and issubclass(kind.model, Named) and changes_field(change, "name"):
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
        return (
            before and now | before,
            "recovered and edited since" if before else EDITED_SINCE_ADDED,
        )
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


def changes_field(change: RowChange, field: str) -> bool:
    return bool(change.before and change.after and change.before[field] != change.after[field])
