"""How good a position is for a player, in the points of `fighters`."""

from functools import lru_cache
from typing import NamedTuple

from cards.engine.actions import Attack
from cards.engine.combat import obstacles
from cards.engine.passives import ability_index
from cards.engine.state import Resolving, State
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.lab.bots.fighters import Fighter, fighters_of, material
from cards.lab.bots.purposes import FORESIGHT, TURN_EVENTS
from cards.lab.bots.trials import Trial, with_spells_cast

# A blow counts for less the more turns of walking it takes to land, and a chosen target for more
# than the others, since nobody knows yet which it will be.
_AFTER_A_MOVE, _EACH_FURTHER_TURN, _BEST_TARGET = 0.85, 0.55, 0.6


class Outlook(NamedTuple):
    """Each part is the player's less the opponent's."""

    material: float
    this_turn: float
    """What the active player's attacks should still take this turn."""
    each_turn: float
    """What blows, traits and triggers should come to in each round to come."""
    upkeep: float = 0.0
    """The part of that which is triggers."""
    placing: object = None

    def score(self, turns: float) -> float:
        return self.material + self.this_turn + turns * self.each_turn


def outlook(
    state: State, player: int, known: dict[str, Fighter] | None = None, like: Outlook | None = None
) -> Outlook:
    """`known` and `like` are of an earlier state. What has not changed is taken from them."""
    if state.winner is not None:
        return Outlook(material(state, player), 0.0, 0.0)
    fighters = fighters_of(state, known)
    sides: dict[int, list[Fighter]] = {1: [], 2: []}
    for each in fighters.values():
        sides[each.player].append(each)
    this_turn = each_turn = 0.0
    for each in fighters.values():
        sign = 1 if each.player == player else -1
        now, later = _threat(each, sides[3 - each.player], fighters)
        each_turn += sign * (later + each.extra)
        if each.player == state.active and state.phase == "move":
            this_turn += sign * now
    now, abilities = material(state, player), ability_index(state)
    # Triggers on turns do what they did before, unless a unit has gained one, moved or fallen, or
    # its counters have changed.
    placing = (abilities, [(e.at, e.unit.host, e.unit.counters) for e in fighters.values()])
    upkeep = like.upkeep if like and like.placing == placing else _upkeep(state, player, now)
    return Outlook(
        now + _delayed(state, player, now), this_turn, each_turn + upkeep, upkeep, placing
    )


def _threat(
    fighter: Fighter, enemies: list[Fighter], fighters: dict[str, Fighter]
) -> tuple[float, float]:
    """What its best attack in Reach would take, and what it threatens in each turn to come."""
    carrier = fighter
    while carrier.unit.attachment:
        carrier = fighters[carrier.unit.attachment.host]
    move = 0 if carrier.is_engaged else carrier.move
    harms, (q, r) = fighter.harms, fighter.at
    now = best = total = 0.0
    for enemy in enemies:
        across, down = q - enemy.at[0], r - enemy.at[1]
        distance = (abs(across) + abs(down) + abs(across + down)) // 2
        value = 0.0
        if fighter.attacks and enemy.unit.host != fighter.id:
            chance, damage = fighter.hit(enemy)
            value = fighter.attacks * chance * enemy.loss(damage)
            if distance > fighter.reach:
                value *= _nearness(distance - fighter.reach, move)
            elif value > now:
                now = value
        for most, purpose in harms:
            # Most of them run out, so they count for less than an attack does.
            spell = 0.7 * fighter.damage_by(purpose, enemy) * enemy.per_life
            if spell > value:
                value = max(value, spell * _nearness(distance - most, move))
        total += value
        if value > best:
            best = value
    return now, _BEST_TARGET * best + (1 - _BEST_TARGET) * total / (len(enemies) or 1)


def endgame(state: State, player: int, known: dict[str, Fighter] | None = None) -> float:
    """What the player's attacks could take from the explorer in a round, less the opponent's.

    Distance is left out, since the game ends there however far apart they are now.
    """
    fighters, total = fighters_of(state, known).values(), 0.0
    for explorer in (each for each in fighters if each.is_decisive):
        for each in fighters:
            if each.attacks and each.player != explorer.player:
                chance, damage = each.hit(explorer)
                total += each.attacks * chance * damage * (1 if each.player == player else -1)
    return total


@lru_cache(maxsize=1024)
def _nearness(gap: int, move: int) -> float:
    if gap <= 0:
        return 1.0
    if gap <= move:
        return _AFTER_A_MOVE
    turns = (gap - move) / move if move else gap + 1
    return float(_AFTER_A_MOVE * _EACH_FURTHER_TURN ** (0.5 + turns))


def _upkeep(state: State, player: int, now: float) -> float:
    """What a round of triggers on the start and end of turns would change."""
    waiting = ability_index(state).by_event
    if not (events := [event for event in TURN_EVENTS if event in waiting]):
        return 0.0

    def work(trial: Trial) -> None:
        for active in (1, 2):
            seen = state.changed(active=active)
            for event in events:
                fire_triggers(trial, TriggerEvent(event), seen)

    after = Trial(state.changed(watches=())).after(work)
    return _within_reason(material(after, player) - now) if after else 0.0


def _delayed(state: State, player: int, now: float) -> float:
    """Units can walk away from what is set up for later, so it counts for half."""
    if not state.watches:
        return 0.0
    items = tuple(Resolving(each.origin, each.watch.effects) for each in state.watches)
    after = Trial(state.changed(stack=items, watches=())).after(lambda trial: None)
    return 0.5 * _within_reason(material(after, player) - now) if after else 0.0


def _within_reason(change: float) -> float:
    """A death happens once, so it must not be counted for every turn to come."""
    return max(min(change, 8.0), -8.0)


def after_combat(
    state: State, player: int, turns: float, known: dict[str, Fighter] | None = None
) -> float:
    """The score if what is declared goes ahead. The stack is empty, and no roll is looked at."""
    attacks = [each for each in state.declared if isinstance(each, Attack)]
    expected = 0.0
    if attacks and state.winner is None:
        fighters = fighters_of(state, known)
        for attack in attacks:
            if not any(obstacles(state, attack.unit, attack.target)):
                target = fighters[attack.target]
                chance, damage = fighters[attack.unit].hit(target)
                expected += chance * target.loss(damage) * (-1 if target.player == player else 1)
    state = with_spells_cast(state)
    return expected + (
        outlook(state, player, known).score(turns) if turns else material(state, player)
    )


def standing(state: State, player: int) -> float:
    """The score of any state, whatever is on its stack or declared."""
    settled = Trial(state).after(lambda trial: None) if state.stack else state
    return after_combat(settled or state, player, FORESIGHT - 1)
