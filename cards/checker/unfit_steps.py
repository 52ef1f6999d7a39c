"""Words for a step that can't be read any more, as when its unit has left the set-up.

A step names its units by id, so a scenario keeps the names of those that were taken off, in `gone`.
"""

import re
from collections.abc import Mapping
from typing import Any

from cards.checker.referee import LABELS
from cards.engine.state import State
from cards.engine.words import opening, series
from cards.errors import BadInput
from cards.rulings.pins import Document
from cards.scenarios.values import any_hex

_UNIT_KEYS = ("move", "attack", "by", "unit", "to", "target", "targets")
_NAMELESS = "a unit that has gone"


def with_gone(scenario: Document, before: Mapping[str, str]) -> Document:
    """The scenario with a name for each missing unit that its steps need, and for no other."""
    names = _gone(scenario) | dict(before)
    present = {str(unit.get("id")) for unit in scenario["units"]}
    needed = {each for step in _values(scenario, ("steps",)) for each in _ids(step)} - present
    gone = {unit: names[unit] for unit in sorted(needed) if unit in names}
    rest = {key: value for key, value in scenario.items() if key != "gone"}
    return rest | {"gone": gone} if gone else rest


def describe_unfit(step: Any, scenario: Document, state: State) -> str:
    def name(thing: Any) -> str:
        if isinstance(thing, dict) and isinstance(thing.get("of"), str):
            return f"{name(thing['of'])}'s {thing.get('spell')}"
        if isinstance(thing, str) and thing in state.units:
            return state.name(thing)
        try:
            return state.name(any_hex(thing, "A hex", state.board))
        except BadInput:
            return _gone(scenario).get(str(thing), _NAMELESS)

    match step:
        case {"move": unit, "to": to}:
            words = f"{name(unit)} moves to {name(to)}"
        case {"attack": target, "by": unit}:
            rolled = f" with a roll of {step['roll']}" if type(step.get("roll")) is int else ""
            words = f"{name(unit)} attacks {name(target)}{rolled}"
        case {"cast": str(power), "by": unit} | {"play": str(power), "by": unit}:
            targets = [name(each) for each in _values(step, ("target", "targets"))]
            aimed = f" at {series(targets)}" if targets else ""
            words = f"{name(unit)} {'casts' if 'cast' in step else 'plays'} {power}{aimed}"
        case {"referee": str(deed), "unit": unit} if deed in LABELS:
            words = f"By hand, for {name(unit)}: {LABELS[deed]}"
        case {"referee": "bring_in", "card": str(card)}:
            words = f"By hand: {card} comes into play"
        case _:
            words = "A step that no longer fits"
    return opening(words)


def missing_unit(step: Any, scenario: Document, state: State) -> str:
    """Why the step can't be played, if that is because one of its units isn't there."""
    for unit in _ids(step):
        if unit not in state.units and not (unit.isupper() and state.board.labelled(unit)):
            name = _gone(scenario).get(unit, "")
            if not name and re.fullmatch(r".+-[0-9]+", unit):
                return (
                    "A unit of this step has not come into play. Bring it in, or delete this step."
                )
            name = name or "A unit of this step"
            return f"{name} is not in the set-up any more. Put it back, or delete this step."
    return ""


def _gone(scenario: Document) -> dict[str, str]:
    gone = scenario.get("gone")
    return {unit: str(name) for unit, name in gone.items()} if isinstance(gone, dict) else {}


def _ids(step: Any) -> list[str]:
    named = (
        each.get("of") if isinstance(each, dict) else each for each in _values(step, _UNIT_KEYS)
    )
    return [each for each in named if isinstance(each, str)]


def _values(step: Any, keys: tuple[str, ...]) -> list[Any]:
    values: list[Any] = []
    for key in keys if isinstance(step, dict) else ():
        if key in step:
            many = key in ("targets", "steps") and isinstance(step[key], list)
            values += step[key] if many else [step[key]]
    return values
