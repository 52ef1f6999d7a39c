"""Naming units: "this unit", "target ally", "each Kaalik enemy", "it"."""

from collections.abc import Iterable
from itertools import chain

from cards.engine.actions import Target
from cards.engine.amounts import KNOWN_AFTER_LEAVING, is_known_after_leaving
from cards.engine.cards import READS_LIFE
from cards.engine.hexes import Hex
from cards.engine.scope import Scope
from cards.engine.selecting import (
    HEX_STATUSES,
    REFERENCES,
    TESTS,
    UNIT_STATUSES,
    Found,
    all_of_kind,
    distinct,
    fits,
    name_keys,
    passing,
    remembered,
    select,
    units_in,
)
from cards.engine.state import State
from cards.language import tree
from cards.language.phrases.either import Either, EitherPlace

_SIDE_RULES = {"ally": "term.ally", "enemy": "term.enemy", "yours": "term.ally"}

KNOWN_AFTER_LEAVING.add(tree.Side, lambda test: True)
KNOWN_AFTER_LEAVING.add(tree.Role, lambda test: True)
KNOWN_AFTER_LEAVING.add(tree.Tribe, lambda test: True)
KNOWN_AFTER_LEAVING.add(tree.Among, lambda test: True)
KNOWN_AFTER_LEAVING.add(tree.Status, lambda test: test.status in ("gone", "slain"))
KNOWN_AFTER_LEAVING.add(tree.Not, lambda test: is_known_after_leaving(test.test))
KNOWN_AFTER_LEAVING.add(Either, lambda test: all(map(is_known_after_leaving, chain(*test.options))))
READS_LIFE.add(tree.Status, lambda test: test.status == "wounded")


@REFERENCES.register(tree.This)
def this_unit(state: State, scope: Scope, ref: tree.This, mention: bool) -> Found:
    return (scope.origin.source,)


@REFERENCES.register(tree.Target)
def target(state: State, scope: Scope, ref: tree.Target, mention: bool) -> Found:
    return scope.origin.targets[ref.index : ref.index + 1]


@REFERENCES.register(tree.Again)
def pronoun(state: State, scope: Scope, ref: tree.Again, mention: bool) -> Found:
    known = scope.mentioned.get(ref.ref)
    return select(state, scope, ref.ref, mention) if known is None else known


@REFERENCES.register(tree.Each)
def each_of_kind(state: State, scope: Scope, ref: tree.Each, mention: bool) -> Found:
    return remembered(scope, ref, all_of_kind(state, scope, ref.kind), mention)


@REFERENCES.register(tree.Several)
def several(state: State, scope: Scope, ref: tree.Several, mention: bool) -> Found:
    found = distinct(each for one in ref.refs for each in select(state, scope, one, mention))
    return remembered(scope, ref, found, mention)


@TESTS.register(tree.Side)
def on_side(state: State, scope: Scope, pool: Iterable[Target], test: tree.Side) -> list[Target]:
    scope.rely_on(_SIDE_RULES[test.side])
    units, source = units_in(state, pool), state.units[scope.origin.source]
    if test.side == "enemy":
        return [unit.id for unit in units if unit.player != source.player]
    # A unit is not its own ally, but it is one of "your" units.
    left_out = source.id if test.side == "ally" else None
    return [unit.id for unit in units if unit.player == source.player and unit.id != left_out]


@TESTS.register(tree.Role)
def in_role(state: State, scope: Scope, pool: Iterable[Target], test: tree.Role) -> list[Target]:
    return [unit.id for unit in units_in(state, pool) if unit.card.record.role == test.role]


@TESTS.register(tree.Tribe)
def of_tribe(state: State, scope: Scope, pool: Iterable[Target], test: tree.Tribe) -> list[Target]:
    keys = name_keys(test.names)
    return [unit.id for unit in units_in(state, pool) if not keys.isdisjoint(unit.card.tribes)]


@TESTS.register(tree.Status)
def with_status(
    state: State, scope: Scope, pool: Iterable[Target], test: tree.Status
) -> list[Target]:
    of_unit, of_hex = UNIT_STATUSES.get(test.status), HEX_STATUSES.get(test.status)

    def has_it(thing: Target) -> bool:
        if isinstance(thing, Hex):
            return of_hex is not None and of_hex(state, scope, thing)
        return of_unit is not None and of_unit(state, scope, state.units[thing])

    return list(filter(has_it, pool))


@TESTS.register(tree.Among)
def among(state: State, scope: Scope, pool: Iterable[Target], test: tree.Among) -> list[Target]:
    named = select(state, scope, test.ref, mention=False)
    return [each for each in pool if each in named]


@TESTS.register(tree.Not)
def failing(state: State, scope: Scope, pool: Iterable[Target], test: tree.Not) -> list[Target]:
    things = list(pool)
    passed = set(passing(state, scope, things, test.test))
    return [each for each in things if each not in passed]


@TESTS.register(Either)
@TESTS.register(EitherPlace)
def passing_one(state: State, scope: Scope, pool: Iterable[Target], test: Either) -> list[Target]:
    return [each for each in pool if any(fits(state, scope, each, one) for one in test.options)]
