"""Units as another unit sees them: "its allies", "its explorer", "within its Reach"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import UNSAID, Pick, Pronoun, filled, marked, mention, named
from cards.language.listings import add_examples, spell
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class OnSideOf(n.Test):
    """It has the same controller as one unit."""

    who: n.Ref


@describes(OnSideOf)
def _side_words(test: OnSideOf, say: Wording) -> str:
    return f"on the same side as {say.ref(test.who)}"


@dataclass(frozen=True, slots=True)
class InReachOf(n.Place):
    """It is no further from one unit than that unit's Reach."""

    who: n.Ref

    stat = "reach"


@describes(InReachOf)
def _reach_words(test: InReachOf, say: Wording) -> str:
    return f"in {say.stat('reach')} of {say.ref(test.who)}"


@dataclass(frozen=True, slots=True)
class OnGroundOf(n.Test):
    """Its hex has the same terrain as that of one unit."""

    who: n.Ref


@describes(OnGroundOf)
def _ground_words(test: OnGroundOf, say: Wording) -> str:
    return f"on the same terrain as {say.ref(test.who)}"


def _one(who: n.Ref) -> n.Ref:
    return marked(who, standing="aside", single=True)


@phrase("ITS_ALLIES", "ANOTHERS:who MANY:kind")
def its_allies(who: n.Ref, kind: n.Kind) -> n.Kind | None:
    """In "its adjacent allies", they are adjacent to it."""
    if ALLY not in kind.tests:
        return None
    rest = filled(tuple(test for test in kind.tests if test != ALLY), UNSAID, who)
    return n.Kind((OnSideOf(who), n.Not(n.Among(who)), *rest))


@phrase("ANOTHERS", "its", "PRONOUN 's")
def anothers(at: Span, pronoun: Pronoun | None = None) -> n.Ref:
    return _one(mention(pronoun or Pronoun("it"), at))


@phrase("WHO", "[each of | all [of]] ITS_ALLIES:kind")
def each_of_its_allies(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Each(kind), at)


@phrase("A_UNIT", "(one|any) of ITS_ALLIES:kind")
def one_of_its_allies(kind: n.Kind) -> n.Kind:
    return kind


@phrase("SOME", "none of ITS_ALLIES:kind")
def none_of_its_allies(kind: n.Kind) -> tuple[n.Kind, Bounds]:
    return kind, (0, 0)


@phrase("WHO", "ANOTHERS:who [controller 's] explorer")
def its_explorer(who: n.Ref, at: Span) -> n.Ref:
    return marked(mention(n.Each(n.Kind((n.Role("explorer"), OnSideOf(who)))), at), titled=True)


@phrase("POSITION", "(in|within) (WHOSE:who reach | reach of WHO)")
def in_reach(who: n.Ref) -> Tests | None:
    """An attack "within its Reach" has a phrase of its own."""
    return None if named(who) == Pronoun("it") else (InReachOf(_one(who)),)


@phrase("SITUATION", "[standing] (in|on) the same [(type|kind) of] terrain as WHO")
def on_the_same_ground(who: n.Ref) -> Tests:
    return (OnGroundOf(_one(who)),)


@phrase("FACT", "WHO:first and WHO:second are (in|on) the same [(type|kind) of] terrain")
def share_ground(first: n.Ref, second: n.Ref) -> n.Condition:
    return n.Is(first, on_the_same_ground(second))


@phrase("SITUATION", "engaged with WHO")
@phrase("QUALIFIER", "that WHO (is|'s) engaged with")
def engaged_with_ours(who: n.Ref) -> Tests | None:
    """Only of a unit that is sure to be the controller's, so that these are enemies."""
    picked = named(who)
    if not isinstance(picked, Pick) or not {ALLY, YOURS} & {*picked.kind.tests}:
        return None
    return ENEMY, n.Near(_one(who), 0, 0), n.Status("engaged")


add_examples(
    226,
    "Who is affected",
    spell(
        "1 Use -Panic; Range 3: Deal 2 DMG to target enemy and 2 DMG to each of its"
        " adjacent allies."
    ),
)
