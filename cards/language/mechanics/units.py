"""Who: "this unit", "target enemy", "each adjacent ally", "it"."""

import re

from cards.language import nodes as n
from cards.language.drafts import Mention, Pick, Pronoun, marked, mention, named
from cards.language.listings import add_examples, spell
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Noun, Tests
from cards.language.phrases.registry import phrase, same_as, table

MAX_TARGETS = 6


@phrase(
    "WHO",
    "this unit",
    "the caster",
    "this spell 's caster",
    "the user",
    "yourself | self",
)
def this_unit(at: Span) -> n.Ref:
    return mention(n.This(), at)


@phrase("WHO", "[a|one|a single] target ONE", "ANOTHER target ONE")
def target(one: n.Kind, at: Span, another: Tests = ()) -> n.Ref:
    return mention(Pick(n.Kind(another + one.tests)), at)


table("UP_TO", {"up to": True})


@phrase("WHO", "[each of] [UP_TO] NUMBER [different|separate] target ANY_NUMBER:kind")
def targets(number: int, kind: n.Kind, at: Span, text: str, up_to: bool = False) -> n.Ref | None:
    if text.casefold().endswith("same hex"):  # The targets would share a hex: no test says that.
        return None
    return mention(Pick(kind, number, up_to), at) if 1 <= number <= MAX_TARGETS else None


@phrase(
    "WHO", "(each|every [single]) ONE:kind", "all [of the|the] ANY_NUMBER:kind", "any MANY:kind"
)
def each(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Each(kind), at)


@phrase("WHO", "(all [of]|each of) your ANY_NUMBER:kind")
def each_of_yours(kind: n.Kind, at: Span) -> n.Ref:
    return each(n.Kind((YOURS, *kind.tests)), at)


@phrase("WHO", "MANY:kind")
def bare_plural(kind: n.Kind, at: Span) -> n.Ref:
    return marked(each(kind, at), generic=True)


@phrase("WHO", "(this unit|the caster) 's MANY:kind")
def own_allies(kind: n.Kind, at: Span) -> n.Ref | None:
    return bare_plural(kind, at) if ALLY in kind.tests or ENEMY in kind.tests else None


@phrase("WHO", "your MANY:kind")
def your_units(kind: n.Kind, at: Span) -> n.Ref:
    return bare_plural(n.Kind((YOURS, *kind.tests)), at)


table(
    "EXPLORER_SIDE",
    {
        "your [own] | the (friendly|allied)": YOURS,
        "the (enemy ['s]|opposing [player 's]) | (your|the) opponent 's": ENEMY,
    },
)


@phrase("WHO", "EXPLORER_SIDE:side explorer")
def explorer(side: n.Side, at: Span) -> n.Ref:
    return marked(each(n.Kind((side, n.Role("explorer"))), at), titled=True)


table(
    "PRONOUN",
    {
        "it": Pronoun("it"),
        "(the (unit|enemy) that|whoever) (dealt (it|(that|the) dmg) | damaged it)": Pronoun(
            "the dealer"
        ),
        "the source of (that|the) dmg": Pronoun("the dealer"),
        "the (defending|attacked) (unit|enemy) | the (unit|enemy) hit": Pronoun("the target"),
        "the enemy (it|this unit) (hit|attacked) | its target | the victim": Pronoun("the target"),
        "(the (unit|enemy) that|whoever) (attacked|hit) (it|this unit)": Pronoun("the attacker"),
        "that one": Pronoun("that"),
        "they | them | [each|all] of them": Pronoun("they"),
        "both [of them|of you]": Pronoun("they", is_pair=True),
        "the target [unit] | the defender | the unit (it|this unit) (hit|attacked)": Pronoun(
            "the target"
        ),
        "(the|that) attacker | the attacking (unit|enemy) | its attacker": Pronoun("the attacker"),
        "its killer | the killer | (the (unit|enemy) that|whoever) (killed|destroyed)"
        " (it|this unit)": Pronoun("the killer"),
    },
)


ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
table("ORDINAL", {word: place for place, word in enumerate(ORDINALS, 1)})


@phrase("PRONOUN", "the ORDINAL [target [unit] | one]")
def numbered_target(ordinal: int) -> Pronoun:
    return Pronoun("the target", place=ordinal)


@phrase(
    "PRONOUN",
    "(that [same]|the same) [ADJECTIVES] NOUN",
    "the (chosen|targeted) NOUN",
    "the NOUN [that] you (chose|picked)",
)
def that_unit(noun: Noun, adjectives: Tests = ()) -> Pronoun | None:
    return None if noun.plural else Pronoun("that", adjectives + noun.tests)


@phrase("PRONOUN", "the NOUN")
def the_one(noun: Noun) -> Pronoun | None:
    """ "The unit" could be the source, which "that unit" never is."""
    return that_unit(noun) if noun.tests else None


@phrase("PRONOUN", "([each of] those|both) NOUN")
def those_units(noun: Noun, text: str) -> Pronoun | None:
    is_pair = text.casefold().startswith("both")
    if is_pair and noun.tests == (n.Role("explorer"),):
        return None  # A game has just two.
    return None if noun.plural is False else Pronoun("they", noun.tests, is_pair=is_pair)


@phrase("WHO", "PRONOUN")
def pronoun(pronoun: Pronoun, at: Span) -> n.Ref:
    return mention(pronoun, at)


@phrase("WHOSE", "(its|their) [own]")
def its(at: Span) -> n.Ref:
    return mention(Pronoun("it"), at)


same_as("WHOSE", "WHO:it 's [own]")
# An OWNER may also be picked as the effect resolves: "an enemy's ATK".
same_as("OWNER", "WHOSE:it", "CHOSEN:it 's")


# A GROUP is one WHO or two. An OBJECT may also be picked as the effect resolves.

same_as("GROUP", "WHO:it")
same_as("OBJECT", "GROUP:it", "CHOSEN:it")


@phrase("GROUP", "WHO:first , WHO:second [,] and WHO:third")
def all_three(first: n.Ref, second: n.Ref, third: n.Ref, at: Span) -> n.Ref | None:
    is_clear = both(first, second, at) and both(second, third, at)
    return mention(n.Several((first, second, third)), at) if is_clear else None


_EXCEPTS = re.compile(r"\b(except|other than|besides|excluding|but|apart from)\b[^,)]*$", re.I)


@phrase("GROUP", "[both] WHO:first and WHO:second")
@phrase("GROUP", "WHO:first [,] (as well as|(along|together) with) WHO:second")
def both(first: n.Ref, second: n.Ref, at: Span, text: str = "") -> n.Ref | None:
    """Refuses the likes of "adjacent allies and enemies", where "adjacent" may cover both."""
    match named(first), named(second):
        case n.Each(n.Kind((*_, n.Not(n.Among(Mention()))))), _:
            return None  # In "all units other than this unit and your explorer", both are left out.
        case n.Each(), _ if _EXCEPTS.search(text.partition(" and ")[0]):
            return None  # So they are in "each unit except Elves and this unit".
        case n.Each(n.Kind((*_, n.Near(Mention(), 1, _)))), other if _is_one(other):
            return (
                None  # In "each enemy adjacent to this unit and target ally", both may be places.
            )
        case n.Each(one), n.Each(other) if not n.is_one(one):
            bare = getattr(second, "generic", False)
            if (other.placed and not one.placed) or (bare and not other.placed):
                return None
    return mention(n.Several((first, second)), at)


def _is_one(ref: n.Ref | None) -> bool:
    return isinstance(ref, Pick | n.This) or (isinstance(ref, n.Each) and n.is_one(ref.kind))


@phrase("ASIDE", "WHO:ref", "HEX:ref")
def aside(ref: n.Ref, at: Span) -> n.Ref:
    """Words that only say where something is. There, "it" may be a unit or a hex."""
    if named(ref) == Pronoun("it"):
        ref = Mention(Pronoun("anything"), at)
    return marked(ref, standing="aside")


@phrase("WHO", "(your|the) opponent 's MANY:kind")
def their_units(kind: n.Kind, at: Span) -> n.Ref:
    return bare_plural(n.Kind((ENEMY, *kind.tests)), at)


@phrase("WHO", "any number of target MANY:kind")
def any_targets(kind: n.Kind, at: Span) -> n.Ref:
    return mention(Pick(kind, MAX_TARGETS, True), at)


@phrase("WHOSE", 'WHO "')
def of_several(who: n.Ref, text: str) -> n.Ref | None:
    """The apostrophe of "allies' attacks" reaches the grammar as a quotation mark."""
    return who if text[-2:].casefold() in ("s'", "s’") else None


@phrase("WHO", "each player 's explorer", "both explorers")
def both_explorers(at: Span) -> n.Ref:
    return each(n.Kind((n.Role("explorer"),)), at)


table("PART", {"rider": n.Status("attached"), "host": n.Status("carrying")})


@phrase("WHO", "target PART:test")
def target_in_a_pair(test: n.Test, at: Span) -> n.Ref:
    return target(n.Kind((test,)), at)


@phrase("ASIDE", "you")
def you(at: Span) -> n.Ref:
    """A player has no place on the board, so a distance from "you" is from the source."""
    return aside(this_unit(at), at)


@phrase("OBJECT", "WHO:first (and|(along|together) with) (CHOSEN:second|CHOSEN_SEVERAL:second)")
@phrase("WITH_OTHERS", "WHO:first (and|(along|together) with) CHOSEN_SEVERAL:second")
def named_and_chosen(first: n.Ref, second: n.Ref, at: Span) -> n.Ref | None:
    return None if n.find(first, n.Each) else mention(n.Several((first, second)), at)


add_examples(
    200,
    "Who is affected",
    spell(
        "1 Use -Shriek; Range 0: Deal 2 DMG to all local and adjacent enemies.",
        note="Local is the same hex. Adjacent is exactly one hex away.",
    ),
    spell("1 Use -Boulder; Range 3: Deal 3 DMG to each unit in target hex."),
    spell(
        "1 Use -Fireball; Range 3: Deal 3 DMG to target enemy and 1 DMG to each unit adjacent"
        " to it."
    ),
    spell("1 Use -Forked Spark; Range 3: Deal 2 DMG to each of up to two target enemies."),
    note="“Target” is a choice, made on declaring and within Range. “Each” and “all” choose "
    "nothing: they cover what is in Range, unless a place is named.",
)


add_examples(
    220,
    "Who is affected",
    spell(
        "2 Uses -Cull; Range 3: Deal 2 DMG to each wounded non-Horror enemy that is not in a "
        "forest hex.",
        note="Any faction, type or terrain in your catalogue can stand here.",
    ),
)


add_examples(
    240,
    "Who is affected",
    spell("1 Use -Fealty; Range 3: Your explorer regains 2 Life."),
)
