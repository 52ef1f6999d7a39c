"""Follows a card's rename into the steps that name a unit which entered play during the game.

Such a unit's id is made from its card's name, so "grub-1" must become "larva-1".
"""

import re
from collections.abc import Callable
from typing import Any

_NUMBERED = re.compile(r"(.+)(-[1-9][0-9]{0,5})")
#: The keys of a step, or of a saved outcome, under which there may be ids.
_WITH_IDS = {
    *("move", "attack", "by", "unit", "to", "of", "target", "targets", "choices"),
    *("units", "id", "host", "happenings", "strays", "stack_items", "source", "hits"),
}


def with_present_ids(value: Any, kept: set[str], present: Callable[[str], str]) -> Any:
    """`present` gives today's form of an id without its number. Ids in `kept` stay as they are."""
    if isinstance(value, list):
        return [with_present_ids(each, kept, present) for each in value]
    if isinstance(value, dict):
        inner = (key for key in value if key in _WITH_IDS)
        return value | {key: with_present_ids(value[key], kept, present) for key in inner}
    if isinstance(value, str) and value not in kept and (found := _NUMBERED.fullmatch(value)):
        return present(found[1]) + found[2]
    return value
