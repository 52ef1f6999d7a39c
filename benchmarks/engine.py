"""A ruling's time, how it grows with the steps, and the time to list a unit's choices."""

import tracemalloc
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from benchmarks.harness import median_seconds, report
from cards.engine.choices import choices
from cards.language.record_reading import read_record
from cards.scenarios.library import Library
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import check, play

# So much Life that the longest game is never cut short.
STATS = {"life": 9999, "move": 2, "atk": 1, "def": 10, "dmg": 2, "armor": 0, "reach": 3}
TEXTS = {
    "Seer": "Spells:\nUnlimited Uses -Attune; Range 2: Target ally gains "
    '"If this unit has a local or adjacent Kaalik ally, it gains +2 Armor" for 5 turns.',
    "Archer": "Abilities:\n-Captain: Each local or adjacent ally gains +1 ATK.\n"
    "-Practise: This unit gains +1 Reach.\n"
    "-Sidestep; Instant; Range 1: Move this unit to target hex.",
    "Brute": "Spells:\nUnlimited Uses -Swarm; Range 4: Deal X DMG to target unit, where X is ½ "
    "the number of Kaalik units in play, rounded up. This unit gains +1 DEF.",
    "Leech": "Abilities:\n-Drain: At the end of your turn, this unit's host loses 1 Life.",
}
LIBRARY = Library(
    read_record({"name": name, "faction": "Kaalik", "text": text, **STATS})
    for name, text in TEXTS.items()
)


# The same game, with every sort of definition in play.
DEFINITIONS = {
    "keywords": [{"name": "Plated N", "text": "This unit gets +N Armor."}],
    "counters": [{"name": "rust", "text": "This unit gets -1 DEF for each rust counter on it."}],
    "terrains": [{"name": "swamp", "text": "This unit gets -1 Armor."}],
    "house_rules": [
        {"name": "Wear", "text": "Whenever this unit hits a unit, that unit gets a rust counter."},
        {"name": "Last Stand", "text": "If this unit has 2 or less Life, it gets +1 DMG."},
    ],
    "board": {"terrain": {"swamp": [[0, 1], [0, -1]]}},
}


def _team(player: int, row: int) -> list[dict[str, Any]]:
    places: dict[str, dict[str, Any]] = {
        "Seer": {"at": [0, row]},
        "Archer": {"at": [1, row]},
        "Brute": {"at": [-1, row]},
        "Leech": {"attached_to": f"archer{3 - player}"},
    }
    return [
        {"id": f"{card.lower()}{player}", "card": card, "player": player, **place}
        for card, place in places.items()
    ]


def _turn(player: int, row: int, column: int) -> list[Any]:
    foe = f"archer{3 - player}"
    return [
        {"move": f"brute{player}", "to": [column, row]},
        {"attack": foe, "by": f"archer{player}", "roll": 14},
        {"cast": "Attune", "by": f"seer{player}", "target": f"archer{player}"},
        {"cast": "Swarm", "by": f"brute{player}", "target": f"seer{3 - player}"},
        "attack_step",
        {"play": "Sidestep", "by": foe, "target": [1, -row]},
        "end_turn",
    ]


def game(steps: int) -> dict[str, Any]:
    """Eight units that move, attack, cast, answer and trigger in every turn."""
    turns = [step for q in (0, -1) for p, row in ((1, 1), (2, -1)) for step in _turn(p, row, q)]
    return {"units": _team(1, 1) + _team(2, -1), "steps": list(islice(cycle(turns), steps))}


def ruling_time(steps: int, runs: int, **extras: Any) -> float:
    document = game(steps) | extras
    assert check(document, LIBRARY)["verdict"] == "legal"
    return 1000 * median_seconds(lambda: check(document, LIBRARY), runs)


def main() -> None:
    short, long, longest = ruling_time(20, 51), ruling_time(200, 11), ruling_time(2000, 3)
    report("A ruling: 20 steps, 8 units, from keys and values to result", short, "ms", 5)
    defined = ruling_time(20, 51, **DEFINITIONS)
    report("The same, with counters, terrain text and two house rules", defined, "ms", 5)
    report("A ruling: 200 steps", long, "ms", 50)
    report("A ruling: 2,000 steps", longest, "ms", 500)
    report("Time for 2,000 steps over the time for 200", longest / long, "x", 12)
    state = play(read_scenario(game(196), LIBRARY)).state
    listing = median_seconds(lambda: list(choices(replace(state), "archer1").actions()), 21)
    report("Listing one unit's choices, 196 steps in", 1000 * listing, "ms")
    tracemalloc.start()
    play(read_scenario(game(2000), LIBRARY))
    report("Peak memory, keeping all 2,000 states", tracemalloc.get_traced_memory()[1] / 1e6, "MB")


if __name__ == "__main__":
    main()
