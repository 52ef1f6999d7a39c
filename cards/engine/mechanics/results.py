"""What a text has done so far: which units it has hit, damaged and healed."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import AMOUNTS
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, TESTS, Found, distinct, fits
from cards.engine.state import State
from cards.language.mechanics.results import LifeRegained, Reached, ReachedCount, WasReached

HIT, DAMAGED, HEALED = Reached("hit"), Reached("damaged"), Reached("healed")
REGAINED = "life regained"


def note_reached(scope: Scope, reached: Reached, unit_ids: Iterable[str]) -> None:
    scope.mentioned[reached] = distinct((*scope.mentioned.get(reached, ()), *unit_ids))


@REFERENCES.register(Reached)
def reached_units(state: State, scope: Scope, ref: Reached, mention: bool) -> Found:
    return scope.mentioned.get(ref, ())


@TESTS.register(WasReached)
def was_reached(
    state: State, scope: Scope, pool: Iterable[Target], test: WasReached
) -> list[Target]:
    units = reached_units(state, scope, test.units, False)
    return [each for each in pool if each in units]


@AMOUNTS.register(ReachedCount)
def count_reached(state: State, scope: Scope, wanted: ReachedCount) -> int:
    units = reached_units(state, scope, wanted.units, False)
    return sum(fits(state, scope, each, wanted.tests) for each in units)


@AMOUNTS.register(LifeRegained)
def life_regained(state: State, scope: Scope, wanted: LifeRegained) -> int:
    scope.rely_on("effect.amounts")
    return scope.facts.get(REGAINED, 0)
