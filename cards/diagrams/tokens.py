"""Where the board's hexes and the units' tokens are drawn, for the checker and for diagrams."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from cards.engine.hexes import CENTRE, Hex

Token = dict[str, Any]

HEX_SIZE = 50
HEX_POINTS = " ".join(f"{x:.1f},{y:.1f}" for x, y in CENTRE.corners(HEX_SIZE))
TOKEN_WIDTH = 54
RIDER_SCALE = 0.72
# The diagonal of the box that one hex's tokens are fitted into. Round tokens leave its corners
# empty, so it can be almost as long as the hex is high.
_ROOM = 95
# A host with several riders would be tiny in a row, so up to this many tokens stand in a ring.
_MOST_IN_RING = 7
_RING_ROOM, _RING_RIDER_SCALE = 44, 0.85
# The width of the band from a rider to its host. In a ring it is thin, to show who rides on whom.
_ROW_TIE, _RING_TIE = 62, 18
_SMALL_WORDS = {"the", "of", "in", "a", "an", "and"}


def point(place: Iterable[int]) -> dict[str, float]:
    x, y = Hex(*place).centre(HEX_SIZE)
    return {"x": round(x, 1), "y": round(y, 1)}


def view_box(places: Iterable[Iterable[int]], margin: float = 0) -> list[float]:
    """The smallest box that holds these hexes: x, y, width and height."""
    points = [point(place) for place in places]
    across, down = HEX_SIZE * math.sqrt(3) / 2 + margin, HEX_SIZE + margin
    left, right = min(p["x"] for p in points) - across, max(p["x"] for p in points) + across
    top, bottom = min(p["y"] for p in points) - down, max(p["y"] for p in points) + down
    return [round(side, 1) for side in (left, top, right - left, bottom - top)]


def lay_out(units: list[Token]) -> list[Token]:
    """Each unit in play with its `x`, `y`, `scale` and the width of its `tie` to a host."""
    riders: dict[str | None, list[Token]] = defaultdict(list)
    for unit in units:
        if unit["in_play"]:
            riders[unit["host"]].append(unit)
    groups: dict[tuple[int, ...], list[list[Token]]] = defaultdict(list)
    for unit in riders[None]:
        groups[tuple(unit["at"])].append(_group(unit, riders))
    return [token for place, here in groups.items() for token in _fitted(here, point(place))]


def marks(names: Mapping[str, str]) -> dict[str, str]:
    """Two letters for each card, and a number for each copy of it, as in the unit's name."""
    of_card: dict[str, str] = {}
    for name in dict.fromkeys(names.values()):
        first = _initials(name)
        others = (first[:1] + letter for letter in name[1:].lower() if letter.isalnum())
        of_card[name] = next((m for m in (first, *others) if m not in of_card.values()), first)
    letters = {unit: of_card[name] for unit, name in names.items()}
    twins: dict[str, list[str]] = defaultdict(list)
    for unit, mark in letters.items():
        twins[mark].append(unit)
    return {
        unit: f"{mark}{twins[mark].index(unit) + 1}" if len(twins[mark]) > 1 else mark
        for unit, mark in letters.items()
    }


def short_name(name: str) -> str:
    """What players call a card: Tyralith for "Tyralith, Magiloth Ancient", Bear for Cairn Bear."""
    words = _words(name)
    return words[-1] if words else name


def _words(name: str) -> list[str]:
    words = re.findall(r"\w[\w'’-]*", name.split(",")[0])
    return [word for word in words if word.lower() not in _SMALL_WORDS] or words


def _initials(name: str) -> str:
    words = _words(name) or [name]
    return (words[0][0] + words[-1][0]).upper() if len(words) > 1 else words[0][:2].capitalize()


def _group(host: Token, riders: Mapping[str | None, list[Token]]) -> list[Token]:
    group, waiting = [], [host]
    while waiting:
        group.append(waiting.pop())
        waiting += reversed(riders.get(group[-1]["id"], []))
    return group


def _width(unit: Token) -> float:
    return RIDER_SCALE if unit["host"] else 1


def _fitted(groups: list[list[Token]], centre: dict[str, float]) -> list[Token]:
    """One hex's tokens, in as many rows as lets them be largest."""
    count = sum(map(len, groups))
    if max(map(len, groups)) > 2 and count <= _MOST_IN_RING:
        return _ring([unit for group in groups for unit in group], centre)
    rows = max((_rows(groups, most) for most in range(count, 0, -1)), key=_scale)
    scale, tokens = _scale(rows), []
    for number, row in enumerate(rows):
        left = -sum(map(_width, row)) / 2
        for unit in row:
            across, down = left + _width(unit) / 2, number - (len(rows) - 1) / 2
            left += _width(unit)
            place = {
                "x": round(centre["x"] + across * TOKEN_WIDTH * scale, 1),
                "y": round(centre["y"] + down * TOKEN_WIDTH * scale + 2, 1),
                "scale": round(scale * _width(unit), 2),
                "tie": round(_ROW_TIE * scale * _width(unit), 1),
            }
            tokens.append(unit | place)
    return tokens


def _ring(units: list[Token], centre: dict[str, float]) -> list[Token]:
    """Clockwise, with the first at the top or, of an even number, just left of it."""
    turn = math.tau / len(units)
    radius = TOKEN_WIDTH / (2 * math.sin(turn / 2))
    scale = _RING_ROOM / (radius + TOKEN_WIDTH / 2 - 3)
    tokens = []
    for number, unit in enumerate(units):
        angle = turn * (number - (0 if len(units) % 2 else 0.5))
        place = {
            "x": round(centre["x"] + radius * scale * math.sin(angle), 1),
            "y": round(centre["y"] - radius * scale * math.cos(angle), 1),
            "scale": round(scale * (_RING_RIDER_SCALE if unit["host"] else 1), 2),
            "tie": round(_RING_TIE * scale, 1),
        }
        tokens.append(unit | place)
    return tokens


def _rows(groups: list[list[Token]], most: int) -> list[list[Token]]:
    """A group starts a new row unless all of it fits in the last. A long one wraps."""
    rows: list[list[Token]] = []
    for group in groups:
        if rows and not rows[-1][0]["host"] and len(rows[-1]) + len(group) <= most:
            rows[-1] += group
        else:
            step = max(most, 3)
            rows += [group[start : start + step] for start in range(0, len(group), step)]
    return rows


def _scale(rows: list[list[Token]]) -> float:
    widest = max(sum(map(_width, row)) for row in rows)
    return min(1, _ROOM / (TOKEN_WIDTH * math.hypot(widest, len(rows))))
