"""What a line has just done: "each enemy damaged this way", "the amount healed"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import About, Effects, Pronoun, mention, named
from cards.language.listings import add_examples, spell
from cards.language.mechanics.sequences import Clause, said_of
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Noun, Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

How = Literal["hit", "damaged", "healed"]


@dataclass(frozen=True, slots=True)
class Reached(n.Ref):
    """The units that the line has dealt with so far.

    hit: DMG was dealt to it, if only 0. damaged: it lost Life. healed: it regained some.
    """

    how: How


@describes(Reached)
def _reached_words(ref: Reached, say: Wording) -> str:
    return f"the units just {ref.how}"


@dataclass(frozen=True, slots=True)
class WasReached(n.Place):
    """A place: among those units, wherever they are."""

    units: Reached


@describes(WasReached)
def _was_reached_words(test: WasReached, say: Wording) -> str:
    return f"{test.units.how} by this"


@dataclass(frozen=True, slots=True)
class ReachedCount(n.Quantity):
    """How many of them pass the tests, those that have left play included."""

    units: Reached
    tests: Tests = ()


@describes(ReachedCount)
def _reached_count_words(amount: ReachedCount, say: Wording) -> str:
    return f"the number of {say.kind(n.Kind(amount.tests), plural=True)} just {amount.units.how}"


@dataclass(frozen=True, slots=True)
class LifeRegained(n.Quantity):
    """All the Life that the line's last healing gave back."""


@describes(LifeRegained)
def _regained_words(amount: LifeRegained, say: Wording) -> str:
    return "the Life just regained"


_THIS_WAY = "(this way | by this [spell|ability])"
table(
    "REACHED",
    {
        "hit | struck": Reached("hit"),
        "damaged | dealt dmg | hurt | that (takes|took) dmg | that (loses|lost) life": Reached(
            "damaged"
        ),
        "healed | that (regains|regained) life": Reached("healed"),
    },
)


@phrase("WHO", f"[each|every|any|all] NOUN [that (was|were|is|are)] REACHED {_THIS_WAY}")
def each_reached(noun: Noun, reached: Reached, at: Span, text: str) -> n.Ref | None:
    is_bare = text.split()[0].casefold() not in ("a", "an", "each", "every", "any", "all")
    if is_bare and noun.plural is False:
        return None
    return mention(n.Each(n.Kind((*noun.tests, WasReached(reached)))), at)


@phrase("ANY_REACHED", f"(a|an) NOUN [that (was|is)] REACHED {_THIS_WAY}")
def any_reached(noun: Noun, reached: Reached, at: Span, text: str) -> n.Ref | None:
    return each_reached(noun, reached, at, text)


@phrase("CLAUSE", "ANY_REACHED:who PREDICATES:effects")
def said_of_any(who: n.Ref, effects: Effects) -> Clause:
    """ "A unit damaged this way can't move" is said of them all."""
    return said_of(who, effects)


@phrase("COUNTED", f"NOUN REACHED {_THIS_WAY}")
@phrase("COUNTED", "NOUN (REACHED_SHORT:reached | (this [spell] | it) REACHES:reached)")
def count_reached(noun: Noun, reached: Reached) -> n.Amount:
    return ReachedCount(reached, noun.tests)


@phrase("COUNTED", f"one (REACHED {_THIS_WAY} | REACHED_SHORT:reached)")
def count_ones(reached: Reached) -> n.Amount:
    return ReachedCount(reached)


table("REACHED_SHORT", {"damaged | that (lost|loses) life": Reached("damaged")})
table("REACHED_SHORT", {"hit": Reached("hit"), "healed": Reached("healed")})
table("REACHES", {"hits": Reached("hit"), "heals": Reached("healed")})
table(
    "BASE",
    {
        "the [total] (amount (healed|regained|restored) | life (regained|restored|healed))"
        " [this way]": LifeRegained()
    },
)
table("COUNTED", {"[point~ of] life (regained|restored|healed) [this way]": LifeRegained()})

_THIS = "(that|this|the dmg) [dmg|spell|ability]"


@phrase(
    "FACT",
    f"{_THIS} ((brings|reduces|drops|takes) WHO [down] to ZERO:_ [life] | finishes WHO off)",
    "WHO (is reduced|drops|falls) to ZERO:_ life this way",
)
def is_slain(who: n.Ref, _: int = 0) -> n.Condition:
    return n.Is(who, (n.Status("slain"),))


@phrase("FACT", "(that|this) leaves WHO (with|at) STAT_WITHIN:tests")
def is_left_with(who: n.Ref, tests: Tests) -> n.Condition:
    return n.Is(who, tests)


@phrase("FACT", "(that|this) (brings|restores|heals|returns) WHO [back] to full [life]")
def is_made_whole(who: n.Ref) -> n.Condition:
    return n.Is(who, (WasReached(Reached("healed")), n.Not(n.Status("wounded"))))


@phrase(
    "FACT",
    "(any | any of (the|that|this)) dmg (gets|goes|got) (through|past) [[its] armor]",
    "(this|that) [spell] deals [any] dmg",
    "(this|that) [spell] (damages|wounds|hurts) WHO",
    "WHO (took dmg | was (damaged | dealt dmg) | is damaged | (loses|lost) [any] life)"
    " (this way | (from|by) this [spell|ability])",
    "WHO (took any dmg | (loses|lost) any life)",
)
def was_hurt(text: str, who: n.Ref | None = None) -> n.Condition | None:
    hurt = n.Within(n.Fact("damage"), 1)
    if who is None:
        return hurt
    return About(who, hurt) if _is_the_victim(who, text) else None


def _is_the_victim(who: n.Ref, text: str) -> bool:
    """With no "this way", "that ally" may be a unit that the line hasn't harmed."""
    word = named(who)
    is_tied = "this" in text.casefold().split()
    return isinstance(word, Pronoun) and (is_tied or word.word in ("it", "the target"))


@phrase("FACT", "WHO (takes|took) no dmg [this way | from (this|it)]")
def was_not_hurt(who: n.Ref, at: Span, text: str) -> n.Condition | None:
    is_the_victim = at[0] > len("If ") and _is_the_victim(who, text)
    return About(who, n.Within(n.Fact("damage"), 0, 0)) if is_the_victim else None


add_examples(
    520,
    "Counting",
    spell(
        "1 Use -Hymn; Range 2: Each unit regains 2 Life. This unit gets +1 ATK for each unit "
        "healed this way."
    ),
    spell(
        "1 Use -Hail; Range 2: Deal 1 DMG to each enemy. Each enemy damaged this way gets -1 Move "
        "for 2 turns.",
        note="A unit whose Armor stops all of the DMG is hit, but not damaged.",
    ),
)
