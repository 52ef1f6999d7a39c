"""The one grammar that every phrase joins."""

import re
from typing import TypeVar

from cards.language.parsing.grammar import Grammar

T = TypeVar("T")

GRAMMAR = Grammar()
phrase = GRAMMAR.phrase
table = GRAMMAR.table


def same_as(category: str, *patterns: str) -> None:
    """Phrases that mean whatever their one part, named `it`, means."""
    phrase(category, *patterns)(lambda it: it)


def list_of(category: str, item: str, separator: str) -> None:
    """One or more of `item`, each of which means a tuple, joined into one tuple."""

    @phrase(category, f"{item}:first [{separator} {category}:rest]")
    def joined(first: tuple[T, ...], rest: tuple[T, ...] = ()) -> tuple[T, ...]:
        return first + rest


AND = "(and | , [and])"
OR = "(or | , [or])"
MORE = "(additional|extra|more)"
CANT = (
    "(can't | can not | may not | can never | can no longer"
    " | (isn't | aren't | (is|are) not) (allowed|able) to | (doesn't|don't|does not) get to)"
)

# After these, "for each" or "while" at the end of a clause may be meant for its last part alone.
SETS_APART = re.compile(r"\bbut\b|^[^,]*, and\b", re.IGNORECASE)
