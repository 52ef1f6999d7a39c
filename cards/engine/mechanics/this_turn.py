"""Asking what has happened this turn, or in the two before it."""

from collections.abc import Iterable, Iterator

from cards.engine.actions import Attack, Target
from cards.engine.amounts import AMOUNTS, KNOWN_AFTER_LEAVING
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, fits
from cards.engine.state import CombatDamage, PastEvent, State
from cards.language.mechanics.this_turn import Attacking, Did, Tally

add_rules("turn.history")
KNOWN_AFTER_LEAVING.add(Did, lambda test: True)


def _events(state: State, scope: Scope, did: Did) -> tuple[PastEvent, ...]:
    last, before_that = state.earlier_turns
    if did.when == "since your turn" and state.units[scope.origin.source].player == state.active:
        return last + state.this_turn
    if did.when == "last round":
        return before_that + last
    return last if did.when == "last turn" else state.this_turn


def _occasions(state: State, scope: Scope, did: Did) -> Iterator[tuple[str, int]]:
    """Each time that a unit did it: the unit, and the Life that was taken or given."""
    scope.rely_on("turn.history")
    for event, actor, patient, life in _events(state, scope, did):
        unit, other = (actor, patient) if did.part == "actor" else (patient, actor)
        if event != did.event or unit is None:
            continue
        if not did.other or (other and fits(state, scope, other, did.other)):
            yield unit, life


@TESTS.register(Did)
def did_so(state: State, scope: Scope, pool: Iterable[Target], test: Did) -> list[Target]:
    units = {unit for unit, _ in _occasions(state, scope, test)}
    return [each for each in pool if each in units]


@AMOUNTS.register(Tally)
def tally(state: State, scope: Scope, wanted: Tally) -> int:
    found = [
        e for e in _occasions(state, scope, wanted.did) if fits(state, scope, e[0], wanted.tests)
    ]
    if wanted.of == "life":
        return sum(life for _, life in found)
    return len(found) if wanted.of == "times" else len({unit for unit, _ in found})


@TESTS.register(Attacking)
def attacking(state: State, scope: Scope, pool: Iterable[Target], test: Attacking) -> list[Target]:
    scope.rely_on("turn.history")
    pairs = [(each.unit, each.target) for each in state.declared if isinstance(each, Attack)]
    hits = (hit for item in state.stack if isinstance(item, CombatDamage) for hit in item.hits)
    pairs += [(hit.dealer, hit.victim) for hit in hits]
    units = {unit for unit, victim in pairs if fits(state, scope, victim, test.whom)}
    return [each for each in pool if each in units]
