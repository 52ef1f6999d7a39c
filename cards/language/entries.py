"""The lines of a card's text, once the template has been read and before any effect is."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal

from cards.counting import counted
from cards.language.problems import Problem

Section = Literal["abilities", "spells"]
HEADINGS: dict[Section, str] = {"abilities": "Abilities:", "spells": "Spells:"}


@dataclass(frozen=True, slots=True)
class Entry:
    """One spell or ability. Two entries are equal if they say the same, wherever they stand."""

    section: Section
    name: str
    uses: int | None = None
    """None is unlimited, unless `uses_missing`."""
    instant: bool = False
    range: int | None = None
    effect: str = ""
    """As typed, with wrapped lines joined by one space."""
    uses_missing: bool = False
    """A spell with no label and none above it."""
    heading_missing: bool = field(default=False, compare=False)
    """No heading stands above it, so its section is a guess."""
    line: int = field(default=1, compare=False)
    column: int = field(default=1, compare=False)
    """Where the name starts."""
    head: tuple[int, int, int] | None = field(default=None, compare=False, repr=False)
    """As typed: the line of its label, the column of its dash, and the column of its colon."""
    pieces: tuple[tuple[int, int, int], ...] = field(default=(), compare=False, repr=False)
    """For each typed line of the effect: its offset in `effect`, its line and its column."""

    @property
    def is_spell(self) -> bool:
        return self.section == "spells"

    @property
    def noun(self) -> str:
        return "spell" if self.is_spell else "ability"

    @property
    def label(self) -> str:
        """The uses as printed: "2 Uses", "Unlimited Uses", or nothing."""
        if self.uses is not None:
            return counted(self.uses, "Use")
        return "Unlimited Uses" if self.is_spell and not self.uses_missing else ""

    @property
    def details(self) -> str:
        """What stands between the name and the colon: "; Instant; Range 2"."""
        instant = "; Instant" if self.instant else ""
        return instant + ("" if self.range is None else f"; Range {self.range}")

    @property
    def body(self) -> str:
        """The line after its label and its dash."""
        return f"{self.name}{self.details}: {' '.join(self.effect.splitlines())}".rstrip()

    def locate(self, start: int, end: int) -> tuple[int, int, int]:
        """The line, column and length of `effect[start:end]`, cut off where its line ends."""
        pieces = self.pieces or ((0, self.line, self.column + len(self.name + self.details) + 2),)
        index = bisect_right(pieces, start, key=lambda piece: piece[0]) - 1
        offset, line, column = pieces[index]
        if index + 1 < len(pieces):
            end = min(end, pieces[index + 1][0] - 1)
        return line, column + start - offset, max(end - start, 0)


@dataclass(frozen=True, slots=True)
class KeywordUse:
    """One keyword as a card prints it."""

    name: str
    number: int | None = None
    reminder: str = ""
    column: int = 1
    length: int = 0
    """The column and the length are those of the name with its number."""

    @property
    def words(self) -> str:
        return self.name if self.number is None else f"{self.name} {self.number}"


@dataclass(frozen=True, slots=True)
class Stray:
    """A line that is no spell or ability: keywords, or one that doesn't fit. It prints as typed."""

    text: str
    line: int
    section: Section | None
    name: str = ""
    """The name that it seems to give, if any."""
    keywords: tuple[KeywordUse, ...] = ()
    """A line of keywords has these. Every other stray has a problem in its template instead."""


@dataclass(frozen=True, slots=True)
class Group:
    """Entries that print under one label, which may be empty."""

    section: Section
    label: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Template:
    entries: tuple[Entry, ...] = ()
    strays: tuple[Stray, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def keywords(self) -> tuple[KeywordUse, ...]:
        return tuple(use for stray in self.strays for use in stray.keywords)

    @property
    def abilities(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if not entry.is_spell)

    @property
    def spells(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.is_spell)
