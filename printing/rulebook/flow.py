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
        self.frame = frame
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

    def add_section(self, name: str, title: Sequence[Strip], body: Sequence[Strip]) -> None:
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
        step = self.frame.column_width + self.frame.gutter
        self._down += max(self._place(strips, step * at) for at, strips in enumerate(columns))
        return left

    def _pour(self, chains: deque[Chain], room: float) -> tuple[list[list[Strip]], deque[Chain]]:
        left = chains.copy()
        # A box is parted less readily where its end would be on the next page.
        holes = [HOLE] * (self.frame.columns - 1) + [self.frame.height / 3]
        return [_fill_column(left, room, hole) for hole in holes], left

    def _levelled(
        self, chains: deque[Chain], full: list[list[Strip]], room: float
    ) -> list[list[Strip]]:
        """The end of a section, in the shortest columns that hold it."""
        height = sum(map(height_of, full)) / self.frame.columns
        while height < room:
            columns, left = self._pour(chains, height)
            if not left:
                return columns
            height += BALANCING_STEP
        return full

    def _place(self, strips: Sequence[Strip], x: float) -> float:
        down = self._down - (strips[0].gap if strips else 0)
        for strip in strips:
            self.pages[-1].placed.append(Placed(strip, x, down + strip.gap))
            down += strip.gap + strip.height
        return height_of(strips)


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
