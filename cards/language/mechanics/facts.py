"""What a condition can ask: "this unit has a local ally", "that kills it"."""

import re

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    About,
    OnlyThis,
    Pronoun,
    apart_from,
    filled,
    generic_kind,
    hinted,
    implied_host,
    marked,
    named,
)
from cards.language.mechanics.company import accompanied
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.either import either
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.qualifiers import Anchor, anywhere, counted, near, negated
from cards.language.phrases.registry import phrase, same_as, table

GONE, SLAIN = n.Status("gone"), n.Status("slain")

_NAMES_A_HOST = re.compile(r"attached to|riding (on )?an?(other)? ", re.IGNORECASE)

same_as("CONDITION", "FACT:it [afterward~ | after (that|this) | as a result]")
table("JOINER", {"and": "and", "or": "or"})
table(
    "BE",
    {"(is|are|'s|remain~|stay~|stand~) [still|currently|already|now|then] | ends up | lands": True},
)
table("BE", {"(is|are|'s) not | isn't | aren't": False})


@phrase("CONDITION", "FACT:first JOINER FACT:second")
def joined(first: n.Condition, joiner: str, second: n.Condition) -> n.Condition:
    return n.Joined("and" if joiner == "and" else "or", (first, second))


@phrase("FACT", "WHO BE STATE")
def stated(who: n.Ref, be: bool, state: Tests, at: Span, text: str) -> n.Condition | None:
    if plural := generic_kind(who):  # "While allies are adjacent" doesn't mean all of them.
        return some_are((counted(plural, text), (1, None)), state) if be else None
    if state[0] == n.Status("attached") or isinstance(state[0], n.RidesOn):
        who = hinted(who, "rider")
    condition = is_so(who, be, state)
    about_source = who is SUBJECT or named(who) == n.This()
    if condition and be and about_source and _NAMES_A_HOST.search(text):
        match state[0]:
            case n.RidesOn(n.Each(kind)):
                tests = tuple(test for test in kind.tests if test != n.InPlay())
                return About(implied_host(tests, (at[1] - 1, at[1])), condition)
            case n.Status("attached"):
                return About(implied_host((), (at[1] - 1, at[1])), condition)
    return condition


def is_so(who: n.Ref, be: bool, state: Tests) -> n.Condition | None:
    # The Range limits which units an effect picks out. It doesn't limit what a condition asks.
    tests = tuple(test for test in state if test != n.InRange()) or state
    if named(who) == n.This() and any(_is_bare(test) for test in tests):
        return None
    tests = apart_from(who, tests)
    opposite = tests if be else negated(tests)
    return n.Is(who, opposite) if opposite else n.Unless(n.Is(who, tests))


def _is_bare(test: n.Test) -> bool:
    return isinstance(test, n.Near) and test.anchor is UNSAID


@phrase("FACT", "WHO BE STATE:first JOINER STATE:second")
def is_either(who: n.Ref, be: bool, first: Tests, joiner: str, second: Tests) -> n.Condition | None:
    one, other = is_so(who, be, first), is_so(who, be, second)
    if not be or one is None or other is None or _is_bare(first[0]):
        return None
    if joiner == "or" and [type(test) for test in first + second] == [n.Tribe, n.Tribe]:
        # "A Construct or Plant" is also one noun, and both parses have to agree.
        return is_so(who, be, either(first, second) or ())
    return joined(one, joiner, other)


table("NOT", {"not": False})


@phrase("ELLIPSIS", "[NOT:be] (STATUS:state | SITUATION:state)")
def said_of_subject(state: Tests, at: Span, text: str, be: bool = True) -> n.Condition | None:
    """The "in a forest hex" of "while in a forest hex"."""
    return stated(SUBJECT, be, state, at, text)


table(
    "ELLIPSIS",
    {"alone [in its hex]": n.Within(n.Count(n.Each(n.Kind((n.Near(n.This(), 0, 0),)))), 1, 1)},
)


@phrase("FACT", "WHO (is|'s) alone [in its hex]", "WHO has its hex to itself")
def is_alone(who: n.Ref) -> n.Condition:
    there = n.Each(n.Kind((n.Near(marked(who, single=True), 0, 0),)))
    return n.Within(n.Count(there), 1, 1)


@phrase("SOME", "A_UNIT:kind", "BOUNDS ANY_NUMBER:kind")
def some(kind: n.Kind, text: str, bounds: Bounds = (1, None)) -> tuple[n.Kind, Bounds]:
    return counted(kind, text), bounds


@phrase("FACT", "there (is|are|'s) SOME")
def there_are(some: tuple[n.Kind, Bounds]) -> n.Condition:
    return n.Within(n.Count(n.Each(some[0])), *some[1])


table("HAVE", {"has|have": True, "(doesn't|does not) have": False})


@phrase("FACT", "WHO HAVE SOME")
def has(who: n.Ref, have: bool, some: tuple[n.Kind, Bounds], at: Span) -> n.Condition:
    kind, bounds = some
    # What another unit "has" is counted around that unit. Its allies may not be the source's
    # allies, so words such as "ally" are read as that unit sees them.
    only_source = named(who) == n.This() or n.find(kind, n.Side) or not kind.placed
    around = kind if only_source else filled(kind, UNSAID, marked(who, single=True))
    enough = there_are((around, bounds))
    asked = enough if have else n.Unless(enough)
    if not only_source:
        return About(who, asked)
    # The "enemy" that an enemy has could be one of yours, or another of its own side.
    is_clear = ENEMY not in kind.tests or ALLY in getattr(named(who), "kind", n.Kind()).tests
    company = accompanied(kind, bounds) if is_clear and named(who) != n.This() else None
    return OnlyThis(who, asked, at, company and n.Is(who, (company if have else n.Not(company),)))


table("CONTROLS", {"you (control|have)": YOURS, "your opponent (controls|has)": ENEMY})


@phrase("FACT", "CONTROLS:side SOME")
def controls(side: n.Side, some: tuple[n.Kind, Bounds]) -> n.Condition | None:
    if some[0].noun == "hex":
        return None
    return there_are((anywhere(n.Kind((side, *some[0].tests))).kind, some[1]))


@phrase("FACT", "SOME (is|are) STATE")
def some_are(some: tuple[n.Kind, Bounds], state: Tests) -> n.Condition:
    return there_are((n.Kind(some[0].tests + state, some[0].noun), some[1]))


@phrase("FACT", "WHO [now|then|still] (has|is|is at|is down to|is left with) STAT_WITHIN:tests")
def has_stat(who: n.Ref, tests: Tests) -> n.Condition:
    return n.Is(who, tests)


table("FACT", {"(this unit|the caster) (is alive|lives)": n.Is(n.This(), (n.InPlay(),))})


@phrase("FACT", "WHO was IS_A:state")
def was_a(who: n.Ref, state: Tests) -> n.Condition | None:
    """Only what is printed on a unit is sure to be as it was."""
    printed = all(isinstance(test, n.Side | n.Role | n.Tribe) for test in state)
    return n.Is(who, state) if printed else None


@phrase("FACT", "WHO (is|'s) your explorer")
def is_your_explorer(who: n.Ref) -> n.Condition:
    return n.Is(who, (YOURS, n.Role("explorer")))


@phrase("FACT", "WHO (share~ | (is|are) sharing) (a|its|their) hex with ANCHOR")
def shares_a_hex(who: n.Ref, anchor: Anchor) -> n.Condition | None:
    return is_so(who, True, near((0, 0), anchor))


@phrase("FACT", "WHO is NEXT_TO:closeness BOUNDS ANY_NUMBER:kind")
def is_near_so_many(
    who: n.Ref, closeness: tuple[int, int], bounds: Bounds, kind: n.Kind, text: str
) -> n.Condition | None:
    around = n.Near(marked(who, single=True), *closeness)
    if (
        " any " in text.casefold()
        or kind.placed
        or (closeness[0] == 0 and not n.find(kind, n.Side))
    ):
        return None
    return there_are((n.Kind((*kind.tests, around)), bounds))


@phrase("FACT", "WHOSE:who STAT is BOUNDS")
def stat_within(who: n.Ref, stat: str, bounds: Bounds) -> n.Condition:
    return n.Is(who, (n.StatWithin(stat, *bounds),))


@phrase("FACT", "WHO has (more|higher) STAT than ASIDE")
def has_more(who: n.Ref, stat: str, aside: n.Ref) -> n.Condition:
    return _exceeds(who, apart_from(who, aside), stat)


@phrase("FACT", "WHO has (less|lower) STAT than ASIDE")
def has_less(who: n.Ref, stat: str, aside: n.Ref) -> n.Condition:
    return _exceeds(apart_from(who, aside), who, stat)


def _exceeds(more: n.Ref, less: n.Ref, stat: str) -> n.Condition:
    first, second = (n.StatOf(marked(each, single=True), stat) for each in (more, less))
    return n.Within(n.Sum((first, n.Scaled(second, -1))), 1)


table(
    "HAPPENED",
    {
        "(dies | is (killed|destroyed|defeated)) [this way | from (this|that) [dmg]]": SLAIN,
        "leaves play | (drops|falls|is reduced) to ZERO life": SLAIN,
        "survives | (is|'s) still (alive|standing) | (doesn't|does not) die": n.Not(GONE),
        "[has] moved this turn": n.Status("moved"),
        "(hasn't moved|has not moved|didn't move|did not move) this turn": n.Not(n.Status("moved")),
    },
)


@phrase(
    "FACT",
    "WHO HAPPENED:test",
    "(that|this|the dmg) [dmg|spell|ability] ((kills|destroys|defeats) WHO"
    " | finishes WHO off | (reduces|brings|drops) WHO to ZERO:_ life)",
)
def happened(who: n.Ref, at: Span, test: n.Test = SLAIN, _: int = 0) -> n.Condition | None:
    """A line that opens "If this unit dies," has a trigger: nothing could have killed it yet."""
    return None if test == SLAIN and at[0] <= len("If ") else n.Is(who, (test,))


@phrase("FACT", "HEX BE [a|an] TERRAINS [hex]")
def hex_is(hex: n.Ref, be: bool, terrains: tuple[str, ...]) -> n.Condition | None:
    return is_so(hex, be, (n.OnTerrain(terrains),))


table("BE", {"ends [its move|the move]": True})


@phrase(
    "FACT",
    "WHO (takes|is dealt) [any] dmg (this way | from this [spell|ability])",
    "any dmg (is|was) dealt [this way]",
)
def was_hurt(who: n.Ref | None = None) -> n.Condition | None:
    hurt = n.Within(n.Fact("damage"), 1)
    if who is None:
        return hurt
    return About(who, hurt) if isinstance(named(who), Pronoun) else None


@phrase(
    "FACT", "(either WHO:first or | both WHO:first and | neither WHO:first nor) WHO:second BE STATE"
)
@phrase("FACT", "WHO:first or WHO:second BE STATE")
def of_two(first: n.Ref, second: n.Ref, be: bool, state: Tests, text: str) -> n.Condition | None:
    word = text.split()[0].casefold()
    one, other = (is_so(who, word != "neither", state) for who in (first, second))
    if not (be and one and other) or generic_kind(first) or generic_kind(second):
        return None
    return joined(one, "and" if word in ("both", "neither") else "or", other)
