"""A unit whose DMG ignores Armor, or can't be prevented."""

from cards.engine.combat import HIT_CHANGES
from cards.engine.defences import ADJUSTMENTS, IncomingDamage
from cards.engine.mechanics.damage import DEALING_CHANGES
from cards.engine.mechanics.shields import is_by
from cards.engine.state import Hit, State
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.piercing import LeastDamage, Unstoppable
from cards.language.stat_names import StatNames


@handles(Unstoppable)
class UnstoppableHandler(TraitHandler[Unstoppable]):
    is_gained = False

    def words(self, trait: Unstoppable, stats: StatNames) -> str:
        return trait.in_words()

    def rules(self, trait: Unstoppable) -> tuple[str, ...]:
        return ("damage.pierce" if trait.what == "armor" else "damage.prevent",)


@HIT_CHANGES.register(12)
def press_hit(state: State, hit: Hit) -> Hit:
    for effect in state.effects_on(hit.dealer, "unstoppable"):
        trait = effect.trait
        if isinstance(trait, Unstoppable) and is_by(hit, trait.only):
            is_armor = trait.what == "armor"
            hit = hit._replace(pierces=None) if is_armor else hit._replace(unstoppable=True)
    return hit


@DEALING_CHANGES.register(40)
def press_dealing(table: Table, hit: Hit) -> Hit:
    return press_hit(table.state, hit)


@handles(LeastDamage)
class LeastDamageHandler(TraitHandler[LeastDamage]):
    is_gained = False

    def words(self, trait: LeastDamage, stats: StatNames) -> str:
        return trait.in_words()

    def rules(self, trait: LeastDamage) -> tuple[str, ...]:
        return ("damage.pierce",)


@HIT_CHANGES.register(13)
def set_least(state: State, hit: Hit) -> Hit:
    for effect in state.effects_on(hit.dealer, "leastdamage"):
        if isinstance(effect.trait, LeastDamage):
            hit = hit._replace(least=max(hit.least, effect.trait.least))
    return hit


@ADJUSTMENTS.register(5)
def leave_the_least(damage: IncomingDamage) -> None:
    least = damage.hit.least
    if damage.amount < least:
        damage.adjust(least - damage.amount, f"but at least {least}", "damage.pierce")
