"""What is left over: DMG beyond a unit's Life, and healing beyond its printed Life."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects, hinted
from cards.language.listings import add_examples, spell
from cards.language.mechanics.conditions import If
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import Regain
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Excess(n.Quantity):
    """Of the line's last DMG, after Armor, or of its last healing."""

    of_healing: bool = False


@describes(Excess)
def _excess_words(amount: Excess, say: Wording) -> str:
    return f"the {'healing' if amount.of_healing else 'DMG'} left over"


_EXCESS = "(excess|leftover|left over|surplus|overflow)"
_GOES = "(goes | carries [over] | spills [over] | passes | is (dealt|given|passed [on]))"

table(
    "EXCESS",
    {
        f"[any|the|all] ({_EXCESS}|overkill) dmg | (any|the) dmg left over": Excess(),
        "any (extra|remaining) dmg": Excess(),
        f"[any|the|all] {_EXCESS} (healing|life) | any (extra|remaining) healing": Excess(True),
        "(any|the) (healing|life) left over": Excess(True),
    },
)
table("SENTENCE", {f"[any] ({_EXCESS}|extra) (healing|life) is (lost|wasted)": ()})


@phrase("STATEMENT", f"EXCESS {_GOES} (to|onto|into) OBJECT:who")
@phrase("ORDER", "(deal|give) EXCESS to OBJECT:who")
@phrase("STATEMENT", "OBJECT:who (takes|regains|gains) EXCESS")
def carry_over(excess: Excess, who: n.Ref) -> Effects:
    """With none left over, no unit is picked for it."""
    effect = Regain(who, excess) if excess.of_healing else Damage(hinted(who, "other"), excess)
    return (If(n.Within(excess, 1), (effect,)),)


add_examples(
    530,
    "Counting",
    spell(
        "1 Use -Cleave; Range 2: Deal 12 DMG to target enemy. Any excess DMG is dealt to another "
        "enemy adjacent to it."
    ),
    spell(
        "1 Use -Overflow; Range 2: Target ally regains 6 Life. Any excess healing goes to "
        "this unit."
    ),
)
