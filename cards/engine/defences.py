"""What changes DMG on its way to a unit: who takes it, then Armor, then what mechanics add.

Hits that are dealt at once all see the same position, `before`. The exception is an effect that can
be used up, such as a shield: an earlier hit may have spent it, so it is read from the table.
"""

from collections.abc import Callable, Sequence

from cards.engine.lasting import Effect
from cards.engine.registry import Registry
from cards.engine.state import Hit, State
from cards.engine.stats import measure
from cards.engine.table import Table


class IncomingDamage:
    """A hit as it reaches a unit: how much is left, how that was worked out, and by which rules."""

    def __init__(self, table: Table, before: State, hit: Hit) -> None:
        self.table, self.before, self.hit = table, before, hit
        self.amount = hit.amount
        self.working: list[str] = []
        self.rules: list[str] = []

    def adjust(self, change: int, words: str, *rules: str) -> None:
        self.amount = max(self.amount + change, 0)
        self.working.append(words)
        self.rules += rules

    def effects(self, topic: str) -> Sequence[Effect]:
        """The victim's effects on a topic, without what has been used up."""
        effects = self.before.effects_on(self.hit.victim, topic)
        if not any(each.trait.wears_out() for each in effects):
            return effects
        return unspent_effects(self.table, self.before, self.hit.victim, topic)

    def spend(self, effect: Effect) -> None:
        """Ends the effect, if it is one that works only once."""
        if effect.trait.wears_out():
            self.table.put(self.table.state.units[self.hit.victim].without(effect))


#: What can send a hit, or shares of it, to other units. They apply in order of their keys.
REDIRECTIONS: Registry[int, Callable[[Table, State, Hit], list[Hit]]] = Registry("redirection")
#: What adds to a unit's Armor against one hit.
ARMOR_CHANGES: Registry[int, Callable[[IncomingDamage], int]] = Registry("change to Armor")
#: What changes the size of a hit. They apply in order of their keys, and Armor's is 0.
ADJUSTMENTS: Registry[int, Callable[[IncomingDamage], None]] = Registry("adjustment of DMG")


def unspent_effects(table: Table, before: State, unit_id: str, topic: str) -> list[Effect]:
    """A unit's effects on a topic, without what earlier hits of the same moment have used up."""
    passive = [effect for effect in before.effects_on(unit_id, topic) if not effect.serial]
    return passive + [each for each in table.state.units[unit_id].effects if each.topic == topic]


def redirected(table: Table, before: State, hit: Hit) -> list[Hit]:
    """The hit, or the shares that it is split into."""
    hits = [hit]
    for order in sorted(REDIRECTIONS):
        hits = [share for each in hits for share in REDIRECTIONS[order](table, before, each)]
    return hits


def defended(table: Table, before: State, hit: Hit) -> IncomingDamage:
    damage = IncomingDamage(table, before, hit)
    for order in sorted(ADJUSTMENTS):
        ADJUSTMENTS[order](damage)
    return damage


@ADJUSTMENTS.register(0)
def subtract_armor(damage: IncomingDamage) -> None:
    hit, by_attack = damage.hit, damage.hit.by == "attack"
    armor, rules = measure(damage.before, hit.victim, "armor", hit.dealer if by_attack else None)
    damage.rules += rules
    armor = max(armor + sum(ARMOR_CHANGES[order](damage) for order in ARMOR_CHANGES), 0)
    ignored = armor if hit.pierces is None else min(hit.pierces, armor)
    if ignored:
        damage.adjust(0, f"ignoring {ignored} Armor", "damage.pierce")
    if armor == ignored:
        return
    if by_attack or damage.before.options.armor_stops == "all":
        damage.adjust(ignored - armor, f"less {armor - ignored} Armor")
        least = min(damage.before.options.min_damage, hit.amount)
        if damage.amount < least:
            damage.adjust(least - damage.amount, f"which leaves at least {least}")
    else:
        damage.adjust(0, "and Armor stops only attacks")
