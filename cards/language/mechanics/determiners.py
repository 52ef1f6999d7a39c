"""Further ways to say which units, and how many: "any one enemy", "one or two target allies"."""

from cards.language import nodes as n
from cards.language.drafts import Effects, Other, Pick, Sentences, marked, mention, named, opening
from cards.language.mechanics.choices import (
    ANY_NUMBER_OF,
    ChosenSeveral,
    choose,
    chosen,
    chosen_several,
)
from cards.language.mechanics.facts import stated
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import Give
from cards.language.mechanics.keywords import Keyword
from cards.language.mechanics.movement import Nearest
from cards.language.mechanics.sequences import Clause, said_of
from cards.language.mechanics.stats import StatChange
from cards.language.mechanics.units import (
    MAX_TARGETS,
    aside,
    both,
    each,
    named_and_chosen,
    target,
    targets,
    this_unit,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.either import Either
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests, other
from cards.language.phrases.registry import phrase, same_as, table

_PICK = "(choose|pick|select)"

phrase(
    "CHOSEN",
    "(any one | a single | a chosen | exactly one) ONE:kind [of your choice]",
    f"(A_UNIT:kind | (the|one|whichever) ONE:kind) [that] you {_PICK} [QUALIFIERS]",
    "the ONE:kind of your choice [QUALIFIERS]",
    "one ONE:kind of your choice QUALIFIERS",
)(chosen)


@phrase("CHOSEN_SEVERAL", "up to one ONE:kind", "any number of MANY:kind")
def as_many_as_you_like(kind: n.Kind, at: Span, text: str) -> n.Ref:
    number = 1 if text.casefold().startswith("up") else ANY_NUMBER_OF
    return mention(ChosenSeveral(kind, number=number, up_to=True), at)


@phrase("CHOSEN_SEVERAL", "[each of] [UP_TO] NUMBER of your MANY")
def several_of_yours(number: int, many: n.Kind, at: Span, up_to: bool = False) -> n.Ref | None:
    return chosen_several(number, n.Kind((YOURS, *many.tests)), at, up_to)


@phrase("WHO", "any target", "[each of] [UP_TO] NUMBER [different|separate] targets")
def any_units(at: Span, number: int = 1, up_to: bool = False) -> n.Ref | None:
    return targets(number, n.Kind(), at, "", up_to)


@phrase("WHO", "[each of] [UP_TO] NUMBER OTHERS target ANY_NUMBER:kind")
def other_targets(
    number: int, others: Tests, kind: n.Kind, at: Span, text: str, up_to: bool = False
) -> n.Ref | None:
    return targets(number, n.Kind(others + kind.tests), at, text, up_to)


phrase("OTHERS", "other")(other)
table(
    "ONE_OR_SO_MANY", {"(one|1) or (two|2)": 2, "(one|1) (, (two|2) [,] or | to | -) (three|3)": 3}
)
table("ONE_OR_SO_MANY", {"one or more": MAX_TARGETS})


@phrase("WHO", "[each of] ONE_OR_SO_MANY:most [different] target MANY:kind")
def at_least_one_target(most: int, kind: n.Kind, at: Span) -> n.Ref:
    return mention(Pick(kind, most, optional=True, least=1), at)


@phrase("WHO", "target opponent 's ONE")
def their_target(one: n.Kind, at: Span) -> n.Ref:
    return target(n.Kind((ENEMY, *one.tests)), at)


@phrase("WHO", "(all [of]|each of) (your|the) opponent 's MANY:kind")
def each_of_theirs(kind: n.Kind, at: Span) -> n.Ref:
    return each(n.Kind((ENEMY, *kind.tests)), at)


@phrase("WHO", "(your [whole|entire] team | (each|every) member of your team) [QUALIFIERS]")
def your_team(at: Span, qualifiers: Tests = ()) -> n.Ref:
    return each(n.Kind((YOURS, *qualifiers)), at)


def _or_this_unit(kind: n.Kind) -> n.Kind | None:
    if kind.tests == (ALLY,):
        return n.Kind((YOURS,))
    tests = Either(((n.Among(n.This()),), kind.tests)), *(n.InPlay(),) * kind.placed
    return n.Kind(tests) if ALLY in kind.tests else None


_THIS = "(this unit|the caster|yourself)"


@phrase("WHO", f"target ONE or {_THIS}", f"[your choice of] {_THIS} or target ONE")
def target_or_self(one: n.Kind, at: Span) -> n.Ref | None:
    return target(kind, at) if (kind := _or_this_unit(one)) else None


@phrase("ASIDE", "one or both of WHO:first and WHO:second")
def one_or_both(first: n.Ref, second: n.Ref, at: Span) -> n.Ref:
    return n.Several((aside(first, at), aside(second, at)))


@phrase("QUALIFIER", "attached to one or both of WHO:first and WHO:second")
def on_one_or_both(first: n.Ref, second: n.Ref, at: Span) -> Tests:
    return (n.RidesOn(one_or_both(first, second, at)),)


@phrase("CHOSEN", f"[either] (A_UNIT:one or {_THIS} | {_THIS} or A_UNIT:one)")
def chosen_or_self(one: n.Kind, at: Span) -> n.Ref | None:
    return chosen(kind, at) if (kind := _or_this_unit(one)) else None


phrase("PARTY", "this")(this_unit)


@phrase("ASIDE", "this")
def bare_this(at: Span) -> n.Ref:
    return aside(this_unit(at), at)


@phrase("ORDER", "target A_UNIT:kind")
def aim(kind: n.Kind, at: Span) -> Effects:
    return (n.Choose(target(kind, at)),)


same_as("PICKED", "WHO:it", "CHOSEN:it", "HEX:it", "CHOSEN_HEX:it")


@phrase("ORDER", f"{_PICK} PICKED:first and PICKED:second")
def choose_two(first: n.Ref, second: n.Ref) -> Effects | None:
    one, other = choose(first), choose(second)
    is_twice = isinstance(named(first), n.Chosen) and named(first) == named(second)
    return one + other if one and other and not is_twice else None


@phrase("TEXT", "ORDER:choice (:|-) TEXT:rest")
def chosen_then(choice: Effects, rest: Sentences) -> Sentences | None:
    return (choice, *rest) if all(type(each) is n.Choose for each in choice) else None


phrase("OBJECT", "this")(this_unit)


@phrase("CLAUSE", "this PREDICATES:effects")
def said_of_this(effects: Effects, at: Span) -> Clause | None:
    """In "this deals 2 more" or "this ignores Armor" it is the line, so few verbs are read."""
    traits = n.find(effects, n.Trait, into_quotes=False)
    is_own = all(isinstance(each, StatChange | Forbid | Keyword) for each in traits)
    is_gift = all(isinstance(each, Give) for each in effects)
    return said_of(this_unit(opening(at)), effects) if is_own and is_gift else None


@phrase("FACT", "this (is|'s) STATE")
def this_is(state: Tests, at: Span, text: str) -> n.Condition | None:
    return stated(this_unit(opening(at)), True, state, at, text)


@phrase("GROUP", "this and WHO")
def this_and(who: n.Ref, at: Span) -> n.Ref | None:
    return both(this_unit(opening(at)), who, at)


@phrase("CHOSEN", "the ONE:kind [that is] (nearest|closest) to ASIDE [QUALIFIERS]")
def nearest_to(kind: n.Kind, aside: n.Ref, at: Span, qualifiers: Tests = ()) -> n.Ref | None:
    """ "Nearest to this unit" is read in `comparing`."""
    if named(aside) == n.This():
        return None
    anchor = marked(aside, single=True)
    itself = (n.Not(n.Among(n.Again(anchor))),) * (not n.find(kind, Other))
    tests = (*kind.tests, *qualifiers, *itself)
    in_range = (n.InRange(),) * (not n.Kind(tests).placed)
    return mention(n.Chosen(n.Kind((*tests, *in_range, Nearest(anchor)))), at)


@phrase(
    "CLAUSE",
    "WHO:first and (CHOSEN:second|CHOSEN_SEVERAL:second) [each|both] PREDICATES:effects",
)
def said_of_named_and_chosen(
    first: n.Ref, second: n.Ref, effects: Effects, at: Span
) -> Clause | None:
    end = getattr(second, "at", at)[1]
    pair = named_and_chosen(first, second, (at[0], end))
    return said_of(pair, effects) if pair else None


@phrase("ORDER", "target [UP_TO] NUMBER MANY")
def aim_at_several(
    number: int, many: n.Kind, at: Span, text: str, up_to: bool = False
) -> Effects | None:
    several = targets(number, many, at, text, up_to)
    return (n.Choose(several),) if several else None


@phrase("WHO", "all [the] ELSE_PLURAL:others QUALIFIERS")
def all_others(others: Tests, qualifiers: Tests, at: Span) -> n.Ref:
    return each(n.Kind(others + qualifiers), at)


phrase("ELSE_PLURAL", "others")(other)
