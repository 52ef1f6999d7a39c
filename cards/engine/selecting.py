"""Which units or hexes the words of a card stand for."""

from collections.abc import Iterable
from functools import lru_cache
from typing import assert_never

from cards.engine.actions import Target
from cards.engine.engagement import engaged
from cards.engine.hexes import DIRECTIONS, Hex
from cards.engine.scope import Scope
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.language import tree
from cards.names import name_key

_SIDE_RULES = {"ally": "term.ally", "enemy": "term.enemy", "yours": "term.ally"}
_NEAR_RULES = {0: "term.local", 1: "term.adjacent"}


def select(state: State, scope: Scope, ref: tree.Ref, mention: bool = True) -> tuple[Target, ...]:
    """All that `ref` stands for, units that have left play included.

    With `mention`, a pronoun that follows will stand for the same.
    """
    origin = scope.origin
    match ref:
        case tree.This():
            return (origin.source,)
        case tree.Target(index):
            return origin.targets[index : index + 1]
        case tree.Again(earlier):
            known = scope.mentioned.get(earlier)
            return select(state, scope, earlier, mention) if known is None else known
        case tree.Involved(part):
            involved = origin.actor if part == "actor" else origin.patient
            return () if involved is None else (involved,)
        case tree.Giver():
            return (origin.giver or origin.source,)
        case tree.OldHost():
            return () if origin.old_host is None else (origin.old_host,)
        case tree.Host(tests):
            host = state.units[origin.source].host
            found: tuple[Target, ...] = (host,) if host and fits(state, scope, host, tests) else ()
        case tree.HostOf(who):
            found = _once(unit.host for unit in units_of(state, scope, who) if unit.host)
        case tree.Each(kind):
            found = _each(state, scope, kind)
        case tree.Chosen(kind):
            found, mention = _chosen(state, scope, kind), True
        case tree.HexOf(who):
            found = _once(map(state.place, select(state, scope, who, mention)))
        case tree.Several(refs):
            found = _once(each for one in refs for each in select(state, scope, one, mention))
        case _:
            assert_never(ref)
    if mention:
        scope.mentioned[ref] = found
    return found


def units_of(state: State, scope: Scope, ref: tree.Ref) -> list[Unit]:
    """The units that `ref` stands for and that are still in play."""
    units = (state.units[each] for each in select(state, scope, ref) if isinstance(each, str))
    return [unit for unit in units if unit.in_play]


def hexes_of(state: State, scope: Scope, ref: tree.Ref, mention: bool = True) -> list[Hex]:
    return [state.place(each) for each in select(state, scope, ref, mention)]


def _once(things: Iterable[Target]) -> tuple[Target, ...]:
    return tuple(dict.fromkeys(things))


def _each(state: State, scope: Scope, kind: tree.Kind) -> tuple[Target, ...]:
    scope.rely_on("term.each")
    pool: Iterable[Target] = state.board if kind.noun == "hex" else [u.id for u in state.in_play()]
    if scope.origin.range is not None and not kind.placed:
        pool = _placed(state, scope, pool, tree.InRange())
    for test in kind.tests:
        pool = passing(state, scope, pool, test)
    return tuple(pool)


def _chosen(state: State, scope: Scope, kind: tree.Kind) -> tuple[Target, ...]:
    candidates = _each(state, scope, kind)
    if not scope.ask or not candidates:
        return candidates
    return (scope.ask(scope.origin, f"which {kind.noun}?", kind.noun, candidates),)


def fits(state: State, scope: Scope, thing: Target, tests: Iterable[tree.Test]) -> bool:
    return all(passing(state, scope, (thing,), test) for test in tests)


def passing(state: State, scope: Scope, pool: Iterable[Target], test: tree.Test) -> list[Target]:
    """Those of `pool` that pass. What the test itself refers to is worked out once."""
    match test:
        case tree.Side() | tree.Role() | tree.Tribe() | tree.StatWithin():
            units = [state.units[each] for each in pool if isinstance(each, str)]
            return _units_passing(state, scope, units, test)
        case tree.InPlay():
            return list(pool)
        case tree.Near() | tree.InRange() | tree.RidesOn() | tree.InLine():
            return _placed(state, scope, pool, test)
        case tree.Status(status):
            return [each for each in pool if _has_status(state, scope, each, status)]
        case tree.OnTerrain(names):
            wanted, terrain_at = _keys(names), state.board.terrain_at
            return [each for each in pool if _key(terrain_at(state.place(each))) in wanted]
        case tree.Among(ref):
            among = select(state, scope, ref, mention=False)
            return [each for each in pool if each in among]
        case tree.Not(opposite):
            things = list(pool)
            failing = set(passing(state, scope, things, opposite))
            return [each for each in things if each not in failing]
    assert_never(test)


def _placed(
    state: State, scope: Scope, pool: Iterable[Target], test: tree.InRange | tree.Place
) -> list[Target]:
    origin, place = scope.origin, state.place
    match test:
        case tree.InRange() if origin.range is not None:
            scope.rely_on("term.range")
            start = place(origin.source)
            return [each for each in pool if start.distance(place(each)) <= origin.range]
        case tree.Near(anchor, least, most):
            for distance, rule in _NEAR_RULES.items():
                if least <= distance <= most <= 1:
                    scope.rely_on(rule)
            anchors = set(hexes_of(state, scope, anchor, mention=False))
            near = [e for e in pool for at in anchors if least <= at.distance(place(e)) <= most]
            return near if len(anchors) == 1 else list(_once(near))
        case tree.RidesOn(host):
            scope.rely_on("attach.direction")
            hosts = select(state, scope, host, mention=False)
            return [e for e in pool if isinstance(e, str) and state.units[e].host in hosts]
        case tree.InLine(length):
            line = _line(state, scope, origin.range if length is None else length)
            return [each for each in pool if place(each) in line]
    return list(pool)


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


def _units_passing(
    state: State,
    scope: Scope,
    units: list[Unit],
    test: tree.Side | tree.Role | tree.Tribe | tree.StatWithin,
) -> list[Target]:
    match test:
        case tree.Side(side):
            scope.rely_on(_SIDE_RULES[side])
            source = state.units[scope.origin.source]
            if side == "enemy":
                return [unit.id for unit in units if unit.player != source.player]
            spared = source.id if side == "ally" else None
            return [unit.id for unit in units if unit.player == source.player and unit.id != spared]
        case tree.Role(role):
            return [unit.id for unit in units if unit.card.record.role == role]
        case tree.Tribe(names):
            keys = _keys(names)
            return [unit.id for unit in units if not keys.isdisjoint(unit.card.tribes)]
        case tree.StatWithin(key, least, most):
            return [unit.id for unit in units if between(stat(state, unit.id, key), least, most)]


def _has_status(state: State, scope: Scope, thing: Target, status: str) -> bool:
    if isinstance(thing, Hex):
        return status == "occupied" and any(unit.at == thing for unit in state.in_play())
    unit = state.units[thing]
    match status:
        case "attached":
            scope.rely_on("attach.direction")
            return unit.attachment is not None
        case "engaged":
            scope.rely_on("engage.local")
            return engaged(state, thing, scope.immunities)
        case "carrying":
            return bool(state.riders(thing))
        case "wounded":
            return unit.life < unit.printed_life
        case "moved":
            return unit.moved
        case "gone":
            return not unit.in_play
    return unit.in_play


def between(value: int, least: int | None, most: int | None) -> bool:
    return (least is None or value >= least) and (most is None or value <= most)


_key = lru_cache(maxsize=1024)(name_key)


@lru_cache(maxsize=1024)
def _keys(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(name_key, names))
