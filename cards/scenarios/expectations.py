"""A scenario's `expect`: checked for shape, then compared with the result."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from cards.engine.options import YES_OR_NO
from cards.engine.rules import RULE_IDS
from cards.engine.state import State
from cards.errors import BadInput, did_you_mean
from cards.names import name_key
from cards.scenarios.values import Within, any_hex, keyed, listed, unit_id, word

MAX_EXPECTED = 10_000

_KEYS = (
    *("title", "verdict", "step", "rules", "provisional", "events"),
    *("stack", "winner", "units", "question", "mismatches"),
)
_COUNTED = ("uses", "turns_left", "counters")
_VERDICTS = ("legal", "illegal", "unknown")

Values = Mapping[str, Any]


def read_expect(value: object, start: State) -> Values:
    if value is None:
        return {}
    expect = dict(keyed(value, "A result", _KEYS))
    if (verdict := expect.get("verdict", "legal")) not in _VERDICTS:
        hint = did_you_mean(word(verdict, '"verdict"'), _VERDICTS)
        raise BadInput(f'"verdict" is legal, illegal or unknown.{hint}')
    for key in ("rules", "provisional", "stack"):
        if key in expect:
            names = listed(expect[key], f'"{key}"', MAX_EXPECTED)
            expect[key] = [word(name, f'Each item of "{key}"') for name in names]
    for event in listed(expect.get("events"), '"events"', MAX_EXPECTED):
        keyed(event, "An event", ("step", "text", "rules", "by_hand"))
        listed(event.get("rules"), "An event's rules", MAX_EXPECTED)
    if expect.get("question") is not None:
        keyed(expect["question"], "A question", ("text", "player", "kind", "answers"))
    units = {} if expect.get("units") is None else keyed(expect["units"], '"units"')
    expect["units"] = {}
    for key, values in units.items():
        name = unit_id(key, 'A key of "units"', start.units)
        with Within(f"unit {name}"):
            expect["units"][name] = _read_unit(values, start)
    return expect


def _read_unit(value: object, start: State) -> Values:
    keys = ("in_play", "player", "at", "attached_to", "engaged", *start.stat_names, *_COUNTED)
    # A built-in stat that the team has renamed may be given under either word.
    renamed = {label.lower(): key for key, label in start.stat_names.items()}
    given = keyed(value, "A unit's result", tuple(dict.fromkeys([*keys, *renamed])))
    values = {renamed.get(key, key): each for key, each in given.items()}
    if values.get("at") is not None:
        values["at"] = list(any_hex(values["at"], '"at"', start.board))
    if values.get("attached_to") is not None:
        values["attached_to"] = unit_id(values["attached_to"], '"attached_to"', start.units)
    for key in ("in_play", "engaged"):
        if isinstance(values.get(key), str):
            values[key] = YES_OR_NO.get(values[key].lower(), values[key])
    for key in _COUNTED:
        if key in values:
            counts = keyed(values[key], f'"{key}"')
            values[key] = {word(name, f'A key of "{key}"'): counts[name] for name in counts}
    if "counters" in values:
        values["counters"] = {name: n for name, n in values["counters"].items() if n != 0}
    return values


def mismatches(expect: Values, result: Values) -> Iterator[str]:
    """How a result differs from what `read_expect` returned, a sentence for each difference."""
    for key, wanted in expect.items():
        if key == "units":
            for name, values in wanted.items():
                if name in result["units"]:
                    yield from _unit_mismatches(name, values, result["units"][name])
                elif values != {"in_play": False}:
                    yield f"units.{name}: no unit with that id has entered play."
        elif key in ("rules", "provisional"):
            yield from _missing_rules(key, wanted, result[key])
        elif key == "events":
            yield from _missing_events(wanted or [], result[key])
        elif key == "question" and wanted and result[key]:
            for part, value in wanted.items():
                yield from _difference(f"question.{part}", value, result[key][part])
        elif key != "mismatches":
            yield from _difference(key, wanted, result[key])


def _unit_mismatches(name: str, wanted: Values, found: Values) -> Iterator[str]:
    for key, value in wanted.items():
        place = f"units.{name}.{key}"
        if key == "uses":
            uses = _by_name(found[key])
            for power, left in value.items():
                yield from _difference(f"{place}.{power}", left, uses.get(name_key(power)))
        elif key not in _COUNTED or _by_name(value) != _by_name(found[key]):
            yield from _difference(place, value, found[key])


def _by_name(counts: Values) -> Values:
    return {name_key(name): count for name, count in counts.items()}


def _missing_rules(key: str, wanted: list[str], found: list[str]) -> Iterator[str]:
    if key == "provisional" and not wanted:
        yield from _difference(key, wanted, found)
    for rule in wanted:
        if rule not in found:
            hint = (
                "" if rule in RULE_IDS else f" No rule has that id.{did_you_mean(rule, RULE_IDS)}"
            )
            yield f"{key}: expected {rule} among {_shown(found)}.{hint}"


def _missing_events(wanted: list[Values], found: list[Values]) -> Iterator[str]:
    remaining = iter(found)
    for parts in wanted:
        if not any(_is_event(parts, event) for event in remaining):
            yield f"events: expected {_shown(parts)}, and no such event comes in that order."
            return


def _is_event(parts: Values, event: Values) -> bool:
    rules = all(rule in event["rules"] for rule in parts.get("rules") or ())
    return rules and all(event[key] == parts[key] for key in parts if key != "rules")


def _difference(place: str, wanted: object, found: object) -> Iterator[str]:
    # In Python True equals 1, but here they must count as different.
    if wanted != found or isinstance(wanted, bool) != isinstance(found, bool):
        yield f"{place}: expected {_shown(wanted)}, got {_shown(found)}."


def _shown(value: object) -> str:
    try:
        text = json.dumps(value, ensure_ascii=False, default=str)
    except ValueError:
        return "a huge number"
    text = text.encode("utf-8", "backslashreplace").decode("utf-8")
    return text if len(text) <= 500 else text[:500] + "..."
