"""The words that the grammar doesn't spell out: numbers, dice, and the team's own names."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cards.language.defined_words import COUNTER_NOUNS, by_position, carried_counters, defined_forms
from cards.language.mechanics import GRAMMAR
from cards.language.numbers import MAX_DICE, MAX_SIDES, read_number
from cards.language.parsing.parser import MAX_TOKENS, Match, Parser, TooInvolved
from cards.language.parsing.tokens import Token, tokenize
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.synonyms import plainly
from cards.language.vocabulary import Vocabulary, plurals

_DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,2})")


class Spelling(NamedTuple):
    keys: tuple[str, ...]
    category: str
    name: str


def parser_for(
    text: str, vocabulary: Vocabulary, guess_names: bool = False, own_name: str = ""
) -> Parser:
    """With `guess_names`, words that the grammar lacks are tried as names too."""
    tokens = _with_built_in_words(tokenize(text), vocabulary.stats)
    if len(tokens) > MAX_TOKENS:
        raise TooInvolved
    spellings = spellings_of(vocabulary)
    tokens, given = plainly(tokens, own_name), []
    for index, token in enumerate(tokens):
        found: dict[str, list[Match]] = {}
        known = token.word in GRAMMAR.words
        matches = list(_starting_at(tokens, index, spellings))
        matches += by_position(text, tokens, index, [match[0] for match in matches], known)
        if matches or token.word in COUNTER_NOUNS:
            matches += carried_counters(tokens, index, tuple(matches))
        for category, end, value in dict.fromkeys(matches):
            found.setdefault(category, []).append((end, value))
        if guess_names and not known and token.key[0].isalpha():
            _guess_names(text, tokens, index, found)
        given.append(found)
    return Parser(GRAMMAR, text, tokens, given)


def _with_built_in_words(tokens: list[Token], stats: StatNames) -> list[Token]:
    """The grammar spells some stats out, as in "Deal 2 DMG", so a new name stands for that word."""
    for stat, keys in _new_names(stats):
        for at in reversed(range(len(tokens))):
            found = tokens[at : at + len(keys)]
            if tuple(token.key for token in found) == keys:
                one = Token(stat, " ".join(keys), found[0].start, found[-1].end)
                tokens[at : at + len(keys)] = [one]
    return tokens


@lru_cache(maxsize=16)
def _new_names(stats: StatNames) -> list[tuple[str, tuple[str, ...]]]:
    """Not Move's, since "move" is a verb too, and no word that the grammar has its own use for."""
    names = {key: tokenize(stats[key]) for key in BUILT_IN_STATS if key in stats and key != "move"}
    return [
        (stat, tuple(token.key for token in tokens))
        for stat, tokens in names.items()
        if len(tokens) > 1 or (tokens and tokens[0].word not in GRAMMAR.words)
    ]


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
    """An unknown word that is tried as a name, with its position and the category tried."""

    category: str
    span: tuple[int, int]


def _guess_names(
    text: str, tokens: Sequence[Token], index: int, found: dict[str, list[Match]]
) -> None:
    """The word itself, and the word with the next if that has a capital: "Deep One"."""
    known = set(found)
    if known & {"NUMBER", "DICE"}:
        return
    ends = [index + 1] + [
        index + 2 for each in tokens[index + 1 : index + 2] if text[each.start].isupper()
    ]
    for end in ends:
        last = tokens[end - 1]
        categories = {"TERRAIN", "TRIBE_NAME", *(["TRIBES_NAME"] if last.key.endswith("s") else [])}
        for category in sorted(categories - known if "TRIBES_NAME" not in known else {"TERRAIN"}):
            guess = Guess(text[tokens[index].start : last.end])
            guess.category, guess.span = category, (tokens[index].start, last.end)
            found.setdefault(category, []).append((end, guess))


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
    for key, label in vocabulary.stats.items():
        keys = tuple(token.key for token in tokenize(label))
        if keys and label != BUILT_IN_STATS.get(key):
            found.setdefault((keys, "STAT_NAME"), Spelling(keys, "STAT_NAME", key))
    for form, category, name in defined_forms(vocabulary):
        if keys := tuple(token.key for token in tokenize(form)):
            found.setdefault((keys, category), Spelling(keys, category, name))
    by_first: dict[str, list[Spelling]] = {}
    for spelling in found.values():
        by_first.setdefault(spelling.keys[0], []).append(spelling)
    return by_first
