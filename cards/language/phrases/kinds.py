"""Kinds of unit: "adjacent Kaalik ally", "Elves you control within 2 hexes"."""

from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import UNSAID, Other
from cards.language.parsing.tokens import Span
from cards.language.phrases.either import Either, either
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


@phrase("A_UNIT", "(one | any [one] | ANOTHER [one]) of your VICTIMS:many")
def one_of_yours(many: n.Kind, another: Tests = ()) -> n.Kind:
    return n.Kind((*another, YOURS, *many.tests))


@phrase("A_UNIT", "one of (your|the) opponent 's MANY")
def one_of_theirs(many: n.Kind) -> n.Kind:
    return n.Kind((ENEMY, *many.tests))


@phrase(
    "A_UNIT",
    "(a|an) TRIBE_NAME:first [, [a|an] TRIBE_NAME:second] [,] or (a|an)"
    " TRIBE_NAME:last [QUALIFIERS]",
)
def of_either_tribe(first: str, last: str, second: str = "", qualifiers: Tests = ()) -> n.Kind:
    return n.Kind((n.Tribe(tuple(filter(None, (first, second, last)))), *qualifiers))


@phrase("ANOTHER", "another | a different | a second | a third | a fourth")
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


list_of("TRIBE_LIST", "TRIBE_WORD", ",")


@phrase("TRIBE_WORD", "TRIBE_NAME:name")
def one_tribe(name: str) -> tuple[str, ...]:
    return (name,)


@phrase("TRIBE", "TRIBE_NAME:last", "TRIBE_LIST:names [,] (or|and|and / or|/) TRIBE_NAME:last")
def tribe(last: str, names: tuple[str, ...] = ()) -> Tests:
    """ "Each Plant and Elf" is each unit that is either."""
    return (n.Tribe((*names, last)),)


@phrase("TRIBES_WORD", "TRIBES_NAME:name")
def several_of_a_tribe(name: str) -> Noun:
    return Noun((n.Tribe((name,)),), True)


@phrase("TRIBES_WORD", "TRIBE_NAME:name")
def perhaps_several(name: str) -> Noun:
    return Noun((n.Tribe((name,)),), None)


same_as("NOUN", "TRIBES:it")
phrase("NOUN", "TRIBES_NAME:name")(several_of_a_tribe)


@phrase("TRIBES", "TRIBES_WORD:first (, TRIBES:rest | [,] (and|or) TRIBES_WORD:rest)")
def tribes(first: Noun, rest: Noun) -> Noun | None:
    """One true plural shows that "Undead" is one too."""
    tests = either(first.tests, rest.tests)
    return Noun(tests, True) if tests and (first.plural or rest.plural) else None


table("ROLE", {"explorer": (n.Role("explorer"),), "assistant": (n.Role("assistant"),)})


@phrase("NOUN", "TRIBE or ROLE", "ROLE or TRIBE")
def tribe_or_role(tribe: Tests, role: Tests) -> Noun:
    return Noun((Either((tribe, role)),), False)


# Words before the noun.

list_of("ADJECTIVES", "ADJECTIVE", "")


@phrase("ADJECTIVES", "(STATUS:first|NON:first) , (STATUS:second|NON:second) [ADJECTIVES:rest]")
def with_a_comma(first: Tests, second: Tests, rest: Tests = ()) -> Tests:
    return first + second + rest


@phrase("ADJECTIVE", "STATUS:first or STATUS:second")
def either_status(first: Tests, second: Tests) -> Tests | None:
    """A list of keywords is one status already."""
    return (
        None
        if hasattr(first[0], "names") and hasattr(second[0], "names")
        else either(first, second)
    )


same_as("ADJECTIVE", "NON:it")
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
        "adjacent | neighboring | neighbouring | adjoining": (1, 1),
        "local (or|and|and / or|/) adjacent | adjacent (or|and) local": (0, 1),
    },
)


@phrase("CLOSE", "CLOSENESS")
def close(closeness: tuple[int, int]) -> Tests:
    return (n.Near(UNSAID, *closeness),)


@phrase("NON", "non [-] TRIBE_NAME:name")
def not_tribe(name: str) -> Tests:
    return (n.Not(n.Tribe((name,))),)
