"""Attacks that can't miss. `combat.AttackStats` reads it."""

from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.attack_bonuses import SureHit
from cards.language.stat_names import StatNames


@handles(SureHit)
class SureHitHandler(TraitHandler[SureHit]):
    def words(self, trait: SureHit, stats: StatNames) -> str:
        return "attacks that can't miss"

    def rules(self, trait: SureHit) -> tuple[str, ...]:
        return ("effect.protect",)
