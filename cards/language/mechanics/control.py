"""Which player a unit fights for: "Gain control of target enemy for 2 turns"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.draft_durations import FOR_GOOD
from cards.language.drafts import SUBJECT, Effects, While, hinted, marked, named
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.returning import Life, Return
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Controlled(n.Trait):
    """The source's player controls it, or else that player's opponent. The newest counts."""

    by_you: bool = True
    player: int = 0
    """Filled in as it is given."""

    def can_be_passive(self) -> bool:
        return False

    def hint(self) -> n.Hint | None:
        return "other" if self.by_you else None

    def search_words(self) -> tuple[str, ...]:
        return ("control",)


@describes(Controlled)
def _controlled_words(trait: Controlled, say: Wording) -> str:
    return "is under your control" if trait.by_you else "is under your opponent's control"


@dataclass(frozen=True, slots=True)
class ExchangeControl(n.Lasting):
    """If either has left play, or they are on one side, nothing happens."""

    first: n.Ref
    second: n.Ref
    duration: n.Duration = None

    def search_words(self) -> tuple[str, ...]:
        return ("control",)


@describes(ExchangeControl)
def _exchange_words(effect: ExchangeControl, say: Wording) -> str:
    pair = f"{say.ref(effect.first)} and {say.ref(effect.second)}"
    return f"the players exchange control of {pair} {say.duration(effect.duration)}"


add_search_word(260, "control", "changes who controls a unit")

_GAIN = "(gain~|take~|seize~|assume~|get~)"
_OPPONENT = "(your|an|the) opponent"


@phrase(
    "ORDER",
    f"[you] {_GAIN} control (of|over) OBJECT:who [DURATION]",
    "[you] control OBJECT:who DURATION",
    "(steal | mind [-] control | take over) OBJECT:who [DURATION]",
)
def gain_control(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Controlled(),), hinted(who, "other"), duration)


@phrase("DEEDS", "you control OBJECT:who (while | [for] as long as) CONDITION")
def control_while(who: n.Ref, condition: n.Condition, at: Span) -> Effects:
    return (While(condition, gain_control(who), at),)


@phrase("ORDER", f"[you] permanently {_GAIN} control (of|over) OBJECT:who")
def gain_control_for_good(who: n.Ref) -> Effects:
    return gain_control(who, FOR_GOOD)


@phrase("STATEMENT", f"{_OPPONENT} {_GAIN} control (of|over) OBJECT:who [DURATION]")
@phrase(
    "ORDER",
    f"give control of OBJECT:who to {_OPPONENT} [DURATION]",
    f"give {_OPPONENT} control of OBJECT:who [DURATION]",
)
@phrase("STATEMENT", f"control of OBJECT:who (passes|goes|switches) to {_OPPONENT} [DURATION]")
def give_control(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Controlled(False),), who, duration)


table("WHOSE_SIDE", {"your": True, f"{_OPPONENT} 's | the enemy ['s]": False})


@phrase(
    "PREDICATE",
    "(come~|is|are|fall~) under WHOSE_SIDE:yours control [DURATION]",
    "(join~ | fight~ (on|for) | (switches|switch|defect~) to) WHOSE_SIDE:yours "
    "(side|team) [DURATION]",
    "(fight~ for you | become~ (your|an) ally | (is|are|become~) yours) [DURATION]",
)
def changes_sides(yours: bool = True, duration: n.Duration = None) -> Effects:
    return give((Controlled(yours),), SUBJECT, duration)


@phrase(
    "ORDER",
    "(exchange|swap|switch|trade) control of WHO:first (and|with|for) WHO:second [DURATION]",
)
def exchange(first: n.Ref, second: n.Ref, duration: n.Duration = None) -> Effects:
    return (ExchangeControl(marked(first, single=True), marked(second, single=True), duration),)


@phrase("STATEMENT", "WHO (switches|changes) sides [DURATION]")
def switches_sides(who: n.Ref, duration: n.Duration = None) -> Effects | None:
    tests = getattr(named(who), "kind", n.Kind()).tests
    if ENEMY in tests:
        return gain_control(who, duration)
    return give_control(who, duration) if named(who) == n.This() or ALLY in tests else None


@phrase("CLAUSES", "CLAUSE under your control [ENTRY_HEX:where] [[,] NEW_LIFE:life]")
def under_your_control(
    clause: Clause, where: n.Ref | None = None, life: Life | None = None
) -> Clause | None:
    match clause.effects:
        case (Return(fallen) as back,) if not (where and back.where):
            back = Return(fallen, where or back.where, *(life or Life(back.life, back.half)))
            return Clause(together((back, *give((Controlled(),), n.Again(fallen), FOR_GOOD))))
    return None


add_examples(
    1700,
    "Control",
    spell("1 Use -Dominate; Range 2: Gain control of target enemy for 2 turns."),
    spell("1 Use -Turn Coats; Range 2: Exchange control of this unit and target enemy."),
    note="“Ally”, “enemy” and “your” follow a unit's controller. A spell resolves after the attack "
    "step, so a unit that it takes can first act in your next turn.",
)
