"""Puts today's names into a saved outcome, and changes nothing else that it says."""

import re
from collections.abc import Callable
from typing import Any

from cards.rulings.happenings import happenings_of
from cards.rulings.outcomes import Outcome
from cards.rulings.pins import CurrentNames, Pinned, entries_in

_BY_NAME = ("uses", "turns_left")
_KEYWORDS = ("gained", "lost")


def with_present_names(saved: Outcome, kept: Pinned, now: Outcome, names: CurrentNames) -> Outcome:
    """`kept` is the scenario and its pins as they were stored beside the outcome."""
    if "board" not in saved:
        return saved
    saved = names.with_present_ids(saved, kept.scenario)
    present = _present_names(saved, kept, now, names)
    if all(old == new for old, new in present.items()):
        return saved
    # Names that stay are matched too, so that renaming Bear leaves Cairn Bear alone.
    choices = "|".join(map(re.escape, sorted(present, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)")

    def reworded(text: str) -> str:
        return pattern.sub(lambda found: present[found[0]], text)

    terrain = [[q, r, names.terrain(name)] for q, r, name in saved["board"]["terrain"]]
    return saved | {
        "board": saved["board"] | {"terrain": terrain},
        "units": [_unit(unit, reworded) for unit in saved["units"]],
        "stack": [reworded(name) for name in saved["stack"]],
        "events": [each | {"text": reworded(each["text"])} for each in saved["events"]],
        "happenings": [each | {"name": reworded(each["name"])} for each in happenings_of(saved)],
    }


def _present_names(
    saved: Outcome, kept: Pinned, now: Outcome, names: CurrentNames
) -> dict[str, str]:
    entries = {*entries_in(kept.scenario), *saved["stack"]}
    entries.update(each["name"] for each in happenings_of(saved))
    entries.update(name for unit in saved["units"] for key in _BY_NAME for name in unit[key])
    present = {name: names.terrain(name) for _, _, name in saved["board"]["terrain"]}
    present |= {name: names.keyword(names.entry(name, kept.pins)) for name in entries if name}
    counters = (name for unit in saved["units"] for name in unit.get("counters", ()))
    present |= {name: names.counter(name).lower() for name in counters}
    keywords = (name for unit in saved["units"] for key in _KEYWORDS for name in unit.get(key, ()))
    present |= {name: names.keyword(name) for name in keywords}
    today = {unit["id"]: unit for unit in now["units"]}
    for unit in saved["units"]:
        is_stored = unit["card"] in kept.pins or (unit.get("is_token") and unit["id"] in today)
        card = names.find(unit["card"], kept.pins) if is_stored else None
        present[unit["card"]] = card.name if card else unit["card"]
        if today.get(unit["id"], {}).get("card") == present[unit["card"]]:
            present[unit["name"]] = today[unit["id"]]["name"]
    return present


def _unit(unit: dict[str, Any], reworded: Callable[[str], str]) -> dict[str, Any]:
    keys = (key for key in (*_BY_NAME, "counters", *_KEYWORDS) if key in unit)
    counts = {key: {reworded(name): n for name, n in unit[key].items()} for key in keys}
    return unit | counts | {"name": reworded(unit["name"]), "card": reworded(unit["card"])}
