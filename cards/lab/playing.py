"""Plays one deal to its end, and notes what the results need of it."""

from typing import NamedTuple

from cards.lab.bots import new_bot
from cards.lab.game import Game
from cards.lab.lines import note_passives
from cards.lab.setup import Deal, Setup
from cards.lab.stalemates import Stalemate, Wall, stalemate_in, walls_in
from cards.scenarios.reading import read_scenario

TURN_LIMIT = 60
_LAST_TURNS = 10


class Played(NamedTuple):
    deal: Deal
    winner: int | str | None
    """1, 2, "draw", or None if the game was unfinished."""
    turns: int
    stalemate: Stalemate | None
    walls: tuple[Wall, ...]

    def score(self, player: int) -> float:
        """1 for a win, 0 for a loss, and a half for anything else."""
        return 1.0 if self.winner == player else 0.0 if self.winner == 3 - player else 0.5


class Finished(NamedTuple):
    played: Played
    worked: set[tuple[str, str]]
    """Each card and name of a spell or ability that did something."""
    game: Game


def play(setup: Setup, deal: Deal) -> Finished:
    game = Game(read_scenario(setup.position(deal), setup.edition_of(deal)).start, deal.seed)
    names = setup.bots if deal.first_bot == 1 else setup.bots[::-1]
    bots = {player: new_bot(name, f"{deal.seed}/{player}") for player, name in enumerate(names, 1)}
    worked: set[tuple[str, str]] = set()
    walls: dict[tuple[str, ...], Wall] = {}
    watched = 0
    while not game.is_over and game.state.turn <= TURN_LIMIT:
        moment = game.moment
        if moment.stage == "declare" and watched != moment.state.turn:
            watched = moment.state.turn
            note_passives(moment.state, worked)
            for wall in walls_in(moment.state):
                if wall.sources not in walls or wall.armor > walls[wall.sources].armor:
                    walls[wall.sources] = wall
            if watched == TURN_LIMIT - _LAST_TURNS:
                worked |= game.worked
                game.worked.clear()
        game.take(bots[moment.player].choose(moment))
    state, stalemate = game.state, None
    if game.halted:
        stalemate = Stalemate("no ruling", (), game.halted)
    elif state.winner is None:
        stalemate = stalemate_in(state, game.worked)
    played = Played(deal, state.winner, min(state.turn, TURN_LIMIT), stalemate, (*walls.values(),))
    by_card = {(state.units[unit].card.name, name) for unit, name in worked | game.worked}
    return Finished(played, by_card, game)
