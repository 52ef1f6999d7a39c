"""How much: "2", "X", "half the number of Kaalik units in play, rounded up"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects, ThatMuch, WhereX, X, marked
from cards.language.flaws import Flaw
from cards.language.listings import ability, add_examples, spell
from cards.language.parsing.tokens import Span
from cards.language.phrases.qualifiers import anywhere, counted
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Reckon(n.Effect):
    """Fixes `Fact("x")`, for an X that several effects share."""

    amount: n.Amount


@describes(Reckon)
def _reckon_words(effect: Reckon, say: Wording) -> str:
    return f"X is {say.amount(effect.amount)}"


# An AMOUNT stands before its noun ("2 DMG"); a MEASURE stands alone ("equal to its ATK").

same_as("AMOUNT", "NUMBER:it", "NUMBER:it point~ of")


@phrase("AMOUNT", "that (much|many) | the same amount [of]")
def that_much(at: Span) -> n.Amount:
    return ThatMuch(at)


@phrase("BASE", "that (amount|number)")
def that_amount(at: Span) -> n.Amount:
    return ThatMuch(at)


@phrase("AMOUNT", "x")
def x(at: Span) -> n.Amount:
    return X(at)


@phrase("AMOUNT", "x (+|plus) NUMBER", "NUMBER (+|plus) x")
def x_plus(number: int, at: Span) -> n.Amount:
    return n.Sum((X(at), number))


@phrase(
    "WHERE_X",
    "[,] where x (is [equal to]|equals|=) MEASURE",
    "< [where] x (is [equal to]|equals|=) MEASURE > | , [with] x (being|equal to) MEASURE",
)
@phrase("SENTENCE", "x (is [equal to]|equals|=) MEASURE")
def where_x(measure: n.Amount, at: Span) -> Effects:
    return (WhereX(measure, at),)


@phrase("COUNTED", "ANY_NUMBER:kind", "HEX_KIND:kind", "HEXES_KIND:kind")
def count(kind: n.Kind, text: str) -> n.Amount:
    return n.Count(n.Each(counted(kind, text)))


@phrase("COUNTED", "of your ANY_NUMBER:kind", "your MANY:kind")
def count_yours(kind: n.Kind) -> n.Amount:
    return n.Count(anywhere(n.Kind((n.Side("yours"), *kind.tests))))


def measured(who: n.Ref) -> n.Ref:
    return marked(who, standing="aside", single=True)


@phrase("COUNTED", "(hex|hexes) [that] WHO [has] moved this turn")
def moved_this_turn(who: n.Ref) -> n.Amount:
    return n.StatOf(measured(who), "hexes moved")


@phrase("FACT", "WHO [has] moved BOUNDS (hex|hexes) this turn")
def moved_so_far(who: n.Ref, bounds: tuple[int | None, int | None]) -> n.Condition:
    return n.Within(n.StatOf(marked(who, single=True), "hexes moved"), *bounds)


table("COUNTED", {"[point~ of] (dmg (dealt|taken)|life lost) [this way]": n.Fact("damage")})
table("COUNTED", {"point~ [of dmg] that (get~|got) (through|past) [[its] armor]": n.Fact("damage")})
table("COUNTED", {"(hex|hexes) [it|that unit|this unit] moved": n.Fact("hexes moved")})


@phrase("COUNTED", "hex [it|that unit|this unit] moved (beyond|after|past) the first")
def hexes_after_first() -> n.Amount:
    return n.Sum((n.Fact("hexes moved"), -1))


same_as("BASE", "the [total] number of COUNTED:it")
table(
    "BASE",
    {
        "the (amount|total [amount]) (dealt|lost|drained)"
        " | however much dmg (was|is) dealt": n.Fact("damage")
    },
)
table(
    "BASE",
    {
        "the [total | amount of] (dmg [it|this [spell]|that was]"
        " (dealt|taken|took|done)|life (lost|drained)) [this way] | that dmg": n.Fact("damage"),
        "the (result|roll|total|number rolled) | the result of the (roll|die)"
        " | the (die|dice) roll | (what|whatever) you (roll|rolled)": n.Fact("roll"),
    },
)
table("TIMES", {"twice | double": 2, "triple": 3})
table("WAY", {"up": "up", "down": "down"})
same_as("ROUNDING", "[,] (rounded|rounding|round) WAY:it", "< (rounded|rounding|round) WAY:it >")
same_as("TIMES", "NUMBER:it times")


@phrase("TERM", "[TIMES] BASE [ROUNDING]")
def multiple(base: n.Amount, times: int = 1, rounding: str = "") -> n.Amount:
    return scaled(base, times)


@phrase("HALF", "[one [-]] half [of]")
def half_word(at: Span) -> Span:
    return at


@phrase("TERM", "HALF BASE [ROUNDING]")
def halved(half: Span, base: n.Amount, at: Span, text: str, rounding: str = "") -> n.Amount:
    if rounding:
        return n.Scaled(base, 1, 2, rounding == "up")
    message = "A half needs “, rounded up” or “, rounded down” after it."
    # The amount is kept beside the error, so that any targets in it are still checked.
    return n.Sum((base, Flaw("error", "no-rounding", message, at, f"{text}, rounded up")))


same_as("MEASURE", "TERM:it", "NUMBER:it")


@phrase("MEASURE", "NUMBER (plus|+) TERM", "TERM [,] (plus|+) NUMBER")
def plus(term: n.Amount, number: int, text: str) -> n.Amount | None:
    # "Twice its ATK plus 1" could double the 1 as well.
    unclear = isinstance(term, n.Scaled) and term.per == 1 and text[-1].isdigit()
    return None if unclear else n.Sum((term, number))


@phrase("MEASURE", "TERM [,] minus NUMBER")
def minus(term: n.Amount, number: int) -> n.Amount | None:
    return None if isinstance(term, n.Scaled) and term.per == 1 else n.Sum((term, -number))


@phrase("MEASURE", "NUMBER minus TERM")
def less(term: n.Amount, number: int) -> n.Amount:
    return n.Sum((number, scaled(term, -1)))


same_as("EQUAL", "equal to MEASURE:it")
_MOST = (
    "([up] to a (maximum|max) of | maximum [of] | max [.|of] | up to | capped at"
    " | [but] (no|not|never) more than | [but] at most)"
)
same_as("CAP", f"[,] {_MOST} [+] NUMBER:it", f"< {_MOST} [+] NUMBER:it >")
same_as("CAP", "[,] NUMBER:it at most", "< NUMBER:it (at most|max|maximum) >")


@phrase("MEASURE", "TERM CAP")
def capped(term: n.Amount, cap: int) -> n.Amount:
    return n.at_most(term, cap)


@phrase("FOR_EACH", "for (each|every) NUMBER COUNTED")
def for_every(number: int, counted: n.Amount) -> n.Amount | None:
    return n.Scaled(counted, 1, number) if number > 1 else None


same_as("FOR_EACH", "(for (each|every)|per) COUNTED:it")


def scaled(amount: n.Amount, times: int) -> n.Amount:
    if isinstance(amount, int):
        return amount * times
    return amount if times == 1 else n.Scaled(amount, times)


def amount_of(
    amount: n.Amount | None, equal: n.Amount | None = None, for_each: n.Amount | None = None
) -> n.Amount | None:
    """The amount from "2", "equal to …" or "2 for each …". None if the words give two, or none."""
    if for_each is not None:
        return scaled(for_each, amount) if isinstance(amount, int) and equal is None else None
    return equal if amount is None else amount if equal is None else None


HOW_MUCH = "[EQUAL | FOR_EACH]"


add_examples(
    500,
    "Counting",
    spell(
        "1 Use -Force of the Swarm; Range 2: Deal X DMG to target unit, where X is ½ the "
        "number of Kaalik units in play, rounded up."
    ),
    ability("-Pack Hunter: This unit gets +1 ATK for each adjacent ally."),
    ability(
        "-Rising Fury: This unit gets +1 DMG for every 2 Life it is missing, up to a maximum of +2."
    ),
    spell("2 Uses -Crush; Range 2: Deal DMG to target enemy equal to twice its Move."),
    spell("1 Use -Wither; Range 2: Target enemy loses half its Life, rounded down."),
    spell(
        "1 Use -Long Shot; Range 4: Deal X DMG to target enemy and regain X Life, where X is "
        "the distance between this unit and that enemy."
    ),
    note="A half always says how it is rounded.",
)
