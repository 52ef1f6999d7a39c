"""Arrows that show what an action was aimed at."""

import math
from collections.abc import Iterable
from typing import Any

from cards.diagrams.tokens import HEX_SIZE, Token
from cards.engine.actions import Action, Attack, Cast, Move, Play
from cards.engine.hexes import Hex
from cards.engine.state import State

#: From which hex, to which, and whether the action was refused.
Aim = list[Any]

_HEAD = 11
# How far from a hex's centre an arrow starts or ends: if the hex is empty, and if it is not.
_TAIL_GAPS, _TIP_GAPS = (0, 26), (4, 41)


def aims(state: State, action: Action | None, refused: bool = False) -> list[Aim]:
    targets: Iterable[str | Hex]
    match action:
        case Move():
            targets = [action.to]
        case Attack():
            targets = [action.target]
        case Cast() | Play():
            targets = action.targets
        case _:
            return []
    source = state.units[action.unit].at
    places = map(state.place, targets)
    shown = (place for place in places if place != source and place in state.board)
    return [[list(source), list(place), refused] for place in shown]


def arrow(aim: Aim, tokens: Iterable[Token]) -> dict[str, Any]:
    """The line and the head, which stop short of the tokens at either end."""
    (x1, y1), (x2, y2) = (Hex(*place).centre(HEX_SIZE) for place in aim[:2])
    angle = math.atan2(y2 - y1, x2 - x1)

    def step(x: float, y: float, length: float, turn: float = 0) -> tuple[float, float]:
        return x + length * math.cos(angle + turn), y + length * math.sin(angle + turn)

    occupied = [token["at"] for token in tokens]
    tail = step(x1, y1, _TAIL_GAPS[aim[0] in occupied])
    tip = step(x2, y2, -_TIP_GAPS[aim[1] in occupied])
    head = (step(*tip, -_HEAD, 0.6), tip, step(*tip, -_HEAD, -0.6))
    drawn = {"line": _points([tail, tip]), "head": "M" + _points(head)}
    return drawn | {"ends": aim[:2], "refused": aim[2]}


def _points(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
