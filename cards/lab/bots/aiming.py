"""Finds a unit's best use of a spell or ability, by trying it on the likeliest targets."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from random import Random

from cards.engine.actions import Cast, Play, Target
from cards.engine.hexes import Hex
from cards.engine.listing import Targets, can_use, legal_targets, use_of
from cards.engine.state import State
from cards.lab.bots.fighters import Fighter, fighters_of, material
from cards.lab.bots.judging import Outlook, after_combat, outlook
from cards.lab.bots.purposes import Purpose
from cards.lab.bots.trials import Trial, tried, using

# What it costs to spend one of a few uses, and the least gain for which a line is used at all.
_LIMITED_USE, _LEAST_GAIN = 0.15, 0.03
# A counter that no definition gives text to is there to be spent, so making one is worth a little.
_TALLY = 0.4


class Aim:
    """What is known of one state, shared by every line that a player tries in it."""

    def __init__(self, state: State, player: int, random: Random, breadth: int) -> None:
        self.state, self.player, self.random, self.breadth = state, player, random, breadth
        self._baselines: dict[float, float] = {}

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        return fighters_of(self.state)

    @cached_property
    def outlook(self) -> Outlook:
        return outlook(self.state, self.player, self.fighters)

    def best_use(
        self, fighter: Fighter, purpose: Purpose, in_response: bool = False
    ) -> tuple[float, Cast | Play] | None:
        """The gain and the action, if any use of it gains anything."""
        state, unit, way = self.state, self.state.units[fighter.id], purpose.way

        def narrow(earlier: Targets, pool: list[Target]) -> list[Target]:
            return self._likeliest(fighter, purpose, len(earlier), pool)

        options = list(islice(legal_targets(state, unit, way, narrow), 4 * self.breadth))
        if not options or not can_use(state, unit, way):
            return None
        if len(options) > self.breadth:
            options = options[:1] + self.random.sample(options[1:], self.breadth - 1)
        score = self._responding(purpose) if in_response else self._acting(purpose)
        best, chosen = _LEAST_GAIN, None
        for targets in options:
            gain = tried(state, self.player, using(unit, way, targets), score)
            if gain is not None and (gain := gain - _LIMITED_USE * (way.uses is not None)) > best:
                best, chosen = gain, targets
        return None if chosen is None else (best, use_of(unit, way, chosen))

    def _acting(self, purpose: Purpose) -> Callable[[State], float]:
        state, player = self.state, self.player
        if purpose.only_life:
            before = material(state, player)
            return lambda after: material(after, player) - before
        # A spell resolves after the turn's attacks are rolled, too late to change them.
        now, is_spell = self.outlook, purpose.way.is_spell

        def gain(after: State) -> float:
            then = outlook(after, player)
            this_turn = 0.0 if is_spell else then.this_turn - now.this_turn
            total = then.material - now.material + this_turn
            if after.winner is None:
                total += purpose.turns * (then.each_turn - now.each_turn)
            if purpose.tallies and _counters(after) > _counters(state):
                total += _TALLY
            return total

        return gain

    def _responding(self, purpose: Purpose) -> Callable[[State], float]:
        turns = 0.0 if purpose.only_life else min(purpose.turns, 1.0)
        if turns not in self._baselines:
            settled = Trial(self.state).after(lambda trial: None) or self.state
            self._baselines[turns] = after_combat(settled, self.player, turns)
        return lambda after: after_combat(after, self.player, turns) - self._baselines[turns]

    def _likeliest(
        self, fighter: Fighter, purpose: Purpose, slot: int, pool: list[Target]
    ) -> list[Target]:
        if pool and isinstance(pool[0], Hex):
            return self._likeliest_hexes(fighter, purpose, pool)
        units, side = self.state.units, purpose.sides[slot]
        if side:
            pool = [e for e in pool if (units[str(e)].player == self.player) == (side > 0)]
        return sorted(pool, key=lambda each: units[str(each)].life)

    def _likeliest_hexes(
        self, fighter: Fighter, purpose: Purpose, pool: list[Target]
    ) -> list[Target]:
        """Those with units, and for a move also the one farthest from the enemy and a few more."""
        units = self.state.in_play()
        if purpose.harm:
            units = [unit for unit in units if unit.player != self.player]
        held = dict.fromkeys(unit.at for unit in units)
        found: list[Target] = [place for place in held if place in pool]
        if purpose.harm:
            return found
        terrain = self.state.board.terrain
        found += [place for place in terrain if place in pool and place not in held]
        enemies = [unit.at for unit in units if unit.player != self.player]
        if purpose.moves_units and enemies:
            nearest = min(enemies, key=fighter.at.distance)
            hexes = (each for each in pool if isinstance(each, Hex))
            found.insert(0, max(hexes, key=nearest.distance))
        return list(dict.fromkeys([*found, self.random.choice(pool)]))


def _counters(state: State) -> int:
    return sum(sum(unit.counters.values()) for unit in state.units.values())
