"""Where a mechanic lists its examples for the phrase guide and its words for the `does:` search.

Each listing has a number that gives its place among the others, lowest first.
"""

from dataclasses import dataclass
from typing import NamedTuple

from cards.language.entries import HEADINGS, Section


@dataclass(frozen=True, slots=True)
class Example:
    section: Section
    line: str
    note: str = ""

    @property
    def text(self) -> str:
        """The whole text of a card that has only this line."""
        return f"{HEADINGS[self.section]}\n{self.line}"


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    note: str
    examples: tuple[Example, ...]


class SearchWord(NamedTuple):
    order: int
    word: str
    meaning: str


GUIDE_PARTS: list[tuple[int, Topic]] = []
SEARCH_WORDS: list[SearchWord] = []


def spell(line: str, note: str = "") -> Example:
    return Example("spells", line, note)


def ability(line: str, note: str = "") -> Example:
    return Example("abilities", line, note)


def add_examples(order: int, topic: str, *examples: Example, note: str = "") -> None:
    """Several mechanics may add to one topic. Each example needs an outcome in the tests."""
    GUIDE_PARTS.append((order, Topic(topic, note, examples)))


def add_search_word(order: int, word: str, meaning: str) -> None:
    """`meaning` completes "finds a card that …"."""
    SEARCH_WORDS.append(SearchWord(order, word, meaning))
