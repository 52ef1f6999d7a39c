"""Works out from the paper how many cards go on a sheet, and where."""

from dataclasses import dataclass

from printing.order import Setup
from printing.paper import INCH, MM, PAPERS, Box, Size

# With no margin given: home printers can't reach the last quarter inch, and one side must also
# hold the ruler.
_LEAST_MARGIN = INCH / 4
_RULER_MARGIN = 32.0
FOOTER_ROOM = 15.0
# What common inkjets can't reach at the ends of a page.
COMMON_MARGIN_MM = 15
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
    margin: float = 0
    """The points at each edge that the printer can't reach, or 0 if that isn't known."""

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
            page,
            each,
            _count(page.width, each.width, x),
            _count(page.height, each.height, y),
            on,
            setup.margin * MM,
        )
        for page, each, on in ((paper, cell, False), sideways)
        for x, y in _margins(setup)
    )
    return max(grids, key=lambda grid: grid.per_sheet)


def _margins(setup: Setup) -> list[tuple[float, float]]:
    """The least room beside the cards and above them, with the footer in one or in the other."""
    if not setup.margin:
        return [(_LEAST_MARGIN, _RULER_MARGIN), (_RULER_MARGIN, _LEAST_MARGIN)]
    # The backs must be within the printer's reach after they are moved.
    shifts = setup.offset if setup.layout == "duplex" else (0, 0)
    x, y = ((setup.margin + abs(shift)) * MM for shift in shifts)
    footer = setup.margin * MM + FOOTER_ROOM
    return [(x, max(y, footer)), (max(x, footer), y)]


def _count(length: float, each: float, margin: float) -> int:
    return int((length - 2 * margin + 0.01) // each)
