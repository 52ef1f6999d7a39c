"""Preventing DMG: "prevent the next 2 DMG that would be dealt to target unit"."""

from itertools import islice

from cards.engine.defences import ADJUSTMENTS, IncomingDamage, unspent_effects
from cards.engine.lasting import Effect
from cards.engine.mechanics.dice import ask_roll
from cards.engine.mechanics.stats import trait_scope
from cards.engine.registry import add_rules
from cards.engine.selecting import fits
from cards.engine.state import Hit, State
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.shields import Chance, Selective
from cards.language.stat_names import StatNames

add_rules("damage.prevent")

_WORDS = {
    "each": "against {} each time",
    "next": "against {} once",
    "total": "worth {}",
    "first": "against {} once a turn",
    "each turn": "worth {} each turn",
}


@handles(tree.Shield)
class ShieldHandler(TraitHandler[tree.Shield]):
    def words(self, trait: tree.Shield, stats: StatNames) -> str:
        size = "all" if trait.amount is None else trait.amount
        damage = f"{size} DMG{source_words(trait, stats)}"
        damage += f" of {trait.most} or less" if trait.most else ""
        damage += " on a roll" if trait.chance else ""
        return f"a shield {_WORDS[trait.spent].format(damage)}"

    def rules(self, trait: tree.Shield) -> tuple[str, ...]:
        return ("damage.prevent",)

    def refers_to_others(self, trait: tree.Shield) -> bool:
        return bool(trait.by)


def source_words(trait: Selective, stats: StatNames) -> str:
    words = f" from {trait.only}" if trait.only else ""
    return words + (f" by any {kind_words(tree.Kind(trait.by), stats)}" if trait.by else "")


def applies(damage: IncomingDamage, effect: Effect, trait: Selective) -> bool:
    return is_about(damage.before, damage.hit, effect, trait)


def is_about(state: State, hit: Hit, effect: Effect, trait: Selective) -> bool:
    """Whether this is DMG of the sort, and from a unit, that the trait is about."""
    scope = trait_scope(effect.origin, hit.victim)
    return is_by(hit, trait.only) and fits(state, scope, hit.dealer, trait.by)


def is_by(hit: Hit, means: str | None) -> bool:
    return means is None or hit.by.removesuffix("y") in means


@ADJUSTMENTS.register(20)
def prevent(damage: IncomingDamage) -> None:
    shields = unspent_effects(damage.table, damage.before, damage.hit.victim, "shield")
    if shields and damage.hit.unstoppable:
        damage.adjust(0, "which can't be prevented", "damage.prevent")
        return
    # Shields that never run out go first, so that the others are not spent needlessly.
    for effect in sorted(shields, key=_scarcity):
        if damage.amount and isinstance(effect.trait, tree.Shield):
            _apply_shield(damage, effect, effect.trait)


def _apply_shield(damage: IncomingDamage, effect: Effect, shield: tree.Shield) -> None:
    table, hit = damage.table, damage.hit
    if not applies(damage, effect, shield) or damage.amount > (shield.most or damage.amount):
        return
    if shield.chance and not _is_lucky(table, effect, shield.chance):
        return
    if shield.spent == "first":
        used = (hit.victim, f"{effect.name} of {effect.source}", effect.serial)
        if used in table.state.fired:
            return
        table.update(fired=table.state.fired | {used})
    size = damage.amount if shield.amount is None else shield.amount * effect.copies
    if shield.spent == "each turn":
        size = _spend_points(damage, effect, size)
    prevented = min(max(damage.amount - shield.least, 0), size)
    damage.adjust(-prevented, f"less {prevented} prevented by {effect.name}", *effect.rules)
    if _can_be_used_up(effect):
        left = size - prevented if shield.spent == "total" else 0
        rest = [effect._replace(trait=tree.changed(shield, amount=left))] if left else []
        table.put(table.state.units[hit.victim].without(effect, *rest))


def _is_lucky(table: Table, effect: Effect, chance: Chance) -> bool:
    shown = ask_roll(table, effect.origin, chance.dice, chance.sides)
    return chance.least <= shown <= chance.most


def _spend_points(damage: IncomingDamage, effect: Effect, size: int) -> int:
    """How many of the turn's points are spent on this hit. Each is noted until the turn ends."""
    fired, name = damage.table.state.fired, f"{effect.name} of {effect.source}"
    points = ((damage.hit.victim, f"{name}, point {each}", effect.serial) for each in range(size))
    spent = set(islice((each for each in points if each not in fired), damage.amount))
    damage.table.update(fired=fired | spent)
    return len(spent)


def _can_be_used_up(effect: Effect) -> bool:
    shield = effect.trait
    if not isinstance(shield, tree.Shield):
        return False
    return shield.spent == "next" or (shield.spent == "total" and shield.amount is not None)


def _scarcity(effect: Effect) -> tuple[bool, bool]:
    return _can_be_used_up(effect), getattr(effect.trait, "spent", "") in ("first", "each turn")
