"""The team's Markdown, set as strips."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from itertools import zip_longest

from reportlab.lib.colors import Color

from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.wording import markdown
from cards.wording.markdown import Block, Citation, Line, Span
from cards.wording.plain_text import line_text
from printing.card.inline_icons import InlineIcon
from printing.card.typeset import MeasuredText
from printing.colours import ACCENT, INK, LINE
from printing.fonts import BOLD, BOLD_ITALIC, ITALIC, REGULAR, TITLE, width_of
from printing.rulebook.figures import captioned_figure
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.strips import (
    Strip,
    band,
    indented,
    kept_together,
    kept_with_next,
    overlaid,
    spaced,
)

# Nested lists stop indenting before a line gets narrower than this.
NARROWEST_TEXT = 90
_TABLE_SIZES = (1, 0.9, 0.8)

_FONTS = {
    (False, False): REGULAR,
    (True, False): BOLD,
    (False, True): ITALIC,
    (True, True): BOLD_ITALIC,
}


def rule_mark(rule_id: str) -> str:
    return f"rule {rule_id}"


@dataclass(frozen=True)
class Prose:
    """A way of setting text. `linked` is off where the rules are not in the same PDF."""

    citations: Mapping[str, Citation]
    width: float
    size: float
    colour: Color = INK
    linked: bool = True
    stats: StatNames = BUILT_IN_STATS
    """The stats on the card that a figure shows."""

    def narrowed(self, by: float) -> "Prose":
        return replace(self, width=self.width - by)

    def lines(self, *runs: Run) -> list[Strip]:
        return set_lines(runs, self.width, self.size)

    def text(self, text: str, font: str = REGULAR) -> list[Strip]:
        return self.lines(Run(text, font, self.colour))

    def run(self, span: Span) -> Run:
        font = _FONTS[span.bold, span.italic]
        cited = span.rule in self.citations
        mark = rule_mark(span.rule) if cited and self.linked else ""
        colour = ACCENT if cited or span.address else self.colour
        icon = span.icon and InlineIcon.of(span.icon, span.text)
        return Run(span.shown(self.citations), font, colour, mark, span.address, icon)

    def cited(self, rule_ids: Iterable[str], comma: str = ", ") -> list[Run]:
        """The numbers of some rules, as links, with commas between."""
        links = [self.run(Span(rule=rule_id)) for rule_id in rule_ids if rule_id in self.citations]
        return [run for link in links for run in (Run(comma, colour=self.colour), link)][1:]

    def heading(self, text: str) -> list[Strip]:
        lines = set_lines([Run(text, TITLE, ACCENT)], self.width, self.size * 1.42, leading=1.15)
        return spaced(kept_with_next(lines), self.size * 1.25)

    def blocks(self, blocks: Iterable[Block]) -> list[Strip]:
        strips: list[Strip] = []
        above = None
        for block in blocks:
            made = self.block(block)
            if isinstance(above, markdown.Heading) and made:
                # A figure must not move to the next column and leave its heading behind.
                made = [replace(made[0], gap=self.size * 0.3, floats=False), *made[1:]]
            elif isinstance(block, markdown.Items | markdown.Quote) and strips:
                strips[-1] = replace(strips[-1], keep=not strips[-1].floats)
            strips += made
            above = block
        return strips

    def block(self, block: Block) -> list[Strip]:
        match block:
            case markdown.Heading(spans):
                return self.heading(line_text(spans, self.citations))
            case markdown.Paragraph(spans):
                strips = self.lines(*map(self.run, spans))
            case markdown.Quote(blocks):
                strips = self._quote(blocks)
            case markdown.Items(items, start):
                strips = self._items(items, start)
            case markdown.Table(rows):
                strips = self._table(rows)
            case markdown.Figure(name):
                return [captioned_figure(name, self.width, self.stats)]
        return spaced(strips, self.size * 0.55)

    def _inset(self, blocks: Iterable[Block], by: float) -> list[Strip]:
        by = by if self.width - by >= NARROWEST_TEXT else 0
        return indented(self.narrowed(by).blocks(blocks), by)

    def _quote(self, blocks: Iterable[Block]) -> list[Strip]:
        strips = self._inset(blocks, self.size)
        return [overlaid(strip, band(2, strip.height, LINE)) for strip in strips]

    def _items(self, items: tuple[tuple[Block, ...], ...], start: int | None) -> list[Strip]:
        markers = ["•" if start is None else f"{start + at}." for at in range(len(items))]
        indent = width_of(markers[-1], BOLD, self.size) + self.size * 0.6
        strips = []
        for marker, item in zip(markers, items, strict=True):
            first, *rest = self._inset(item, indent) or [Strip(0)]
            first = overlaid(first, self.lines(Run(marker, BOLD, ACCENT))[0])
            strips += spaced([replace(first, floats=False), *rest], self.size * 0.3)
        return strips

    def _table(self, rows: tuple[tuple[Line, ...], ...]) -> list[Strip]:
        header = [[replace(span, bold=True) for span in cell] for cell in rows[0]]
        cells = [[list(map(self.run, cell)) for cell in row] for row in (header, *rows[1:])]
        # Smaller type may keep the columns. Failing that, each row is set as a line of text.
        smaller = (replace(self, size=self.size * share) for share in _TABLE_SIZES)
        tried = ((prose, prose._column_widths(cells)) for prose in smaller)
        prose, widths = next((each for each in tried if each[1]), (self, []))
        strips = kept_with_next([*prose._row(cells[0], widths), band(self.width, 0.8, INK)])
        for row in cells[1:]:
            strips += [*prose._row(row, widths), band(self.width, 0.4, LINE)]
        return kept_together(strips, self.size * 22)

    def _column_widths(self, cells: list[list[list[Run]]]) -> list[float]:
        """Each column gets its longest word, then narrow ones what they need, and the others
        share the rest. There are no widths if the longest words don't fit side by side.
        """
        columns = [
            [MeasuredText(*(run.measured for run in cell)) for cell in column]
            for column in zip(*cells, strict=True)
        ]
        wanted = [self.size * (1 + max(cell.ems for cell in column)) for column in columns]
        widths = [
            self.size * (0.6 + max(cell.widest_word for cell in column)) for column in columns
        ]
        room = self.width - sum(widths)
        if room < 0:
            return []
        lacking = [most - least for most, least in zip(wanted, widths, strict=True)]
        for done, index in enumerate(sorted(range(len(widths)), key=lacking.__getitem__)):
            more = min(lacking[index], room / (len(widths) - done))
            widths[index] += more
            room -= more
        return widths

    def _row(self, row: list[list[Run]], widths: list[float]) -> list[Strip]:
        if widths:
            columns = [
                indented(set_lines(cell, width - self.size / 2, self.size), sum(widths[:at]))
                for at, (cell, width) in enumerate(zip(row, widths, strict=True))
            ]
            lines = [reduce(overlaid, line) for line in zip_longest(*columns, fillvalue=Strip(0))]
        else:
            lines = self.lines(*[run for cell in row for run in (Run(" · "), *cell)][1:])
        padding = Strip(self.size * 0.15)
        return kept_with_next([padding, *lines, padding])
