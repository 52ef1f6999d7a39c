"""Pour strips into the columns of pages."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printing.rulebook.strips import Strip, height_of

# With less room than this under its title, a section starts on the next page.
LEAST_ROOM = 110
SECTION_GAP = 26
BALANCING_STEP = 6
# More white than this at the foot of a column is a hole, which a box is parted to fill.
HOLE = 120
# The least of a parted box that goes to the next column.
LEAST_END = 70

# A space grows by at most this many times its height, to bring a column's foot into line.
MOST_STRETCH = 1.3

# Strips that stay together.
Chain = tuple[Strip, ...]


class Frame(NamedTuple):
    """The type area of a page."""

    width: float
    height: float
    columns: int
    gutter: float = 22

    @property
    def column_width(self) -> float:
        return (self.width - self.gutter * (self.columns - 1)) / self.columns


class Placed(NamedTuple):
    """A strip, measured from the top left of the type area."""

    strip: Strip
    x: float
    down: float


@dataclass
class Page:
    running_title: str = ""
    placed: list[Placed] = field(default_factory=list)


class Flow:
    """Sections follow one another down the pages, each a title across level columns."""

    def __init__(self, frame: Frame) -> None:
        self.frame = self._usual = frame
        self.pages = [Page()]
        self._down = 0.0

    @property
    def room(self) -> float:
        """The height that the next section would have on this page."""
        return self.frame.height - self._down - (SECTION_GAP if self._down else 0)

    def new_page(self) -> None:
        if self.pages[-1].placed:
            self.pages.append(Page())
            self._down = 0

    def add_section(
        self, name: str, title: Sequence[Strip], body: Sequence[Strip], frame: Frame | None = None
    ) -> None:
        """`frame` divides the same type area into other columns, for this section only."""
        self.frame = frame or self._usual
        if any(strip.height > self.frame.height for strip in body):
            raise ValueError(f"A strip of {name} is taller than the page.")
        chains = deque(_chains(body, self.frame.height - height_of(title)))
        needed = max(min(LEAST_ROOM, height_of(body)), height_of(chains[0]) if chains else 0)
        if height_of(title) + needed > self.room:
            self.new_page()
        self._down = self.frame.height - self.room
        self.pages[-1].running_title = self.pages[-1].running_title or name
        self._down += self._place(title, 0)
        while chains := self._fill_page(chains):
            self.new_page()
            self.pages[-1].running_title = name

    def ending(self, title: Sequence[Strip], body: Sequence[Strip]) -> tuple[int, float]:
        """How many pages on from here a section would end, and how far down. It adds nothing."""
        trial = Flow(self._usual)
        trial.pages, trial._down = [Page(placed=self.pages[-1].placed.copy())], self._down
        trial.add_section("", title, body)
        return len(trial.pages) - 1, trial._down

    def page_indexes(self) -> dict[str, list[int]]:
        """The pages on which each mark fell, counted from 0."""
        found = defaultdict(list)
        for index, page in enumerate(self.pages):
            for name in {mark.name for placed in page.placed for mark in placed.strip.marks}:
                found[name].append(index)
        return found

    def _fill_page(self, chains: deque[Chain]) -> deque[Chain]:
        room = self.frame.height - self._down
        columns, left = self._pour(chains, room)
        if not left:
            columns = self._levelled(chains, columns, room)
            room = max(map(height_of, columns))
        step = self.frame.column_width + self.frame.gutter
        self._down += max(self._place(strips, step * at, room) for at, strips in enumerate(columns))
        return left

    def _pour(
        self, chains: deque[Chain], room: float, parting: bool = True
    ) -> tuple[list[list[Strip]], deque[Chain]]:
        left = chains.copy()
        # A box is parted less readily where its end would be on the next page.
        holes = [HOLE] * (self.frame.columns - 1) + [self.frame.height / 3]
        return [_fill_column(left, room, hole if parting else math.inf) for hole in holes], left

    def _levelled(
        self, chains: deque[Chain], full: list[list[Strip]], room: float
    ) -> list[list[Strip]]:
        """The end of a section, in short columns. Keeping a box whole is worth some depth."""
        even = sum(map(height_of, full)) / self.frame.columns
        for parting, deepest in ((False, min(even + HOLE, room)), (True, room)):
            for height in range(math.ceil(even), math.ceil(deepest), BALANCING_STEP):
                columns, left = self._pour(chains, height, parting)
                if not left:
                    return columns
        return full

    def _place(self, strips: Sequence[Strip], x: float, room: float = 0) -> float:
        """Gives the height taken. The spaces between the strips open out to fill `room`."""
        gaps = [strip.gap if index else 0 for index, strip in enumerate(strips)]
        slack = max(room - height_of(strips), 0)
        stretch = min(slack / (sum(gaps) or 1), MOST_STRETCH)
        down = self._down
        for strip, gap in zip(strips, gaps, strict=True):
            # Rounded down, so that the last strip can't end a hair below the foot.
            down += gap + math.floor(8 * gap * stretch) / 8
            self.pages[-1].placed.append(Placed(strip, x, down))
            down += strip.height
        return down - self._down


def _chains(strips: Sequence[Strip], tallest: float) -> Iterator[Chain]:
    """A chain that no column could hold is broken, so that the flow always moves on."""
    chain: list[Strip] = []
    for strip in strips:
        if chain and height_of([*chain, strip]) > tallest:
            yield tuple(chain)
            chain = []
        chain.append(strip)
        if not strip.keep:
            yield tuple(chain)
            chain = []
    if chain:
        yield tuple(chain)


def _fill_column(chains: deque[Chain], room: float, hole: float = math.inf) -> list[Strip]:
    """Take from `chains` what fits. A figure that doesn't fit lets whole paragraphs go by."""
    column: list[Strip] = []
    waiting: list[Chain] = []
    while chains:
        count = _paragraph_length(chains) if waiting else 1
        strips = [strip for index in range(count) for strip in chains[index]]
        fits = height_of(column + strips) <= room
        if strips[0].floats and (waiting or not fits):
            waiting.append(chains.popleft())
        elif fits:
            column += strips
            for _ in range(count):
                chains.popleft()
        else:
            break
    chains.extendleft(reversed(waiting))
    if waiting and waiting[0][0].parts and room - height_of(column) > hole:
        column += _start_in_parts(chains, room - height_of(column))
    return column


def _start_in_parts(chains: deque[Chain], room: float) -> list[Strip]:
    """As much of the first strip as fits. The rest of it comes first in the next column, whole."""
    whole = chains[0][0]
    parts = deque(_chains(whole.parts, math.inf))
    started = _fill_column(parts, min(room - whole.gap, whole.height - LEAST_END))
    if started:
        chains[0] = tuple(strip for chain in parts for strip in chain)
    return started


def _paragraph_length(chains: deque[Chain]) -> int:
    """How many chains there are before the next one with space above it."""
    count = 1
    while count < len(chains) and not chains[count][0].gap:
        count += 1
    return count
