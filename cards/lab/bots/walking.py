"""Where a unit should move to."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from cards.engine.hexes import Hex
from cards.engine.state import State
from cards.lab.bots.fighters import Fighter
from cards.lab.bots.purposes import Purpose

Places = frozenset[Hex]
# From this turn on nobody hangs back, so that a game which can end does.
_LAST_WARY_TURN = 30


class Style(NamedTuple):
    """The leanings that the careful bot tries in turn. The defaults are the quick bot's."""

    explorer_focus: float = 2.5
    """How much more a blow on the enemy's explorer counts, since only that ends the game."""
    wariness: float = 1.0
    """The explorer stays out of hexes where the DMG it can expect, times this, would kill it."""
    waits: bool = False
    """A unit that can strike nothing this turn stays out of the enemy's reach."""
    holds_back: str = ""
    """A unit that keeps out of the enemy's reach if it can, even if it could strike."""
    keeps_pace: bool = False
    """A unit that can strike nothing this turn goes no faster than most of its team can."""
    thrift: float = 1.0
    """How many times better than an attack a spell has to look."""
    breadth: int = 2
    """How many sets of targets are tried for one line."""
    patience: int = 4
    """For how many of its turns, at most, a line that gained nothing is left untried."""
    focus: str = ""
    """An enemy that all go for."""


class Walker:
    """Chooses the moves of one player's turn, one unit after another."""

    def __init__(
        self,
        state: State,
        fighters: dict[str, Fighter],
        style: Style,
        random: Random,
        liking: Callable[[Fighter, str], float],
        is_idle: Callable[[Fighter, Purpose], bool],
    ) -> None:
        self.is_idle = is_idle
        self.state, self.style, self.random, self.liking = state, style, random, liking
        self.around = state.board.around
        self.own = [each for each in fighters.values() if each.player == state.active]
        self.enemies = [each for each in fighters.values() if each.player != state.active]
        moves = sorted(each.move for each in self.own if not each.unit.attachment)
        self.pace = max(moves[(len(moves) - 1) // 2], 1) if moves else 1
        self.places = {each.id: each.at for each in self.own}
        # The DMG that each enemy can expect from the units that have been placed.
        self.aimed = dict.fromkeys(fighters, 0.0)
        self.threats = [
            (enemy, self.around(enemy.at, enemy.reach + (0 if enemy.is_engaged else enemy.move)))
            for enemy in self.enemies
            if enemy.attacks
        ]

    def stays(self, fighter: Fighter) -> None:
        """Note whom a unit that can't move is likely to strike."""
        self._in_striking_distance(fighter, frozenset([fighter.at]))

    def destination(self, fighter: Fighter, places: Places) -> Hex:
        wary = self.state.turn < _LAST_WARY_TURN
        if wary and fighter.is_decisive and len(self.own) > 1:
            places = self._safe_enough(fighter, places)
        if wary and fighter.id == self.style.holds_back:
            places = self._unthreatened(places)
        if striking := self._in_striking_distance(fighter, places):
            places = striking
        else:
            if wary and self.style.waits:
                places = self._unthreatened(places)
            places = self._nearest(fighter, places)
        if len(places) > 1:
            places = self._preferred(fighter, places)
        ordered = sorted(places)
        to = fighter.at if fighter.at in places else self.random.choice(ordered)
        self.places[fighter.id] = to
        return to

    def _unthreatened(self, places: Places) -> Places:
        return places.difference(*(zone for _, zone in self.threats)) or places

    def _safe_enough(self, fighter: Fighter, places: Places) -> Places:
        dangers = []
        for enemy, zone in self.threats:
            if not zone.isdisjoint(places):
                chance, damage = enemy.hit(fighter)
                dangers.append((chance * damage * enemy.attacks * self.style.wariness, zone))
        if sum(danger for danger, _ in dangers) < fighter.life:
            return places
        risks = {at: sum(danger for danger, zone in dangers if at in zone) for at in places}
        least = min(risks.values())
        return frozenset(at for at, risk in risks.items() if risk < fighter.life or risk == least)

    def _blows(self, fighter: Fighter, enemy: Fighter) -> Iterable[tuple[int, float, float]]:
        """Each way to hurt the enemy: its range, its chance and its DMG."""
        if enemy.unit.host == fighter.id:
            return
        if fighter.attacks:
            chance, damage = fighter.hit(enemy)
            yield fighter.reach, chance, damage * fighter.attacks
        for most, purpose in fighter.harms:
            if not self.is_idle(fighter, purpose):
                yield most, 0.9, fighter.damage_by(purpose, enemy)

    def _in_striking_distance(self, fighter: Fighter, places: Places) -> Places:
        best, chosen = 0.0, None
        for enemy in self.enemies:
            for most, chance, damage in self._blows(fighter, enemy):
                value = blow_value(enemy, chance, damage, self.aimed[enemy.id], self.style)
                if value > best and not places.isdisjoint(zone := self.around(enemy.at, most)):
                    best, chosen = value, (enemy, zone, chance * damage)
        if chosen is None:
            return frozenset()
        self.aimed[chosen[0].id] += chosen[2]
        return places & chosen[1]

    def _nearest(self, fighter: Fighter, places: Places) -> Places:
        """The hexes that are closest to the enemy that it would most like to reach."""
        if not self.enemies:
            return places

        def appeal(enemy: Fighter) -> float:
            blows = self._blows(fighter, enemy)
            best = max((blow_value(enemy, *each[1:], 0.0, self.style) for each in blows), default=0)
            return (best + 0.01 * enemy.is_decisive) / (1 + fighter.at.distance(enemy.at))

        goal = max(self.enemies, key=appeal).at
        move = min(fighter.move, self.pace) if self.style.keeps_pace else fighter.move
        distance = max(fighter.at.distance(goal) - move, fighter.reach)
        while not (nearest := places & self.around(goal, distance)):
            distance += 1
        if move < fighter.move:
            return nearest - self.around(goal, distance - 1) or nearest
        return nearest

    def _preferred(self, fighter: Fighter, places: Places) -> Places:
        """Narrow the hexes by one wish after another, skipping any wish that none can meet."""
        board = self.state.board
        if board.terrain:
            terrains = {at: board.terrain_at(at) for at in places}
            likings = {name: self.liking(fighter, name) for name in set(terrains.values())}
            best = max(likings.values())
            places = frozenset(at for at, name in terrains.items() if likings[name] == best)
        places = places.difference([enemy.at for enemy in self.enemies]) or places
        for _, zone in self.threats:
            places = places - zone or places
        allies = [at for name, at in self.places.items() if name != fighter.id]
        for at in allies:
            places = places & self.around(at, 1) or places
        return places.intersection(allies) or places


def blow_value(enemy: Fighter, chance: float, damage: float, aimed: float, style: Style) -> float:
    """What a blow is worth, when others are already expected to deal `aimed` DMG to the enemy."""
    if damage <= 0:
        return 0.0
    left = enemy.life - aimed
    value = min(damage, enemy.life) * enemy.per_life
    if left <= damage:
        # This blow may be the one that kills, unless the others have more than done so.
        kill = enemy.worth - enemy.life * enemy.per_life
        value = (value + kill) * (1.0 if not aimed else 0.7 if left > -1 else 0.3)
    elif aimed:
        value *= 1.1
    return chance * value * leaning(enemy, style)


def leaning(enemy: Fighter, style: Style) -> float:
    """How much more a blow on this enemy counts than its DMG alone would say."""
    if enemy.id == style.focus:
        return 3.0
    return style.explorer_focus if enemy.is_decisive else 1.0
