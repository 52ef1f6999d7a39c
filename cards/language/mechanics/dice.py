"""Dice and coins, and asking what they show."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Dice, Effects, FollowUp, Sentences
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.conditions import If
from cards.language.numbers import MAX_DICE
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

ROLL = n.Fact("roll")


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


@dataclass(frozen=True, slots=True)
class RollIsEven(n.Condition):
    """With `odd`, the opposite. A die that wasn't rolled is neither."""

    odd: bool = False
    roll: n.Amount = ROLL


@describes(RollIsEven)
def _even_words(condition: RollIsEven, say: Wording) -> str:
    return f"the roll is {'odd' if condition.odd else 'even'}"


add_search_word(200, "roll", "rolls dice")


@phrase("AMOUNT", "[a] DICE")
@phrase("BASE", "(the (roll|result) of | a roll of) [a] DICE", "a DICE roll")
def rolled(dice: tuple[int, int]) -> n.Amount:
    return Dice(*dice)


DIE_SIDES = 6

_HEADS, _TAILS = n.Within(ROLL, 2, 2), n.Within(ROLL, 1, 1)
_SHOWS = "((it|the (result|roll|total|die|coin)) (is|'s|shows|lands [on]|comes up)|you (roll|get))"

table("SIDE", {"heads": _HEADS, "tails": _TAILS})
table("PARITY", {"even": RollIsEven(), "odd": RollIsEven(odd=True)})
table("FACT", {"you win the (flip|toss)": _HEADS, "you lose the (flip|toss)": _TAILS})
same_as("FACT", f"[{_SHOWS}] SIDE:it", f"{_SHOWS} (PARITY:it | an PARITY:it number)")
same_as("ON_ROLL", "on [a] SIDE:it", "on (PARITY:it | an PARITY:it (roll|number|result))")
same_as("FACES", "BOUNDS:it")


@phrase("FACES", "NUMBER:low [(-|to|through) NUMBER:high]")
def faces(low: int, high: int | None = None) -> Bounds:
    return low, low if high is None else high


@phrase("FACES", "NUMBER:low or [a] NUMBER:high")
def two_faces(low: int, high: int) -> Bounds | None:
    return (low, high) if high == low + 1 else None


@phrase("FACT", f"{_SHOWS} [a|an] FACES")
@phrase("ON_ROLL", "on [a|an] [(roll|result) of] FACES")
def roll_shows(faces: Bounds) -> n.Condition:
    return n.Within(ROLL, *faces)


table("BEATS", {"(is|'s) (higher|greater|more) than | (is|'s) (above|over) | beats|exceeds": 0})
table("BEATS", {"(is|'s) (at least | equal to or (higher|greater) than) | meets or beats": 1})


@phrase("FACT", "the (result|roll|total) BEATS:margin BASE")
@phrase("FACT", "you (roll ((higher|more) than|above|over) | beat) BASE")
def roll_beats(base: n.Amount, margin: int = 0) -> n.Condition:
    return n.Within(n.Sum((ROLL, n.Scaled(base, -1), *(margin,) * margin)), 1)


@phrase("SENTENCE", "(FACES | SIDE:shown | PARITY:shown | ON_ROLL:shown) : DEEDS")
def table_row(
    deeds: Effects, faces: Bounds = (None, None), shown: n.Condition | None = None
) -> Effects:
    """One row of "Roll a die. 1-3: …. 4-6: …"."""
    return (If(shown or roll_shows(faces), deeds),)


@phrase("SENTENCE", "FACES : AMENDMENT:effects")
def short_row(faces: Bounds, effects: Effects, at: Span) -> Effects:
    return (FollowUp("instead", effects, at, roll_shows(faces)),)


@phrase("TEXT", "ROLLING:effects (:|-|,) TEXT:rest")
def roll_and_table(effects: Effects, rest: Sentences) -> Sentences | None:
    return (effects, *rest) if rest[0] and isinstance(rest[0][0], If) else None


_NOTHING = "(nothing happens | (it|this) (does nothing|has no effect|fails))"


table("SENTENCE", {"(otherwise | if not) [,] nothing happens": ()})


@phrase("TEXT", f"SENTENCE (.|;) (ON_ROLL:_ [,] | FACES:_ :) {_NOTHING} [. | . TEXT:rest]")
def with_empty_row(sentence: Effects, _: object, rest: Sentences = ()) -> Sentences | None:
    """It adds nothing only if every effect around it waits for a roll of its own."""
    rows = [row for each in (sentence, *rest) for row in each if not isinstance(row, Roll)]
    is_a_table = all(isinstance(row, If) and ROLL in n.walk(row.condition) for row in rows)
    return (sentence, *rest) if rows and is_a_table else None


@phrase("SENTENCE", f"ROLLING:effects . ON_ROLL [,] {_NOTHING} (.|;) otherwise [,] DEEDS")
def unless_it_shows(effects: Effects, on_roll: n.Condition, deeds: Effects) -> Effects:
    return (*effects, If(n.Unless(on_roll), deeds))


same_as("ORDER", "ROLLING:it")


@phrase("ROLLING", "roll [a|one] DICE", "roll (a|one) [six - sided] (die|dice)")
def roll(dice: tuple[int, int] = (1, DIE_SIDES)) -> Effects:
    return (Roll(*dice),)


@phrase("ROLLING", "roll NUMBER [six - sided] dice")
def roll_several(number: int) -> Effects | None:
    return roll((number, DIE_SIDES)) if 1 < number <= MAX_DICE else None


table("ROLLING", {"(flip|toss) a coin": (Roll(1, 2),)})


@phrase("AMOUNT", "DICE (+|plus) NUMBER")
def rolled_plus(dice: tuple[int, int], number: int) -> n.Amount:
    return n.Sum((Dice(*dice), number))


@phrase("AMOUNT", "DICE (-|minus) NUMBER")
def rolled_minus(dice: tuple[int, int], number: int) -> n.Amount:
    return rolled_plus(dice, -number)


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
