"""The words that the grammar doesn't spell out: numbers, dice, and the team's own names."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cards.language.numbers import read_number
from cards.language.parsing.parser import Match
from cards.language.parsing.tokens import Token, tokenize
from cards.language.vocabulary import Vocabulary, plurals

MAX_DICE = 20
MAX_SIDES = 100

_DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,2})")


class Spelling(NamedTuple):
    keys: tuple[str, ...]
    category: str
    name: str


def terminals(
    tokens: Sequence[Token], vocabulary: Vocabulary, grammar_words: Container[str] | None = None
) -> list[dict[str, list[Match]]]:
    """What starts at each token. With `grammar_words`, any other word is tried as a name too."""
    spellings = spellings_of(vocabulary)
    given = []
    for index, token in enumerate(tokens):
        found: dict[str, list[Match]] = {}
        for category, end, value in _starting_at(tokens, index, spellings):
            found.setdefault(category, []).append((end, value))
        if grammar_words is not None and token.word not in grammar_words and token.key.isalpha():
            _guess_names(token, index, found)
        given.append(found)
    return given


def _starting_at(
    tokens: Sequence[Token], index: int, spellings: dict[str, list[Spelling]]
) -> Iterator[tuple[str, int, Any]]:
    token = tokens[index]
    if (number := read_number(token.word)) is not None:
        yield "NUMBER", index + 1, number
    elif dice := _DICE.fullmatch(token.word):
        count, sides = int(dice[1] or 1), int(dice[2])
        if count <= MAX_DICE and 2 <= sides <= MAX_SIDES:
            yield "DICE", index + 1, (count, sides)
    if index > 1 and tokens[index - 1].word == '"' and tokens[index - 2].word == ".":
        yield "QUOTED_STOP", index, True
    for keys, category, name in spellings.get(token.key, ()):
        if tuple(each.key for each in tokens[index : index + len(keys)]) == keys:
            yield category, index + len(keys), name


class Guess(str):
    """A word that stands where a name could, and isn't one. It remembers where, and as what."""

    category: str
    span: tuple[int, int]


def _guess_names(token: Token, index: int, found: dict[str, list[Match]]) -> None:
    if "NUMBER" in found:
        return
    tribe = "TRIBES_NAME" if token.key.endswith("s") else "TRIBE_NAME"
    known_tribe = "TRIBES_NAME" in found or "TRIBE_NAME" in found
    for category in ("TERRAIN",) if known_tribe else ("TERRAIN", "TRIBE_NAME", tribe):
        guess = Guess(token.key)
        guess.category, guess.span = category, (token.start, token.end)
        found.setdefault(category, [(index + 1, guess)])


@lru_cache(maxsize=16)
def spellings_of(vocabulary: Vocabulary) -> dict[str, list[Spelling]]:
    """Each way to spell each name, by its first word. A real name wins over another's plural."""
    found: dict[tuple[tuple[str, ...], str], Spelling] = {}
    for names, one, many in (
        (vocabulary.tribes, "TRIBE_NAME", "TRIBES_NAME"),
        (vocabulary.terrains, "TERRAIN", "TERRAIN"),
    ):
        forms = [(name, one, name) for name in names]
        forms += [(form, many, name) for name in names for form in plurals(name)]
        for form, category, name in forms:
            if keys := tuple(token.key for token in tokenize(form)):
                found.setdefault((keys, one), Spelling(keys, category, name))
    by_first: dict[str, list[Spelling]] = {}
    for spelling in found.values():
        by_first.setdefault(spelling.keys[0], []).append(spelling)
    return by_first
