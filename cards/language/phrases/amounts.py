"""How much: "2", "X", "half the number of Kaalik units in play, rounded up"."""

from typing import Any

from cards.language import tree as t
from cards.language.drafts import (
    Dice,
    Effects,
    Flaw,
    OnlyThis,
    ThatMuch,
    WhereX,
    X,
    marked,
    stand_in,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.record import STAT_LABELS

table("STAT", {label.lower(): key for key, label in STAT_LABELS.items()})
table("STAT", {"attack": "atk"})

# An AMOUNT stands before its noun ("2 DMG"); a MEASURE stands alone ("equal to its ATK").

same_as("AMOUNT", "NUMBER:it")


@phrase("AMOUNT", "that (much|many) | the same amount [of]")
def that_much(at: Span) -> Any:
    return ThatMuch(at)


@phrase("AMOUNT", "x")
def x(at: Span) -> Any:
    return X(at)


@phrase("AMOUNT", "[a] DICE")
def rolled(dice: tuple[int, int]) -> Any:
    return Dice(*dice)


@phrase("WHERE_X", "[,] where x (is [equal to]|equals|=) MEASURE")
@phrase("SENTENCE", "x (is [equal to]|equals|=) MEASURE")
def where_x(measure: t.Amount, at: Span) -> Effects:
    return (stand_in(WhereX(measure, at)),)


@phrase("COUNTED", "ANY_NUMBER:kind", "HEX_KIND:kind", "HEXES_KIND:kind")
def count(kind: t.Kind) -> t.Amount:
    return t.Count(t.Each(kind))


@phrase("COUNTED", "of your ANY_NUMBER:kind")
def count_yours(kind: t.Kind) -> t.Amount:
    return count(t.Kind((t.Side("yours"), *kind.tests)))


def _one(who: t.Ref) -> t.Ref:
    return marked(who, standing="aside", single=True)


@phrase("COUNTED", "(hex|hexes) between WHO:start and WHO:end")
def hexes_between(start: t.Ref, end: t.Ref, at: Span) -> Any:
    message = (
        "The hexes between two units may be counted in two ways. Write “the distance between”."
    )
    return Flaw("unread", "unclear", message, at)


@phrase("BASE", "the distance (between ASIDE:start and | from ASIDE:start to) ASIDE:end")
def distance(start: t.Ref, end: t.Ref) -> t.Amount:
    return t.Distance(_one(start), _one(end))


@phrase("COUNTED", "turn~ WHO has been attached [to (it|that unit|that enemy|its host)]")
def turns_attached(who: t.Ref, at: Span) -> Any:
    return OnlyThis(_one(who), t.Fact("turns attached"), at)


@phrase("COUNTED", "(hex|hexes) [that] WHO [has] moved this turn")
def moved_this_turn(who: t.Ref) -> t.Amount:
    return t.StatOf(_one(who), "hexes moved")


@phrase("FACT", "WHO [has] moved BOUNDS (hex|hexes) this turn")
def moved_so_far(who: t.Ref, bounds: tuple[int | None, int | None]) -> t.Condition:
    return t.Within(t.StatOf(marked(who, single=True), "hexes moved"), *bounds)


table("COUNTED", {"(hex|hexes) [it|that unit|this unit] moved": t.Fact("hexes moved")})


@phrase("COUNTED", "hex [it|that unit|this unit] moved (beyond|after|past) the first")
def hexes_after_first() -> t.Amount:
    return t.Sum((t.Fact("hexes moved"), -1))


@phrase("COUNTED", "[point~ of] life [that] WHO (is missing|has lost)")
@phrase("BASE", "the [amount of] life [that] WHO (is missing|has lost)", "WHOSE:who missing life")
def missing_life(who: t.Ref) -> t.Amount:
    return t.StatOf(_one(who), "missing life")


@phrase("COUNTED", "point~ of STAT [that] WHO has")
@phrase("BASE", "WHOSE:who [current|remaining] STAT", "the [current|remaining] STAT of WHO")
def stat_of(who: t.Ref, stat: str) -> t.Amount:
    return t.StatOf(_one(who), stat)


@phrase("BASE", "WHOSE:who (starting|printed|maximum|max) life")
def printed_life(who: t.Ref) -> t.Amount:
    return t.StatOf(_one(who), "printed life")


same_as("BASE", "the [total] number of COUNTED:it")
table(
    "BASE",
    {
        "the [amount of] (dmg (dealt|taken)|life lost) [this way] | that dmg": t.Fact("damage"),
        "the (result|roll|total|number rolled) | the result of the (roll|die)": t.Fact("roll"),
    },
)
table("TIMES", {"twice | double": 2, "triple": 3})
table("WAY", {"up": "up", "down": "down"})
same_as("ROUNDING", "[,] (rounded|rounding|round) WAY:it", "< (rounded|rounding|round) WAY:it >")
same_as("TIMES", "NUMBER:it times")


@phrase("TERM", "[TIMES] BASE [ROUNDING]")
def multiple(base: t.Amount, times: int = 1, rounding: str = "") -> t.Amount:
    return scaled(base, times)


@phrase("HALF", "[one [-]] half [of]")
def half_word(at: Span) -> Span:
    return at


@phrase("TERM", "HALF BASE [ROUNDING]")
def halved(half: Span, base: t.Amount, at: Span, text: str, rounding: str = "") -> Any:
    if rounding:
        return t.Scaled(base, 1, 2, rounding == "up")
    message = "A half needs “, rounded up” or “, rounded down” after it."
    # The amount stays in the tree, so that its targets are still checked.
    return t.Sum((base, stand_in(Flaw("error", "no-rounding", message, at, f"{text}, rounded up"))))


same_as("MEASURE", "TERM:it", "NUMBER:it")


@phrase("MEASURE", "NUMBER (plus|+) TERM", "TERM [,] (plus|+) NUMBER")
def plus(term: t.Amount, number: int, text: str) -> t.Amount | None:
    # "Twice its ATK plus 1" could double the 1 as well.
    unclear = isinstance(term, t.Scaled) and term.per == 1 and text[-1].isdigit()
    return None if unclear else t.Sum((term, number))


@phrase("MEASURE", "NUMBER minus TERM")
def less(term: t.Amount, number: int) -> t.Amount:
    return t.Sum((number, scaled(term, -1)))


same_as("EQUAL", "equal to MEASURE:it")
_MOST = "([up] to a maximum of | maximum [of] | max [.] | up to)"
same_as("CAP", f"[,] {_MOST} [+] NUMBER:it", f"< {_MOST} [+] NUMBER:it >")


@phrase("MEASURE", "TERM CAP")
def capped(term: t.Amount, cap: int) -> t.Amount:
    return t.at_most(term, cap)


@phrase("FOR_EACH", "for (each|every) NUMBER COUNTED")
def for_every(number: int, counted: t.Amount) -> t.Amount | None:
    return t.Scaled(counted, 1, number) if number > 1 else None


same_as("FOR_EACH", "(for (each|every)|per) COUNTED:it")


def scaled(amount: t.Amount, times: int) -> t.Amount:
    if isinstance(amount, int):
        return amount * times
    return amount if times == 1 else t.Scaled(amount, times)


def amount_of(
    amount: t.Amount | None, equal: t.Amount | None = None, for_each: t.Amount | None = None
) -> t.Amount | None:
    """The one amount that "2", "equal to …" or "2 for each …" gives; None if they clash."""
    if for_each is not None:
        return scaled(for_each, amount) if isinstance(amount, int) and equal is None else None
    return equal if amount is None else amount if equal is None else None
