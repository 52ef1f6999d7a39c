"""Limits on a number: "3 or less", "at least two", "no"."""

from cards.language.phrases.registry import phrase, table

Bounds = tuple[int | None, int | None]


@phrase("BOUNDS", "NUMBER or (more|higher|greater|above|better)", "at least NUMBER", "NUMBER +")
def at_least(number: int) -> Bounds:
    return number, None


@phrase("BOUNDS", "NUMBER or (less|fewer|lower|below)", "(at most|no more than) NUMBER")
def no_more_than(number: int) -> Bounds:
    return None, number


@phrase("BOUNDS", "((more|greater|higher) than|above|over) NUMBER")
def more_than(number: int) -> Bounds:
    return number + 1, None


@phrase("BOUNDS", "((less|fewer|lower) than|below|under) NUMBER")
def less_than(number: int) -> Bounds:
    return None, number - 1


@phrase("BOUNDS", "(exactly|only) NUMBER")
def exactly(number: int) -> Bounds:
    return number, number


table("BOUNDS", {"no": (0, 0), "any": (1, None)})
