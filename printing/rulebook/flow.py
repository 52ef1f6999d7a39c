"""Places strips in columns and pages, deciding where each column ends."""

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

# A space grows by at most this many times its height, to bring a column's foot into line.
MOST_STRETCH = 1.3

# Strips that stay together.
Group = tuple[Strip, ...]


class TypeArea(NamedTuple):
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
    """Lays sections out in order. Each is a full-width title over columns of equal height."""

    def __init__(self, frame: TypeArea) -> None:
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
        self,
        name: str,
        title: Sequence[Strip],
        body: Sequence[Strip],
        frame: TypeArea | None = None,
    ) -> None:
        """`frame` divides the same type area into other columns, for this section only."""
        self.frame = frame or self._usual
        if any(strip.height > self.frame.height for strip in body):
            raise ValueError(f"A strip of {name} is taller than the page.")
        groups = deque(_groups(body, self.frame.height - height_of(title)))
        needed = max(min(LEAST_ROOM, height_of(body)), height_of(groups[0]) if groups else 0)
        if height_of(title) + needed > self.room:
            self.new_page()
        self._down = self.frame.height - self.room
        self.pages[-1].running_title = self.pages[-1].running_title or name
        self._down += self._place(title, 0)
        while groups := self._fill_page(groups):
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

    def _fill_page(self, groups: deque[Group]) -> deque[Group]:
        room = self.frame.height - self._down
        columns, left = self._fill_columns(groups, room)
        if not left:
            columns = self._levelled(groups, columns, room)
            room = max(map(height_of, columns))
        step = self.frame.column_width + self.frame.gutter
        self._down += max(self._place(strips, step * at, room) for at, strips in enumerate(columns))
        return left

    def _fill_columns(
        self, groups: deque[Group], room: float
    ) -> tuple[list[list[Strip]], deque[Group]]:
        left = groups.copy()
        return [_fill_column(left, room) for _ in range(self.frame.columns)], left

    def _levelled(
        self, groups: deque[Group], full: list[list[Strip]], room: float
    ) -> list[list[Strip]]:
        """Even out a section's last columns, as far as keeping each group whole allows."""
        even = sum(map(height_of, full)) / self.frame.columns
        for height in range(math.ceil(even), math.ceil(room), BALANCING_STEP):
            columns, left = self._fill_columns(groups, height)
            if not left:
                return columns
        return full

    def _place(self, strips: Sequence[Strip], x: float, room: float = 0) -> float:
        """Place one column, widening its gaps to fill `room`. Gives the height that it takes."""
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


def _groups(strips: Sequence[Strip], tallest: float) -> Iterator[Group]:
    """Group the strips that must stay together. A group too tall for any column is split."""
    group: list[Strip] = []
    for strip in strips:
        if group and height_of([*group, strip]) > tallest:
            yield tuple(group)
            group = []
        group.append(strip)
        if not strip.keep:
            yield tuple(group)
            group = []
    if group:
        yield tuple(group)


def _fill_column(groups: deque[Group], room: float) -> list[Strip]:
    """Take from `groups` what fits. If a figure doesn't, later paragraphs may go ahead of it."""
    column: list[Strip] = []
    waiting: list[Group] = []
    while groups:
        count = _paragraph_length(groups) if waiting else 1
        strips = [strip for index in range(count) for strip in groups[index]]
        fits = height_of(column + strips) <= room
        if strips[0].floats and (waiting or not fits):
            waiting.append(groups.popleft())
        elif fits:
            column += strips
            for _ in range(count):
                groups.popleft()
        else:
            break
    groups.extendleft(reversed(waiting))
    return column


def _paragraph_length(groups: deque[Group]) -> int:
    """How many groups there are before the next one with space above it."""
    count = 1
    while count < len(groups) and not groups[count][0].gap:
        count += 1
    return count
