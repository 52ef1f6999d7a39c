"""How long: "for 3 turns", "until end of turn"."""

from typing import Any

from cards.language.drafts import DURING_NEXT_TURN, FOR_GOOD, Flaw
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, table

table(
    "DURATION",
    {
        "until [the] end of [the|this] turn | this turn | for the rest of (the|this) turn": (
            "end of turn"
        ),
        "until [the start of] your next turn": "your next turn",
        "until the end of your next turn": "end of your next turn",
        "until the end of (its|their) next turn": "end of its next turn",
        "(on|during|for) (its|their) next turn | next turn": DURING_NEXT_TURN,
        "(on|for) its next attack": "its next attack",
        "for the rest of the game | permanently | until the end of the game": FOR_GOOD,
        "until this unit (detaches | is (detached|dislodged))": "detached",
        "for a turn": 1,
    },
)


@phrase("DURATION", "for [the next] NUMBER turn~")
def turns(number: int, at: Span) -> Any:
    if number == 0:
        message = "An effect that lasts 0 turns does nothing. The turn of casting counts as 1."
        return Flaw("error", "zero-turns", message, at, "for 1 turn")
    return number
