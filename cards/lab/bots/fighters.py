"""Each unit in play as a bot sees it: its numbers as they stand, and what it is worth.

Worth is in points, and a point is about one Life of an assistant.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cards.engine.cards import Card, Power
from cards.engine.combat import AttackStats
from cards.engine.extra_actions import times_allowed
from cards.engine.hexes import Hex
from cards.engine.lasting import Effect
from cards.engine.options import Options
from cards.engine.passives import ability_index, effects_in_force
from cards.engine.state import State, Unit
from cards.engine.stats import Measure, stat
from cards.lab.bots.purposes import Purpose, purposes_of, trait_sign, trigger_sign
from cards.language import tree
from cards.language.mechanics.spell_range import SpellRange
from cards.language.record import ATTRIBUTES

WIN = 60.0
_ALL = 10_000
_STATS = {key: ATTRIBUTES[key] for key in ("atk", "def", "dmg", "armor", "move", "reach")}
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
    stats: tuple[int, ...]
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
    stats = tuple(card.stats[key] or 0 for key in _STATS)
    if card.record.role == "explorer" and options.win == "explorer":
        return Worth(22.0, 1.0, 30.0, usable, stats, card)
    dmg, life = min(card.stats["dmg"] or 0, 8), card.record.life or 1
    strength = 1.5 + 1.6 * dmg + 0.8 * len(card.powers)
    return Worth(0.5 * strength, 0.3 + 0.5 * strength / life, 0.0, usable, stats, card)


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


class _Chances(dict[int, float]):
    """For one ATK: the chance of hitting each DEF."""

    def __init__(self, options: Options, atk: int) -> None:
        self.options, self.atk = options, atk

    def __missing__(self, defense: int) -> float:
        stats = AttackStats(Measure(self.atk), Measure(defense), [])
        dice, needs = self.options.dice_for(self.atk), stats.needs(self.options, stats.defense)
        self[defense] = 1 - dice.throws_below(needs) / dice.throws
        return self[defense]


_known_chances: dict[tuple[str, str, int], _Chances] = {}


def _chances(options: Options, atk: int) -> _Chances:
    key = (options.attack_dice, options.critical, atk)
    if key not in _known_chances:
        if len(_known_chances) > _MOST_REMEMBERED:
            _known_chances.clear()
        _known_chances[key] = _Chances(options, atk)
    return _known_chances[key]


class Fighter:
    """A unit's numbers, read once for a position."""

    attacks: float = 1.0
    """How many attacks it has in a turn. One that only some enemies are safe from counts half."""
    harms: Sequence[tuple[int, Purpose]] = ()
    """The lines that it could still use on an enemy, each with its range."""
    defined: Sequence[Power] | None = None
    """The lines that definitions give it."""
    may_cast = True
    slips = False
    pierce = 0
    range = 0
    """What is added to the Range of its spells."""
    guard = 0
    """What shields and frailties add to its Armor."""
    exposure = 1.0
    """The share of the DMG aimed at it that it can expect to take."""
    extra = 0.0
    """What its other traits are worth in a turn."""

    def __init__(
        self, state: State, unit: Unit, effects: list[Effect] | None, meets_enemy: bool
    ) -> None:
        self.unit, self.id, self.player, self.at = unit, unit.id, unit.player, unit.at
        self.effects, self.meets_enemy, self.options = effects, meets_enemy, state.options
        worth = worth_of(unit.card, state.options)
        self.life = life = unit.life
        self.is_decisive, self.usable = worth.peril > 0, worth.usable
        self.worth = worth.at_life(life)
        self.per_life = worth.per_life + worth.peril / ((life + 2) * (life + 1))
        self.atk, self.defense, self.dmg, self.armor, self.move, self.reach = worth.stats
        if state.defined and (defined := ability_index(state).defined.get(unit.id)):
            self.defined = defined
            self.usable += tuple((each, found) for each in defined if (found := purposes_of(each)))
            self._take_in_triggers(defined)
        if effects:
            self._take_in(state, effects)
        if unit.attachment:
            self.attacks = 0.0
        self.is_engaged = meets_enemy and not (self.slips or state.options.engaged_may_move)
        self._chances = _chances(state.options, self.atk)
        if self.usable:
            self.harms = [
                (_ALL if power.range is None else power.range + self.range * power.is_spell, each)
                for power, purposes in self.usable
                for each in purposes
                if each.harm and self.could_use(power)
            ]

    def _take_in(self, state: State, effects: list[Effect]) -> None:
        for effect in effects:
            trait, topic = effect.trait, effect.topic
            if topic in _STATS and getattr(trait, "against", None) is None:
                setattr(self, _STATS[topic], stat(state, self.id, topic))
                continue
            match trait:
                case tree.Forbid("attack", by):
                    self.attacks *= 0.5 if by else 0.0
                case tree.Forbid("cast"):
                    self.may_cast = False
                case tree.Forbid("be attacked", by):
                    self.exposure *= 0.5 if by else 0.0
                case tree.Shield(amount, "each"):
                    self.guard += _ALL if amount is None else amount * effect.copies
                case tree.Shield() | tree.Redirect() | tree.Endure():
                    self.exposure *= 0.7
                    self.extra += _SOMETHING
                case tree.Pierce(amount):
                    self.pierce += _ALL if amount is None else amount * effect.copies
                case tree.Frailty(amount):
                    self.guard -= amount * effect.copies
                case tree.Slip() if trait == tree.Slip():
                    self.slips = True
                case SpellRange(amount):
                    self.range += amount * effect.copies
                case _ if effect.power:
                    self._take_in_triggers([effect.power])
                case _ if topic not in ("keyword", "can't move", "extra attack"):
                    self.extra += _SOMETHING * trait_sign(trait)
        topics = [effect.topic for effect in effects]
        self.armor += self.guard
        if "can't move" in topics:
            self.move = 0
        if "extra attack" in topics:
            self.attacks *= times_allowed(state, self.id, "attack")

    def _take_in_triggers(self, powers: Sequence[Power]) -> None:
        self.extra += _SOMETHING * sum(map(trigger_sign, powers))

    def could_use(self, power: Power) -> bool:
        permission = power.program.when_attached if power.program else "never"
        if permission == ("never" if self.unit.attachment else "only"):
            return False
        return (self.may_cast or not power.is_spell) and self.unit.uses_left(power) != 0

    def loss(self, damage: float) -> float:
        """The points that it loses by taking that much DMG."""
        return self.worth if damage >= self.life else damage * self.per_life

    def hit(self, other: "Fighter") -> tuple[float, int]:
        """The chance that its attack hits, and the DMG that then gets through."""
        damage = self.dmg - (max(other.armor - self.pierce, 0) if self.pierce else other.armor)
        if damage < self.options.min_damage:
            damage = min(self.options.min_damage, self.dmg)
        return self._chances[other.defense] * other.exposure, damage

    def damage_by(self, purpose: Purpose, other: "Fighter") -> float:
        """About how much one of its `harms` would take from the other, once in range."""
        if purpose.on_host and self.unit.host != other.id:
            return 0.0
        return purpose.harm - other.armor if purpose.stopped_by_armor else purpose.harm


def fighters_of(state: State, known: dict[str, Fighter] | None = None) -> dict[str, Fighter]:
    """Those among `known` that nothing has changed are used again."""
    in_force, units = effects_in_force(state), state.in_play()
    holders: dict[Hex, int] = {}
    for unit in units:
        if not unit.attachment:
            holders[unit.at] = holders.get(unit.at, 0) | unit.player
    fighters, defined = {}, ability_index(state).defined
    for unit in units:
        # The players are 1 and 2, so a hex that holds both comes to 3.
        effects, meets_enemy = in_force.get(unit.id), holders.get(unit.at) == 3
        old = known.get(unit.id) if known else None
        if not (
            old
            and old.unit is unit
            and old.defined is (defined.get(unit.id) or None)
            and (old.effects, old.meets_enemy) == (effects, meets_enemy)
        ):
            old = Fighter(state, unit, effects, meets_enemy)
        fighters[unit.id] = old
    return fighters
