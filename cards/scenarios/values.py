"""The small values of a scenario, checked. Each fault says where it is."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from types import TracebackType
from typing import Any

from cards.engine.hexes import Board, Hex
from cards.errors import BadInput, did_you_mean, quoted
from cards.names import MAX_NAME, name_key

MAX_COORDINATE = 9_999

_SIGNED = re.compile(r"[+-]?[0-9]{1,9}")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Within:
    """A context that puts its place before the message of any BadInput raised in it."""

    def __init__(self, place: str) -> None:
        self.place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, fault: object, traceback: TracebackType | None) -> None:
        if isinstance(fault, BadInput):
            raise BadInput(f"{self.place}: {fault}") from None


def keyed(
    value: object, what: str, keys: Collection[str] | None = None, required: Iterable[str] = ()
) -> Mapping[str, Any]:
    """A mapping that has the required keys and, if `keys` is given, no others than those."""
    if not isinstance(value, Mapping):
        raise BadInput(f"{what} must be keys and values, not {quoted(value)}.")
    for key in value:
        if keys is not None and key not in keys:
            hint = did_you_mean(str(key), keys) or f" Its keys are {', '.join(keys)}."
            raise BadInput(f"{what} has no key {quoted(key)}.{hint}")
    for key in required:
        if value.get(key) is None:
            raise BadInput(f'{what} needs "{key}".')
    return value


def listed(value: object, what: str, limit: int) -> Sequence[Any]:
    """A list within its limit. Nothing at all is an empty list."""
    if value is None:
        return ()
    if not isinstance(value, list | tuple):
        raise BadInput(f"{what} must be a list, not {quoted(value)}.")
    if len(value) > limit:
        raise BadInput(f"{what} has {len(value):,} items, and the limit is {limit:,}.")
    return value


def whole_number(value: object, what: str, lowest: int, highest: int) -> int:
    if isinstance(value, str) and _SIGNED.fullmatch(value):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
        span = f"from {lowest:,} to {highest:,}"
        raise BadInput(f"{what} must be a whole number {span}, not {quoted(value)}.")
    return value


def player_number(value: object, what: str) -> int:
    if isinstance(value, bool) or value not in (1, 2, "1", "2"):
        raise BadInput(f"{what} must be 1 or 2, not {quoted(value)}.")
    return 1 if value in (1, "1") else 2


def word(value: object, what: str, limit: int = MAX_NAME) -> str:
    """A name or an id: a short text on one line. A bare number is taken as its digits."""
    if type(value) is int and abs(value) < 10**18:
        return str(value)
    if not isinstance(value, str) or not value.strip():
        raise BadInput(f"{what} must be a name, not {quoted(value)}.")
    if len(value) > limit:
        raise BadInput(f"{what} is longer than the limit of {limit:,} characters.")
    if _UNPRINTABLE.search(value):
        raise BadInput(f"{what} holds a character that can't be printed: {quoted(value)}.")
    return value


def counter_name(value: object, what: str) -> str:
    """As the engine keeps it: "poison" for "Poison counters"."""
    return re.sub(r" counters?$", "", name_key(word(value, what)))


def unit_id(value: object, what: str, ids: Collection[str]) -> str:
    name = word(value, what)
    if name not in ids:
        hint = did_you_mean(name, ids)
        raise BadInput(f"{what} is {quoted(name)}, and no unit has that id.{hint}")
    return name


def any_hex(value: object, what: str, board: Board) -> Hex:
    """A hex as [q, r], on the board or off it, or by its label."""
    if isinstance(value, str) and (labelled := board.labelled(value)):
        return labelled
    if not isinstance(value, list | tuple) or len(value) != 2:
        example = f"[2, -1] or a label like {board.label(Hex(0, 0))}"
        raise BadInput(f"{what} must be a hex, such as {example}, not {quoted(value)}.")
    part = f"Each coordinate of {what}"
    return Hex(*(whole_number(each, part, -MAX_COORDINATE, MAX_COORDINATE) for each in value))


def board_hex(value: object, what: str, board: Board) -> Hex:
    place = any_hex(value, what, board)
    if place not in board:
        raise BadInput(f"{board.label(place)} is off the board, whose radius is {board.radius}.")
    return place
