"""Several things that are said of one unit: "that is damaged or engaged", "neither … nor …"."""

from cards.language import nodes as n
from cards.language.drafts import UNSAID
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.either import either
from cards.language.phrases.kinds import Noun, Tests
from cards.language.phrases.qualifiers import negated, on_terrain
from cards.language.phrases.registry import phrase

_THAT = "(that|who|which)"
_IS = "(is|are|'s)"
_IS_NOT = f"({_IS} not|isn't|aren't)"


@phrase("NEXT_STATE", "STATUS:state", "SITUATION:state", "(a|an) NOUN", "TRIBE_NAME:name")
def next_state(state: Tests = (), noun: Noun | None = None, name: str = "") -> Tests | None:
    """A state after "and" or "or". A plural could be a second group of units, so it is none."""
    return state or (noun.tests if noun else (n.Tribe((name,)),) if name else None) or None


@phrase("QUALIFIER", f"{_THAT} {_IS} [both] STATE:first and [{_IS}] NEXT_STATE:second")
def both_states(first: Tests, second: Tests) -> Tests | None:
    """ "A Goblin and Elf" is read as a list of types."""
    return None if isinstance(second[0], n.Tribe) else first + second


@phrase("QUALIFIER", f"{_THAT} {_IS} [either] STATE:first or [{_IS}] NEXT_STATE:second")
def either_state(first: Tests, second: Tests) -> Tests | None:
    is_one_list = type(first[0]) is type(second[0]) and first[0].adjective() != ""
    is_one_place = first == (n.Near(UNSAID, 0, 0),) or first == (n.Near(UNSAID, 1, 1),)
    return None if is_one_list or is_one_place else either(first, second)


@phrase("QUALIFIER", "ON_TERRAIN:first or ON_TERRAIN:second")
def either_terrain(first: Tests, second: Tests) -> Tests | None:
    return either(first, second)


phrase("ON_TERRAIN", "[standing] (in|on) [a|an] TERRAINS [hex|hexes|terrain]")(on_terrain)


@phrase(
    "QUALIFIER",
    f"{_THAT} ({_IS} neither STATE:first nor | {_IS_NOT} STATE:first or) NEXT_STATE:second",
)
def neither_state(first: Tests, second: Tests) -> Tests | None:
    tests = either_state(first, second)
    return negated(tests) if tests else None


@phrase("SITUATION", "(in|on) [a|an|any] non [-] TERRAIN [hex|hexes|terrain]")
@phrase("SITUATION", "(in|on) (a|any) (hex|terrain) (other than|except|but|that isn't) TERRAIN")
def not_on(terrain: str) -> Tests:
    return (n.Not(n.OnTerrain((terrain,))),)


@phrase("SITUATION", "missing BOUNDS life")
def missing(bounds: Bounds) -> Tests | None:
    """ "Missing any Life" is being wounded."""
    return None if bounds == (1, None) else (n.StatWithin("missing life", *bounds),)


@phrase("QUALIFIER", "with STAT_WITHIN:first JOINER STAT_WITHIN:second")
def with_two_stats(first: Tests, joiner: str, second: Tests) -> Tests | None:
    return first + second if joiner == "and" else either(first, second)


@phrase("QUALIFIER", "(of|from) the TRIBE_NAME:name (faction|type) | of type TRIBE_NAME:name")
@phrase("ADJECTIVE", "TRIBE_NAME:name [-] type")
def of_tribe(name: str) -> Tests:
    return (n.Tribe((name,)),)


@phrase("NOUN", "NON:tests")
def non_tribe(tests: Tests) -> Noun:
    return Noun(tests, False)
