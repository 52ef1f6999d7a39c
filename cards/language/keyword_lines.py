"""A line of keywords, such as "-Virulent 2, Rooted (a reminder)". Its shape needs no vocabulary."""

import re

from cards.language.entries import KeywordUse
from cards.language.lines import KEYWORD_WORDS
from cards.language.numbers import read_number

_REMINDER = r"\((?P<reminder>(?:[^()]|\([^()]*\))*)\)"
_KEYWORD = re.compile(
    rf"[*_]{{0,3}}(?P<icon>\{{)?(?P<typed>(?P<name>{KEYWORD_WORDS})(?(icon)\}})"
    r"(?:[*_]{0,3} (?P<number>[0-9]{1,4}))?)[*_]{0,3}"
    rf"(?:\s?[*_]?{_REMINDER}[*_]?)?(?:\s?[,;]\s*(?:and )?(?=\S)|\s?\.?$)"
)
_DETAIL = re.compile(r"(?:.* )?(?:range|instant|uses?)", re.IGNORECASE)
_SMALL_WORDS = ("a", "and", "by", "from", "in", "of", "on", "the", "to")


def read_keywords(line: str, start: int) -> tuple[KeywordUse, ...]:
    """The keywords that fill the line from `start`. None, if it has any other shape."""
    uses = []
    while start < len(line):
        found = _KEYWORD.match(line, start)
        if not found or not _is_like_a_name(found["name"]):
            return ()
        number = read_number(found["number"]) if found["number"] else None
        reminder, column = (found["reminder"] or "").strip(), found.start("typed") + 1
        uses.append(KeywordUse(found["name"], number, reminder, column, len(found["typed"])))
        start = found.end()
    return tuple(uses)


def _is_like_a_name(name: str) -> bool:
    """Tells "Hit and Run" from "This unit can't move", which is an effect that lacks its name."""
    words = name.split()
    titled = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    return (titled or len(words) <= 2) and not _DETAIL.fullmatch(name)
