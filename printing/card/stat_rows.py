"""Arranges any number of stats in rows of tiles, each wide enough for its word."""

import math
from functools import lru_cache

from cards.edition.layouts import SMALLEST_TEXT
from printing.fonts import BOLD, width_of
from printing.paper import Box

GAP = 1.8
#: A tile holds an icon and a number, above a word.
LEAST_WIDTH, LEAST_HEIGHT = 21.5, 19.0

Stats = tuple[tuple[str, str], ...]
"""Each stat's key and its word."""


@lru_cache(maxsize=256)
def word_width(word: str) -> float:
    """Of a label, which is bold and of the smallest size."""
    return width_of(word, BOLD, SMALLEST_TEXT)


def _width_for(word: str) -> float:
    return max(word_width(word) + 2, LEAST_WIDTH)


@lru_cache(maxsize=256)
def rows_of(stats: Stats, width: float) -> tuple[Stats, ...]:
    """The fewest rows that hold them, about equally full. A stat too wide for a row is left out."""
    stats = tuple(stat for stat in stats if _width_for(stat[1]) <= width)
    for count in range(1, len(stats) + 1):
        ends = [math.ceil(len(stats) * row / count) for row in range(count + 1)]
        rows = tuple(stats[ends[row] : ends[row + 1]] for row in range(count))
        if all(sum(_width_for(word) + GAP for _, word in row) <= width + GAP for row in rows):
            return rows
    return ()


def height_of(rows: int, tile: float) -> float:
    return max(rows * (max(tile, LEAST_HEIGHT) + GAP) - GAP, 0)


@lru_cache(maxsize=256)
def tiles_in(box: Box, stats: Stats) -> dict[str, Box]:
    """A tile for each stat that fits."""
    rows = rows_of(stats, box.width)[
        : max(int((box.height + GAP + 0.01) / (LEAST_HEIGHT + GAP)), 0)
    ]
    tiles = {}
    for number, row in enumerate(rows):
        height = (box.height + GAP) / len(rows) - GAP
        least = [_width_for(word) for _, word in row]
        even = (box.width + GAP) / len(row) - GAP
        spare = even - sum(least) / len(row)
        x, y = box.x, box.y + (len(rows) - 1 - number) * (height + GAP)
        for (key, _), needed in zip(row, least, strict=True):
            tiles[key] = Box(x, y, even if even >= max(least) else needed + spare, height)
            x = tiles[key].right + GAP
    return tiles
