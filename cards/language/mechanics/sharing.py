"""An amount that the controller divides: "3 DMG divided among up to three target enemies"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects
from cards.language.listings import add_examples, spell
from cards.language.phrases.registry import phrase, same_as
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


_HOW = "[[,] (as | however | [in] any way | how) you (choose|like|wish|want|see fit) [,]]"
_AMONG = f"{_HOW} (among|between|amongst|across|over) SHARERS:who {_HOW}"
_DIVIDED = "(divided|split [up]|spread|shared|distributed)"
_DIVIDE = "(divide|split|distribute|spread|share [out])"
_TOTAL = "[a total of | up to] AMOUNT"

same_as("SHARERS", "GROUP:it", "CHOSEN_SEVERAL:it")


@phrase(
    "ORDER",
    f"deal [a total of] AMOUNT dmg [in total|total] [,] {_DIVIDED} {_AMONG}",
    f"deal [a total of] AMOUNT dmg to SHARERS:who , {_DIVIDED} [(among|between) them] {_HOW}",
    f"({_DIVIDE} | deal a total of) AMOUNT dmg {_AMONG}",
)
@phrase("STATEMENT", f"(this unit|the caster) deals AMOUNT dmg [,] {_DIVIDED} {_AMONG}")
def share_damage(amount: n.Amount, who: n.Ref) -> Effects:
    return (Share(who, amount),)


@phrase(
    "ORDER",
    f"(restore|heal) {_TOTAL} (life|dmg) [in total|total] [,] {_DIVIDED} {_AMONG}",
    f"(restore|heal) {_TOTAL} life to SHARERS:who , {_DIVIDED} {_HOW}",
    f"({_DIVIDE} | (restore|heal) a total of) AMOUNT"
    f" (life [of healing] | [points of] healing) {_AMONG}",
)
@phrase("STATEMENT", f"SHARERS:who (regain|heal|recover) {_TOTAL} life , {_DIVIDED} {_HOW}")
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
