"""The page of the book on each paper: whole in two columns, or folded in half in one."""

from typing import NamedTuple

from printing.paper import PAPERS, Size
from printing.rulebook.flow import TypeArea


class PageFormat(NamedTuple):
    page: Size
    side: float
    top: float
    foot: float
    columns: int
    text_size: float

    @property
    def frame(self) -> TypeArea:
        width, height = self.page
        return TypeArea(width - 2 * self.side, height - self.top - self.foot, self.columns)

    @property
    def list_frame(self) -> TypeArea:
        """Short entries take two columns even in a booklet."""
        return self.frame if self.columns > 1 else self.frame._replace(columns=2, gutter=14)


def format_of(paper: str, booklet: bool = False) -> PageFormat:
    sheet = PAPERS[paper]
    if booklet:
        return PageFormat(Size(sheet.height / 2, sheet.width), 40, 38, 50, columns=1, text_size=9.2)
    return PageFormat(sheet, 50, 46, 56, columns=2, text_size=9.5)


def saddle_stitch_order(count: int) -> list[tuple[int, int]]:
    """The pages, from 0, on the left and right of each side of each sheet. `count` is 4, 8, …"""
    pairs = [(count - 1 - side, side) for side in range(count // 2)]
    return [(last, first) if first % 2 == 0 else (first, last) for last, first in pairs]
