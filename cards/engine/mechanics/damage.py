"""Dealing DMG, ignoring Armor, and taking extra DMG."""

from collections.abc import Callable
from functools import partial

from cards.engine.amounts import FACTS, amount
from cards.engine.combat import HIT_CHANGES
from cards.engine.damage import deal
from cards.engine.defences import ADJUSTMENTS, IncomingDamage
from cards.engine.effects import CAN_BEGIN, EXECUTIONS
from cards.engine.mechanics.excess import EXCESS_DMG
from cards.engine.mechanics.results import DAMAGED, HIT, note_reached
from cards.engine.mechanics.shields import applies, source_words
from cards.engine.mechanics.stats import trait_scope
from cards.engine.passives import COUNTS_AGAINST, WHEN_GIVEN
from cards.engine.registry import Registry, add_rules
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import fits, units_of
from cards.engine.state import Hit, State
from cards.engine.subjects import announced_size, subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.triggers import EVENTS
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.multiplying import Doubling
from cards.language.stat_names import StatNames

add_rules("damage.pierce", "damage.extra")
EVENTS.add("damage", "{actor} deals DMG to {patient}")


#: What changes DMG that a spell or ability deals, before Armor. They apply in order of their keys.
DEALING_CHANGES: Registry[int, Callable[[Table, Hit], Hit]] = Registry("change to a dealing")


@EXECUTIONS.register(tree.Damage)
def deal_damage(table: Table, scope: Scope, effect: tree.Damage) -> None:
    dealers = [scope.origin.source]
    if effect.dealer:
        dealers = [unit.id for unit in subjects(table, scope, effect.dealer)]
    victims, size = subjects(table, scope, effect.who), announced_size(table, scope, effect.amount)
    hits = [hit_by(scope, dealer, unit.id, size) for dealer in dealers for unit in victims]
    if effect.ignores_armor or effect.pierces or effect.spares or effect.unstoppable:
        pierces = None if effect.ignores_armor else effect.pierces
        hits = [Hit(*hit[:4], pierces, effect.spares, effect.unstoppable) for hit in hits]
    deal_hits(table, scope, hits)


def hit_by(scope: Scope, dealer: str, victim: str, size: int) -> Hit:
    return Hit(dealer, victim, size, "spell" if scope.origin.is_spell else "ability")


def deal_hits(table: Table, scope: Scope, hits: list[Hit]) -> None:
    """Deals a spell's or an ability's DMG, all at once."""
    for order in sorted(DEALING_CHANGES):
        hits = [DEALING_CHANGES[order](table, hit) if hit.amount else hit for hit in hits]
    before, excess = table.state.units, table.excess
    scope.facts["damage"] = deal(table, hits, scope.origin.name, scope.take_rules())
    scope.facts[EXCESS_DMG] = table.excess - excess
    victims, after = [hit.victim for hit in hits], table.state.units
    note_reached(scope, HIT, victims)
    note_reached(scope, DAMAGED, [each for each in victims if after[each].life < before[each].life])


@ADJUSTMENTS.register(90)
def leave_one_life(damage: IncomingDamage) -> None:
    if damage.hit.spares:
        most = max(damage.table.state.units[damage.hit.victim].life - 1, 0)
        if damage.amount > most:
            damage.adjust(most - damage.amount, "but it can't kill", "damage.life")


@DEALING_CHANGES.register(10)
def add_potency(table: Table, hit: Hit) -> Hit:
    size = hit.amount
    for effect in table.state.effects_on(hit.dealer, "potency", hit.victim):
        trait = effect.trait
        if not (isinstance(trait, Potency) and isinstance(trait.amount, int)):
            continue
        if hit.by == "spell" or not trait.spells_only:
            more, victim = trait.amount * effect.copies, table.state.name(hit.victim)
            more = max(more, min(trait.least - size, 0)) if trait.least else more
            size += more
            table.say(f"{effect.name} gives {more:+} DMG against {victim}.", *effect.rules)
    return hit._replace(amount=max(size, 0))


@WHEN_GIVEN.register(Potency)
def fix_potency(state: State, scope: Scope, trait: Potency) -> tree.Trait:
    return tree.changed(trait, amount=amount(state, scope, trait.amount))


@handles(Potency)
class PotencyHandler(TraitHandler[Potency]):
    adds_up = True

    def words(self, trait: Potency, stats: StatNames) -> str:
        whom = (
            f" against any {kind_words(tree.Kind(trait.against), stats)}" if trait.against else ""
        )
        return (
            f"{trait.amount:+} DMG for its spells{' and abilities' * (not trait.spells_only)}{whom}"
        )

    def rules(self, trait: Potency) -> tuple[str, ...]:
        return ("effect.against",)

    def refers_to_others(self, trait: Potency) -> bool:
        return bool(trait.against)


@COUNTS_AGAINST.register(tree.Pierce)
@COUNTS_AGAINST.register(Potency)
def counts_against(
    state: State,
    trait: Potency | Doubling | tree.Pierce,
    origin: Origin,
    unit_id: str,
    other: str | None,
) -> bool:
    if not trait.against:
        return True
    return other is not None and fits(state, trait_scope(origin, unit_id), other, trait.against)


@CAN_BEGIN.register(tree.Damage)
def has_victim(state: State, scope: Scope, effect: tree.Damage) -> bool:
    return bool(units_of(state, scope, effect.who))


@FACTS.register("damage")
def damage_dealt(state: State, scope: Scope) -> int:
    scope.rely_on("effect.amounts")
    return scope.facts.get("damage", 0)


@handles(tree.Pierce)
class PierceHandler(TraitHandler[tree.Pierce]):
    adds_up = True

    def words(self, trait: tree.Pierce, stats: StatNames) -> str:
        return f"attacks that ignore {'all' if trait.amount is None else trait.amount} Armor"

    def rules(self, trait: tree.Pierce) -> tuple[str, ...]:
        return ("damage.pierce",)

    def refers_to_others(self, trait: tree.Pierce) -> bool:
        return bool(trait.against)


@HIT_CHANGES.register(10)
def ignore_armor(state: State, hit: Hit) -> Hit:
    total = 0
    for effect in state.effects_on(hit.dealer, "pierce", hit.victim):
        if isinstance(effect.trait, tree.Pierce):
            if effect.trait.amount is None:
                return hit._replace(pierces=None)
            total += effect.trait.amount * effect.copies
    return hit._replace(pierces=total) if total else hit


@handles(tree.Frailty)
class FrailtyHandler(TraitHandler[tree.Frailty]):
    adds_up = True

    def words(self, trait: tree.Frailty, stats: StatNames) -> str:
        damage = f"{'next ' * trait.once}DMG it takes{source_words(trait, stats)}"
        return f"a frailty that adds {trait.amount} to the {damage}"

    def rules(self, trait: tree.Frailty) -> tuple[str, ...]:
        return ("damage.extra",)

    def refers_to_others(self, trait: tree.Frailty) -> bool:
        return bool(trait.by)


def take_extra(damage: IncomingDamage, before_armor: bool) -> None:
    for effect in damage.effects("frailty"):
        trait = effect.trait
        if not isinstance(trait, tree.Frailty) or trait.before_armor != before_armor:
            continue
        if damage.amount and applies(damage, effect, trait):
            more = trait.amount * effect.copies
            damage.adjust(more, f"plus {more} for {effect.name}", *effect.rules)
            damage.spend(effect)


ADJUSTMENTS.add(-20, partial(take_extra, before_armor=True))
ADJUSTMENTS.add(10, partial(take_extra, before_armor=False))
