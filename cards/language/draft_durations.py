"""Durations as they are typed, which stand in a draft until the whole line settles them."""

from typing import Final

from cards.language.nodes import (
    Duration,
    Until,
)


class NextTurns(int):
    """The 2 of "for its next 2 turns", until it is known how many of your turns that takes."""


class YourNextTurns(NextTurns):
    pass


class TurnsOr(int):
    """The 3 of "for 3 turns or until it moves", with the event that ends it sooner."""

    until: Until

    def __new__(cls, turns: int, until: Until) -> "TurnsOr":
        self = super().__new__(cls, turns)
        self.until = until
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TurnsOr) and (int(self), self.until) == (int(other), other.until)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


FOR_GOOD: Final = "for good"
"""The card says "permanently". It becomes None, once the checks for a missing duration are done."""

DURING_NEXT_TURN: Final = "during its next turn"
"""It becomes "end of its next turn", where starting at once makes no difference."""

DURING_YOUR_NEXT_TURN: Final = "during your next turn"
DURING_THEIR_NEXT_TURN: Final = "during your opponent's next turn"
"""These two are read as `DURING_NEXT_TURN`, if the unit is sure to be that player's."""

SAME_DURATION: Final = "the same"
"""It becomes the line's one other duration."""

THAT_ATTACK: Final = "for that attack"
"""It becomes "its next attack", in a trigger on attacking."""

FOR_ONE_ATTACK: Final = (
    *("its next attack", "its next attack this turn", "its next 2 attacks", "its next 3 attacks"),
    *("its next hit", THAT_ATTACK),
)
"""A bonus to DMG that lasts so long is for that attack, and for no spell cast before it."""


def is_timed_by_it(duration: Duration) -> bool:
    """Such words are about the subject, and so can't time a ban that its object keeps."""
    return isinstance(duration, TurnsOr) or bool({"it", "its"} & {*str(duration).split()})
