"""Attacks that can't miss, or can't hit. `combat.AttackStats` reads them."""

from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.attack_bonuses import SureHit, SureMiss
from cards.language.stat_names import StatNames


@handles(SureHit)
class SureHitHandler(TraitHandler[SureHit]):
    def words(self, trait: SureHit, stats: StatNames) -> str:
        return "attacks that can't miss"

    def rules(self, trait: SureHit) -> tuple[str, ...]:
        return ("effect.protect",)


@handles(SureMiss)
class SureMissHandler(TraitHandler[SureMiss]):
    is_gained = False

    def words(self, trait: SureMiss, stats: StatNames) -> str:
        return "can't be hit" if trait.against else "can't hit"

    def rules(self, trait: SureMiss) -> tuple[str, ...]:
        return ("effect.protect",)

    def topic(self, trait: SureMiss) -> str:
        return "is missed" if trait.against else "misses"
