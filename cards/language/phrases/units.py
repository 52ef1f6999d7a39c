"""Who: "this unit", "target enemy", "each adjacent ally", "it"."""

from cards.language import tree as t
from cards.language.drafts import Mention, Other, Pick, Pronoun, marked, mention, named, stand_in
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ENEMY, YOURS, Noun, Tests
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.settling.narrowing import is_one

MAX_TARGETS = 6


@phrase(
    "WHO",
    "this (unit|creature|explorer|assistant)",
    "the caster",
    "this spell 's caster",
    "the user",
)
def this_unit(at: Span) -> t.Ref:
    return mention(t.This(), at)


@phrase("WHO", "[a|one] target ONE", "ANOTHER target ONE")
def target(one: t.Kind, at: Span, another: Tests = ()) -> t.Ref:
    return mention(Pick(t.Kind(another + one.tests)), at)


table("UP_TO", {"up to": True})


@phrase("WHO", "[each of] [UP_TO] NUMBER [different] target ANY_NUMBER:kind")
def targets(number: int, kind: t.Kind, at: Span, text: str, up_to: bool = False) -> t.Ref | None:
    if text.casefold().endswith("same hex"):  # As each other, which no test can say.
        return None
    return mention(Pick(kind, number, up_to), at) if 1 <= number <= MAX_TARGETS else None


@phrase("WHO", "(each|every) ONE:kind", "all [of the|the] ANY_NUMBER:kind")
def each(kind: t.Kind, at: Span) -> t.Ref:
    return mention(t.Each(kind), at)


@phrase("WHO", "(all [of]|each of) your ANY_NUMBER:kind")
def each_of_yours(kind: t.Kind, at: Span) -> t.Ref:
    return each(t.Kind((YOURS, *kind.tests)), at)


@phrase("WHO", "MANY:kind")
def bare_plural(kind: t.Kind, at: Span) -> t.Ref:
    return marked(each(kind, at), generic=True)


@phrase("WHO", "your MANY:kind")
def your_units(kind: t.Kind, at: Span) -> t.Ref:
    return bare_plural(t.Kind((YOURS, *kind.tests)), at)


table("EXPLORER_SIDE", {"your": YOURS, "the (enemy|opposing) | (your|the) opponent 's": ENEMY})


@phrase("WHO", "EXPLORER_SIDE:side explorer")
def explorer(side: t.Side, at: Span) -> t.Ref:
    return each(t.Kind((side, t.Role("explorer"))), at)


table(
    "PRONOUN",
    {
        "it": Pronoun("it"),
        "that one": Pronoun("that"),
        "they | them | [each|both|all] of them | both": Pronoun("they"),
        "the target [unit] | the defender | the unit (it|this unit) (hit|attacked)": Pronoun(
            "the target"
        ),
        "the attacker | the attacking (unit|enemy) | its attacker": Pronoun("the attacker"),
        "its killer | the killer | the (unit|enemy) that (killed|destroyed) it": Pronoun(
            "the killer"
        ),
    },
)


@phrase("PRONOUN", "(that [same]|the same) [ADJECTIVES] NOUN")
def that_unit(noun: Noun, adjectives: Tests = ()) -> Pronoun | None:
    return None if noun.plural else Pronoun("that", adjectives + noun.tests)


@phrase("PRONOUN", "([each of] those|both) NOUN")
def those_units(noun: Noun) -> Pronoun | None:
    return None if noun.plural is False else Pronoun("they", noun.tests)


@phrase("WHO", "PRONOUN")
def pronoun(pronoun: Pronoun, at: Span) -> t.Ref:
    return mention(pronoun, at)


@phrase("WHOSE", "its")
def its(at: Span) -> t.Ref:
    return mention(Pronoun("it"), at)


same_as("WHOSE", "WHO:it 's")


# A GROUP is one WHO or two. An OBJECT may also be picked as the effect resolves.

same_as("GROUP", "WHO:it")
same_as("OBJECT", "GROUP:it", "CHOSEN:it")


@phrase("GROUP", "[both] WHO:first and WHO:second")
def both(first: t.Ref, second: t.Ref, at: Span) -> t.Ref | None:
    """Not "adjacent allies and enemies", where one's other words may be meant for both."""
    match named(first), named(second):
        case t.Each(one), t.Each(other) if not is_one(one):
            bare = getattr(second, "generic", False)
            if (other.placed and not one.placed) or (bare and not other.placed):
                return None
    return mention(t.Several((first, second)), at)


_INCLUDING = "(including|even) (the caster|this (unit|one)|itself|allies|your own [units])"


@phrase("GROUP", f"WHO ([,] {_INCLUDING} [,] | < {_INCLUDING} > | , friend or foe [,])")
def no_exceptions(who: t.Ref) -> t.Ref | None:
    """A reminder, where nothing leaves those units out anyway."""
    swept = named(who)
    return (
        who
        if isinstance(swept, t.Each) and not t.find(swept, t.Side) and not _spares(swept)
        else None
    )


def _spares(swept: t.Each) -> bool:
    return any(isinstance(node, Other | t.Not) for node in t.walk(swept)) or any(
        near.least for near in t.find(swept, t.Near)
    )


@phrase("CHOSEN", "A_UNIT:kind [of your choice]", "one ONE:kind [of your choice]")
def chosen(kind: t.Kind, at: Span) -> t.Ref:
    return mention(t.Chosen(kind), at)


@phrase("ASIDE", "WHO:ref", "HEX:ref")
def aside(ref: t.Ref, at: Span) -> t.Ref:
    """Words that only say where something is. There, "it" may be a unit or a hex."""
    if named(ref) == Pronoun("it"):
        ref = stand_in(Mention(Pronoun("anything"), at))
    return marked(ref, standing="aside")
