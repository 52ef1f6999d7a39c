"""Straight lines: "each enemy in a straight line"."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.hexes import DIRECTIONS, Hex
from cards.engine.mechanics.pushing import nearest_on_line
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, hexes_of
from cards.engine.state import State
from cards.language import tree
from cards.language.mechanics.lines import Between

add_rules("effect.line")


@TESTS.register(tree.InLine)
def in_line(state: State, scope: Scope, pool: Iterable[Target], test: tree.InLine) -> list[Target]:
    line = _line(state, scope, scope.origin.range if test.length is None else test.length)
    return [each for each in pool if state.place(each) in line]


def _line(state: State, scope: Scope, length: int | None) -> set[Hex]:
    scope.rely_on("effect.line")
    if scope.ask and scope.direction is None:
        answer = scope.ask(scope.origin, "which direction?", "direction", tuple(DIRECTIONS))
        scope.direction = DIRECTIONS[answer]
    across = 2 * state.board.radius
    steps = range(1, (across if length is None else min(length, across)) + 1)
    start = state.place(scope.origin.source)
    directions = [scope.direction] if scope.direction else DIRECTIONS.values()
    return {start.step(direction, times) for direction in directions for times in steps}


@TESTS.register(Between)
def between(state: State, scope: Scope, pool: Iterable[Target], test: Between) -> list[Target]:
    scope.rely_on("effect.line")
    line: set[Hex] = set()
    for start in hexes_of(state, scope, test.start, mention=False):
        for end in hexes_of(state, scope, test.end, mention=False):
            span = start.distance(end)
            steps = range(1, span + test.with_end)
            line.update(*(nearest_on_line(start, end, step, span) for step in steps))
    return [each for each in pool if state.place(each) in line]
