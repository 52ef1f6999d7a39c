"""A bot that takes a side, or suggests a turn.

The bot plans with no rolls. The dice are thrown here, after it has chosen.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from cards.checker import prompts
from cards.checker.game import Game, PlayedStep
from cards.checker.prompts import Answers
from cards.engine.actions import Action, Attack, Cast, Play
from cards.engine.choices import choices
from cards.engine.combat import attack_dice
from cards.engine.events import plain
from cards.engine.narration import describe_action
from cards.engine.state import State
from cards.errors import BadInput
from cards.lab.game import dice_asked
from cards.lab.suggesting import next_actions
from cards.scenarios.steps import write_step

MOST_UNITS = 60
# It plans again after each die that an ability rolls, and a card could go on rolling for ever.
_MOST_PLANS = 30


def is_due(state: State, bot: int) -> bool:
    """Whether it is the bot's turn, and nothing is waiting for its opponent to answer."""
    return state.winner is None and state.active == bot and not (state.declared or state.stack)


def own_turn(game: Game, state: State, bot: int) -> list[Any]:
    """The bot's steps, up to the moment when its opponent has something to answer."""
    steps: list[Any] = []
    for _ in range(_MOST_PLANS):
        if not is_due(state, bot):
            break
        played = list(_carried_out(game, state, _planned(state, bot), bot))
        steps += [written for written, _ in played]
        if not played or played[-1][1].verdict != "legal":
            break
        state = played[-1][1].after
    return steps


def instant(game: Game, state: State, bot: int) -> list[Any]:
    """The Instant, if any, that the bot plays before its opponent moves the turn on."""
    if state.winner is not None or not _could_answer(state, bot):
        return []
    first = [action for action in _planned(state, bot)[:1] if isinstance(action, Cast | Play)]
    return [written for written, _ in _carried_out(game, state, first, bot)]


def suggested(game: Game, state: State, answers: Answers) -> list[Any]:
    """The active player's steps, once they have seen them and agreed."""
    if not (plan := _planned(state, state.active)):
        raise BadInput("The bot has nothing to suggest here.")
    asked = prompts.options(f"A bot would play this for player {state.active}:", {True: "Play it"})
    answers.to(replace(asked, lines=[describe_action(state, action) for action in plan]))
    return [written for written, _ in _carried_out(game, state, plan, state.active)]


def _planned(state: State, player: int) -> list[Action]:
    if len(state.in_play()) > MOST_UNITS:
        raise BadInput(f"The bot plays only with up to {MOST_UNITS} units on the board.")
    # The seed is fixed, so that "Play it" plays the very steps that were shown.
    return next_actions(state, player, seed=state.turn)


def _carried_out(
    game: Game, state: State, plan: Iterable[Action], player: int
) -> Iterator[tuple[Any, PlayedStep]]:
    """Stops where the plan may no longer fit, and where the opponent has a say."""
    for action in plan:
        written, tried, rolled = _with_dice_thrown(game, state, action, player)
        if tried.verdict != "legal" and not tried.question:
            return
        yield written, tried
        state = tried.after
        if tried.question or rolled or (state.stack and _could_answer(state, 3 - player)):
            return


def _with_dice_thrown(
    game: Game, state: State, action: Action, player: int
) -> tuple[Any, PlayedStep, bool]:
    """The step, how it went, and whether an effect rolled a die. The opponent is not spoken for."""
    if isinstance(action, Attack):
        dice = attack_dice(state, action.unit, action.target)
        action = replace(action, roll=prompts.thrown(dice))
    planned, action, rolled = iter(action.choices), replace(action, choices=()), False
    while True:
        written = write_step(action)
        tried = game.attempt(state, written)
        question = tried.question
        if not question or not question.answers or tried.verdict != "unknown":
            return written, tried, rolled
        answer = next(planned, None)
        if question.kind == "die":
            answer, rolled = prompts.thrown(dice_asked(question)), True
        elif question.player != player:
            return written, tried, rolled
        elif answer is None or plain(answer) not in map(plain, question.answers):
            answer = question.answers[0]
        action = replace(action, choices=(*action.choices, answer))


def _could_answer(state: State, player: int) -> bool:
    holders = (unit.id for unit in state.in_play() if unit.player == player)
    open_to = (choices(state, unit_id) for unit_id in holders)
    powers = (power for each in open_to for power in (*each.abilities, *each.spells))
    return any(power.power.instant and any(True for _ in power.actions()) for power in powers)
