"""Further things that a condition can ask, and conditions that share a subject."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, UNSAID, Cued, Effects, Mention, filled, is_passive
from cards.language.mechanics.comparing import BelowHalf
from cards.language.mechanics.conditions import if_first, while_last
from cards.language.mechanics.facts import (
    SLAIN,
    controls,
    has,
    is_near_so_many,
    is_so,
    joined,
    some_are,
    there_are,
)
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.returning import Fallen
from cards.language.mechanics.sequences import Clause
from cards.language.mechanics.turn_triggers import Whose, each_turn
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import YOURS, Tests
from cards.language.phrases.qualifiers import engaging, in_hex
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.phrases.states import either_state

_IS = "(is|are|'s)"


@phrase("FACT", f"WHO {_IS} STATE:first , NEXT_STATE:second [,] JOINER NEXT_STATE:third")
@phrase("ELLIPSIS", "FIRST_STATE:first [, NEXT_STATE:second [,]] JOINER NEXT_STATE:third")
def several_states(
    first: Tests, joiner: str, third: Tests, who: n.Ref = SUBJECT, second: Tests = ()
) -> n.Condition | None:
    """A list of terrains, types or keywords is one state."""
    asked = [is_so(who, True, state) for state in (first, second, third) if state]
    found = tuple(each for each in asked if each is not None)
    if len(found) < len(asked) or (
        hasattr(third[0], "names") and type(third[0]) is type(first[0]) is not n.OnTerrain
    ):
        return None
    return n.Joined("and" if joiner == "and" else "or", found)


same_as("FIRST_STATE", "STATUS:it", "SITUATION:it")


@phrase(
    "FACT",
    f"WHO ({_IS} neither STATE:first nor | ({_IS} not|isn't|aren't) STATE:first or)"
    " NEXT_STATE:second",
)
@phrase("ELLIPSIS", "(neither FIRST_STATE:first nor | not FIRST_STATE:first or) NEXT_STATE:second")
def neither_state(first: Tests, second: Tests, who: n.Ref = SUBJECT) -> n.Condition | None:
    tests = either_state(first, second)
    return is_so(who, False, tests) if tests else None


@phrase("SECOND_FACT", "BE STATE")
def is_also(be: bool, state: Tests) -> n.Condition | None:
    return (
        None
        if any(isinstance(e, n.Near) and e.anchor is UNSAID for e in state)
        else is_so(SUBJECT, be, state)
    )


@phrase("SECOND_FACT", "has STAT_WITHIN:tests", "PAST:test", "HAPPENED:test")
def also_passes(text: str, tests: Tests = (), test: n.Test | None = None) -> n.Condition | None:
    """It needs a "has" or a "didn't" of its own: "didn't move or attack" denies both."""
    is_whole = text.casefold().startswith(("has", "was", "did"))
    return n.Is(SUBJECT, (test,) if test else tests) if is_whole else None


@phrase("SECOND_FACT", "HAVE SOME")
def also_has(have: bool, some: tuple[n.Kind, Bounds], at: Span) -> n.Condition:
    return has(SUBJECT, have, some, at)


@phrase("CONDITION", "FACT:first (JOINER | BUT:joiner) SECOND_FACT:second")
def of_one_subject(first: n.Condition, joiner: str, second: n.Condition) -> n.Condition | None:
    """ "It is in a forest and has an adjacent ally"."""
    who = getattr(first, "who", None)
    return joined(first, joiner, filled(second, SUBJECT, who)) if isinstance(who, Mention) else None


table("BUT", {"but": "and"})


@phrase("ELLIPSIS", "[at|with] STAT_WITHIN:tests")
def subject_has(tests: Tests) -> n.Condition:
    return n.Is(SUBJECT, tests)


@phrase("ELLIPSIS", "NEXT_TO:closeness BOUNDS ANY_NUMBER:kind")
def subject_is_near(
    closeness: tuple[int, int], bounds: Bounds, kind: n.Kind, text: str
) -> n.Condition | None:
    return is_near_so_many(SUBJECT, closeness, bounds, kind, text)


@phrase("ELLIPSIS", "engaged (with|by) BOUNDS (enemy|enemies|unit~)")
@phrase("FACT", f"WHO {_IS} engaged (with|by) BOUNDS (enemy|enemies|unit~)")
def engaged_by_so_many(bounds: Bounds, at: Span, who: n.Ref = SUBJECT) -> n.Condition:
    return there_are((n.Kind(engaging(who, at)), bounds))


@phrase("ELLIPSIS", "engaged (with|by) A_UNIT:kind")
@phrase("FACT", f"WHO {_IS} engaged (with|by) A_UNIT:kind")
def engaged_by_a_sort(kind: n.Kind, at: Span, who: n.Ref = SUBJECT) -> n.Condition | None:
    """With its side stated, it is read as a state that any unit can be in."""
    if not kind.tests or not all(isinstance(test, n.Tribe | n.Role) for test in kind.tests):
        return None
    return there_are((n.Kind(kind.tests + engaging(who, at)), (1, None)))


table("OF_LIFE", {"full | at (full|[its] maximum)": (n.Not(n.Status("wounded")),)})
table(
    "OF_LIFE",
    {
        "(below|under|less than) half": (BelowHalf(),),
        "(at or below half | half or (less|lower))": (BelowHalf(True),),
    },
)
table("OF_LIFE", {"(above|over|more than) half": (n.Not(BelowHalf(True)),)})


@phrase("FACT", "WHOSE:who life is OF_LIFE:tests")
@phrase("FACT", "WHO [still] (has|have) FULL_LIFE:tests")
def life_is(who: n.Ref, tests: Tests) -> n.Condition:
    return n.Is(who, tests)


table("FULL_LIFE", {"(full|maximum|all [of] its) life": (n.Not(n.Status("wounded")),)})
table("FULL_LIFE", {"lost [any] life": (n.Status("wounded"),)})
table("FULL_LIFE", {"more than half [of] [its] [starting] life [left]": (n.Not(BelowHalf(True)),)})


@phrase("FACT", "WHO occupies [a|an] TERRAINS [hex]")
def occupies(who: n.Ref, terrains: tuple[str, ...]) -> n.Condition:
    return n.Is(who, (n.OnTerrain(terrains),))


@phrase("FACT", "HEX (contains|holds) SOME", "HEX has SOME in it")
def contains(hex: n.Ref, some: tuple[n.Kind, Bounds]) -> n.Condition:
    return some_are(some, in_hex(hex))


@phrase("FACT", "EXPLORER_SIDE:side explorer (is alive|lives)")
def explorer_lives(side: n.Side) -> n.Condition:
    return there_are((n.Kind((side, n.Role("explorer"), n.InPlay())), (1, None)))


@phrase("FACT", "you (don't|do not) (control|have) SOME")
def controls_none(some: tuple[n.Kind, Bounds]) -> n.Condition | None:
    asked = controls(YOURS, some)
    return asked and n.Unless(asked)


@phrase("FACT", "CONTROLS:side [both] SOME:first and SOME:second")
def controls_both(
    side: n.Side, first: tuple[n.Kind, Bounds], second: tuple[n.Kind, Bounds]
) -> n.Condition | None:
    one, other = controls(side, first), controls(side, second)
    return n.Joined("and", (one, other)) if one and other else None


@phrase(
    "FACT",
    "SOME (has|have) (died | left play | been (killed|destroyed)) [this game]",
    "SOME (is|are) dead",
)
def some_have_died(some: tuple[n.Kind, Bounds]) -> n.Condition | None:
    kind, bounds = some
    tests = tuple(test for test in kind.tests if test != n.InPlay())
    return None if n.Kind(tests).placed else there_are((n.Kind((Fallen(), *tests)), bounds))


_THIS_WAY = "(this way | from this [dmg] | by this [spell|ability|dmg])"


@phrase(
    "FACT",
    f"SOME (dies|die|(is|are) (killed|destroyed)) {_THIS_WAY}",
    "(this|that) [spell|dmg] kills SOME",
)
@phrase("FACT", f"any of them (dies|die|(is|are) (killed|destroyed)) [{_THIS_WAY}]")
def some_are_slain(at: Span, some: tuple[n.Kind, Bounds] | None = None) -> n.Condition | None:
    kind, bounds = some or (n.Kind(), (1, None))
    return n.Within(slain_units(kind), *bounds) if at[0] > len("If ") else None


@phrase("COUNTED", f"ANY_NUMBER:kind (killed|destroyed|that (dies|die|died)) {_THIS_WAY}")
def slain_units(kind: n.Kind) -> n.Amount:
    return n.Count(n.Each(n.Kind((Fallen(), *kind.tests, SLAIN))))


@phrase(
    "DEEDS",
    "CLAUSE (in|on|during) ((a|any) turn|turns) [in which|when|that|where] WHO TURN_DEED:test",
)
def in_such_a_turn(clause: Clause, who: n.Ref, test: n.Test, at: Span, text: str) -> Effects | None:
    """ "Can't attack in a turn that it moves" has a phrase of its own."""
    if not is_passive(clause.effects) or n.find(clause.effects, Forbid):
        return None
    return while_last(clause, n.Is(who, (test,)), at, text)


table("TURN_DEED", {"moves | [has] moved": n.Status("moved")})
table(
    "TURN_DEED",
    {"(doesn't|does not|didn't|did not) move | (hasn't|has not) moved": n.Not(n.Status("moved"))},
)


@phrase("DEEDS", "if CONDITION MOMENT TURNS , DEEDS")
def if_at_that_moment(
    condition: n.Condition, moment: n.Event, turns: Whose, deeds: Effects, at: Span
) -> Effects | None:
    asked = if_first(condition, deeds)
    return (Cued(each_turn(moment, turns, at), asked),) if asked else None


@phrase("FACT", f"WHO {_IS} NEXT_TO:closeness BOUNDS of your MANY")
def is_near_so_many_of_yours(
    who: n.Ref, closeness: tuple[int, int], bounds: Bounds, many: n.Kind, text: str
) -> n.Condition | None:
    """ "One or more of your units" is read as an anchor."""
    kind = n.Kind((YOURS, *many.tests))
    return None if bounds == (1, None) else is_near_so_many(who, closeness, bounds, kind, text)


@phrase("SOME", "BOUNDS of your MANY")
def so_many_of_yours(bounds: Bounds, many: n.Kind, text: str) -> tuple[n.Kind, Bounds] | None:
    """ "Any of your Elves" is read as one unit."""
    is_one = text.casefold().startswith("any")
    return None if is_one else (n.Kind((YOURS, *many.tests)), bounds)


@phrase("FACT", "(this|that) [dmg|spell] leaves WHO (with|at|on) STAT_WITHIN:tests")
def is_left_with(who: n.Ref, tests: Tests) -> n.Condition | None:
    match tests:
        case (n.StatWithin("life", _, most),) if most != 0:
            return n.Is(who, tests)
    return None


table("FACT", {"no dmg (is|was) dealt [this way]": n.Within(n.Fact("damage"), 0, 0)})
table("FULL_LIFE", {"at least half [of] [its] [starting] life [left]": (n.Not(BelowHalf()),)})


@phrase(
    "FACT",
    f"WHO {_IS} (a|an) TRIBE_NAME:first , (a|an) TRIBE_NAME:second [,] or (a|an) TRIBE_NAME:third",
)
def is_one_of_three(who: n.Ref, first: str, second: str, third: str) -> n.Condition:
    return n.Is(who, (n.Tribe((first, second, third)),))
