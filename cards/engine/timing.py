"""The refusals that all actions share: whether the unit is there, and whose turn it is."""

from cards.engine.events import Objections, Refusals, objection, refusal
from cards.engine.state import State, Unit


def game_over(state: State) -> Refusals:
    if state.winner is None:
        return ()
    result = "in a draw" if state.winner == "draw" else f"and player {state.winner} has won"
    return (refusal(f"The game is over, {result}.", "game.win"),)


def has_left_play(unit: Unit) -> Objections:
    return (
        () if unit.in_play else (objection(lambda: f"{unit.name} has left play.", "turn.in-play"),)
    )


def has_just_arrived(state: State, unit: Unit, deed: str) -> Objections:
    if unit.entered != state.turn:
        return ()
    return (
        objection(
            lambda: f"{unit.name} entered play this turn, so it can't {deed} yet.", "token.arrival"
        ),
    )


def out_of_turn(state: State, unit: Unit, deed: str, *rules: str) -> Objections:
    if unit.player == state.active:
        return ()
    taken = ("effect.control",) if unit.owner else ()
    return (
        objection(
            lambda: f"It is player {state.active}'s turn, so {unit.name} can't {deed}.",
            "turn.order",
            *rules,
            *taken,
        ),
    )


def too_late(state: State, deed: str, rule: str) -> Objections:
    """Attacks and spells are declared at the beginning of the combat phase."""
    if state.phase in ("move", "declare"):
        return ()
    closed_by = "the attack step is over" if state.phase == "damage" else "an Instant was played"
    return (objection(lambda: f"It is too late to declare {deed}: {closed_by}.", rule),)
