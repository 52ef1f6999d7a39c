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
from cards.lab.bots.judging import Outlook, after_combat, endgame, outlook
from cards.lab.bots.purposes import FORESIGHT, Purpose
from cards.lab.bots.trials import Trial, tried, using

# What it costs to spend one of a few uses, and the least gain for which a line is used at all.
LIMITED_USE, _LEAST_GAIN = 0.15, 0.03
# A counter that no definition gives text to is there to be spent, so making one is worth a little.
_TALLY = 0.4
# A change with no end in sight is still there for this many turns of the fight over the explorers.
_ENDGAME_TURNS = 3

Use = tuple[float, Cast | Play | None]
"""What the best use gains, and the action, unless that is too little."""


class Aim:
    """What is known of one state, shared by every line that a player tries in it."""

    def __init__(
        self,
        state: State,
        player: int,
        random: Random,
        breadth: int,
        known: dict[str, Fighter] | None,
    ) -> None:
        self.state, self.player, self.random, self.breadth = state, player, random, breadth
        self.fighters = fighters_of(state, known)
        self.own = [each for each in self.fighters.values() if each.player == player]
        self.enemies = [each for each in self.fighters.values() if each.player != player]
        self._gaps: dict[str, int] = {}
        self._baselines: dict[float, float] = {}

    @cached_property
    def outlook(self) -> Outlook:
        return outlook(self.state, self.player, self.fighters)

    @cached_property
    def under_fire(self) -> set[Target]:
        """What the stack and the declarations are aimed at."""
        state = self.state
        aimed = {target for item in state.stack for target in item.targets}
        for each in state.declared:
            aimed.update(each.targets if isinstance(each, Cast) else [each.target])
        return aimed

    def gap(self, fighter: Fighter) -> int:
        """The distance to its nearest enemy."""
        if (gap := self._gaps.get(fighter.id)) is None:
            others = self.enemies if fighter.player == self.player else self.own
            distances = [fighter.at.distance(each.at) for each in others]
            gap = self._gaps[fighter.id] = min(distances, default=0)
        return gap

    def best_use(self, fighter: Fighter, purpose: Purpose, in_response: bool = False) -> Use | None:
        """None if it can't be used now, or has nothing to be used on."""
        state, unit, way = self.state, self.state.units[fighter.id], purpose.way
        if (
            purpose.harms_within is not None
            and self.gap(fighter) > purpose.harms_within + fighter.range
        ):
            return None
        if purpose.needs_terrain and not state.board.terrain:
            return None

        def narrow(earlier: Targets, pool: list[Target]) -> list[Target]:
            if pool and isinstance(pool[0], Hex):
                return self._likeliest_hexes(fighter, purpose, pool)
            return self._likeliest_units(purpose, purpose.sides[len(earlier)], pool, in_response)

        # Where only Life is at stake the likeliest target is nearly always the best.
        most = self.breadth - purpose.only_life
        every = legal_targets(state, unit, way, narrow)
        options = list(islice(every, most if len(purpose.sides) < 2 else 2 * most))
        if not options or not can_use(state, unit, way):
            return None
        if len(options) > most:
            options = self.random.sample(options, most)
        score = self._responding(purpose) if in_response else self._acting(purpose)
        gains = [
            tried(state, self.player, using(unit, way, each), score) or 0.0 for each in options
        ]
        gain = max(gains) - LIMITED_USE * (way.uses is not None)
        best = options[gains.index(max(gains))]
        return gain, use_of(unit, way, best) if gain > _LEAST_GAIN else None

    def _acting(self, purpose: Purpose) -> Callable[[State], float]:
        state, player = self.state, self.player
        if purpose.only_life:
            before = material(state, player)
            return lambda after: material(after, player) - before

        def gain(after: State) -> float:
            if (after.units, after.board, after.watches) == (
                state.units,
                state.board,
                state.watches,
            ):
                return 0.0
            now, then = self.outlook, outlook(after, player, self.fighters, self.outlook)
            # A spell resolves after the turn's attacks are rolled, too late to change them.
            this_turn = 0.0 if purpose.way.is_spell else then.this_turn - now.this_turn
            total = then.material - now.material + this_turn
            if after.winner is None:
                total += purpose.turns * (then.each_turn - now.each_turn)
                if purpose.turns >= FORESIGHT:
                    was, will_be = (endgame(each, player, self.fighters) for each in (state, after))
                    total += _ENDGAME_TURNS * (will_be - was)
            if purpose.tallies and _counters(after) > _counters(state):
                total += _TALLY
            return total

        return gain

    def _responding(self, purpose: Purpose) -> Callable[[State], float]:
        turns = 0.0 if purpose.only_life or purpose.moves_units else min(purpose.turns, 1.0)
        if turns not in self._baselines:
            settled = Trial(self.state).after(lambda trial: None) or self.state
            self._baselines[turns] = after_combat(settled, self.player, turns, self.fighters)
        before = self._baselines[turns]
        return lambda after: after_combat(after, self.player, turns, self.fighters) - before

    def _likeliest_units(
        self, purpose: Purpose, side: int, pool: list[Target], in_response: bool
    ) -> list[Target]:
        """Best first: whom a blow costs most, who is most hurt, or who is most in the fight."""
        appeals: dict[Target, float] = {}
        for target in pool:
            if (each := self.fighters.get(str(target))) is None:
                appeals[target] = self.state.units[str(target)].printed_life
            elif side and (each.player == self.player) != (side > 0):
                continue
            elif side > 0 and in_response:
                if target in self.under_fire:
                    appeals[target] = each.worth / each.life
            elif side > 0 and purpose.heals:
                if (missing := each.unit.printed_life - each.life) or not purpose.only_life:
                    appeals[target] = min(missing, 3) * each.per_life
            elif purpose.takes_life and each.player != self.player:
                appeals[target] = each.loss(purpose.harm - each.armor * purpose.stopped_by_armor)
            else:
                size = each.dmg + 1 + each.is_decisive + self.random.random()
                appeals[target] = size / (1 + max(self.gap(each) - each.reach, 0))
        return sorted(appeals, key=appeals.__getitem__, reverse=True)

    def _likeliest_hexes(
        self, fighter: Fighter, purpose: Purpose, pool: list[Target]
    ) -> list[Target]:
        """Those with units, and for a move the one farthest from the enemy; then any other."""
        in_range, board = set(pool), self.state.board
        units = self.enemies if purpose.harm else [fighter, *self.own, *self.enemies]
        found: list[Target] = [each.at for each in units if each.at in in_range]
        if purpose.harm:
            return sorted(dict.fromkeys(found), key=found.count, reverse=True)
        if purpose.needs_terrain:
            # Few hexes have the terrain that it asks for, so the checks are shown them all.
            return list(dict.fromkeys(found + [at for at in board.terrain if at in in_range]))
        if purpose.moves_units and self.enemies:
            nearest = min((each.at for each in self.enemies), key=fighter.at.distance)
            found = [at for at in found if at != fighter.at]
            self.random.shuffle(found)
            found.insert(0, max((at for at in pool if isinstance(at, Hex)), key=nearest.distance))
        return list(dict.fromkeys(found + pool[:: max(len(pool) // 6, 1)]))


def _counters(state: State) -> int:
    return sum(sum(unit.counters.values()) for unit in state.units.values())
