"""Attacks that can't miss, or can't hit. `combat.AttackStats` reads them."""

from cards.engine.mechanics.stats import trait_scope
from cards.engine.passives import COUNTS_AGAINST
from cards.engine.scope import Origin
from cards.engine.selecting import fits
from cards.engine.state import State
from cards.engine.traits import TraitHandler, handles
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.attack_bonuses import SureHit, SureMiss
from cards.language.stat_names import StatNames


@handles(SureHit)
class SureHitHandler(TraitHandler[SureHit]):
    def words(self, trait: SureHit, stats: StatNames) -> str:
        whom = f" any {kind_words(tree.Kind(trait.foes), stats)}" if trait.foes else ""
        return f"attacks that can't miss{whom}"

    def refers_to_others(self, trait: SureHit) -> bool:
        return bool(trait.foes)

    def rules(self, trait: SureHit) -> tuple[str, ...]:
        return ("effect.protect",)


@COUNTS_AGAINST.register(SureHit)
def counts_against(
    state: State, trait: SureHit, origin: Origin, unit_id: str, other: str | None
) -> bool:
    scope = trait_scope(origin, unit_id)
    return not trait.foes or (other is not None and fits(state, scope, other, trait.foes))


@handles(SureMiss)
class SureMissHandler(TraitHandler[SureMiss]):
    is_gained = False

    def words(self, trait: SureMiss, stats: StatNames) -> str:
        return "can't be hit" if trait.against else "can't hit"

    def rules(self, trait: SureMiss) -> tuple[str, ...]:
        return ("effect.protect",)

    def topic(self, trait: SureMiss) -> str:
        return "is missed" if trait.against else "misses"
