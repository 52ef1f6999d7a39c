"""Works out from the paper how many cards go on a sheet, and where."""

from dataclasses import dataclass

from printing.order import Setup
from printing.paper import INCH, PAPERS, Box, Size

# Home printers can't reach the last quarter inch, and one margin must also hold the ruler.
_LEAST_MARGIN = INCH / 4
_RULER_MARGIN = 32.0
GUTTER = INCH / 4


@dataclass(frozen=True, slots=True)
class SheetGrid:
    """Equal cells, centred on the page, so that a sheet turned over has them in the same places."""

    page: Size
    cell: Size
    columns: int
    rows: int
    turned: bool = False
    """True if the cards lie on their sides, with their tops to the left."""

    @property
    def per_sheet(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Box:
        width, height = self.columns * self.cell.width, self.rows * self.cell.height
        return Box((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    def cells(self, count: int) -> list[Box]:
        """The first `count` cells, in reading order."""
        (width, height), area = self.cell, self.area
        places = (divmod(index, self.columns) for index in range(count))
        return [
            Box(area.x + column * width, area.top - (row + 1) * height, width, height)
            for row, column in places
        ]

    def sheets_for(self, cards: int) -> int:
        return -(-cards // self.per_sheet)


def grid_for(setup: Setup) -> SheetGrid:
    """The grid that holds the most cards, trying the paper both upright and on its side."""
    paper, (width, height), bleed = PAPERS[setup.paper], setup.style.size, setup.style.bleed
    width = 2 * width + GUTTER if setup.layout == "fold" else width
    cell = Size(width + 2 * bleed, height + 2 * bleed)
    # Drivers differ in which way they turn a landscape page, which would reverse a printer's
    # offset. So two-sided pages stay upright, and the cards turn.
    sideways = (
        (paper, Size(*cell[::-1]), True)
        if setup.layout == "duplex"
        else (Size(*paper[::-1]), cell, False)
    )
    grids = (
        SheetGrid(
            page, each, _count(page.width, each.width, x), _count(page.height, each.height, y), on
        )
        for page, each, on in ((paper, cell, False), sideways)
        for x, y in ((_LEAST_MARGIN, _RULER_MARGIN), (_RULER_MARGIN, _LEAST_MARGIN))
    )
    return max(grids, key=lambda grid: grid.per_sheet)


def _count(length: float, each: float, margin: float) -> int:
    return int((length - 2 * margin + 0.01) // each)
