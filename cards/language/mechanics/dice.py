"""Dice and coins, and asking what they show."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Dice, Effects
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.numbers import MAX_DICE
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Roll(n.Effect):
    """The step says what the dice show. Their sum becomes `Fact("roll")`."""

    dice: int
    sides: int

    def search_words(self) -> tuple[str, ...]:
        return ("roll",)


@describes(Roll)
def _roll_words(effect: Roll, say: Wording) -> str:
    if (effect.dice, effect.sides) == (1, 2):
        return "flip a coin, which rolls 1 for tails and 2 for heads"
    return f"roll {effect.dice}d{effect.sides}"


add_search_word(200, "roll", "rolls dice")


@phrase("AMOUNT", "[a] DICE")
def rolled(dice: tuple[int, int]) -> n.Amount:
    return Dice(*dice)


DIE_SIDES = 6

table("FACT", {"[it (is|'s|lands)] heads": n.Within(n.Fact("roll"), 2, 2)})
table("FACT", {"[it (is|'s|lands)] tails": n.Within(n.Fact("roll"), 1, 1)})
table(
    "ON_ROLL",
    {"on heads": n.Within(n.Fact("roll"), 2, 2), "on tails": n.Within(n.Fact("roll"), 1, 1)},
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
def roll_shows(faces: Bounds) -> n.Condition:
    return n.Within(n.Fact("roll"), *faces)


@phrase("ORDER", "roll [a|one] DICE", "roll (a|one) [six - sided] die")
def roll(dice: tuple[int, int] = (1, DIE_SIDES)) -> Effects:
    return (Roll(*dice),)


@phrase("ORDER", "roll NUMBER [six - sided] dice")
def roll_several(number: int) -> Effects | None:
    return roll((number, DIE_SIDES)) if 1 < number <= MAX_DICE else None


table("ORDER", {"(flip|toss) a coin": (Roll(1, 2),)})


@phrase("AMOUNT", "DICE (+|plus) NUMBER")
def rolled_plus(dice: tuple[int, int], number: int) -> n.Amount:
    return n.Sum((Dice(*dice), number))


add_examples(
    1300,
    "Dice and choices",
    spell("2 Uses -Lucky Shot; Range 3: Deal 1d4 DMG to target enemy."),
    spell(
        "1 Use -Wild Surge; Range 3: Roll a die. On a 4 or higher, deal 4 DMG to target "
        "enemy. Otherwise, the caster loses 1 Life."
    ),
    note="The checker asks for each roll and choice as the effect resolves.",
)
