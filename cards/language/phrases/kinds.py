"""Kinds of unit: "adjacent Kaalik ally", "Elves you control within 2 hexes"."""

from typing import NamedTuple

from cards.language import tree as t
from cards.language.drafts import UNSAID, Other, marked, stand_in
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import list_of, phrase, same_as, table

Tests = tuple[t.Test, ...]
ALLY, ENEMY, YOURS = t.Side("ally"), t.Side("enemy"), t.Side("yours")


class Noun(NamedTuple):
    tests: Tests
    plural: bool | None
    """None for a name such as Kaalik, which may be its own plural."""


@phrase("KIND", "[ADJECTIVES] NOUN [QUALIFIERS]")
def kind(noun: Noun, adjectives: Tests = (), qualifiers: Tests = ()) -> Noun:
    plural = False if noun.plural is None and not adjectives + qualifiers else noun.plural
    return Noun(adjectives + noun.tests + qualifiers, plural)


@phrase("ONE", "KIND")
def one(kind: Noun) -> t.Kind | None:
    return None if kind.plural else t.Kind(kind.tests)


@phrase("MANY", "KIND")
def many(kind: Noun) -> t.Kind | None:
    return None if kind.plural is False else t.Kind(kind.tests)


@phrase("ANY_NUMBER", "KIND")
def any_number(kind: Noun) -> t.Kind:
    return t.Kind(kind.tests)


@phrase("A_UNIT", "(a|an|any) ONE", "ANOTHER ONE")
def a_unit(one: t.Kind, another: Tests = ()) -> t.Kind:
    return t.Kind(another + one.tests)


@phrase("A_UNIT", "one of your MANY")
def one_of_yours(many: t.Kind) -> t.Kind:
    return t.Kind((YOURS, *many.tests))


@phrase("ANOTHER", "another | a different | a second")
@phrase("ADJECTIVE", "other")
def other(at: Span) -> Tests:
    return (stand_in(Other(at)),)


for singular, plural, tests in (
    ("unit | creature", "units | creatures", ()),
    ("ally", "allies", (ALLY,)),
    ("enemy", "enemies", (ENEMY,)),
    ("explorer", "explorers", (t.Role("explorer"),)),
    ("assistant", "assistants", (t.Role("assistant"),)),
):
    table("NOUN", {singular: Noun(tests, False), plural: Noun(tests, True)})


@phrase("NOUN", "TRIBE")
def tribe_noun(tribe: Tests) -> Noun:
    return Noun(tribe, None)


@phrase("NOUN", "TRIBES_NAME:name [(and|or) TRIBES_NAME:second]")
def tribes_noun(name: str, second: str = "") -> Noun:
    return Noun((t.Tribe((name, second) if second else (name,)),), True)


@phrase("TRIBE", "TRIBE_NAME:name [or TRIBE_NAME:second]")
def tribe(name: str, second: str = "") -> Tests:
    return (t.Tribe((name, second) if second else (name,)),)


# Words before the noun.

list_of("ADJECTIVES", "ADJECTIVE", "")
same_as("ADJECTIVE", "TRIBE:it", "STATUS:it", "CLOSE:it")
table(
    "ADJECTIVE",
    {
        "ally | allied": (ALLY,),
        "enemy | opposing | hostile": (ENEMY,),
        "friendly": (YOURS,),
        "non [-] explorer": (t.Not(t.Role("explorer")),),
    },
)
table(
    "STATUS",
    {
        "attached": (t.Status("attached"),),
        "unattached": (t.Not(t.Status("attached")),),
        "engaged": (t.Status("engaged"),),
        "unengaged": (t.Not(t.Status("engaged")),),
        "wounded | damaged | injured": (t.Status("wounded"),),
        "unwounded | undamaged | uninjured | unhurt": (t.Not(t.Status("wounded")),),
    },
)
table(
    "CLOSENESS",
    {
        "local": (0, 0),
        "adjacent | neighboring | neighbouring": (1, 1),
        "local (or|and|and / or|/) adjacent | adjacent (or|and) local": (0, 1),
    },
)


@phrase("CLOSE", "CLOSENESS")
def close(closeness: tuple[int, int]) -> Tests:
    return (t.Near(UNSAID, *closeness),)


@phrase("ADJECTIVE", "non [-] TRIBE_NAME:name")
def not_tribe(name: str) -> Tests:
    return (t.Not(t.Tribe((name,))),)


# Words after the noun. A POSITION is said of hexes as well as of units.

list_of("QUALIFIERS", "QUALIFIER", "")
same_as("QUALIFIER", "SITUATION:it", "(that|who|which) (is|are|'s) [currently] STATE:it")
same_as("SITUATION", "POSITION:it", "[standing] (in|on) (a hex|hexes) POSITION:it")
table(
    "QUALIFIER",
    {
        "[that] you control | on your team": (YOURS,),
        "[that] your opponent controls | [that] you don't control": (ENEMY,),
        "(that|who) [has|have] moved this turn": (t.Status("moved"),),
        "(that|who) (hasn't moved|has not moved|didn't move|did not move) this turn": (
            t.Not(t.Status("moved")),
        ),
    },
)
table("POSITION", {"in play | on the board": (t.InPlay(),), "(in|within) range": (t.InRange(),)})
table(
    "SITUATION",
    {
        "(at|with) full life": (t.Not(t.Status("wounded")),),
        "[in|on] the same hex": (t.Near(UNSAID, 0, 0),),
        "engaged with (this [unit]|the caster)": (
            ENEMY,
            t.Near(t.This(), 0, 0),
            t.Status("engaged"),
            t.Not(t.Among(t.Host())),
        ),
    },
)


class Anchor(NamedTuple):
    """What a distance is measured from. "An ally" says nothing of where, so the range still holds."""

    ref: t.Ref
    tests: Tests = ()


@phrase("ANCHOR", "ASIDE:ref")
def anchor(ref: t.Ref) -> Anchor:
    return Anchor(ref)


@phrase("ANCHOR", "A_UNIT:kind", "A_HEX:kind")
def any_anchor(kind: t.Kind) -> Anchor:
    return Anchor(anywhere(kind), (t.InRange(),))


def anywhere(kind: t.Kind) -> t.Each:
    bounded = kind.placed or t.InRange() in kind.tests
    return t.Each(kind if bounded else t.Kind((*kind.tests, t.InPlay()), kind.noun))


table("NEXT_TO", {"next to": (1, 1), "(in|on) or (adjacent|next) to": (0, 1)})
table("NEXT_TO", {"(in the same hex as|sharing a hex with)": (0, 0)})
same_as("NEXT_TO", "CLOSENESS:it to")


@phrase("POSITION", "NEXT_TO:closeness ANCHOR")
def near(closeness: tuple[int, int], anchor: Anchor) -> Tests:
    return (t.Near(anchor.ref, *closeness), *anchor.tests)


@phrase("POSITION", "within (NUMBER [hex|hexes] | range NUMBER) [of ANCHOR]")
def within(number: int, anchor: Anchor | None = None) -> Tests:
    return near((0, number), anchor or Anchor(UNSAID))


@phrase("POSITION", "up to NUMBER (hex|hexes) away")
def up_to_away(number: int) -> Tests:
    return within(number)


@phrase("POSITION", "(at least NUMBER | NUMBER or more) hexes away [from ASIDE]")
def far(number: int, aside: t.Ref = UNSAID) -> Tests | None:
    return (t.Not(t.Near(aside, 0, number - 1)),) if number else None


@phrase("POSITION", "more than NUMBER (hex|hexes) away [from ASIDE]")
def further(number: int, aside: t.Ref = UNSAID) -> Tests | None:
    return far(number + 1, aside)


@phrase("SITUATION", "[standing] (in|on) HEXES:hexes", "THERE:hexes")
def in_hex(hexes: t.Ref) -> Tests:
    return (t.Near(marked(hexes, standing="aside"), 0, 0),)


@phrase("SITUATION", "in HEX (and|or) [in] (all|each|every|any|the) adjacent (hex|hexes) [to it]")
def in_and_around(hex: t.Ref) -> Tests:
    return (t.Near(marked(hex, standing="aside"), 0, 1),)


@phrase("SITUATION", "[standing] (in|on) (a|an) CLOSE hex", "(in|on) CLOSE hexes")
def in_close_hex(close: Tests) -> Tests:
    return close


@phrase("SITUATION", "[standing] (in|on) [a|an] TERRAINS [hex|hexes|terrain]")
def on_terrain(terrains: tuple[str, ...]) -> Tests:
    return (t.OnTerrain(terrains),)


@phrase("QUALIFIER", "(with|that has|that have|who has) BOUNDS STAT [left|remaining]")
def with_stat(bounds: tuple[int | None, int | None], stat: str) -> Tests:
    return (t.StatWithin(stat, *bounds),)


@phrase("QUALIFIER", "(other than|except [for]|besides) ASIDE")
def other_than(aside: t.Ref) -> Tests:
    return (t.Not(t.Among(aside)),)


@phrase(
    "QUALIFIER",
    "[(that|who|which) (is|are|'s)] not SITUATION:state",
    "(that|who|which) ((is|are|'s) not|isn't|aren't) (STATUS:state|IS_A:state)",
    "(that|who|which) (isn't|aren't) SITUATION:state",
)
def negated(state: Tests) -> Tests | None:
    tests = [test for test in state if test != t.InRange()] or list(state)
    return (t.Not(tests[0]),) if len(tests) == 1 else None


# What can follow "is".

same_as("STATE", "STATUS:it", "SITUATION:it", "CLOSE:it", "IS_A:it")


@phrase("IS_A", "[a|an] [ADJECTIVES] NOUN")
def is_a(noun: Noun, adjectives: Tests = ()) -> Tests | None:
    return adjectives + noun.tests or None
