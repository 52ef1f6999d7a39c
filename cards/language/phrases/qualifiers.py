"""Words after a noun: "within 2 hexes", "you control", "that is not in a forest hex".

A POSITION is said of hexes as well as of units. A STATE is whatever can follow "is".
"""

import re
from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import UNSAID, OnlyThis, generic_kind, marked
from cards.language.parsing.tokens import Span
from cards.language.phrases.either import opposite
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Noun, Tests
from cards.language.phrases.registry import list_of, phrase, same_as, table

_EXCEPT = "(other than | except [for] | besides | excluding | but not | not counting | apart from)"

list_of("QUALIFIERS", "QUALIFIER", "")
same_as("QUALIFIER", "SITUATION:it", "(that|who|which) (is|are|'s) [currently] STATE:it")
same_as("SITUATION", "[standing] POSITION:it", "[standing] (in|on) (a hex|hexes) POSITION:it")
table(
    "QUALIFIER",
    {
        "[that] you control | on your (team|side) | under your control | of yours"
        " | controlled by you": (YOURS,),
        "[that] your opponent controls | [that] you don't control"
        " | that (isn't|aren't) yours | controlled by your opponent"
        " | under your opponent 's control"
        " | on (your opponent 's|the other|the enemy) (team|side)": (ENEMY,),
        "[that] you have (in play|on the board)": (YOURS, n.InPlay()),
        "[that] your opponent has (in play|on the board)": (ENEMY, n.InPlay()),
        "(that|who) ([has|have] [already] moved this turn | (has|have) already moved)": (
            n.Status("moved"),
        ),
        "(that|who) (hasn't moved|has not moved|didn't move|did not move) (this turn|yet)": (
            n.Not(n.Status("moved")),
        ),
    },
)
table(
    "POSITION",
    {
        "in play | [anywhere] on the (board|battlefield)": (n.InPlay(),),
        "(in|within) ([its|this spell 's|the spell 's] range"
        " | range of (this (unit|spell)|the caster))": (n.InRange(),),
    },
)
table(
    "SITUATION",
    {
        "(at|with) (full|maximum|max) life": (n.Not(n.Status("wounded")),),
        "(below | (at|with) less than) (full|its starting|its maximum) life | missing [any] life": (
            n.Status("wounded"),
        ),
        "[in|on] the same hex": (n.Near(UNSAID, 0, 0),),
        "engaged (with|by) (this [unit]|the caster)": (
            ENEMY,
            n.Near(n.This(), 0, 0),
            n.Status("engaged"),
            n.Not(n.Among(n.Host())),
        ),
    },
)


class Anchor(NamedTuple):
    """What a distance is measured from. From "an ally", any ally, the Range still applies."""

    ref: n.Ref
    tests: Tests = ()


@phrase("ANCHOR", "ASIDE:ref")
def anchor(ref: n.Ref) -> Anchor:
    kind = generic_kind(ref)
    return any_anchor(kind) if kind else Anchor(ref)


@phrase("ANCHOR", "A_UNIT:kind", "A_HEX:kind")
def any_anchor(kind: n.Kind) -> Anchor:
    return Anchor(anywhere(kind), (n.InRange(),))


def anywhere(kind: n.Kind) -> n.Each:
    bounded = kind.placed or n.InRange() in kind.tests
    return n.Each(kind if bounded else n.Kind((*kind.tests, n.InPlay()), kind.noun))


_CONTROLLED = re.compile(r"\b(you (don.t )?control|controls|your (team|side))\b", re.IGNORECASE)


def counted(kind: n.Kind, text: str) -> n.Kind:
    """In a count or a condition, "you control" names a place: the whole board."""
    return anywhere(kind).kind if _CONTROLLED.search(text) else kind


table(
    "NEXT_TO",
    {
        "next to | beside | surrounding | around | bordering": (1, 1),
        "(in|on) (or|and) ((adjacent|next) to|around)": (0, 1),
    },
)
table(
    "NEXT_TO",
    {"(in|on) the same hex as | sharing (a|its) hex with | in a hex with": (0, 0)},
)
same_as("NEXT_TO", "CLOSENESS:it to")


@phrase("POSITION", "NEXT_TO:closeness ANCHOR")
def near(closeness: tuple[int, int], anchor: Anchor) -> Tests:
    return (n.Near(anchor.ref, *closeness), *anchor.tests)


@phrase("POSITION", "within (NUMBER [hex|hexes] | range NUMBER) [of ANCHOR]")
def within(number: int, anchor: Anchor | None = None) -> Tests:
    return near((0, number), anchor or Anchor(UNSAID))


@phrase("QUALIFIER", "(that|who) share~ a hex with ANCHOR")
def sharing(anchor: Anchor) -> Tests:
    return near((0, 0), anchor)


same_as("QUALIFIER", "(sharing|that share~) OWN_HEX:it")


@phrase("OWN_HEX", "HEX:hexes")
def own_hex(hexes: n.Ref) -> Tests:
    return in_hex(hexes)


@phrase("SITUATION", "engaging WHO", "engaged with RIDER_IT:who")
def engaging(who: n.Ref, at: Span) -> Tests:
    """Said of the card's own unit only, since "enemy" is seen from its side."""
    here = n.Near(OnlyThis(marked(who, standing="aside"), n.This(), at), 0, 0)
    return ENEMY, here, n.Not(n.RidesOn(n.This()))


@phrase("HOLDING", "(containing | that contains | occupied by) ASIDE", "with ASIDE in it")
def containing(aside: n.Ref) -> Tests:
    return near((0, 0), anchor(aside))


@phrase("SITUATION", "engaged (with|by) A_UNIT:kind")
def engaged_with(kind: n.Kind) -> Tests | None:
    """The other unit's side must be stated, as only units of opposite sides engage each other."""
    ours = ALLY in kind.tests or YOURS in kind.tests
    if not (ours or ENEMY in kind.tests):
        return None
    return (ENEMY if ours else YOURS, n.Status("engaged"), *near((0, 0), any_anchor(kind)))


@phrase("SITUATION", "outside [of] HEX")
def outside(hex: n.Ref) -> Tests:
    return (n.Not(in_hex(hex)[0]),)


@phrase("ANCHOR", "[a|an] TERRAINS [terrain]")
def any_terrain(terrains: tuple[str, ...]) -> Anchor:
    return any_anchor(n.Kind((n.OnTerrain(terrains),), "hex"))


@phrase("SITUATION", "[standing] (in|on) HEXES:hexes", "[standing] THERE:hexes")
def in_hex(hexes: n.Ref) -> Tests:
    return (n.Near(marked(hexes, standing="aside"), 0, 0),)


@phrase(
    "SITUATION",
    "in HEX (and|or) [in] [all|each|every|any|the|an] adjacent (hex|hexes|one~) [to it]",
)
@phrase(
    "SITUATION",
    "in HEX (and|or) [in] ((all|each|every|any|a|the [NUMBER]) (hex|hexes) | one)"
    " (around|surrounding|adjacent to|next to) it",
)
@phrase(
    "SITUATION", "in HEX or ([in] (one|a hex) [that is] | in those) (adjacent to|next to|beside) it"
)
@phrase("SITUATION", "in HEX or (adjacent to|next to) it")
def in_and_around(hex: n.Ref, number: int = 6) -> Tests | None:
    return (n.Near(marked(hex, standing="aside"), 0, 1),) if number == 6 else None


@phrase("SITUATION", "[standing] (in|on) (a|an) CLOSE hex", "(in|on) CLOSE hexes")
def in_close_hex(close: Tests) -> Tests:
    return close


@phrase("SITUATION", "[standing] (in|on) [a|an] TERRAINS [hex|hexes|terrain]")
def on_terrain(terrains: tuple[str, ...]) -> Tests:
    return (n.OnTerrain(terrains),)


@phrase("SITUATION", "outside [of] [a|an] TERRAINS [hex|hexes|terrain]")
def off_terrain(terrains: tuple[str, ...]) -> Tests:
    return (n.Not(n.OnTerrain(terrains)),)


@phrase("STAT_WITHIN", "BOUNDS STAT [left|remaining]")
def stat_within(bounds: tuple[int | None, int | None], stat: str) -> Tests:
    return (n.StatWithin(stat, *bounds),)


table("OR_BEYOND", {"or (less|fewer|lower)": "less", "or (more|higher|greater)": "more"})


@phrase("STAT_WITHIN", "NUMBER STAT OR_BEYOND:way [left|remaining]")
def stat_or_beyond(number: int, stat: str, way: str) -> Tests:
    return stat_within((None, number) if way == "less" else (number, None), stat)


same_as("QUALIFIER", "(with|at|that has|that have|who has) STAT_WITHIN:it")
table("STAT_WITHIN", {"armor": (n.StatWithin("armor", 1, None),)})
table(
    "QUALIFIER",
    {
        "(without | (that|who) (doesn't|don't|does not|do not) have) [any] armor": (
            n.StatWithin("armor", 0, 0),
        )
    },
)


@phrase("STAT_WITHIN", "NUMBER STAT [left|remaining]")
def stat_exactly(number: int, stat: str, text: str) -> Tests | None:
    """Only Life: "has 2 Armor" is also how a card gives a stat."""
    return stat_within((number, number), stat) if stat == "life" else None


@phrase("QUALIFIER", "(whose STAT is | with [a|an] STAT [of]) BOUNDS")
def stat_is(stat: str, bounds: tuple[int | None, int | None]) -> Tests:
    return stat_within(bounds, stat)


@phrase("QUALIFIER", f"[,] {_EXCEPT} ASIDE [,]", f"< {_EXCEPT} ASIDE >")
def other_than(aside: n.Ref) -> Tests | None:
    return None if getattr(aside, "generic", False) else (n.Not(n.Among(aside)),)


@phrase("QUALIFIER", f"[,] {_EXCEPT} ASIDE:first (and|or) ASIDE:second [,]")
def other_than_two(first: n.Ref, second: n.Ref) -> Tests | None:
    one, other = other_than(first), other_than(second)
    return one + other if one and other else None


@phrase(
    "QUALIFIER",
    "[(that|who|which) (is|are|'s)] not SITUATION:state",
    "(that|who|which) ((is|are|'s) not|isn't|aren't) (STATUS:state|IS_A:state|CLOSE:state)",
    "(that|who|which) (isn't|aren't) SITUATION:state",
)
def negated(state: Tests) -> Tests | None:
    tests = [test for test in state if test != n.InRange()] or list(state)
    return (opposite(tests[0]),) if len(tests) == 1 else None


same_as("STATE", "STATUS:it", "SITUATION:it", "CLOSE:it", "IS_A:it")


@phrase("IS_A", "[a|an] [ADJECTIVES] NOUN")
def is_a(noun: Noun, adjectives: Tests = ()) -> Tests | None:
    return adjectives + noun.tests or None


@phrase("QUALIFIER", f"[,] {_EXCEPT} IS_A:state [,]")
def except_for(state: Tests) -> Tests | None:
    return negated(state)


@phrase("SITUATION", "(in|on) the hexes (around|surrounding|adjacent to|next to) ASIDE")
def all_around(aside: n.Ref) -> Tests:
    return (n.Near(aside, 1, 1),)


@phrase("QUALIFIER", "(with|that has|that have) ZERO STAT")
def without_any(zero: int, stat: str) -> Tests | None:
    return None if stat == "life" else stat_within((0, 0), stat)


@phrase("ANCHOR", "(one or more | at least one) of your MANY")
def at_least_one(many: n.Kind) -> Anchor:
    return any_anchor(n.Kind((YOURS, *many.tests)))
