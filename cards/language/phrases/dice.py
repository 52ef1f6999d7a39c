"""Dice and coins, and asking what they show."""

from cards.language import tree as t
from cards.language.drafts import Effects
from cards.language.numbers import MAX_DICE
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.registry import phrase, same_as, table

DIE_SIDES = 6

table("FACT", {"[it (is|'s|lands)] heads": t.Within(t.Fact("roll"), 2, 2)})
table("FACT", {"[it (is|'s|lands)] tails": t.Within(t.Fact("roll"), 1, 1)})
table(
    "ON_ROLL",
    {"on heads": t.Within(t.Fact("roll"), 2, 2), "on tails": t.Within(t.Fact("roll"), 1, 1)},
)
same_as("FACES", "BOUNDS:it")


@phrase("FACES", "NUMBER:low [(-|to|through) NUMBER:high]")
def faces(low: int, high: int | None = None) -> Bounds:
    return low, low if high is None else high


@phrase("FACES", "NUMBER:low or [a] NUMBER:high")
def two_faces(low: int, high: int) -> Bounds | None:
    return (low, high) if high == low + 1 else None


@phrase("FACT", "(the (result|roll|total) is | you roll) [a|an] FACES")
@phrase("ON_ROLL", "on [a|an] [(roll|result) of] FACES")
def roll_shows(faces: Bounds) -> t.Condition:
    return t.Within(t.Fact("roll"), *faces)


@phrase("ORDER", "roll [a|one] DICE", "roll (a|one) [six - sided] die")
def roll(dice: tuple[int, int] = (1, DIE_SIDES)) -> Effects:
    return (t.Roll(*dice),)


@phrase("ORDER", "roll NUMBER [six - sided] dice")
def roll_several(number: int) -> Effects | None:
    return roll((number, DIE_SIDES)) if 1 < number <= MAX_DICE else None


table("ORDER", {"(flip|toss) a coin": (t.Roll(1, 2),)})
