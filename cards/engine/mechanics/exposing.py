"""A unit whose Armor is ignored by attacks, or by spells."""

from cards.engine.defences import ADJUSTMENTS, IncomingDamage
from cards.engine.mechanics.shields import is_by
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.exposing import Exposed
from cards.language.stat_names import StatNames


@handles(Exposed)
class ExposedHandler(TraitHandler[Exposed]):
    is_gained = False

    def words(self, trait: Exposed, stats: StatNames) -> str:
        return trait.in_words()

    def rules(self, trait: Exposed) -> tuple[str, ...]:
        return ("damage.pierce",)


@ADJUSTMENTS.register(-1)
def expose(damage: IncomingDamage) -> None:
    """This is asked as the DMG arrives, since the hit may have been redirected."""
    traits = (effect.trait for effect in damage.effects("exposed"))
    if any(isinstance(each, Exposed) and is_by(damage.hit, each.only) for each in traits):
        damage.hit = damage.hit._replace(pierces=None)
