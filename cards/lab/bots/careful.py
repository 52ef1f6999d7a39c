"""The bot that searches: it plays the next turns out in several ways before it starts its own."""

from random import Random

from cards.engine.state import State
from cards.lab.bots.judging import outlook
from cards.lab.bots.quick import QuickBot
from cards.lab.bots.walking import Style
from cards.lab.game import Choice, Game, Moment

#: The turns that it may play out in one game. Counting turns, not seconds, keeps it repeatable.
TURNS_A_GAME = 420
_TURNS_AHEAD = 3
_SHARE_A_TURN = 0.16


class CarefulBot(QuickBot):
    breadth = 4
    patience = 0

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.seed, self.turns_left, self._searched = seed, TURNS_A_GAME, 0

    def choose(self, moment: Moment) -> Choice:
        if moment.stage == "move" and moment.state.turn != self._searched:
            self._searched = moment.state.turn
            self.style = self._best_style(moment.state)
            self.random = Random(self._plan_seed(moment.state))
        return super().choose(moment)

    def _plan_seed(self, state: State) -> str:
        return f"{self.seed}/{state.turn}"

    def _best_style(self, state: State) -> Style:
        """Every style meets the same dice, and the worse half is dropped after each round."""
        styles = _styles(state)
        scores = dict.fromkeys(styles, 0.0)
        allowed, attempt = self.turns_left * (1 - _SHARE_A_TURN), 0
        while len(styles) > 1 and self.turns_left > max(allowed, len(styles) * _TURNS_AHEAD):
            for style in styles:
                scores[style] += self._played_out(state, style, attempt)
            attempt += 1
            self.turns_left -= len(styles) * _TURNS_AHEAD
            styles = sorted(styles, key=lambda style: -scores[style])[: max(len(styles) // 2, 2)]
        return styles[0]

    def _played_out(self, state: State, style: Style, attempt: int) -> float:
        player, seed = state.active, self._plan_seed(state)
        game = Game(state, f"{seed}/imagined/{attempt}")
        own, other = QuickBot(seed, style), QuickBot(f"{seed}/{attempt}")
        while not game.is_over and game.state.turn < state.turn + _TURNS_AHEAD:
            if game.state.turn > state.turn:
                own.style = style._replace(waits=False)
            moment = game.moment
            game.take((own if moment.player == player else other).choose(moment))
        return outlook(game.state, player).score(1.0)


def _styles(state: State) -> list[Style]:
    enemies = [unit for unit in state.in_play() if unit.player != state.active]
    weakest = sorted(enemies, key=lambda unit: unit.life)[:2]
    return [
        Style(),
        Style(waits=True),
        Style(explorer_focus=3.0),
        Style(wariness=4.0),
        *(Style(focus=unit.id) for unit in weakest),
    ]
