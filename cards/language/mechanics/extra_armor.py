"""Armor that counts only against some DMG: "+2 Armor against spells"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Traits
from cards.language.listings import ability, add_examples
from cards.language.mechanics.shields import Means, Sources, damage_from
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class ExtraArmor(n.Trait):
    amount: int
    only: Means | None = None
    by: tuple[n.Test, ...] = ()

    shared_verb = n.SharedVerb(1, "gets", "and")

    def hint(self) -> n.Hint | None:
        return "helped" if self.amount > 0 else "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("buff",) if self.amount > 0 else ("debuff",)


@describes(ExtraArmor)
def _extra_armor_words(trait: ExtraArmor, say: Wording) -> str:
    return f"{trait.amount:+} {say.stat('armor')} against {damage_from(trait, say)}"


@phrase("BONUS", "SIGN NUMBER armor (against|vs [.]|versus) (SOURCES:dmg | DMG)")
def armor_against(sign: int, number: int, dmg: Sources) -> Traits | None:
    """Armor against attacks is a plain change to the stat, which `foes` reads."""
    return None if dmg.only == "attacks" else (ExtraArmor(sign * number, *dmg),)


add_examples(
    1012,
    "Forbidding and protecting",
    ability("-Lead Lined: This unit gets +2 Armor against spells."),
)
