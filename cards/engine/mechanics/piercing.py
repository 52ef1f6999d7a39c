"""A unit whose DMG ignores Armor, or can't be prevented."""

from cards.engine.combat import HIT_CHANGES
from cards.engine.mechanics.damage import DEALING_CHANGES
from cards.engine.mechanics.shields import is_by
from cards.engine.state import Hit, State
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.piercing import Unstoppable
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
