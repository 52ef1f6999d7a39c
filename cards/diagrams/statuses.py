"""What a unit carries that its card doesn't show: counters, keywords and changed control."""

from collections.abc import Mapping
from typing import Any

from cards.counting import counted
from cards.engine.passives import keywords_of
from cards.engine.state import State

_TAG_HEIGHT, _LETTER_WIDTH = 17, 7.2


def statuses(state: State, unit_id: str) -> dict[str, Any]:
    """As JSON that an outcome keeps. Printed keywords are left out, unless they are lost."""
    unit = state.units[unit_id]
    printed = {each.name: each.number for each in unit.card.keywords}
    held = keywords_of(state, unit_id) if state.defined and unit.in_play else printed
    return {
        "counters": dict(unit.counters),
        "gained": {name: n for name, n in held.items() if (name, n) not in printed.items()},
        "lost": {name: n for name, n in printed.items() if name not in held},
        "taken": unit.owner not in (0, unit.player),
    }


def keyword_words(unit: Mapping[str, Any]) -> list[str]:
    gained = sorted(unit.get("gained", {}).items())
    words = [name if number is None else f"{name} {number}" for name, number in gained]
    return words + [f"without {name}" for name in sorted(unit.get("lost", ()))]


def status_words(unit: Mapping[str, Any]) -> list[str]:
    """An outcome saved by an earlier release lacks some of the keys."""
    counters = [
        counted(n, f"{name} counter") for name, n in sorted(unit.get("counters", {}).items())
    ]
    taken = [f"taken from player {3 - unit['player']}"] if unit.get("taken") else []
    return [*counters, *keyword_words(unit), *taken]


def tags(unit: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The labels at a token's upper corners. They are too small for whole words."""
    counters, gained = unit.get("counters", {}), unit.get("gained", {})
    texts = {}
    if counters:
        kind = min(counters)[:1] if len(counters) == 1 else "*"
        total = sum(counters.values())
        texts["counters"] = f"{total}{kind}" if total < 100 else "99+"
    if gained:
        texts["keywords"] = min(gained)[:2] + "+" * (len(gained) > 1)
    return [_tag(kind, text) for kind, text in texts.items()]


def _tag(kind: str, text: str) -> dict[str, Any]:
    width, middle = round(len(text) * _LETTER_WIDTH + 9), 22 if kind == "counters" else -22
    box = {"x": middle - width // 2, "y": -30, "width": width, "height": _TAG_HEIGHT}
    return {"kind": kind, "text": text, "middle": middle, "box": box}
