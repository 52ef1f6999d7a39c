"""What a unit is able to do: "that has spells", "that can't move"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.mechanics.forbidding import Forbidden
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import CANT, phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class HasSpells(n.Test):
    """Its card has a spell, with uses left or not."""


@describes(HasSpells)
def _has_spells_words(test: HasSpells, say: Wording) -> str:
    return "with a spell on its card"


@dataclass(frozen=True, slots=True)
class HasUses(n.Test):
    """A spell on its card has a use left."""


@describes(HasUses)
def _has_uses_words(test: HasUses, say: Wording) -> str:
    return "with a use of a spell left"


@dataclass(frozen=True, slots=True)
class Banned(n.Test):
    """An effect says that it can't do this at all. Being engaged or attached is no such effect."""

    action: Forbidden


@describes(Banned)
def _banned_words(test: Banned, say: Wording) -> str:
    return f"under an effect that says it can't {test.action}"


_A_SPELL = "(spells | (a|any|at least one) spell | any spells)"

table(
    "QUALIFIER",
    {
        f"(with | (that|who) (has|have)) {_A_SPELL}": (HasSpells(),),
        f"(with | (that|who) (has|have)) no spells | without {_A_SPELL}": (n.Not(HasSpells()),),
    },
)
table(
    "FACT_OF_SPELLS",
    {f"has {_A_SPELL}": (HasSpells(),), "has no spells": (n.Not(HasSpells()),)},
)
table(
    "FACT_OF_SPELLS",
    {
        "has (no spell uses (left|remaining) | used [up] all [of] its spells)"
        " | is out of spell uses": (n.Not(HasUses()),),
        "[still] has [any] spell uses (left|remaining)": (HasUses(),),
    },
)
table("BANNABLE", {"move": (Banned("move"),), "attack": (Banned("attack"),)})


@phrase("FACT", f"WHO (FACT_OF_SPELLS:tests | {CANT} BANNABLE:tests)")
def is_able(who: n.Ref, tests: Tests) -> n.Condition:
    return n.Is(who, tests)


@phrase("QUALIFIER", f"(that|who) {CANT} BANNABLE:tests")
def unable(tests: Tests) -> Tests:
    return tests
