"""Decides where everything on a card goes, and how large its text can be. It draws nothing."""

from dataclasses import dataclass
from functools import lru_cache

from printing.card.typeset import MeasuredText, TextBlock, set_in
from printing.card.wording import name_line, revision_line, rules_text, set_line, type_line
from printing.face import Face
from printing.fonts import BOLD, REGULAR, width_of
from printing.paper import INCH, POKER, Box, Size

SMALLEST_TEXT = 6.5
# A cut can drift this far, so nothing but frame is nearer to the edge.
MARGIN = INCH / 8
PADDING = 5.0
NAME_INDENT = 19.0
LIFE = Size(29.4, 34.0)
MARK_HEIGHT = 12.0

_STATS_HEIGHT = 23.0
_TEXT_PADDING = 3.0
# The Life medallion hangs this far into the art.
_LEAST_ART = 11.0
# The most lines for the name, the type line and the footer. The longest allowed name needs 12.
_MOST_LINES = (12, 4, 6)
# The text sizes to try, largest first. Each is used only if the art keeps this share of its height.
_TEXT_SIZES = ((9.0, 1.0), (8.5, 0.95), (8.0, 0.82), (7.5, 0.68), (7.0, 0.5), (SMALLEST_TEXT, 0.0))
# A name's letters are narrowed this far, and no further, to keep a long word in one piece.
_NARROWINGS = (1, 0.9, 0.8, 0.7)
_GAP_ABOVE = {"heading": 0.42, "text": 0.2, "flavour": 0.1}
FLAVOUR_GAP = 0.85

Column = list[tuple[float, TextBlock]]
"""Blocks from the top down, each with its distance from the top of the first."""


@dataclass(frozen=True, slots=True)
class CardLayout:
    name: TextBlock
    type_line: TextBlock
    set_line: TextBlock
    text: Column
    title_box: Box
    life_box: Box
    art_box: Box
    type_box: Box
    badge_box: Box | None
    text_box: Box
    stats_box: Box
    stat_boxes: dict[str, Box]
    """A tile in `stats_box` for each stat but Life, which has `life_box`."""
    footer_box: Box
    excess_words: int
    """How many words must go, from the end, for the rest to fit at the smallest size."""
    lost_words: int
    """How many words don't print. This is more, because the mark that says so takes room too."""


def lay_out(face: Face, size: Size = POKER) -> CardLayout:
    width, top = size.width - 2 * MARGIN, size.height - MARGIN
    badge_width = _badge_width(face.record.attach_kind)
    revision_width = width_of(revision_line(face), REGULAR, SMALLEST_TEXT)
    headings = (
        _fitted_name(name_line(face.name), width - NAME_INDENT - LIFE.width - 2),
        _fitted(type_line(face.record), width - 2 * PADDING - badge_width, 7.5),
        set_in(MeasuredText((REGULAR, set_line(face))), width - revision_width - 8, SMALLEST_TEXT),
    )
    name, types, footer = map(TextBlock.first_lines, headings, _MOST_LINES)

    title_height = max(20.0, name.height + 3)
    title_box = Box(MARGIN, top - 2 - title_height, width - LIFE.width / 2, title_height)
    footer_box = Box(MARGIN, MARGIN, width, max(len(footer.lines), 1) * footer.leading)
    stats_box = Box(MARGIN, footer_box.top + 1.5, width, _STATS_HEIGHT)
    type_height = max(13.0, types.height + 3)
    ceiling, floor = title_box.y - 2, stats_box.top + 2.5
    room = ceiling - floor - type_height

    full_art = art_size(size).height
    text, needed = _fitted_text(rules_text(face.record), width - 2 * PADDING, room, full_art)
    art_height = max(min(full_art, room - needed), _LEAST_ART)
    text_box = Box(MARGIN, floor, width, room - art_height)
    excess = lost = sum(map(TextBlock.words_after, headings, _MOST_LINES))
    if lost or needed > room - _LEAST_ART:
        excess = max(excess + _excess(text, text_box.height - 2 * _TEXT_PADDING), 1)
        text, cut = _cut_off(text, text_box.height - _TEXT_PADDING - MARK_HEIGHT)
        lost += cut
    inset = _TEXT_PADDING + max(text_box.height - needed, 0) * 0.45
    type_box = Box(MARGIN, text_box.top, width, type_height)
    badge = Box(type_box.right - badge_width - 1.5, type_box.centre[1] - 5, badge_width, 10)
    return CardLayout(
        name,
        types,
        footer,
        [(depth + inset, block) for depth, block in text],
        title_box,
        Box(MARGIN + width - LIFE.width, top - LIFE.height, *LIFE),
        Box(MARGIN, type_box.top, width, art_height),
        type_box,
        badge if badge_width else None,
        text_box,
        stats_box,
        _stat_boxes(stats_box, tuple(face.stats)),
        footer_box,
        excess,
        lost,
    )


def art_size(size: Size) -> Size:
    """The art's window at its largest: 3:2 on a poker card, nearly square on a tarot card."""
    return Size(size.width - 2 * MARGIN, round((size.height - 72) * 0.6))


@lru_cache(maxsize=64)
def _stat_boxes(row: Box, stats: tuple[str, ...]) -> dict[str, Box]:
    keys = [key for key in stats if key != "life"]
    gap = 1.8
    pitch = (row.width + gap) / max(len(keys), 1)
    return {
        key: Box(row.x + index * pitch, row.y, pitch - gap, row.height)
        for index, key in enumerate(keys)
    }


def regions(face: Face, size: Size = POKER) -> dict[str, Box]:
    """The parts of a card, measured from its lower left corner, for labelling a picture of it."""
    layout = lay_out(face, size)
    return {
        "name": layout.title_box,
        "life": layout.life_box,
        "art": layout.art_box,
        "type_line": layout.type_box,
        **({"badge": layout.badge_box} if layout.badge_box else {}),
        "text": layout.text_box,
        "stats": layout.stats_box,
        **layout.stat_boxes,
        "footer": layout.footer_box,
    }


def _badge_width(kind: str) -> float:
    return width_of(kind.capitalize(), BOLD, SMALLEST_TEXT) + 16 if kind else 0


def _fitted(paragraph: MeasuredText, width: float, largest: float) -> TextBlock:
    """Shrink the text until it fits on one line. At the smallest size, it wraps instead."""
    tenths = int(10 * width / max(paragraph.ems, 1) - 0.01)
    return set_in(paragraph, width, max(min(largest, tenths / 10), SMALLEST_TEXT))


def _fitted_name(name: MeasuredText, width: float) -> TextBlock:
    """Set a name on one line at 9 pt or more, or else on two, or else on as many as it needs."""
    if (block := _fitted(name, width, 13)).size >= 9:
        return block
    for size in (9, 8.5, 8, 7.5, 7):
        block = set_in(name, width, size)
        if len(block.lines) <= 2 and not block.splits_a_word:
            return block
    narrowed = [set_in(name, width, SMALLEST_TEXT, narrowing) for narrowing in _NARROWINGS]
    return next((block for block in narrowed if not block.splits_a_word), narrowed[0])


def _fitted_text(
    paragraphs: list[MeasuredText], width: float, room: float, full_art: float
) -> tuple[Column, float]:
    """The text in the largest size that leaves the art enough room, and the height it takes."""
    for size, share in _TEXT_SIZES:
        column, height = _stacked(paragraphs, width, size)
        fits = height + 2 * _TEXT_PADDING <= room - max(full_art * share, _LEAST_ART)
        if fits and not any(_splits_needlessly(block, width) for _, block in column):
            break
    return column, height + 2 * _TEXT_PADDING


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


def _excess(column: Column, height: float) -> int:
    """A heading isn't counted, since it goes when the last line under it does."""
    typed = [(depth, block) for depth, block in column if block.paragraph.kind != "heading"]
    return _cut_off(typed, height + 1e-6)[1]


def _cut_off(column: Column, height: float) -> tuple[Column, int]:
    """The lines that fit, and the number of words that don't."""
    kept: Column = []
    lost = 0
    for depth, block in column:
        count = max(int((height - depth) // block.leading), 0)
        lost += block.words_after(count)
        if count:
            kept.append((depth, block.first_lines(count)))
    return kept, lost
