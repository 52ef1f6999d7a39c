"""Finds the card that a picture is for, by the name of its file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.folding import fold
from cards.names import ByName

_ENDING = re.compile(r"\.(?:jpe?g|png|webp)\Z", re.IGNORECASE)
_WORDS = re.compile(r"[^\W_]+")
# What artists and file managers put around a name.
_EXTRA = re.compile(r"\d+|v\d+|\d+x\d+|art|artwork|card|copy|draft|final|hires|img|new|sketch|wip")


class Match(NamedTuple):
    name: str = ""
    """The card, if only one fits."""
    is_sure: bool = False
    rivals: tuple[str, ...] = ()
    """The cards that fit equally well."""


class CardFinder:
    def __init__(self, names: Iterable[str]) -> None:
        self.spelt = ByName((name, name) for name in names)
        self.whole: dict[str, list[str]] = defaultdict(list)
        self.short: dict[str, list[str]] = defaultdict(list)
        for name in self.spelt.values():
            self.whole[_letters(name)].append(name)
            if "," in name:
                self.short[_letters(name.partition(",")[0])].append(name)

    def match(self, file_name: str) -> Match:
        """Case, accents, spaces and signs don't count. "Tyralith" finds "Tyralith, the Old"."""
        stem = _ENDING.sub("", file_name)
        if name := self.spelt.get(stem):
            return Match(name, True)
        for tried, letters in enumerate(_readings(_WORDS.findall(fold(stem)))):
            if found := self.whole.get(letters) or self.short.get(letters):
                if len(found) > 1:
                    return Match(rivals=tuple(found))
                return Match(found[0], tried == 0 and letters in self.whole)
        return Match()


def _letters(name: str) -> str:
    return "".join(_WORDS.findall(fold(name)))


def _readings(words: list[str]) -> Iterator[str]:
    """The whole name first, and then with more and more of its numbers and labels taken off."""
    plain = [at for at, word in enumerate(words) if not _EXTRA.fullmatch(word)] or [
        len(words) - 1,
        0,
    ]
    spans = [(start, end) for start in range(plain[0] + 1) for end in range(plain[-1], len(words))]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if start <= end:
            yield "".join(words[start : end + 1])
