"""What a bot would do next in a position, for the checker."""

from cards.engine.actions import Action
from cards.engine.state import State
from cards.lab.bots import DEFAULT_BOT, new_bot
from cards.lab.game import PASS, Game


def next_actions(
    state: State,
    player: int | None = None,
    bot: str = DEFAULT_BOT,
    seed: int | str = 1,
    *,
    whole_turn: bool = False,
) -> list[Action]:
    """The steps that the bot would take now, each legal after those before it.

    The active player's steps stop once its attacks and spells are declared, so that the opponent
    can answer, and its attacks have no roll. With `whole_turn` they are rolled from the seed, and
    the steps go on to the end of the turn. The other player's step is an Instant, if any.

    The opponent plays no Instant meanwhile. What card text asks of it, a bot answers.
    """
    player = player or state.active
    if state.winner is not None:
        return []
    bots = {each: new_bot(bot, f"{seed}/{each}") for each in (1, 2)}
    game = Game(state, seed, holder=player)
    while not game.is_over and game.state.turn == state.turn:
        moment = game.moment
        acts = moment.player == player or moment.stage == "question"
        choice = bots[moment.player].choose(moment) if acts else PASS
        if player != state.active and moment.stage != "question" and (choice == PASS or game.steps):
            break
        if choice == PASS and moment.stage == "declare" and game.state.declared and not whole_turn:
            break
        game.take(choice)
    return game.steps_so_far()[: None if player == state.active else 1]
