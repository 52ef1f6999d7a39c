"""Kinds of unit: "adjacent Kaalik ally", "Elves you control within 2 hexes"."""

from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import UNSAID, Other
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import list_of, phrase, same_as, table

Tests = tuple[n.Test, ...]
ALLY, ENEMY, YOURS = n.Side("ally"), n.Side("enemy"), n.Side("yours")


class Noun(NamedTuple):
    tests: Tests
    plural: bool | None
    """None for a name such as Kaalik, which may be its own plural."""


@phrase("KIND", "[ADJECTIVES] NOUN [QUALIFIERS]")
def kind(noun: Noun, adjectives: Tests = (), qualifiers: Tests = ()) -> Noun:
    plural = False if noun.plural is None and not adjectives + qualifiers else noun.plural
    return Noun(_each_once(adjectives + noun.tests + qualifiers), plural)


def _each_once(tests: Tests) -> Tests:
    """ "An enemy engaged with this unit" says twice that it is an enemy."""
    if tests.count(ENEMY) < 2:
        return tests
    return tuple(test for at, test in enumerate(tests) if test not in tests[:at])


@phrase("ONE", "KIND")
def one(kind: Noun) -> n.Kind | None:
    return None if kind.plural else n.Kind(kind.tests)


@phrase("MANY", "KIND")
def many(kind: Noun) -> n.Kind | None:
    return None if kind.plural is False else n.Kind(kind.tests)


same_as("VICTIMS", "MANY:it")


@phrase("VICTIMS", "TRIBE")
def own_plural(tribe: Tests) -> n.Kind:
    """Where no singular can stand, a name such as Undead is its own plural."""
    return n.Kind(tribe)


@phrase("ANY_NUMBER", "KIND")
def any_number(kind: Noun) -> n.Kind:
    return n.Kind(kind.tests)


@phrase("A_UNIT", "(a|an|any) ONE", "ANOTHER ONE")
def a_unit(one: n.Kind, another: Tests = ()) -> n.Kind:
    return n.Kind(another + one.tests)


@phrase("A_UNIT", "one of your MANY")
def one_of_yours(many: n.Kind) -> n.Kind:
    return n.Kind((YOURS, *many.tests))


@phrase("A_UNIT", "(a|an) TRIBE_NAME:first or (a|an) TRIBE_NAME:second")
def of_either_tribe(first: str, second: str) -> n.Kind:
    return n.Kind((n.Tribe((first, second)),))


@phrase("ANOTHER", "another | a different | a second")
@phrase("ADJECTIVE", "other")
def other(at: Span) -> Tests:
    return (Other(at),)


for singular, plural, tests in (
    ("unit | creature", "units | creatures", ()),
    ("ally", "allies", (ALLY,)),
    ("enemy | foe", "enemies | foes", (ENEMY,)),
    ("explorer", "explorers", (n.Role("explorer"),)),
    ("assistant", "assistants", (n.Role("assistant"),)),
):
    table("NOUN", {singular: Noun(tests, False), plural: Noun(tests, True)})

table("NOUN", {"ally or enemy | enemy or ally": Noun((n.Not(n.Among(n.This())),), False)})
table("NOUN", {"allies and enemies | enemies and allies": Noun((n.Not(n.Among(n.This())),), True)})


@phrase("FOE", "TRIBE_NAME:name")
def kindred(name: str) -> Tests:
    """A name such as Undead is its own plural."""
    return (n.Tribe((name,)),)


@phrase("NOUN", "TRIBE")
def tribe_noun(tribe: Tests) -> Noun:
    return Noun(tribe, None)


@phrase("NOUN", "TRIBES_NAME:name [(and|or) TRIBES_NAME:second]")
def tribes_noun(name: str, second: str = "") -> Noun:
    return Noun((n.Tribe((name, second) if second else (name,)),), True)


@phrase("TRIBE", "TRIBE_NAME:name [or TRIBE_NAME:second]")
def tribe(name: str, second: str = "") -> Tests:
    return (n.Tribe((name, second) if second else (name,)),)


# Words before the noun.

list_of("ADJECTIVES", "ADJECTIVE", "")
same_as("ADJECTIVE", "TRIBE:it", "STATUS:it", "CLOSE:it")
table(
    "ADJECTIVE",
    {
        "ally | allied": (ALLY,),
        "enemy | opposing | hostile": (ENEMY,),
        "friendly": (YOURS,),
        "non [-] explorer": (n.Not(n.Role("explorer")),),
        "armored | armoured": (n.StatWithin("armor", 1, None),),
        "unarmored | unarmoured": (n.StatWithin("armor", 0, 0),),
        "non [-] local": (n.Not(n.Near(UNSAID, 0, 0)),),
        "non [-] assistant": (n.Not(n.Role("assistant")),),
    },
)
table(
    "STATUS",
    {
        "attached": (n.Status("attached"),),
        "unattached": (n.Not(n.Status("attached")),),
        "engaged": (n.Status("engaged"),),
        "unengaged": (n.Not(n.Status("engaged")),),
        "wounded | damaged | injured | hurt": (n.Status("wounded"),),
        "unwounded | undamaged | uninjured | unhurt": (n.Not(n.Status("wounded")),),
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
    return (n.Near(UNSAID, *closeness),)


@phrase("ADJECTIVE", "non [-] TRIBE_NAME:name")
def not_tribe(name: str) -> Tests:
    return (n.Not(n.Tribe((name,))),)
