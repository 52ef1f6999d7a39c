"""Splits an effect into words, evening out what makes no difference: case, quotes and dashes."""

import re
import unicodedata
from typing import NamedTuple

from cards.language.lines import DASHES
from cards.language.markup import without_markup

Span = tuple[int, int]
"""Where some words start and end in the effect, in characters."""

_LETTER = r"[\w\u0300-\u036f]"
_APOSTROPHE = "['’‘`´]"
_TOKEN = re.compile(
    rf"1 ?[/⁄] ?2(?![0-9])|½|(?<={_LETTER}|\u200b){_APOSTROPHE}(?:s|re|ve)(?!{_LETTER})"
    r"|[0-9]{1,4}(?=(?:dmg|damage|life|move|atk|def|armor|reach)\b)"
    rf"|{_LETTER}+(?:{_APOSTROPHE}(?!(?:s|re|ve)\b){_LETTER}+)*|[^\s\u200b\ufeff]",
    re.IGNORECASE,
)
_MARKS = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys("’‘`´", "'"))
_SPELLINGS = {
    **dict.fromkeys(["“", "”", "„", "«", "»", "'"], '"'),
    "damage": "dmg",
    "armour": "armor",
    "defense": "def",
    "defence": "def",
    "health": "life",
    "hp": "life",
    "movement": "move",
    "cannot": "can't",
    "cant": "can't",
    "doesnt": "doesn't",
    "isnt": "isn't",
    "'re": "are",
    "'ve": "have",
    "choosing": "choice",
    "everybody": "everyone",
    "anybody": "anyone",
    "somebody": "someone",
    **dict.fromkeys(["space", "tile"], "hex"),
    **dict.fromkeys(["spaces", "tiles"], "hexes"),
    **dict.fromkeys(["till", "til"], "until"),
    "towards": "toward",
    "beginning": "start",
    "&": "and",
    "!": ".",
    "(": "<",  # Round brackets are taken by the notation of patterns.
    ")": ">",
    "<": "less-than sign",
    ">": "greater-than sign",
    "½": "half",
}


class Token(NamedTuple):
    word: str
    """As the grammar spells it."""
    key: str
    """As a faction, type or terrain would spell it."""
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(without_markup(text)):
        key = match.group().casefold()
        if not key.isascii():
            key = unicodedata.normalize("NFC", key).translate(_MARKS)
        word = "half" if "/" in key[1:] or "⁄" in key[1:] else _SPELLINGS.get(key, key)
        tokens.append(Token(word, key, match.start(), match.end()))
    return tokens
