"""A later edit that reverting would lose."""

from dataclasses import dataclass
from typing import Literal

from cards.models import Change, RowChange

#: What to do about a card that was edited again in the same place: stop, skip it, or overwrite.
OnClash = Literal["refuse", "skip", "overwrite"]

EDITED_SINCE_ADDED = "edited since it was added"


@dataclass(frozen=True)
class Clash:
    change: Change | RowChange
    reason: str

    def __str__(self) -> str:
        return f"{self.change.name} ({self.reason})"
