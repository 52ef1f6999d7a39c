"""How long: "for 3 turns", "until end of turn"."""

from typing import Any

from cards.language.drafts import DURING_NEXT_TURN, FOR_GOOD, THAT_ATTACK, Amended, Flaw
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, table

table(
    "DURATION",
    {
        "until [the] end of [the|this|the current] turn": "end of turn",
        "[for] (this|that) turn | for the rest of (the|this) turn": "end of turn",
        "until [the start of] your next turn": "your next turn",
        "until the end of your next turn": "end of your next turn",
        "until the end of (its|their) next turn": "end of its next turn",
        "[on|during|for] (its|their) next turn | next turn": DURING_NEXT_TURN,
        "(on|for|to) its next attack [roll]": "its next attack",
        "(for|on) (that|this|the) attack": THAT_ATTACK,
        "for the rest of the game | permanently | until the end of the game": FOR_GOOD,
        "until this unit (detaches | (is|becomes) (detached|dislodged))": "detached",
        "until this unit is no longer attached": "detached",
        "for a turn": 1,
    },
)


@phrase("DURATION", "for [the next] NUMBER turn~", "(in|during|within) the next NUMBER turns")
def turns(number: int, at: Span) -> Any:
    if number == 0:
        message = "An effect that lasts 0 turns does nothing. The turn of casting counts as 1."
        return Flaw("error", "zero-turns", message, at, "for 1 turn")
    return number


@phrase("SENTENCE", "[this [effect|spell]] lasts [for] NUMBER turn~")
def lasts(number: int, at: Span) -> Any:
    return (Amended("lasts", number, at) if number else turns(number, at),)
