"""What DMG meets on its way to a unit: redirection, Armor, frailty and prevention, in that order.

`before` is the state ahead of all the hits that are dealt at once. Only effects that can be used
up are read from the table, as the earlier of those hits have left them.
"""

from cards.engine.lasting import Effect
from cards.engine.scope import Scope
from cards.engine.selecting import units_of
from cards.engine.state import Hit, State
from cards.engine.stats import measure
from cards.engine.table import Table
from cards.language import tree


def _remaining(table: Table, before: State, unit_id: str, topic: str) -> list[Effect]:
    passive = [effect for effect in before.effects_on(unit_id, topic) if not effect.serial]
    return passive + [each for each in table.state.units[unit_id].effects if each.topic == topic]


def redirected(table: Table, before: State, hit: Hit) -> list[Hit]:
    """The hit, or the shares that it is split into."""
    for effect in reversed(_remaining(table, before, hit.victim, "redirect")):
        if not isinstance(ward := effect.trait, tree.Redirect):
            continue
        takers = units_of(before, Scope(effect.origin), ward.to)
        halves = {"half up": (hit.amount + 1) // 2, "half down": hit.amount // 2}
        share = halves.get(ward.share, hit.amount)
        if takers and takers[0].id != hit.victim and share:
            text = f"{effect.name} sends {share} of the {hit.amount} DMG for"
            table.say(f"{text} {before.name(hit.victim)} to {takers[0].name}.", *effect.rules)
            if ward.once:
                table.put(table.state.units[hit.victim].without(effect))
            rest = [hit._replace(amount=hit.amount - share)] if share < hit.amount else []
            return [*rest, hit._replace(victim=takers[0].id, amount=share)]
    return [hit]


class Blow:
    """A hit as it lands: what is left of it, with an account of the sum and its rules."""

    def __init__(self, table: Table, before: State, hit: Hit) -> None:
        self.table, self.before, self.hit = table, before, hit
        self.amount = hit.amount
        self.account: list[str] = []
        self.rules: list[str] = []
        self._meet_armor()
        for effect in before.effects_on(hit.victim, "frailty"):
            if self.amount and isinstance(effect.trait, tree.Frailty):
                more = effect.trait.amount * effect.copies
                self._add(more, f"plus {more} for {effect.name}", *effect.rules)
        for effect in sorted(_remaining(table, before, hit.victim, "shield"), key=_can_be_used_up):
            if self.amount and isinstance(effect.trait, tree.Shield):
                self._meet_shield(effect, effect.trait)

    def _add(self, change: int, words: str, *rules: str) -> None:
        self.amount = max(self.amount + change, 0)
        self.account.append(words)
        self.rules += rules

    def _meet_armor(self) -> None:
        hit, by_attack = self.hit, self.hit.by == "attack"
        armor, rules = measure(self.before, hit.victim, "armor", hit.dealer if by_attack else None)
        self.rules += rules
        ignored = armor if hit.pierces is None else min(hit.pierces, armor)
        if ignored:
            self._add(0, f"ignoring {ignored} Armor", "damage.pierce")
        if armor == ignored:
            return
        if by_attack or self.before.options.armor_stops == "all":
            self._add(ignored - armor, f"less {armor - ignored} Armor")
        else:
            self._add(0, "and Armor stops only attacks")

    def _meet_shield(self, effect: Effect, shield: tree.Shield) -> None:
        if shield.only not in (None, f"{self.hit.by}s"):
            return
        size = self.amount if shield.amount is None else shield.amount * effect.copies
        prevented = min(self.amount, size)
        self._add(-prevented, f"less {prevented} prevented by {effect.name}", *effect.rules)
        if _can_be_used_up(effect):
            left = size - prevented if shield.spent == "total" else 0
            worn = [effect._replace(trait=tree.Shield(left, "total", shield.only))] if left else []
            self.table.put(self.table.state.units[self.hit.victim].without(effect, *worn))


def _can_be_used_up(effect: Effect) -> bool:
    shield = effect.trait
    if not isinstance(shield, tree.Shield):
        return False
    return shield.spent == "next" or (shield.spent == "total" and shield.amount is not None)
