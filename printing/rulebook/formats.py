"""The page of the book on each paper: whole in two columns, or folded in half in one."""

from typing import NamedTuple

from printing.paper import MM, PAPERS, Size
from printing.rulebook.flow import TypeArea

# A thick line or an italic letter may stand this far out of the type area.
_OVERHANG = 2
_FOOTER = 27


class PageFormat(NamedTuple):
    page: Size
    side: float
    top: float
    foot: float
    columns: int
    text_size: float
    margin: float = 0
    """The points at each edge that the printer can't reach."""

    def within(self, margin: float, footer: float = 0) -> "PageFormat":
        """The format with no ink in that margin. `footer` is the room for the page's number."""
        least = margin + _OVERHANG
        side, top, foot = (
            max(self.side, least),
            max(self.top, least),
            max(self.foot, least + footer),
        )
        return self._replace(side=side, top=top, foot=foot, margin=margin)

    @property
    def frame(self) -> TypeArea:
        width, height = self.page
        return TypeArea(width - 2 * self.side, height - self.top - self.foot, self.columns)

    @property
    def list_frame(self) -> TypeArea:
        """Short entries take two columns even in a booklet."""
        return self.frame if self.columns > 1 else self.frame._replace(columns=2, gutter=14)


def format_of(paper: str, booklet: bool = False, margin: float = 0) -> PageFormat:
    """`margin` is in millimetres."""
    sheet = PAPERS[paper]
    if booklet:
        form = PageFormat(Size(sheet.height / 2, sheet.width), 40, 38, 50, columns=1, text_size=9.2)
    else:
        form = PageFormat(sheet, 50, 46, 56, columns=2, text_size=9.5)
    return form.within(margin * MM, _FOOTER)


def saddle_stitch_order(count: int) -> list[tuple[int, int]]:
    """The pages, from 0, on the left and right of each side of each sheet. `count` is 4, 8, …"""
    pairs = [(count - 1 - side, side) for side in range(count // 2)]
    return [(last, first) if first % 2 == 0 else (first, last) for last, first in pairs]
