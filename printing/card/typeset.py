"""Breaks paragraphs into lines. Nothing is hyphenated, so every word stays as it was typed."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from printing.card.inline_icons import InlineIcon
from printing.card.line_breaks import count_words, has_wide, may_break, may_break_at_space
from printing.fonts import FontSpan, spans_of
from printing.fonts.embedding import font_named

LEADING = 1.17
#: An icon takes one place in a paragraph's text, as this character, in a span with no font.
ICON_PLACE = FontSpan("", "\ufffc")
# "2 {DMG}" is read as one thing, so a line doesn't end inside it.
_AFTER_A_NUMBER = re.compile("(?<=[0-9X]) (?=\ufffc)")

LineRange = tuple[int, int]
"""Where a line starts and ends in its paragraph's text."""


class MeasuredText:
    """Text in one or more fonts, measured once so that trying another size costs little."""

    __slots__ = ("edges", "hang", "has_wide", "icons", "kind", "spans", "text")

    def __init__(
        self, *parts: tuple[str, str] | InlineIcon, kind: str = "text", hang: float = 0
    ) -> None:
        """`parts` are icons or (font, text). `hang` indents every line but the first, in ems."""
        self.spans: list[FontSpan] = []
        self.icons: dict[int, InlineIcon] = {}
        self.kind = kind
        self.hang = hang
        widths: list[Iterable[float]] = []
        for part in parts:
            if isinstance(part, InlineIcon):
                self.icons[sum(len(span.text) for span in self.spans)] = part
                self.spans.append(ICON_PLACE)
                widths.append((part.ems,))
            elif part[1]:
                for span in spans_of(part[1], part[0]):
                    self.spans.append(span)
                    widths.append(map(font_named(span.font).widths.__getitem__, span.text))
        self.text = "".join([span.text for span in self.spans])
        if self.icons:
            self.text = _AFTER_A_NUMBER.sub("\xa0", self.text)
        self.has_wide = has_wide(self.text)
        self.edges = list(accumulate(chain.from_iterable(widths), initial=0.0))

    @property
    def ems(self) -> float:
        return self.edges[-1]

    @property
    def widest_word(self) -> float:
        """The fewest ems that a line needs, if no word is to be split."""
        text, widest, start = self.text, 0.0, 0
        for at in range(1, len(text) + 1):
            if at == len(text) or text[at] == " " or (self.has_wide and may_break(text, at)):
                widest = max(widest, self.edges[at] - self.edges[start])
                start = at + text.startswith(" ", at)
        return widest

    def lines(self, ems: float) -> list[LineRange]:
        """Lines no wider than `ems`. Only a word that is longer than a line is split."""
        text, edges = self.text, self.edges
        if edges[-1] <= ems:
            return [(0, len(text))] if text else []
        lines: list[LineRange] = []
        start, room = 0, ems
        while edges[-1] - edges[start] > room:
            end = max(bisect_right(edges, edges[start] + room) - 1, start + 1)
            room = ems - self.hang
            stop, resume = self.last_break(start, end)
            if stop > 0 and (self.word_width(resume) <= room or self.is_near_line_end(stop, end)):
                lines.append((start, stop))
                start = resume
            else:
                lines.append((start, end))
                start = end
        return [*lines, (start, len(text))] if start < len(text) else lines

    def last_break(self, start: int, end: int) -> tuple[int, int]:
        """The last place up to `end` where the line may stop, or -1, and where the next resumes."""
        text = self.text
        if not self.has_wide:
            space = text.rfind(" ", start + 1, end + 1)
            return space, space + 1
        for at in range(min(end, len(text) - 1), start, -1):
            if text[at] == " " and may_break_at_space(text, at):
                return at, at + 1
            if may_break(text, at):
                return at, at
        return -1, 0

    def word_width(self, start: int) -> float:
        text = self.text
        end = text.find(" ", start)
        if self.has_wide:
            inside = range(start + 1, len(text) if end < 0 else end)
            end = next((at for at in inside if may_break(text, at)), end)
        return self.edges[end] - self.edges[start]

    def is_near_line_end(self, space: int, end: int) -> bool:
        """Whether a word too long for any line should start on the next: under 4 ems are left."""
        return self.edges[end] - self.edges[space] < 4

    def spans_in(self, line: LineRange) -> list[tuple[str, str]]:
        start, end = line
        spans = []
        for font, text in self.spans:
            if start < (length := len(text)) and end > 0:
                spans.append((font, text[start:end] if start > 0 else text[:end]))
            start -= length
            end -= length
        return spans


class TextBlock(NamedTuple):
    """A paragraph as it will print."""

    paragraph: MeasuredText
    size: float
    lines: list[LineRange]
    narrowing: float = 1
    """The share of their natural width that the letters take."""

    @property
    def leading(self) -> float:
        return self.size * LEADING

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    @property
    def width(self) -> float:
        edges = self.paragraph.edges
        ems = max((edges[end] - edges[start] for start, end in self.lines), default=0)
        return ems * self.size * self.narrowing

    @property
    def splits_a_word(self) -> bool:
        for (_, end), (start, _) in pairwise(self.lines):
            if end == start and not may_break(self.paragraph.text, start):
                return True
        return False

    def first_lines(self, count: int) -> "TextBlock":
        return self if count >= len(self.lines) else self._replace(lines=self.lines[:count])

    def words_after(self, count: int) -> int:
        """How many words are lost if only the first `count` lines print."""
        lost = self.lines[count:]
        return count_words(self.paragraph.text[lost[0][0] :]) if lost else 0


def set_in(paragraph: MeasuredText, width: float, size: float, narrowing: float = 1) -> TextBlock:
    return TextBlock(paragraph, size, paragraph.lines(width / size / narrowing), narrowing)
