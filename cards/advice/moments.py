"""The moments of a turn, and at which of them something with a duration is in force."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from cards.engine.cards import read_card
from cards.engine.durations import at_turn_end, at_turn_start, start_timer
from cards.engine.game import new_game
from cards.engine.hexes import CENTRE, Board
from cards.engine.options import Options
from cards.engine.state import Unit
from cards.language import tree as t
from cards.language.record import CardRecord
from cards.language.vocabulary import Vocabulary

#: The player who controls the line's unit, and the other.
YOU, OPPONENT = 1, 2
BOTH = frozenset({YOU, OPPONENT})
#: Anything that lasts longer than this many turns, of both players, is taken to last for good.
HORIZON = 40


class Phase(IntEnum):
    """In the order of `cards.engine.turns`. Spells resolve before the damage beneath them."""

    START = 0
    MOVE = 1
    DECLARE = 2
    ROLL = 3
    SPELLS = 4
    DAMAGE = 5
    END = 6


class Moment(NamedTuple):
    player: int
    """Whose turn it is."""
    phase: Phase


def opponent_of(player: int) -> int:
    return YOU + OPPONENT - player


@lru_cache(maxsize=512)
def moments_in_force(begun: Moment, duration: t.Duration, affected: int) -> list[Moment] | None:
    """Each moment after `begun` until the engine's own timer runs out. None if no turn ends it."""
    card = read_card(CardRecord("Unit", life=1), Vocabulary())
    units = {str(player): Unit(str(player), card, player, CENTRE, 1) for player in BOTH}
    state = new_game(Board(), units, Options(), begun.player, Vocabulary())
    timer = start_timer(state, str(YOU), duration, units[str(affected)])
    if timer is None or (timer.turns or 0) > HORIZON:
        return None
    moments = [Moment(begun.player, phase) for phase in Phase if phase > begun.phase]
    for _ in range(HORIZON):
        timer = at_turn_end(state)(timer)
        state = state.changed(active=opponent_of(state.active), turn=state.turn + 1)
        timer = timer and at_turn_start(state)(timer)
        if timer is None:
            return moments
        moments += [Moment(state.active, phase) for phase in Phase]
    return None
