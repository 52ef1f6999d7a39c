"""Pushing and pulling, along the straight line through two hexes."""

from itertools import takewhile

from cards.engine.amounts import amount
from cards.engine.effects import EXECUTIONS
from cards.engine.forbidding import PROHIBITIONS, Prohibition
from cards.engine.forced_moves import movable_units, move_groups, one_hex
from cards.engine.hexes import DIRECTIONS, Board, Hex
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.words import series
from cards.language import tree
from cards.language.mechanics.pushing import Shift

add_rules("effect.push")
PROHIBITIONS.add("be pushed", Prohibition("be pushed"))


@EXECUTIONS.register(tree.Push)
def push(table: Table, scope: Scope, effect: tree.Push) -> None:
    units = subjects(table, scope, effect.who)
    if effect.anchor == tree.This() and not isinstance(effect.who, tree.Target):
        units = [unit for unit in units if unit.id != scope.origin.source]
    toward = effect.toward
    if effect.or_back and units:
        toward = table.ask(scope.origin, "pull, and not push?", "yes-no", (True, False))
    units = movable_units(table, scope, units, "toward" if toward else "away")
    if not (units and (anchor := one_hex(table, scope, effect.anchor))):
        return
    board, moves, hexes = table.state.board, [], amount(table.state, scope, effect.hexes)
    for unit in units:
        ends = push_ends(board, anchor, unit.at, hexes, toward, effect.up_to)
        moves.append(
            (unit, table.ask(scope.origin, f"where does {unit.name} end up?", "hex", ends))
        )
    scope.rely_on("effect.push")
    move_groups(table, scope, moves, pushed=2 if toward else 1)


@EXECUTIONS.register(Shift)
def shift(table: Table, scope: Scope, effect: Shift) -> None:
    if not (units := movable_units(table, scope, subjects(table, scope, effect.who))):
        return
    board, origin, names = table.state.board, scope.origin, tuple(DIRECTIONS)
    if effect.at_random:
        faces = series([f"{face} is {name}" for face, name in enumerate(names, 1)])
        shown = table.ask(origin, f"what does a die show ({faces})?", "die", range(1, 7))
        scope.direction = DIRECTIONS[names[shown - 1]]
    elif scope.direction is None:
        scope.direction = DIRECTIONS[table.ask(origin, "which direction?", "direction", names)]
    direction = scope.direction
    hexes = min(amount(table.state, scope, effect.hexes), 2 * board.radius)
    if effect.up_to:
        hexes = table.ask(origin, "how many hexes?", "number", range(hexes + 1))

    def end(start: Hex) -> Hex:
        steps = (start.step(direction, times) for times in range(hexes + 1))
        return list(takewhile(board.__contains__, steps))[-1]

    scope.rely_on("effect.push")
    move_groups(table, scope, [(unit, end(unit.at)) for unit in units])


def push_ends(
    board: Board, anchor: Hex, start: Hex, hexes: int, toward: bool, up_to: bool
) -> list[Hex]:
    """Where the push can end. If there is more than one hex, the player chooses."""
    if anchor != start:
        length = min(hexes, anchor.distance(start)) if toward else hexes
        lanes = [_lane(board, anchor, start, length, -1 if toward else 1)]
    elif toward:
        lanes = [[[start]]]
    else:
        behind = (start.step(direction, -1) for direction in DIRECTIONS.values())
        lanes = [_lane(board, each, start, hexes, 1) for each in behind]
    stops = (stop for lane in lanes for stop in (lane if up_to else lane[-1:]))
    return list(dict.fromkeys(place for stop in stops for place in stop))


def _lane(board: Board, anchor: Hex, start: Hex, length: int, sign: int) -> list[list[Hex]]:
    """The hexes that each step can reach, up to the edge. A line between two hexes gives both."""
    span = anchor.distance(start)
    lane = [[start]]
    for step in range(1, length + 1):
        nearest = nearest_on_line(anchor, start, span + sign * step, span)
        reachable = [
            place
            for place in nearest
            if place in board and any(place.distance(last) == 1 for last in lane[-1])
        ]
        if not reachable:
            break
        lane.append(reachable)
    return lane


def nearest_on_line(anchor: Hex, start: Hex, distance: int, span: int) -> list[Hex]:
    # The point on the line, scaled by `span` so that a tie is exact.
    q = anchor.q * span + (start.q - anchor.q) * distance
    r = anchor.r * span + (start.r - anchor.r) * distance

    def squared_gap(place: Hex) -> int:
        across, down = place.q * span - q, place.r * span - r
        return across * across + across * down + down * down

    around = [Hex(q // span + right, r // span + down) for down in (0, 1) for right in (0, 1)]
    least = min(map(squared_gap, around))
    return [place for place in around if squared_gap(place) == least]
