"""Changing the Range of a unit's spells."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits
from cards.language.listings import ability, add_examples
from cards.language.mechanics.granting import give
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class SpellRange(n.Trait):
    amount: int

    def hint(self) -> n.Hint | None:
        return "helped" if self.amount > 0 else "harmed"

    def matters_only_in_own_turn(self) -> bool:
        return True

    def search_words(self) -> tuple[str, ...]:
        return ("buff",) if self.amount > 0 else ("debuff",)


@describes(SpellRange)
def _spell_range_words(trait: SpellRange, say: Wording) -> str:
    return f"has {trait.amount:+} Range on its spells"


@phrase("BONUS", "SIGN NUMBER (spell range | range (on|for|to|with) [all] [its|their] spells)")
def range_bonus(sign: int, number: int) -> Traits:
    return (SpellRange(sign * number),)


@phrase("STATEMENT", "SPELLS_OF:who (have|get|gain) SIGN NUMBER range [DURATION]")
@phrase("ORDER", "SHIFT:sign the range of SPELLS_OF:who by NUMBER [DURATION]")
@phrase("STATEMENT", "the range of SPELLS_OF:who is SHIFTED:sign by NUMBER [DURATION]")
def spell_range(
    sign: int, number: int, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects:
    return give(range_bonus(sign, number), who, duration)


add_examples(315, "Stats", ability("-Lens: Adjacent allies' spells have +1 Range."))
