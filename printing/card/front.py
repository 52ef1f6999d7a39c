"""Draws the front of a card."""

from reportlab.pdfgen.canvas import Canvas

from cards.counting import counted
from cards.language.stat_names import BUILT_IN_STATS
from printing.art import UnusableArt, scaled_art
from printing.card.emblem import draw_emblem
from printing.card.frame import STAT_LEVEL, draw_background, draw_plates
from printing.card.layout import (
    FLAVOUR_GAP,
    MARK_HEIGHT,
    NAME_INDENT,
    PADDING,
    SMALLEST_TEXT,
    CardLayout,
    art_size,
    lay_out,
)
from printing.card.palette import (
    ALARM,
    BLACK,
    WHITE,
    Colour,
    Palette,
    mixed,
    palette_of,
)
from printing.card.pen import CAP_HEIGHT, Pen
from printing.card.shapes import chamfered, polyline, rectangle, star
from printing.card.typeset import TextBlock
from printing.card.wording import revision_line, stat_text
from printing.face import PLAIN, Face, Style
from printing.fonts import BOLD, REGULAR, width_of
from printing.paper import Box, Size

_FLAVOUR_INK = (0.22, 0.2, 0.2)


class Overflow(Exception):
    """A card's text doesn't fit, and marking it was not allowed."""


def draw_card(canvas: Canvas, face: Face, x: float, y: float, style: Style = PLAIN) -> None:
    """Draw a card with its lower left corner, as cut, at (x, y).

    If the text doesn't fit, a red warning is printed or, if the style says so, Overflow is raised.
    """
    pen, layout = Pen(canvas), lay_out(face, style.size)
    if layout.lost_words and not style.mark_overflow:
        raise Overflow(face.name)
    palette = palette_of(face.colour, face.is_explorer, style.ink_saver)
    base_top = layout.stats_box.top + 8
    shape = f"{palette.name}-{style.size.height:.0f}-{style.bleed:.1f}-{base_top:.0f}"
    with pen.at(x, y):
        pen.stamp(f"ground{shape}", draw_background, palette, style, face.is_explorer, base_top)
        _draw_picture(pen, face, palette, layout.art_box, art_size(style.size), style.lossless_art)
        _draw_panels(pen, palette, layout)
        plates = f"fittings{shape}-{layout.title_box.height:.1f}{_stats_suffix(face)}"
        pen.stamp(plates, draw_plates, palette, face.is_explorer, layout)
        # Text is drawn in reading order, so that it can be searched and copied from the PDF.
        _draw_centred(pen, layout.name, layout.title_box, NAME_INDENT, palette.on_plate)
        life = stat_text(face.record, "life")
        pen.repeat(_draw_life, face.stats["life"], life, palette, layout.life_box)
        _draw_centred(pen, layout.type_line, layout.type_box, PADDING, BLACK)
        if layout.badge_box:
            pen.repeat(_draw_badge, face.record.attach_kind, palette, layout.badge_box)
        _draw_text(pen, palette, layout)
        for key, tile in layout.stat_boxes.items():
            pen.repeat(
                _draw_stat, face.stats[key], stat_text(face.record, key), tile, palette.paper
            )
        _draw_footer(pen, face, palette, layout)


def draw_portrait(canvas: Canvas, face: Face, box: Box, ink_saver: bool = False) -> None:
    """Fill a box with the card's art, or with its emblem."""
    palette = palette_of(face.colour, face.is_explorer, ink_saver)
    _draw_picture(Pen(canvas), face, palette, box, Size(box.width, box.height))


def _stats_suffix(face: Face) -> str:
    """Cards with other stats have other tiles, so they can't share a stored drawing of them."""
    return "" if [*face.stats] == [*BUILT_IN_STATS] else "-" + "-".join(face.stats)


def _draw_picture(
    pen: Pen, face: Face, palette: Palette, box: Box, full: Size, lossless: bool = False
) -> None:
    try:
        art = face.art and scaled_art(face.art, full, palette.ink_saver, lossless)
    except UnusableArt:
        # Print the emblem instead. `art_faults` tells the designer about the art.
        art = None
    with pen.inside(rectangle(box)):
        if art:
            # When long text shrinks the art, crop more from the bottom: faces are near the top.
            pen.picture(art, Box(box.x, box.y - (full.height - box.height) * 0.65, *full))
        else:
            draw_emblem(pen, face.name, palette, box)


def _draw_panels(pen: Pen, palette: Palette, layout: CardLayout) -> None:
    pen.paint(rectangle(layout.art_box), line=palette.keyline, weight=0.7)
    pen.paint(rectangle(layout.text_box), palette.paper, palette.keyline, 0.7)
    ribbon = layout.type_box
    wider = Box(ribbon.x - 2.4, ribbon.y, ribbon.width + 4.8, ribbon.height)
    pen.paint(chamfered(wider, 4), palette.ribbon, palette.keyline, 0.8)


def _draw_centred(pen: Pen, block: TextBlock, box: Box, indent: float, colour: Colour) -> None:
    pen.block(block, box.x + indent, box.centre[1] + block.height / 2, colour)


def _draw_life(pen: Pen, label: str, life: str, palette: Palette, box: Box) -> None:
    x, y = box.centre
    size = _size_within(life, 14.5, 10.5)
    pen.label(label, x, y - 11.9, BOLD, SMALLEST_TEXT, BLACK, align=0.5)
    ink = BLACK if palette.ink_saver else WHITE
    pen.label(life, x, y + 3.6 - size * CAP_HEIGHT / 2, BOLD, size, ink, align=0.5)


def _draw_badge(pen: Pen, kind: str, palette: Palette, box: Box) -> None:
    middle = box.centre[1]
    pen.paint(chamfered(box, 3), palette.base, palette.keyline if palette.ink_saver else None)
    pen.icon(kind, box.x + 6.8, middle, 7, palette.on_base)
    pen.label(kind.capitalize(), box.x + 12.4, middle - 2.2, BOLD, SMALLEST_TEXT, palette.on_base)


def _draw_text(pen: Pen, palette: Palette, layout: CardLayout) -> None:
    box, above = layout.text_box, ""
    left, right = box.x + PADDING, box.right - PADDING
    inks = {"heading": palette.accent, "text": BLACK, "flavour": _FLAVOUR_INK}
    rule = mixed(palette.paper, palette.accent, 0.4)
    for depth, block in layout.text:
        top, kind = box.top - depth, block.paragraph.kind
        if kind == "heading":
            y = top - block.size * 0.64
            pen.paint(polyline([(left + block.width + 3, y), (right, y)]), line=rule, weight=0.4)
        elif kind == "flavour" and above not in ("", kind):
            pen.paint(star(box.centre[0], top + block.size * FLAVOUR_GAP / 2, (0.5, 30), 2), rule)
        pen.block(block, left, top, inks[kind])
        above = kind
    if layout.lost_words:
        mark = box._replace(height=MARK_HEIGHT)
        pen.paint(rectangle(mark), ALARM)
        words = f"TEXT DOES NOT FIT: {counted(layout.lost_words, 'word')} missing"
        pen.label(words, mark.centre[0], mark.y + 3.6, BOLD, 7, WHITE, align=0.5)


def _draw_stat(pen: Pen, label: str, value: str, tile: Box, paper: Colour) -> None:
    room = Box(tile.x + 12.4, tile.y + STAT_LEVEL - 5, tile.width - 13.6, 10)
    if width_of(value, BOLD, SMALLEST_TEXT) > room.width:
        # A number this wide is printed over the icon, so blank the icon out.
        room = room._replace(x=tile.x + 1.2, width=tile.width - 2.4)
        pen.paint(rectangle(room), paper)
    (x, y), size = room.centre, _size_within(value, room.width, 10.8)
    pen.label(label, tile.centre[0], tile.y + 2.1, BOLD, SMALLEST_TEXT, BLACK, align=0.5)
    pen.label(value, x, y - size * CAP_HEIGHT / 2, BOLD, size, BLACK, align=0.5)


def _size_within(value: str, width: float, largest: float) -> float:
    return max(min(largest, int(10 * width / width_of(value, BOLD, 1)) / 10), SMALLEST_TEXT)


def _draw_footer(pen: Pen, face: Face, palette: Palette, layout: CardLayout) -> None:
    box = layout.footer_box
    pen.block(layout.set_line, box.x + 1, box.top, palette.on_base)
    baseline = box.y + 1.75
    pen.label(
        revision_line(face),
        box.right - 1,
        baseline,
        REGULAR,
        SMALLEST_TEXT,
        palette.on_base,
        align=1,
    )
