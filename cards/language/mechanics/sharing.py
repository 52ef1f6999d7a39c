"""An amount that the controller divides: "3 DMG divided among up to three target enemies"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects
from cards.language.listings import add_examples, spell
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Share(n.Effect):
    """DMG, or Life to regain, divided among the units as it resolves."""

    who: n.Ref
    amount: n.Amount
    heals: bool = False

    def search_words(self) -> tuple[str, ...]:
        return ("heal",) if self.heals else ("damage",)


@describes(Share)
def _share_words(effect: Share, say: Wording) -> str:
    what = say.much(effect.amount, "Life to regain" if effect.heals else "DMG")
    return f"divide {what} as you choose among {say.ref(effect.who)}"


_HOW = "[as you (choose|like|wish) | (however|any way) you (choose|like|want)]"
_AMONG = f"{_HOW} (among|between|amongst) GROUP:who {_HOW}"


@phrase("ORDER", f"deal AMOUNT dmg [,] (divided|split) {_AMONG}")
@phrase("ORDER", f"(divide|split|distribute) AMOUNT dmg {_AMONG}")
def share_damage(amount: n.Amount, who: n.Ref) -> Effects:
    return (Share(who, amount),)


@phrase("ORDER", f"(restore|heal) AMOUNT life [,] (divided|split) {_AMONG}")
@phrase("ORDER", f"(divide|split|distribute) AMOUNT (life | [points of] healing) {_AMONG}")
def share_life(amount: n.Amount, who: n.Ref) -> Effects:
    return (Share(who, amount, True),)


add_examples(
    125,
    "Damage and Life",
    spell(
        "1 Use -Split Bolt; Range 3: Deal 4 DMG divided as you choose among up to two target "
        "enemies.",
        note="You divide it as it resolves.",
    ),
)
