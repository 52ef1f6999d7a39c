"""Conditions: "this unit has a local ally", "it is on a dirt hex", "that kills it"."""

from typing import Any

from cards.language import tree as t
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    About,
    OnlyThis,
    apart_from,
    faint_host,
    filled,
    leaning,
    marked,
    named,
    stand_in,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import YOURS, Tests
from cards.language.phrases.qualifiers import anywhere, negated
from cards.language.phrases.registry import phrase, same_as, table

GONE = t.Status("gone")

same_as("CONDITION", "FACT:it")
table("JOINER", {"and": "and", "or": "or"})
table("BE", {"(is|are|'s|remains|stays) [still|currently|already|now] | ends up | lands": True})
table("BE", {"(is|are|'s) not | isn't | aren't": False})


@phrase("CONDITION", "FACT:first JOINER FACT:second")
def joined(first: t.Condition, joiner: str, second: t.Condition) -> t.Condition:
    return t.Joined("and" if joiner == "and" else "or", (first, second))


@phrase("FACT", "WHO BE STATE")
def stated(who: t.Ref, be: bool, state: Tests, at: Span, text: str) -> Any:
    if getattr(who, "generic", False):  # "While allies are adjacent" doesn't mean all of them.
        return some_are((stand_in(named(who)).kind, (1, None)), state) if be else None
    if state[0] == t.Status("attached") or isinstance(state[0], t.RidesOn):
        who = leaning(who, "rider")
    condition = is_so(who, be, state)
    about_source = who is SUBJECT or named(who) == t.This()
    if condition and be and about_source and "attached to" in text.casefold():
        match state[0]:
            case t.RidesOn(t.Each(kind)):
                tests = tuple(test for test in kind.tests if test != t.InPlay())
                return About(faint_host(tests, (at[1] - 1, at[1])), condition)
            case t.Status("attached"):
                return About(faint_host((), (at[1] - 1, at[1])), condition)
    return condition


def is_so(who: t.Ref, be: bool, state: Tests) -> t.Condition | None:
    # "Adjacent to an ally" keeps to the range when it picks units out, but here it only asks.
    tests = tuple(test for test in state if test != t.InRange()) or state
    if named(who) == t.This() and any(_is_bare(test) for test in tests):
        return None
    tests = apart_from(who, tests)
    opposite = tests if be else negated(tests)
    return t.Is(who, opposite) if opposite else t.Unless(t.Is(who, tests))


def _is_bare(test: t.Test) -> bool:
    return isinstance(test, t.Near) and test.anchor is UNSAID


@phrase("FACT", "WHO BE STATE:first JOINER STATE:second")
def is_either(who: t.Ref, be: bool, first: Tests, joiner: str, second: Tests) -> t.Condition | None:
    one, other = is_so(who, be, first), is_so(who, be, second)
    if not be or one is None or other is None or _is_bare(first[0]):
        return None
    return joined(one, joiner, other)


table("NOT", {"not": False})


@phrase("ELLIPSIS", "[NOT:be] (STATUS:state | SITUATION:state)")
def said_of_subject(state: Tests, at: Span, text: str, be: bool = True) -> Any:
    """The "in a forest hex" of "while in a forest hex"."""
    return stated(SUBJECT, be, state, at, text)


table("ELLIPSIS", {"alone": t.Within(t.Count(t.Each(t.Kind((t.Near(t.This(), 0, 0),)))), 1, 1)})


@phrase("SOME", "A_UNIT:kind", "BOUNDS ANY_NUMBER:kind")
def some(kind: t.Kind, bounds: Bounds = (1, None)) -> tuple[t.Kind, Bounds]:
    return kind, bounds


@phrase("FACT", "there (is|are|'s) SOME")
def there_are(some: tuple[t.Kind, Bounds]) -> t.Condition:
    return t.Within(t.Count(t.Each(some[0])), *some[1])


table("HAVE", {"has|have": True, "(doesn't|does not) have": False})


@phrase("FACT", "WHO HAVE SOME")
def has(who: t.Ref, have: bool, some: tuple[t.Kind, Bounds], at: Span) -> Any:
    kind, bounds = some
    # What another unit "has" is counted around that unit, but its allies may not be the source's.
    only_source = named(who) == t.This() or t.find(kind, t.Side) or not kind.placed
    around = kind if only_source else filled(kind, UNSAID, marked(who, single=True))
    counted = there_are((around, bounds))
    asked = counted if have else t.Unless(counted)
    return OnlyThis(who, asked, at) if only_source else About(who, asked)


@phrase("FACT", "you control SOME")
def you_control(some: tuple[t.Kind, Bounds]) -> t.Condition:
    return there_are((anywhere(t.Kind((YOURS, *some[0].tests))).kind, some[1]))


@phrase("FACT", "SOME (is|are) STATE")
def some_are(some: tuple[t.Kind, Bounds], state: Tests) -> t.Condition:
    return there_are((t.Kind(some[0].tests + state), some[1]))


@phrase("FACT", "WHO (has|is at|is down to) STAT_WITHIN:tests")
def has_stat(who: t.Ref, tests: Tests) -> t.Condition:
    return t.Is(who, tests)


@phrase("FACT", "WHOSE:who STAT is BOUNDS")
def stat_within(who: t.Ref, stat: str, bounds: Bounds) -> t.Condition:
    return t.Is(who, (t.StatWithin(stat, *bounds),))


table(
    "HALF_LIFE",
    {
        "(is below|is under|has less than|is at less than) half [of] [its] life": False,
        "is at or below half [of] [its] life | (is at|has) half [its] life or (less|lower)": True,
    },
)


@phrase("FACT", "WHO HALF_LIFE:inclusive")
def below_half(who: t.Ref, inclusive: bool) -> t.Condition:
    one = marked(who, single=True)
    missing, left = t.StatOf(one, "missing life"), t.StatOf(one, "life")
    margin = t.Sum((missing, t.Scaled(left, -1), int(inclusive)))
    return t.Joined("and", (t.Is(one, (t.Not(GONE),)), t.Within(margin, 1)))


@phrase("FACT", "WHO has (more|higher) STAT than ASIDE")
def has_more(who: t.Ref, stat: str, aside: t.Ref) -> t.Condition:
    return _exceeds(who, apart_from(who, aside), stat)


@phrase("FACT", "WHO has (less|lower) STAT than ASIDE")
def has_less(who: t.Ref, stat: str, aside: t.Ref) -> t.Condition:
    return _exceeds(apart_from(who, aside), who, stat)


def _exceeds(more: t.Ref, less: t.Ref, stat: str) -> t.Condition:
    first, second = (t.StatOf(marked(each, single=True), stat) for each in (more, less))
    return t.Within(t.Sum((first, t.Scaled(second, -1))), 1)


table(
    "HAPPENED",
    {
        "(dies | is (killed|destroyed|defeated)) [this way | from (this|that) [dmg]]": GONE,
        "leaves play": GONE,
        "survives": t.Not(GONE),
        "[has] moved this turn": t.Status("moved"),
        "(hasn't moved|has not moved|didn't move|did not move) this turn": t.Not(t.Status("moved")),
    },
)


@phrase("FACT", "WHO HAPPENED:test", "(that|this|the dmg) [dmg|spell] (kills|destroys|defeats) WHO")
def happened(who: t.Ref, test: t.Test = GONE) -> t.Condition:
    return t.Is(who, (test,))


@phrase("FACT", "HEX BE [a|an] TERRAINS [hex]")
def hex_is(hex: t.Ref, be: bool, terrains: tuple[str, ...]) -> t.Condition | None:
    return is_so(hex, be, (t.OnTerrain(terrains),))


table("BE", {"ends [its move|the move]": True})
