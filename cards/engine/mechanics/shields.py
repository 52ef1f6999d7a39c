"""Preventing DMG: "prevent the next 2 DMG that would be dealt to target unit"."""

from cards.engine.defences import ADJUSTMENTS, IncomingDamage, unspent_effects
from cards.engine.lasting import Effect
from cards.engine.registry import add_rules
from cards.engine.traits import TraitHandler, handles
from cards.language import tree
from cards.language.stat_names import StatNames

add_rules("damage.prevent")

_WORDS = {"each": "against {} each time", "next": "against {} once", "total": "worth {}"}


@handles(tree.Shield)
class ShieldHandler(TraitHandler[tree.Shield]):
    def words(self, trait: tree.Shield, stats: StatNames) -> str:
        size = "all" if trait.amount is None else trait.amount
        damage = f"{size} DMG from {trait.only}" if trait.only else f"{size} DMG"
        return f"a shield {_WORDS[trait.spent].format(damage)}"

    def rules(self, trait: tree.Shield) -> tuple[str, ...]:
        return ("damage.prevent",)


@ADJUSTMENTS.register(20)
def prevent(damage: IncomingDamage) -> None:
    shields = unspent_effects(damage.table, damage.before, damage.hit.victim, "shield")
    # Shields that never run out go first, so that the others are not spent needlessly.
    for effect in sorted(shields, key=_can_be_used_up):
        if damage.amount and isinstance(effect.trait, tree.Shield):
            _apply_shield(damage, effect, effect.trait)


def _apply_shield(damage: IncomingDamage, effect: Effect, shield: tree.Shield) -> None:
    table, hit = damage.table, damage.hit
    if shield.only not in (None, f"{hit.by}s"):
        return
    size = damage.amount if shield.amount is None else shield.amount * effect.copies
    prevented = min(damage.amount, size)
    damage.adjust(-prevented, f"less {prevented} prevented by {effect.name}", *effect.rules)
    if _can_be_used_up(effect):
        left = size - prevented if shield.spent == "total" else 0
        rest = [effect._replace(trait=tree.Shield(left, "total", shield.only))] if left else []
        table.put(table.state.units[hit.victim].without(effect, *rest))


def _can_be_used_up(effect: Effect) -> bool:
    shield = effect.trait
    if not isinstance(shield, tree.Shield):
        return False
    return shield.spent == "next" or (shield.spent == "total" and shield.amount is not None)
