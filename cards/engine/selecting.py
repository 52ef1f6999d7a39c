"""Which units or hexes the words of a card stand for."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from cards.engine.actions import Target
from cards.engine.hexes import Hex
from cards.engine.registry import Registry
from cards.engine.scope import Scope
from cards.engine.state import State, Unit
from cards.language import tree
from cards.language.mechanics.returning import Fallen
from cards.names import name_key

Found = tuple[Target, ...]

#: For each sort of reference, such as "target ally": all that it stands for. The last argument
#: is `select`'s `mention`.
REFERENCES: Registry[type, Callable[[State, Scope, Any, bool], Found]] = Registry("reference")

#: For each sort of test, such as "adjacent": the members of a pool that pass. A test takes the
#: whole pool so that whatever it refers to is worked out only once.
TESTS: Registry[type, Callable[[State, Scope, Iterable[Target], Any], list[Target]]] = Registry(
    "test"
)

#: For each word of `tree.Status`, such as "wounded": whether a unit has that status.
UNIT_STATUSES: Registry[str, Callable[[State, Scope, Unit], bool]] = Registry("status")
#: The same for a hex. A hex has no status of a unit.
HEX_STATUSES: Registry[str, Callable[[State, Scope, Hex], bool]] = Registry("status of a hex")


def select(state: State, scope: Scope, ref: tree.Ref, mention: bool = True) -> Found:
    """All that `ref` stands for, units that have left play included.

    With `mention`, the result is remembered, so a later pronoun stands for the same units.
    """
    return REFERENCES[type(ref)](state, scope, ref, mention)


def remembered(scope: Scope, ref: tree.Ref, found: Found, mention: bool) -> Found:
    """`found`, kept for later pronouns. A reference whose meaning can change returns this."""
    if mention:
        scope.mentioned[ref] = found
    return found


def units_of(state: State, scope: Scope, ref: tree.Ref) -> list[Unit]:
    """The units that `ref` stands for and that are still in play."""
    units = (state.units[each] for each in select(state, scope, ref) if isinstance(each, str))
    return [unit for unit in units if unit.in_play]


def hexes_of(state: State, scope: Scope, ref: tree.Ref, mention: bool = True) -> list[Hex]:
    return [state.place(each) for each in select(state, scope, ref, mention)]


def all_of_kind(state: State, scope: Scope, kind: tree.Kind) -> Found:
    """The units in play, or hexes, of a kind: those in range, unless the kind names a place."""
    scope.rely_on("term.each")
    pool: Iterable[Target] = state.board if kind.noun == "hex" else unit_pool(state, kind)
    if scope.origin.range is not None and not kind.placed:
        pool = passing(state, scope, pool, tree.InRange())
    for test in kind.tests:
        pool = TESTS[type(test)](state, scope, pool, test)
    return tuple(pool)


def unit_pool(state: State, kind: tree.Kind) -> list[str]:
    """The units in play, or those that have left it if the kind asks for them."""
    in_play = not asks_for_fallen(kind)
    return [unit.id for unit in state.units.values() if unit.in_play == in_play]


def asks_for_fallen(kind: tree.Kind) -> bool:
    return Fallen in map(type, kind.tests)


def fits(state: State, scope: Scope, thing: Target, tests: Iterable[tree.Test]) -> bool:
    return all(TESTS[type(test)](state, scope, (thing,), test) for test in tests)


def passing(state: State, scope: Scope, pool: Iterable[Target], test: tree.Test) -> list[Target]:
    """The members of `pool` that pass the test."""
    return TESTS[type(test)](state, scope, pool, test)


def units_in(state: State, pool: Iterable[Target]) -> list[Unit]:
    """The units of a pool, for a test that no hex can pass."""
    return [state.units[each] for each in pool if isinstance(each, str)]


def distinct(things: Iterable[Target]) -> Found:
    return tuple(dict.fromkeys(things))


def between(value: int, least: int | None, most: int | None) -> bool:
    return (least is None or value >= least) and (most is None or value <= most)


@lru_cache(maxsize=1024)
def name_keys(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(name_key, names))
