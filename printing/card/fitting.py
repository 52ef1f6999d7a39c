"""Chooses how large words can be in the room that they have, and counts those that do not fit."""

from functools import lru_cache
from math import ceil

from cards.edition.layouts import SMALLEST_TEXT
from printing.card.typeset import LEADING, MeasuredText, TextBlock, set_in

FLAVOUR_GAP = 0.85
_GAP_ABOVE = {"heading": 0.42, "text": 0.2, "flavour": 0.1}
_LEAST_GAP = min(_GAP_ABOVE.values())
# Each half point smaller is used only if the art keeps this share of its height.
_ART_SHARES = (1.0, 0.95, 0.82, 0.68, 0.5)
# A name's letters are narrowed this far, and no further, to keep a long word in one piece.
_NARROWINGS = (1, 0.9, 0.8, 0.7)

Column = list[tuple[float, TextBlock]]
"""Blocks from the top down, each with its distance from the top of the first."""


@lru_cache(maxsize=64)
def sizes_from(largest: float) -> list[float]:
    """In half points, down to the smallest size."""
    steps = range(int((largest - SMALLEST_TEXT) * 2 + 0.999))
    return [*(largest - step / 2 for step in steps), SMALLEST_TEXT]


def on_one_line(paragraph: MeasuredText, width: float, largest: float) -> TextBlock:
    """Shrink the text until it fits on one line. At the smallest size, it wraps instead."""
    tenths = int(10 * width / max(paragraph.ems, 1) - 0.01)
    return set_in(paragraph, width, max(min(largest, tenths / 10), SMALLEST_TEXT))


def fitted_name(name: MeasuredText, width: float, largest: float) -> TextBlock:
    """Set a name on one line at 9 pt or more, or else on two, or else on as many as it needs."""
    if (block := on_one_line(name, width, largest)).size >= 9:
        return block
    for size in sizes_from(min(largest, 9))[:-1]:
        block = set_in(name, width, size)
        if len(block.lines) <= 2 and not block.splits_a_word:
            return block
    narrowed = [set_in(name, width, SMALLEST_TEXT, narrowing) for narrowing in _NARROWINGS]
    return next((block for block in narrowed if not block.splits_a_word), narrowed[0])


def fitted_within(words: MeasuredText, width: float, height: float, largest: float) -> TextBlock:
    """The largest size that fits the height and splits no word, or else the smallest."""
    for size in sizes_from(largest):
        block = set_in(words, width, size)
        if block.height <= height + 0.01 and not block.splits_a_word:
            break
    return block


def fitted_text(
    paragraphs: list[MeasuredText],
    width: float,
    largest: float,
    room: float,
    art: float,
    least_art: float,
) -> tuple[Column, float]:
    """The text and its height, in the largest size that leaves enough of the room to the art."""
    *larger, smallest = sizes_from(largest)
    for step, size in enumerate(larger):
        most = room - max(art * _ART_SHARES[min(step, len(_ART_SHARES) - 1)], least_art)
        if _least_height(paragraphs, width, size) > most:
            continue
        column, height = _stacked(paragraphs, width, size)
        if height <= most and not any(_splits_needlessly(block, width) for _, block in column):
            return column, height
    return _stacked(paragraphs, width, smallest)


def _least_height(paragraphs: list[MeasuredText], width: float, size: float) -> float:
    """Rules a size out before any line is broken. The space that ends a line is under an em."""
    room = width / size + 1
    lines = sum([ceil(paragraph.edges[-1] / room) for paragraph in paragraphs])
    return (lines * LEADING + (len(paragraphs) - 1) * _LEAST_GAP) * size - 1e-6


def _splits_needlessly(block: TextBlock, width: float) -> bool:
    return block.splits_a_word and not set_in(block.paragraph, width, SMALLEST_TEXT).splits_a_word


def _stacked(paragraphs: list[MeasuredText], width: float, size: float) -> tuple[Column, float]:
    column: Column = []
    depth, above = 0.0, ""
    for paragraph in paragraphs:
        if above:
            starts_flavour = paragraph.kind == "flavour" != above
            depth += size * (FLAVOUR_GAP if starts_flavour else _GAP_ABOVE[paragraph.kind])
        block = set_in(paragraph, width, size)
        column.append((depth, block))
        depth, above = depth + block.height, paragraph.kind
    return column, depth


def excess_words(column: Column, height: float) -> int:
    """A heading isn't counted, since it goes when the last line under it does."""
    typed = [(depth, block) for depth, block in column if block.paragraph.kind != "heading"]
    return cut_off(typed, height + 1e-6)[1]


def cut_off(column: Column, height: float) -> tuple[Column, int]:
    """The lines that fit, and the number of words that don't."""
    kept: Column = []
    lost = 0
    for depth, block in column:
        count = max(int((height - depth) // block.leading), 0)
        lost += block.words_after(count)
        if count:
            kept.append((depth, block.first_lines(count)))
    return kept, lost
