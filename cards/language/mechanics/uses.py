"""Regaining and losing uses of spells."""

from dataclasses import dataclass
from typing import Literal

from cards.counting import counted
from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, filled
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

ALL_USES = 99_999


@dataclass(frozen=True, slots=True)
class ChangeUses(n.Effect):
    """Adds uses, or takes them if negative, from 0 up to the printed number.

    this: the spell or ability that is resolving. chosen: one of the unit's spells that it would
    change, picked by the controller. each: all of the unit's spells.
    """

    who: n.Ref
    amount: int
    which: Literal["this", "chosen", "each"]

    def search_words(self) -> tuple[str, ...]:
        return ("uses",)


@describes(ChangeUses)
def _change_uses_words(effect: ChangeUses, say: Wording) -> str:
    uses = "all uses" if abs(effect.amount) == ALL_USES else counted(abs(effect.amount), "use")
    change = f"{'regains' if effect.amount > 0 else 'loses'} {uses}"
    spells = {"chosen": "one of its spells, which you pick", "each": "each of its spells"}
    return f"{say.subject(effect.who)} {change} of {spells.get(effect.which, 'this ' + say.noun)}"


add_search_word(190, "uses", "gives or takes uses of a spell")


table("USES", {"(a|an) [spent] use": 1})
table("USES", {"all [of] [its|their|the] [spent|remaining] uses": ALL_USES})
same_as("USES", "NUMBER:it [spent] use~")


@phrase("STATEMENT", "this (spell|ability) (regains|gains|recovers) USES")
@phrase("ORDER", "(regain|gain|recover) USES of this (spell|ability)")
@phrase("STATEMENT", "this (spell|ability) gets (its use | USES) back | you get this use back")
@phrase("ORDER", "refund (this | this spell 's) use")
def regain_use(uses: int = 1) -> Effects:
    return (ChangeUses(n.This(), uses, "this"),)


table("USES_CHANGE", {"regain~|recover~|get~ back": 1, "lose~": -1})
table("WHICH_SPELLS", {"one of its spells | a spell": "chosen"})
table("WHICH_SPELLS", {"(each|all) of (its|their) spells": "each"})


@phrase("PREDICATE", "USES_CHANGE:sign USES (of|from|on) WHICH_SPELLS:which [of your choice]")
def change_uses(sign: int, uses: int, which: str) -> Effects:
    return (ChangeUses(SUBJECT, sign * uses, "each" if which == "each" else "chosen"),)


@phrase(
    "PREDICATE",
    "USES_CHANGE:sign all [of] [its|their|the] [spent|remaining] (spell uses"
    " | uses of (its|their) spells)",
)
def change_all_uses(sign: int) -> Effects:
    return change_uses(sign, ALL_USES, "each")


table("EACH_OR_ONE", {"each|all": "each", "one": "chosen"})


@phrase("STATEMENT", "EACH_OR_ONE:which of WHOSE:who spells [of your choice] USES_CHANGE:sign USES")
@phrase(
    "STATEMENT",
    "(name|choose|pick) one of WHOSE:who spells . (it|that spell) USES_CHANGE:sign USES",
)
def spells_change(who: n.Ref, sign: int, uses: int, which: str = "chosen") -> Effects:
    return filled(change_uses(sign, uses, which), SUBJECT, who)


@phrase("ORDER", "(remove|drain|take) USES from EACH_OR_ONE:which of WHOSE:who spells")
def remove_uses(uses: int, which: str, who: n.Ref) -> Effects:
    return spells_change(who, -1, uses, which)


@phrase("ORDER", "(restore|refresh) USES (of|to) (one of WHOSE:who spells | a spell of WHO)")
def restore_uses(uses: int, who: n.Ref) -> Effects:
    return (ChangeUses(who, uses, "chosen"),)


add_examples(
    1070,
    "Forbidding and protecting",
    spell("1 Use -Mind Burn; Range 3: Target enemy loses one use of each of its spells."),
)
