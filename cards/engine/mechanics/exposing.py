"""A unit whose Armor is ignored by the attacks that hit it."""

from cards.engine.defences import ADJUSTMENTS, IncomingDamage
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.exposing import EXPOSED_WORDS, Exposed
from cards.language.stat_names import StatNames


@handles(Exposed)
class ExposedHandler(TraitHandler[Exposed]):
    is_gained = False

    def words(self, trait: Exposed, stats: StatNames) -> str:
        return EXPOSED_WORDS

    def rules(self, trait: Exposed) -> tuple[str, ...]:
        return ("damage.pierce",)


@ADJUSTMENTS.register(-1)
def expose(damage: IncomingDamage) -> None:
    """This is asked as the DMG arrives, since the hit may have been redirected."""
    if damage.hit.by == "attack" and damage.effects("exposed"):
        damage.hit = damage.hit._replace(pierces=None)
