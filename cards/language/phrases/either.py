"""Tests that are joined by "or": "damaged or engaged", "in a swamp or next to this unit"."""

from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.wording.effects import Wording
from cards.language.wording.english import listed
from cards.language.wording.registry import describes

Tests = tuple[n.Test, ...]


@dataclass(frozen=True, slots=True)
class Either(n.Test):
    """It passes all the tests of at least one option."""

    options: tuple[Tests, ...]


@dataclass(frozen=True, slots=True)
class EitherPlace(Either, n.Place):
    """Each option names a place."""


@describes(Either)
@describes(EitherPlace)
def _either_words(test: Either, say: Wording) -> str:
    return f"either {listed(map(say.being, test.options), 'or')}"


def either(*options: Tests) -> Tests | None:
    """None if only some options name a place, which leaves the Range of the others in doubt."""
    lone = [each[0] for each in options if len(each) == 1]
    named = [test for test in lone if isinstance(test, n.Tribe | n.OnTerrain)]
    if len(named) == len(options) and len(set(map(type, named))) == 1:
        return (replace(named[0], names=tuple(name for each in named for name in each.names)),)
    placed = {n.Kind(each).placed for each in options}
    return None if len(placed) > 1 else ((EitherPlace if True in placed else Either)(options),)


def opposite(test: n.Test) -> n.Test:
    return test.test if isinstance(test, n.Not) else n.Not(test)
