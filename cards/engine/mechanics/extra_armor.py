"""Armor that counts only against some DMG."""

from cards.engine.defences import ARMOR_CHANGES, IncomingDamage
from cards.engine.mechanics.shields import applies, source_words
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.extra_armor import ExtraArmor
from cards.language.stat_names import StatNames


@handles(ExtraArmor)
class ExtraArmorHandler(TraitHandler[ExtraArmor]):
    adds_up = True

    def words(self, trait: ExtraArmor, stats: StatNames) -> str:
        return f"{trait.amount:+} {stats['armor']} against DMG{source_words(trait, stats)}"

    def rules(self, trait: ExtraArmor) -> tuple[str, ...]:
        return ("effect.against",)

    def refers_to_others(self, trait: ExtraArmor) -> bool:
        return bool(trait.by)


@ARMOR_CHANGES.register(10)
def extra_armor(damage: IncomingDamage) -> int:
    total = 0
    for effect in damage.before.effects_on(damage.hit.victim, "extraarmor"):
        if isinstance(effect.trait, ExtraArmor) and applies(damage, effect, effect.trait):
            total += effect.trait.amount * effect.copies
            damage.rules += effect.rules
    return total
