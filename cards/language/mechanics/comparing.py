"""Comparing units: "the enemy with the lowest Life", "with more Life than this unit"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import UNSAID, About, Pronoun, apart_from, marked, mention
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.amounts import measured
from cards.language.mechanics.lines import InLine
from cards.language.mechanics.relations import InReachOf
from cards.language.mechanics.stats import StatChange
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Foremost(n.Test):
    """No unit that passed the tests before it beats it. It is the last test of a `Chosen`.

    `stat` is the key of a stat, "missing life", or "distance" from the source.
    """

    stat: str
    highest: bool


@describes(Foremost)
def _foremost_words(test: Foremost, say: Wording) -> str:
    if test.stat == "distance":
        return f"{'furthest from' if test.highest else 'nearest to'} this unit"
    return f"with the {'highest' if test.highest else 'lowest'} {say.stat(test.stat)}"


@dataclass(frozen=True, slots=True)
class Compared(n.Test):
    """Its stat is higher, or lower, than that of one unit."""

    stat: str
    higher: bool
    than: n.Ref
    or_equal: bool = False


@describes(Compared)
def _compared_words(test: Compared, say: Wording) -> str:
    way = "higher" if test.higher else "lower"
    way = f"no {'lower' if test.higher else 'higher'}" if test.or_equal else way
    return f"{way} in {say.stat(test.stat)} than {say.ref(test.than)}"


@dataclass(frozen=True, slots=True)
class BelowHalf(n.Test):
    """Its Life is less than half its printed Life or, if `inclusive`, just half."""

    inclusive: bool = False


@describes(BelowHalf)
def _below_half_words(test: BelowHalf, say: Wording) -> str:
    return f"{'at or ' * test.inclusive}below half its printed Life"


table("HIGHEST", {"highest | most | greatest": True, "lowest | least | fewest": False})
table("HIGHER", {"more | higher | greater": True, "less | lower | fewer": False})
table(
    "FOREMOST",
    {
        "nearest | closest": Foremost("distance", False),
        "furthest | farthest | most distant": Foremost("distance", True),
        "most [badly] (wounded|damaged|injured|hurt)": Foremost("missing life", True),
    },
)


@phrase("CHOSEN", "the FOREMOST:test ONE:kind", "whichever ONE:kind is [the] FOREMOST:test")
def foremost(test: Foremost, kind: n.Kind, at: Span) -> n.Ref:
    """The controller breaks a tie. The source is never the unit nearest to itself."""
    others = (n.Not(n.Among(n.This())),) * (test.stat == "distance" and not n.find(kind, n.Side))
    return mention(n.Chosen(n.Kind((*others, *kind.tests, test))), at)


@phrase(
    "CHOSEN",
    "(the ONE:kind (with|that has) | whichever ONE:kind has) the HIGHEST [remaining|current] STAT"
    " [left|remaining] [QUALIFIERS]",
)
def with_the_most(
    kind: n.Kind, highest: bool, stat: str, at: Span, qualifiers: Tests = ()
) -> n.Ref:
    return foremost(Foremost(stat, highest), n.Kind(kind.tests + qualifiers), at)


@phrase("CHOSEN", "the first ONE:kind")
def first_in_line(kind: n.Kind, at: Span) -> n.Ref | None:
    is_in_line = any(isinstance(test, InLine) for test in kind.tests)
    return foremost(Foremost("distance", False), kind, at) if is_in_line else None


@phrase("ASIDE", "the FOREMOST:test ONE:kind")
def foremost_aside(test: Foremost, kind: n.Kind, at: Span) -> n.Ref:
    return marked(foremost(test, kind, at), standing="aside")


@phrase("QUALIFIER", "(with|that has|that have) [a] HIGHER STAT than ASIDE ['s|has|does]")
def compared(higher: bool, stat: str, aside: n.Ref) -> Tests:
    return (Compared(stat, higher, marked(aside, single=True)),)


@phrase("QUALIFIER", "with HIGHER STAT")
def compared_with_source(higher: bool, stat: str) -> Tests:
    return (Compared(stat, higher, UNSAID),)


@phrase("CHOSEN", "a random ONE:kind", "(a|an|one) ONE:kind [chosen] at random")
def at_random(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Chosen(kind, at_random=True), at)


_HALF = "half [of] [its|their] [starting|printed|maximum|max] life [left|remaining]"
table(
    "SITUATION",
    {
        f"(below|under|(at|with) less than) {_HALF}": (BelowHalf(),),
        f"at or below {_HALF} | (at|with) {_HALF} or (less|lower|below)": (BelowHalf(True),),
        f"(above|over|(at|with) more than) {_HALF}": (n.Not(BelowHalf(True)),),
    },
)


@phrase("FACT", f"WHO has less than {_HALF}")
def has_less_than_half(who: n.Ref) -> n.Condition:
    return n.Is(who, (BelowHalf(),))


@phrase("FACT", f"WHO has {_HALF} or (less|lower)")
def has_half_or_less(who: n.Ref) -> n.Condition:
    return n.Is(who, (BelowHalf(True),))


def outnumbers(more: n.Each, fewer: n.Each) -> n.Condition:
    return n.Within(n.Sum((n.Count(more), n.Scaled(n.Count(fewer), -1))), 1)


@phrase(
    "FACT",
    "CONTROLS:side HIGHER MANY than (you|your opponent) [do|does|control~]",
)
def controls_more(side: n.Side, higher: bool, many: n.Kind) -> n.Condition | None:
    if n.find(many, n.Side):
        return None
    sides = (side, YOURS if side == ENEMY else ENEMY)
    counts = [anywhere(n.Kind((each, *many.tests))) for each in sides]
    return outnumbers(*(counts if higher else counts[::-1]))


@phrase("BARE_THIS", "this")
def bare_this(at: Span) -> n.Ref | None:
    """Later in a line, "this" may be a unit that was just named."""
    return mention(n.This(), at) if at[0] <= len("As long as ") else None


@phrase(
    "FACT",
    "(WHO | BARE_THIS:who) (is|'s) (your|the) (only|last) [remaining|surviving] ONE [left|alive]",
)
def is_the_only(who: n.Ref, one: n.Kind, text: str) -> n.Condition | None:
    tests = one.tests + (YOURS,) * ("s your " in text.casefold())
    if n.Side("ally") in tests or ENEMY in tests:
        return None
    alone = n.Within(n.Count(anywhere(n.Kind(tests))), 1, 1)
    if not tests:
        return None
    own = tuple(test for test in tests if not n.find(test, Pronoun))  # It is "in its hex".
    return n.Joined("and", (n.Is(who, own), alone)) if own else About(who, alone)


_UNCHANGED_BY_PASSIVES = ("life", "missing life", "printed life", "hexes moved")


def stats_read(program: object) -> set[str]:
    """Those that passives can change. The other unit in an attack is tested only then."""
    nodes = n.walk(program, into_quotes=False)
    sorts = n.StatOf | n.StatWithin | Compared | InReachOf
    readers = [each for each in nodes if isinstance(each, sorts)]
    if not (readers := [each for each in readers if each.stat not in _UNCHANGED_BY_PASSIVES]):
        return set()
    changes = (node for node in nodes if isinstance(node, StatChange))
    of_the_foe = {id(each) for change in changes for each in n.walk(change.against)}
    return {each.stat for each in readers if id(each) not in of_the_foe}


@phrase("CHOSEN", "your FOREMOST:test ONE:kind")
def your_foremost(test: Foremost, kind: n.Kind, at: Span) -> n.Ref:
    is_near = test.stat == "distance"
    side = () if ALLY in kind.tests else (ALLY if is_near else YOURS,)
    return foremost(test, n.Kind((*side, *kind.tests)), at)


@phrase(
    "CHOSEN",
    "the ONE:kind [that is] FOREMOST:test [(to|from) (this unit|the caster|you)] [QUALIFIERS]",
)
def foremost_after(kind: n.Kind, test: Foremost, at: Span, qualifiers: Tests = ()) -> n.Ref:
    return foremost(test, n.Kind(kind.tests + qualifiers), at)


@phrase("CHOSEN", "the HIGHEST [-] STAT ONE:kind")
def foremost_before(highest: bool, stat: str, kind: n.Kind, at: Span) -> n.Ref:
    return with_the_most(kind, highest, stat, at)


@phrase(
    "CHOSEN", "(the ONE:kind [that is] | whichever ONE:kind is) missing the most life [QUALIFIERS]"
)
def missing_the_most(kind: n.Kind, at: Span, qualifiers: Tests = ()) -> n.Ref:
    return with_the_most(kind, True, "missing life", at, qualifiers)


table("OR_EQUAL", {"or equal to": True})


@phrase(
    "COMPARISON",
    "STAT [is] (HIGHER than [OR_EQUAL] | EQUAL_OR:or_equal HIGHER than) WHOSE:than [STAT:same]",
)
def comparison(
    stat: str, higher: bool, than: n.Ref, same: str = "", or_equal: bool = False
) -> Tests | None:
    test = Compared(stat, higher, measured(than), or_equal)
    return (test,) if same in ("", stat) else None


table("EQUAL_OR", {"equal to or": True})
same_as("QUALIFIER", "(with [a|an]|whose) COMPARISON:it")


@phrase("FACT", "WHOSE:who COMPARISON:tests")
def compares(who: n.Ref, tests: Tests) -> n.Condition:
    return n.Is(who, apart_from(who, tests))


@phrase(
    "FACT",
    "there are HIGHER MANY:first than MANY:second",
    "HIGHER MANY:first than MANY:second are STATE",
)
def more_than(higher: bool, first: n.Kind, second: n.Kind, state: Tests = ()) -> n.Condition:
    """A place at the end is said of both."""
    where = tuple(e for e in second.tests if isinstance(e, n.Place) and not first.placed) + state
    counts = [n.Each(n.Kind(first.tests + where)), n.Each(n.Kind(second.tests + state))]
    return outnumbers(*(counts if higher else counts[::-1]))


@dataclass(frozen=True, slots=True)
class Akin(n.Test):
    """It has a creature type, or the faction, that one unit has."""

    by: Literal["type", "faction"]
    to: n.Ref


@describes(Akin)
def _akin_words(test: Akin, say: Wording) -> str:
    return f"sharing a {test.by} with {say.ref(test.to)}"


table("KINSHIP", {"[creature] type": "type", "faction": "faction"})


@phrase("QUALIFIER", "((that|who) share~ | sharing) (a|its) KINSHIP:by with ASIDE")
@phrase("SITUATION", "of the same KINSHIP:by as ASIDE")
def akin(by: Literal["type", "faction"], aside: n.Ref) -> Tests:
    return (Akin(by, marked(aside, single=True)),)


add_examples(
    235,
    "Who is affected",
    spell(
        "2 Uses -Seeker; Range 3: Deal 2 DMG to the enemy with the lowest Life.",
        note="“The nearest enemy” and “the most wounded ally” work too. You break a tie.",
    ),
    spell("2 Uses -Wild Bolt; Range 3: Deal 2 DMG to a random enemy."),
    ability("-Underdog: This unit gets +2 DMG against enemies with more Life than this unit."),
    spell("1 Use -Mercy; Range 2: Each ally below half Life regains 3 Life."),
)
