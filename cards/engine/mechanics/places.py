"""Where units and hexes are: "adjacent", "in range", "its hex", "the distance to"."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import AMOUNTS
from cards.engine.hexes import Hex
from cards.engine.scope import Scope
from cards.engine.selecting import (
    HEX_STATUSES,
    REFERENCES,
    TESTS,
    UNIT_STATUSES,
    Found,
    distinct,
    hexes_of,
    remembered,
    select,
)
from cards.engine.state import State, Unit
from cards.language import tree

_NEAR_RULES = {0: "term.local", 1: "term.adjacent"}


@REFERENCES.register(tree.HexOf)
def hex_of(state: State, scope: Scope, ref: tree.HexOf, mention: bool) -> Found:
    found = distinct(map(state.place, select(state, scope, ref.who, mention)))
    return remembered(scope, ref, found, mention)


@TESTS.register(tree.InPlay)
def anywhere(state: State, scope: Scope, pool: Iterable[Target], test: tree.InPlay) -> list[Target]:
    return list(pool)


@TESTS.register(tree.InRange)
def in_range(
    state: State, scope: Scope, pool: Iterable[Target], test: tree.InRange
) -> list[Target]:
    origin, place = scope.origin, state.place
    if origin.range is None:
        return list(pool)
    scope.rely_on("term.range")
    start = place(origin.source)
    return [each for each in pool if start.distance(place(each)) <= origin.range]


@TESTS.register(tree.Near)
def near(state: State, scope: Scope, pool: Iterable[Target], test: tree.Near) -> list[Target]:
    least, most, place = test.least, test.most, state.place
    for steps, rule in _NEAR_RULES.items():
        if least <= steps <= most <= 1:
            scope.rely_on(rule)
    if not least and _is_any_unit(test.anchor):
        # A lone Elf isn't "in the same hex as an Elf".
        others = [(each, place(each)) for each in select(state, scope, test.anchor, mention=False)]
        return [
            e for e in pool if any(o != e and at.distance(place(e)) <= most for o, at in others)
        ]
    anchors = set(hexes_of(state, scope, test.anchor, mention=False))
    found = [e for e in pool for at in anchors if least <= at.distance(place(e)) <= most]
    return found if len(anchors) == 1 else list(distinct(found))


def _is_any_unit(ref: tree.Ref) -> bool:
    return isinstance(ref, tree.Each) and not tree.is_one(ref.kind)


@HEX_STATUSES.register("occupied")
def is_occupied(state: State, scope: Scope, place: Hex) -> bool:
    return any(unit.at == place for unit in state.in_play())


@UNIT_STATUSES.register("occupied")
def occupies_a_hex(state: State, scope: Scope, unit: Unit) -> bool:
    return unit.in_play


@AMOUNTS.register(tree.Distance)
def distance(state: State, scope: Scope, wanted: tree.Distance) -> int:
    scope.rely_on("effect.amounts")
    starts = hexes_of(state, scope, wanted.start, mention=False)
    ends = hexes_of(state, scope, wanted.end, mention=False)
    return starts[0].distance(ends[0]) if starts and ends else 0
