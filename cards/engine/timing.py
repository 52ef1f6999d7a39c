"""The refusals that all actions share: whether the unit is there, and whose turn it is."""

from cards.engine.events import Refusals, refusal
from cards.engine.state import State, Unit


def game_over(state: State) -> Refusals:
    if state.winner is None:
        return ()
    result = "in a draw" if state.winner == "draw" else f"and player {state.winner} has won"
    return (refusal(f"The game is over, {result}.", "game.win"),)


def has_left_play(unit: Unit) -> Refusals:
    return () if unit.in_play else (refusal(f"{unit.name} has left play.", "turn.in-play"),)


def has_just_arrived(state: State, unit: Unit, deed: str) -> Refusals:
    if unit.entered != state.turn:
        return ()
    text = f"{unit.name} entered play this turn, so it can't {deed} yet."
    return (refusal(text, "token.arrival"),)


def out_of_turn(state: State, unit: Unit, deed: str, *rules: str) -> Refusals:
    if unit.player == state.active:
        return ()
    text = f"It is player {state.active}'s turn, so {unit.name} can't {deed}."
    taken = ("effect.control",) if unit.owner else ()
    return (refusal(text, "turn.order", *rules, *taken),)


def too_late(state: State, deed: str, rule: str) -> Refusals:
    """Attacks and spells are declared at the beginning of the combat phase."""
    if state.phase in ("move", "declare"):
        return ()
    closed_by = "the attack step is over" if state.phase == "damage" else "an Instant was played"
    return (refusal(f"It is too late to declare {deed}: {closed_by}.", rule),)
