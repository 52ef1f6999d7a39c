"""Draws the words of a card that has been laid out."""

from functools import lru_cache

from cards.counting import counted
from cards.edition.layouts import CONTENTS, SMALLEST_TEXT, WORDLESS, Layout, LayoutBox
from printing.card.backing import ink_of
from printing.card.fitting import FLAVOUR_GAP
from printing.card.layout import MARK_HEIGHT, CardLayout, text_padding
from printing.card.palette import (
    ALARM,
    BLACK,
    WHITE,
    Colour,
    Palette,
    lightness,
    mixed,
    named_colour,
)
from printing.card.pen import Pen
from printing.card.placing import MARGIN
from printing.card.shapes import chamfered, rectangle, segment, star
from printing.card.stat_tiles import draw_life, draw_stat, draw_stat_icons, set_stat
from printing.card.typeset import TextBlock
from printing.card.wording import digit_font, font_of, revision_line, stat_text
from printing.face import Face
from printing.fonts import BOLD, REGULAR, width_of
from printing.paper import Box, Size

_FLAVOUR_INK = (0.22, 0.2, 0.2)
_SHARES = {"left": 0, "centre": 0.5, "right": 1, "top": 0, "middle": 0.5, "bottom": 1}
_READING_ORDER = {shows: place for place, shows in enumerate(CONTENTS)}
_MARK_WIDTH = 150


def draw_words(pen: Pen, card: CardLayout, palette: Palette, size: Size) -> None:
    """They are drawn in reading order, so that they can be searched and copied from the PDF."""
    face, layout = card.face, card.face.layout
    version_in_footer = _footer_has_room(card)
    if face.version and not version_in_footer:
        _draw_version_on_edge(pen, face.version, size)
    for index, spec in _in_reading_order(layout):
        box = card.boxes[index]
        if words := card.words.get(index):
            ink = ink_of(layout, index, palette)
            share = _SHARES[spec.level]
            top = box.y + box.height * (1 - share) + words.block.height * share
            left, right = box.x + words.left, box.right - words.right
            _draw_block(pen, words.block, left, right, top, spec.align, ink)
            if spec.shows == "type_line" and (badge := card.badge_box):
                pen.repeat(_draw_badge, face.record.attach_kind, palette, badge)
            elif spec.shows == "footer":
                # The revision is level with the footer's last line, even if that line is empty.
                height = max(words.block.height, words.block.leading)
                baseline = box.top - (box.height - height) * share - height + 1.75
                revision = _with_version(face) if version_in_footer else revision_line(face)
                pen.label(revision, box.right - 1, baseline, REGULAR, SMALLEST_TEXT, ink, align=1)
        elif spec.shows == "life" and card.life_box:
            life = stat_text(face.record, "life")
            icon = face.notation.stat_icon("life")
            pen.repeat(draw_life, face.stats["life"], life, icon, box, palette.ink_saver)
        elif spec.shows == "text":
            _draw_text(pen, card, spec, box, ink_of(layout, index, palette), palette)
            _draw_mark(pen, card, box, size)
        elif spec.shows == "stats":
            _draw_stats(pen, card, spec, ink_of(layout, index, palette), palette)
    if "text" not in layout.places:
        _draw_mark(pen, card, None, size)


@lru_cache(maxsize=64)
def _in_reading_order(layout: Layout) -> list[tuple[int, LayoutBox]]:
    worded = (each for each in enumerate(layout.boxes) if each[1].shows not in WORDLESS)
    return sorted(worded, key=lambda each: _READING_ORDER[each[1].shows])


def _draw_stats(pen: Pen, card: CardLayout, spec: LayoutBox, ink: Colour, palette: Palette) -> None:
    """The icons are drawn here too, since a number decides whether there is room for its icon."""
    face, font, icons = card.face, digit_font(font_of(spec, card.face)), []
    for key, tile in card.stat_boxes.items():
        value = stat_text(face.record, key)
        place = set_stat(value, tile, font, spec.size)
        pen.repeat(draw_stat, face.stats[key], value, tile, place, font, ink)
        if place.icon:
            icons.append((key, face.notation.stat_icon(key), place.icon))
    if icons:
        pen.reuse(draw_stat_icons, tuple(icons), ink, palette)


def _draw_block(
    pen: Pen, block: TextBlock, left: float, right: float, top: float, align: str, ink: Colour
) -> None:
    if align == "left":
        pen.block(block, left, top, ink)
        return
    for number, line in enumerate(block.lines):
        one = block._replace(lines=[line])
        x = left + (right - left - one.width) * _SHARES[align]
        pen.block(one, x, top - number * block.leading, ink)


def _draw_badge(pen: Pen, kind: str, palette: Palette, box: Box) -> None:
    middle = box.centre[1]
    pen.paint(chamfered(box, 3), palette.base, palette.keyline if palette.ink_saver else None)
    pen.icon(kind, box.x + 6.8, middle, 7, palette.on_base)
    pen.label(kind.capitalize(), box.x + 12.4, middle - 2.2, BOLD, SMALLEST_TEXT, palette.on_base)


def _draw_text(
    pen: Pen, card: CardLayout, spec: LayoutBox, box: Box, ink: Colour, palette: Palette
) -> None:
    above, across = "", text_padding(spec)[0]
    left, right = box.x + across, box.right - across
    if lightness(ink) > 0.55:
        heading = named_colour("glow", palette)
        flavour, rule = mixed(ink, heading, 0.5), mixed(palette.base, heading, 0.6)
    else:
        heading, rule = palette.accent, mixed(palette.paper, palette.accent, 0.4)
        flavour = ink if spec.colour else _FLAVOUR_INK
    inks = {"heading": heading, "text": ink, "flavour": flavour}
    for depth, block in card.text:
        top, kind = box.top - depth, block.paragraph.kind
        if kind == "heading" and spec.align == "left":
            y = top - block.size * 0.64
            pen.paint(segment(left + block.width + 3, y, right), line=rule, weight=0.4)
        elif kind == "flavour" and above not in ("", kind):
            y = top + block.size * FLAVOUR_GAP / 2
            pen.paint(star(box.centre[0], y, (0.5, min(30, box.width / 3)), 2), rule)
        _draw_block(pen, block, left, right, top, spec.align, inks[kind])
        above = kind


def _draw_mark(pen: Pen, card: CardLayout, text: Box | None, size: Size) -> None:
    """At the foot of the text or, where that box is too small for it, across the card's middle."""
    if not card.lost_words:
        return
    if text is None or text.width < _MARK_WIDTH or text.height < MARK_HEIGHT:
        text = Box(MARGIN, size.height / 2, size.width - 2 * MARGIN, 0)
    mark = text._replace(height=MARK_HEIGHT)
    pen.paint(rectangle(mark), ALARM)
    words = f"TEXT DOES NOT FIT: {counted(card.lost_words, 'word')} missing"
    pen.label(words, mark.centre[0], mark.y + 3.6, BOLD, 7, WHITE, align=0.5)


def _with_version(face: Face) -> str:
    return " · ".join(filter(None, (face.version, revision_line(face))))


def _footer_has_room(card: CardLayout) -> bool:
    """A version's name takes only room that is spare, so freezing never makes a card overflow."""
    for index, spec in enumerate(card.face.layout.boxes if card.face.version else ()):
        if spec.shows == "footer" and spec.align == "left" and (words := card.words.get(index)):
            spare = card.boxes[index].width - words.left - words.block.width
            return width_of(_with_version(card.face), REGULAR, SMALLEST_TEXT) + 7 <= spare
    return False


def _draw_version_on_edge(pen: Pen, version: str, size: Size) -> None:
    """It runs up the left border, on a white tab."""
    length = width_of(version, REGULAR, SMALLEST_TEXT)
    pen.canvas.saveState()
    pen.canvas.translate(MARGIN, (size.height - length) / 2)
    pen.canvas.rotate(90)
    pen.paint(rectangle(Box(-3, 0.6, length + 6, SMALLEST_TEXT + 0.6)), WHITE)
    pen.label(version, 0, 2.1, REGULAR, SMALLEST_TEXT, BLACK)
    pen.canvas.restoreState()
