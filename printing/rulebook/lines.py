"""Text as strips, one for each line. It is never read as markup."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from printing.card.inline_icons import InlineIcon
from printing.card.pen import Pen
from printing.card.typeset import ICON_PLACE, LineRange, MeasuredText
from printing.colours import INK
from printing.fonts import REGULAR, spans_of
from printing.rulebook.strips import Strip

LEADING = 1.36


class Run(NamedTuple):
    """Text in one style. It links to the mark or the address that it names."""

    text: str
    font: str = REGULAR
    colour: Color = INK
    mark: str = ""
    address: str = ""
    icon: InlineIcon | None = None

    @property
    def measured(self) -> tuple[str, str] | InlineIcon:
        return self.icon or (self.font, self.text)


class _PlacedRun(NamedTuple):
    run: Run
    left: float
    right: float


def set_lines(
    runs: Sequence[Run], width: float, size: float, leading: float = LEADING, align: float = 0
) -> list[Strip]:
    """A paragraph. No column starts or ends with just one of its lines."""
    lines = [line for part in _between_breaks(runs) for line in _broken(part, width, size)]
    keeps = {0, len(lines) - 2} - {len(lines) - 1}
    baseline = -size * (leading / 2 + 0.3)
    return [
        Strip(
            size * leading,
            partial(_paint, pieces, size, align * (width - pieces[-1].right), baseline),
            keep=index in keeps,
        )
        for index, pieces in enumerate(lines)
    ]


def _between_breaks(runs: Sequence[Run]) -> list[list[Run]]:
    """Split the runs at line breaks, and wherever a letter needs a fallback font."""
    parts: list[list[Run]] = [[]]
    for run in runs:
        if run.icon:
            parts[-1].append(run._replace(text=ICON_PLACE.text))
            continue
        for index, text in enumerate(run.text.split("\n")):
            if index:
                parts.append([])
            spans = spans_of(text, run.font)
            parts[-1] += [run._replace(font=font, text=text) for font, text in spans if text]
    return parts


def _broken(runs: list[Run], width: float, size: float) -> Iterator[list[_PlacedRun]]:
    paragraph = MeasuredText(*(run.measured for run in runs))
    for line in paragraph.lines(width / size):
        if pieces := list(_pieces(runs, paragraph, line, size)):
            yield pieces


def _pieces(
    runs: list[Run], paragraph: MeasuredText, line: LineRange, size: float
) -> Iterator[_PlacedRun]:
    offset, edges = 0, paragraph.edges
    for run in runs:
        start, end = max(line[0], offset), min(line[1], offset + len(run.text))
        if start < end:
            left, right = ((edges[at] - edges[line[0]]) * size for at in (start, end))
            yield _PlacedRun(run._replace(text=paragraph.text[start:end]), left, right)
        offset += len(run.text)


def _paint(
    pieces: list[_PlacedRun], size: float, x: float, baseline: float, canvas: Canvas
) -> None:
    text = canvas.beginText(x, baseline)
    for run, left, right in pieces:
        if run.icon:
            # The words before it are written first, so that a reader finds them in order.
            canvas.drawText(text)
            Pen(canvas).inline_icon(run.icon, x + left, baseline, size, run.colour.rgb())
            text = canvas.beginText(x + right, baseline)
            continue
        text.setFont(run.font, size)
        text.setFillColor(run.colour)
        text.textOut(run.text)
        area = (x + left, baseline - size * 0.25, x + right, baseline + size * 0.85)
        if run.mark:
            canvas.linkRect("", run.mark, area, relative=1)
        elif run.address:
            canvas.linkURL(run.address, area, relative=1)
    canvas.drawText(text)
