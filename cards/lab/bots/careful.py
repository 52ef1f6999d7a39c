"""The bot that searches: it plays the next turns out in several ways before it starts its own."""

from random import Random

from cards.engine.actions import Attack
from cards.engine.combat import AttackStats, obstacles
from cards.engine.state import State
from cards.lab.bots.fighters import fighters_of
from cards.lab.bots.judging import outlook
from cards.lab.bots.quick import QuickBot
from cards.lab.bots.walking import Style
from cards.lab.game import Choice, Game, Moment

#: The turns that it may play out in one game. Counting turns, not seconds, keeps it repeatable.
TURNS_A_GAME = 360
_SHARE_A_TURN = 0.17
_TURNS_AHEAD = 3
_USUAL = Style(wariness=4.0)
# Another style has to look this much better than the usual one, or it may only have been lucky.
_MARGIN = 0.3
# Teams that are farther apart than this can't meet within the turns that it looks at.
_APART = 7


class CarefulBot(QuickBot):
    breadth = 5
    patience = 0

    def __init__(self, seed: str) -> None:
        super().__init__(seed, _USUAL)
        self.seed, self.turns_left, self._searched = seed, TURNS_A_GAME, 0

    def choose(self, moment: Moment) -> Choice:
        if moment.stage == "move" and moment.state.turn != self._searched:
            self._searched = moment.state.turn
            self.style = self._best_style(moment.state)
            self.random = Random(f"{self.seed}/{moment.state.turn}")
        return super().choose(moment)

    def _best_style(self, state: State) -> Style:
        """Every style meets the same dice, and the worse half is dropped after each round."""
        styles = _styles(state)
        scores = dict.fromkeys(styles, 0.0)
        kept, attempt = self.turns_left * (1 - _SHARE_A_TURN), 0
        while len(styles) > 1 and self.turns_left > max(kept, len(styles) * _TURNS_AHEAD):
            for style in styles:
                scores[style] += self._played_out(state, style, attempt) + _MARGIN * (
                    style == _USUAL
                )
            attempt += 1
            self.turns_left -= len(styles) * _TURNS_AHEAD
            # Styles with equal scores made the same moves, so one of them is enough.
            distinct = {scores[style]: style for style in reversed(styles)}
            ranked = [distinct[score] for score in sorted(distinct, reverse=True)]
            styles = ranked[: max(len(ranked) // 2, 2)]
        return styles[0]

    def _played_out(self, state: State, style: Style, attempt: int) -> float:
        player, seed = state.active, f"{self.seed}/{state.turn}"
        game = _ImaginedGame(state, f"{seed}/{attempt}")
        own = QuickBot(seed, style)
        other = QuickBot(f"{seed}/{attempt}")
        own.tried = dict(self.tried)
        while not game.is_over and game.state.turn < state.turn + _TURNS_AHEAD:
            if game.state.turn > state.turn:
                own.style = _USUAL._replace(focus=style.focus)
            moment = game.moment
            game.take((own if moment.player == player else other).choose(moment))
        luck = game.luck[player] - game.luck[3 - player]
        return outlook(game.state, player).score(1.0) - 1.2 * luck


class _ImaginedGame(Game):
    """It adds up each player's luck, so that a few games are enough to judge a plan by."""

    def __init__(self, state: State, seed: str) -> None:
        super().__init__(state, seed)
        self.luck = {1: 0.0, 2: 0.0}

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
                self.luck[state.active] += (hits * target.exposure - chance) * target.loss(damage)


def _styles(state: State) -> list[Style]:
    own = [unit for unit in state.in_play() if unit.player == state.active]
    enemies = [unit for unit in state.in_play() if unit.player != state.active]
    if all(unit.at.distance(enemy.at) > _APART for unit in own for enemy in enemies):
        return [_USUAL]
    weakest = sorted(enemies, key=lambda unit: (unit.card.record.role != "explorer", unit.life))[:4]
    return [
        _USUAL,
        _USUAL._replace(waits=True),
        _USUAL._replace(wariness=0.5),
        _USUAL._replace(wariness=20.0),
        *(_USUAL._replace(focus=unit.id) for unit in weakest),
    ]
