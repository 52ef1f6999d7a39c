"""Each unit in play as a bot sees it: its numbers as they stand, and what it is worth.

Worth is in points, and a point is about one Life of an assistant.
"""

from functools import lru_cache
from typing import NamedTuple

from cards.engine.cards import Card, Power
from cards.engine.dice import Dice
from cards.engine.extra_actions import times_allowed
from cards.engine.hexes import Hex
from cards.engine.lasting import Effect
from cards.engine.options import Options
from cards.engine.passives import ability_index, effects_in_force, powers_of
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.lab.bots.purposes import Purpose, purposes_of, trait_sign, trigger_sign
from cards.language import tree

WIN = 60.0
_ALL = 10_000
_STATS = ("atk", "def", "dmg", "armor", "move", "reach")
# What a trait or a granted trigger that has no number here is taken to be worth in a turn.
_SOMETHING = 0.25
_MOST_REMEMBERED = 4096


class Worth(NamedTuple):
    """What a unit of a card is worth in play: `body`, plus `per_life` for each Life."""

    body: float
    per_life: float
    peril: float
    """For a unit whose loss is the game's: how much more its last few Life are worth."""
    usable: tuple[tuple[Power, tuple[Purpose, ...]], ...]
    """Its spells and played abilities."""
    card: Card

    def at_life(self, life: float) -> float:
        return self.body + self.per_life * life - self.peril / (life + 2)


_worths: dict[tuple[int, str], Worth] = {}


def worth_of(card: Card, options: Options) -> Worth:
    # By identity, since a card is slow to hash. `Worth.card` keeps the identity in use.
    if (known := _worths.get((id(card), options.win))) is None:
        if len(_worths) > _MOST_REMEMBERED:
            _worths.clear()
        known = _worths[id(card), options.win] = _worth(card, options)
    return known


def _worth(card: Card, options: Options) -> Worth:
    usable = tuple((power, found) for power in card.powers if (found := purposes_of(power)))
    if card.record.role == "explorer" and options.win == "explorer":
        return Worth(22.0, 1.0, 30.0, usable, card)
    dmg, life = min(card.stats["dmg"] or 0, 8), card.record.life or 1
    strength = 1.5 + 1.6 * dmg + 0.8 * len(card.powers)
    return Worth(0.5 * strength, 0.3 + 0.5 * strength / life, 0.0, usable, card)


def material(state: State, player: int) -> float:
    """What the player's units are worth, less the opponent's."""
    if state.winner is not None:
        return 0.0 if state.winner == "draw" else WIN if state.winner == player else -WIN
    total = 0.0
    for unit in state.units.values():
        if unit.in_play:
            worth = worth_of(unit.card, state.options).at_life(unit.life)
            if unit.lifespan:
                worth /= 2
            total += worth if (unit.owner or unit.player) == player else -worth
    return total


@lru_cache(maxsize=4096)
def hit_chance(dice: Dice, by_atk: bool, critical: bool, atk: int, defense: int) -> float:
    if by_atk:
        dice, atk = Dice(min(max(atk, 1), 30), dice.sides), 0
    needs = defense - atk
    if critical:
        needs = min(max(needs, dice.totals[0] + 1), dice.totals[-1])
    return 1 - dice.throws_below(needs) / dice.throws


class Fighter:
    """A unit's numbers, read once for a position."""

    at: Hex
    attacks: float = 1.0
    """How many attacks it has in a turn. One that only some enemies are safe from counts half."""
    may_cast = True
    is_engaged = False
    slips = False
    pierce = 0
    exposure = 1.0
    """The share of the DMG aimed at it that it can expect to take."""
    extra = 0.0
    """What its other traits are worth in a turn."""

    def __init__(self, state: State, unit: Unit, effects: list[Effect] | None) -> None:
        self.unit, self.id, self.player, self.at = unit, unit.id, unit.player, unit.at
        worth, printed = worth_of(unit.card, state.options), unit.card.stats
        self.life = life = unit.life
        self.is_decisive, self.usable = worth.peril > 0, worth.usable
        self.worth = worth.at_life(life)
        self.per_life = worth.per_life + worth.peril / ((life + 2) * (life + 1))
        self.atk, self.defense = printed["atk"] or 0, printed["def"] or 0
        self.dmg, self.armor = printed["dmg"] or 0, printed["armor"] or 0
        self.move, self.reach = printed["move"] or 0, printed["reach"] or 0
        if state.defined:
            held = ((power, purposes_of(power)) for power in powers_of(state, unit.id))
            self.usable = tuple(each for each in held if each[1])
        if effects:
            self._take_in(state, effects)
        if unit.attachment:
            self.attacks = 0.0

    def _take_in(self, state: State, effects: list[Effect]) -> None:
        topics = {effect.topic for effect in effects}
        for key in topics.intersection(_STATS):
            setattr(self, "defense" if key == "def" else key, stat(state, self.id, key))
        if "extra attack" in topics:
            self.attacks = times_allowed(state, self.id, "attack")
        for effect in effects:
            match effect.trait:
                case tree.StatChange(key, _, None) | tree.StatSet(key) if key in _STATS:
                    pass
                case tree.Forbid("attack", by):
                    self.attacks *= 0.5 if by else 0.0
                case tree.Forbid("move"):
                    self.move = 0
                case tree.Forbid("cast"):
                    self.may_cast = False
                case tree.Forbid("be attacked", by):
                    self.exposure *= 0.5 if by else 0.0
                case tree.Shield(amount, "each"):
                    self.armor += _ALL if amount is None else amount * effect.copies
                case tree.Shield() | tree.Redirect() | tree.Endure():
                    self.exposure *= 0.7
                    self.extra += _SOMETHING
                case tree.Pierce(amount):
                    self.pierce += _ALL if amount is None else amount * effect.copies
                case tree.Frailty(amount):
                    self.armor -= amount * effect.copies
                case tree.Slip():
                    self.slips = True
                case trait if effect.topic != "keyword":
                    self.extra += _SOMETHING * trait_sign(trait)

    def loss(self, damage: float) -> float:
        """The points that it loses by taking that much DMG."""
        return self.worth if damage >= self.life else damage * self.per_life

    def hit(self, other: "Fighter", options: Options) -> tuple[float, int]:
        """The chance that its attack hits, and the DMG that then gets through."""
        armor = other.armor if not self.pierce else max(other.armor - self.pierce, 0)
        damage = max(self.dmg - armor, min(options.min_damage, self.dmg))
        critical = options.critical != "none"
        chance = hit_chance(options.dice, options.rolls_atk_dice, critical, self.atk, other.defense)
        return chance * other.exposure, damage

    def harms(self) -> list[tuple[int, Purpose]]:
        """The lines that it could still use on an enemy, each with its range."""
        found = []
        for power, purposes in self.usable:
            for each in purposes:
                if each.harm and self._could_use(power):
                    found.append((_ALL if power.range is None else power.range, each))
        return found

    def _could_use(self, power: Power) -> bool:
        permission = power.program.when_attached if power.program else "never"
        if permission == ("never" if self.unit.attachment else "only"):
            return False
        return (self.may_cast or not power.is_spell) and self.unit.uses_left(power) != 0


def fighters_of(state: State) -> dict[str, Fighter]:
    in_force = effects_in_force(state)
    fighters = {
        unit.id: Fighter(state, unit, in_force.get(unit.id))
        for unit in state.units.values()
        if unit.in_play
    }
    holders: dict[Hex, int] = {}
    for each in fighters.values():
        if not each.unit.attachment:
            holders[each.at] = holders.get(each.at, 0) | each.player
    if not state.options.engaged_may_move:
        for each in fighters.values():
            # The players are 1 and 2, so a hex that holds both comes to 3.
            each.is_engaged = holders.get(each.at) == 3 and not each.slips
    for event, abilities in ability_index(state).by_event.items():
        for ability in () if event.startswith("turn ") else abilities:
            if ability.grant or ability.power.definition:
                fighters[ability.holder].extra += _SOMETHING * trigger_sign(ability.power)
    return fighters
