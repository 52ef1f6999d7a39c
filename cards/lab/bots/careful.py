"""The bot that searches: it plays the next turns out in several ways before it starts its own."""

from random import Random
from typing import NamedTuple

from cards.engine.actions import Action, Attack
from cards.engine.combat import AttackStats, obstacles
from cards.engine.state import State
from cards.lab.bots.fighters import fighters_of
from cards.lab.bots.judging import outlook
from cards.lab.bots.quick import QuickBot, Tried
from cards.lab.bots.walking import Style
from cards.lab.game import PASS, Choice, Game, Moment

#: The turns that it may play out in one game. Counting turns, not seconds, keeps it repeatable.
TURNS_A_GAME = 460
_SHARE_A_TURN = 0.17
_TURNS_AHEAD, _MOST_ATTEMPTS = 3, 6
# For how many rounds the threats at the end count, and how far a lucky hit goes beyond its DMG.
_TURNS_JUDGED, _LUCK_LASTS = 1.5, 1.3
_USUAL = Style(explorer_focus=1.0, wariness=3.0, keeps_pace=True, thrift=1.5, breadth=3, patience=1)
# Another style has to look this much better than the usual one, or it may only have been lucky.
_MARGIN = 0.3
# Teams that are farther apart than this can't meet within the turns that it looks at.
_APART = 7


class _ImaginedGame(Game):
    """It adds up player 1's luck, so that a few games are enough to judge a plan by."""

    luck = 0.0

    def roll_attacks(self) -> None:
        super().roll_attacks()
        state = self.state
        attacks = [each for each in state.declared if isinstance(each, Attack)]
        fighters = fighters_of(state) if attacks else {}
        for attack in attacks:
            if not any(obstacles(state, attack.unit, attack.target)):
                stats, target = (
                    AttackStats.of(state, attack.unit, attack.target),
                    fighters[attack.target],
                )
                chance, damage = fighters[attack.unit].hit(target)
                hits = attack.roll >= stats.needs(state.options, stats.defense)
                gain = (hits * target.exposure - chance) * target.loss(damage)
                self.luck += gain if state.active == 1 else -gain


class _Plan(NamedTuple):
    style: Style
    game: _ImaginedGame
    tried: Tried


class CarefulBot(QuickBot):
    def __init__(self, seed: str) -> None:
        super().__init__(seed, _USUAL)
        self.seed, self.turns_left, self._searched = seed, TURNS_A_GAME, 0
        self._opponent_tried: Tried = {}

    def choose(self, moment: Moment) -> Choice:
        if moment.stage == "move" and moment.state.turn != self._searched:
            self._searched = moment.state.turn
            self.style = self._best_style(moment.state)
            self.random = Random(f"{self.seed}/{moment.state.turn}")
        return super().choose(moment)

    def _best_style(self, state: State) -> Style:
        """Every plan meets the same dice, and the worse half is dropped after each round."""
        styles, kept = _styles(state), self.turns_left * (1 - _SHARE_A_TURN)
        # With little left to spend, it compares fewer styles.
        styles = styles[: max(int(self.turns_left - kept) // 3, min(self.turns_left // 6, 3))]
        if len(styles) < 2:
            return _USUAL
        plans: dict[tuple[Action, ...], _Plan] = {}
        for plan in (self._planned(state, style) for style in styles):
            plans.setdefault(tuple(plan.game.steps), plan)
        self.turns_left -= len(styles)
        ranked, scores = list(plans.values()), dict.fromkeys(styles, 0.0)
        for attempt in range(_MOST_ATTEMPTS):
            if len(ranked) < 2 or (attempt > 1 and self.turns_left < kept):
                break
            for plan in ranked:
                scores[plan.style] += self._played_out(state, plan, attempt)
            scores[_USUAL] += _MARGIN
            self.turns_left -= len(ranked) * (_TURNS_AHEAD - 1)
            ranked.sort(key=lambda plan: -scores[plan.style])
            del ranked[max((len(ranked) + 1) // 2, 2) :]
        return ranked[0].style

    def _planned(self, state: State, style: Style) -> _Plan:
        """The turn, played in that style up to the moment when the dice would be rolled."""
        seed = f"{self.seed}/{state.turn}"
        game, own, other = _ImaginedGame(state, seed), QuickBot(seed, style), QuickBot(seed)
        own.tried = dict(self.tried)
        while not game.is_over and game.state.turn == state.turn:
            moment = game.moment
            choice = (own if moment.player == state.active else other).choose(moment)
            if choice == PASS and moment.stage == "declare":
                break
            game.take(choice)
        return _Plan(style, game, own.tried)

    def _played_out(self, state: State, plan: _Plan, attempt: int) -> float:
        player, seed = state.active, f"{self.seed}/{state.turn}/{attempt}"
        game = plan.game.fork(seed)
        own, other = (
            QuickBot(seed, _USUAL._replace(focus=plan.style.focus, breadth=2, patience=4)),
            QuickBot(seed),
        )
        own.tried, other.tried = dict(plan.tried), self._opponent_tried
        if not game.is_over and game.state.turn == state.turn:
            game.take(PASS)
        while not game.is_over and game.state.turn < state.turn + _TURNS_AHEAD:
            moment = game.moment
            game.take((own if moment.player == player else other).choose(moment))
        luck = game.luck if player == 1 else -game.luck
        return outlook(game.state, player).score(_TURNS_JUDGED) - _LUCK_LASTS * luck


def _styles(state: State) -> list[Style]:
    own = [unit for unit in state.in_play() if unit.player == state.active]
    enemies = [unit for unit in state.in_play() if unit.player != state.active]
    if all(unit.at.distance(enemy.at) > _APART for unit in own for enemy in enemies):
        return [_USUAL]
    weakest = sorted(enemies, key=lambda unit: (unit.card.record.role != "explorer", unit.life))
    return [
        _USUAL,
        *(_USUAL._replace(focus=unit.id) for unit in weakest[:4]),
        _USUAL._replace(waits=True),
        _USUAL._replace(wariness=0.5, keeps_pace=False),
        _USUAL._replace(wariness=20.0),
        *(_USUAL._replace(holds_back=unit.id) for unit in own[:4]),
        _USUAL._replace(thrift=0.5),
    ]
