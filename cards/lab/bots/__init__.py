"""The players. None knows a card by name: each finds out what a line does by trying it."""

from collections.abc import Callable
from typing import Protocol

from cards.errors import BadInput, did_you_mean, quoted
from cards.lab.bots.careful import CarefulBot
from cards.lab.bots.quick import QuickBot
from cards.lab.bots.random_bot import RandomBot
from cards.lab.game import Choice, Moment


class Bot(Protocol):
    """One side of one game. It may remember what it planned earlier in the turn."""

    def choose(self, moment: Moment) -> Choice: ...


BOTS: dict[str, Callable[[str], Bot]] = {
    "random": RandomBot,
    "quick": QuickBot,
    "careful": CarefulBot,
}
DEFAULT_BOT = "quick"


def new_bot(name: str, seed: int | str) -> Bot:
    if name not in BOTS:
        hint = did_you_mean(name, BOTS) or f" The bots are {', '.join(BOTS)}."
        raise BadInput(f"There is no bot named {quoted(name)}.{hint}")
    return BOTS[name](str(seed))
