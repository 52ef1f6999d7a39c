"""Draws the front of a card: its layout's boxes from the back to the front, and then its words."""

from reportlab.pdfgen.canvas import Canvas

from cards.edition.layouts import LayoutBox
from printing.art import UnusableArt, scaled_art
from printing.card import uploads
from printing.card.backing import draw_backing, draw_line, outline_of
from printing.card.emblem import draw_emblem
from printing.card.frame import draw_background, draw_name_plate, draw_ribbon
from printing.card.layout import CardLayout, art_box, lay_out
from printing.card.palette import WHITE, Palette, named_colour, palette_of
from printing.card.pen import Pen
from printing.card.placing import with_bleed
from printing.card.shapes import rectangle
from printing.card.stat_tiles import draw_medallion, draw_tiles
from printing.card.words import draw_words
from printing.face import PLAIN, Face, Style
from printing.paper import Box, Size

_EMBLEM_GAP = 2.0


class Overflow(Exception):
    """A card's text doesn't fit, and marking it was not allowed."""


def draw_card(canvas: Canvas, face: Face, x: float, y: float, style: Style = PLAIN) -> None:
    """Draw a card with its lower left corner, as cut, at (x, y).

    If the text doesn't fit, a red warning is printed or, if the style says so, Overflow is raised.
    """
    pen, card = Pen(canvas), lay_out(face, style.size)
    if card.lost_words and not style.mark_overflow:
        raise Overflow(face.name)
    palette = palette_of(face.colour, face.is_explorer, style.ink_saver)
    with pen.at(x, y):
        _draw_ground(pen, card, palette, style)
        for index, spec in enumerate(face.layout.boxes):
            _draw_box(pen, card, index, spec, palette, style)
        draw_words(pen, card, palette, style.size)


def draw_portrait(canvas: Canvas, face: Face, box: Box, ink_saver: bool = False) -> None:
    """Fill a box with the card's art, or with its emblem."""
    pen, palette = Pen(canvas), palette_of(face.colour, face.is_explorer, ink_saver)
    with pen.inside(rectangle(box)):
        if not _draw_art(pen, face, box, Size(box.width, box.height), Style(ink_saver=ink_saver)):
            _draw_stand_in(pen, face, palette, box, box)


def art_window(face: Face, style: Style) -> Size | None:
    """The size that the card's art is scaled to, if its layout shows art."""
    box = art_box(face, style.size)
    return box and Size(*with_bleed(box, style.size, style.bleed)[2:])


def _draw_ground(pen: Pen, card: CardLayout, palette: Palette, style: Style) -> None:
    background = card.face.layout.background
    if background == "classic":
        text = card.box("text")
        base_top = text.y + 5.5 if text else 47.0
        pen.reuse(draw_background, palette, style, card.face.is_explorer, base_top)
    else:
        whole = Box(0, 0, *style.size).grown(style.bleed)
        pen.paint(rectangle(whole), WHITE if style.ink_saver else named_colour(background, palette))


def _draw_box(
    pen: Pen, card: CardLayout, index: int, spec: LayoutBox, palette: Palette, style: Style
) -> None:
    """All of a box but its words."""
    face, box, is_classic = card.face, card.boxes[index], spec.shape == "classic"
    match spec.shows:
        case "art":
            _draw_art_box(pen, card, spec, box, palette, style)
        case "emblem":
            _draw_emblems(pen, card, spec, box, palette)
        case "picture":
            _draw_picture(pen, face, spec, box, style)
        case "stats" if is_classic:
            if card.stat_boxes:
                pen.reuse(draw_tiles, tuple(card.stat_boxes.items()), palette)
        case "stats":
            for tile in card.stat_boxes.values():
                draw_backing(pen, spec, tile, palette)
        case "life":
            if card.life_box:
                icon = face.notation.stat_icon("life")
                pen.reuse(draw_medallion, face.stats["life"], icon, box, palette)
        case "name" if is_classic:
            if (life := face.layout.places.get("life")) is not None and not card.life_box:
                box = _reaching(box, card.boxes[life])
            pen.reuse(draw_name_plate, box, face.is_explorer, palette)
        case "type_line" if is_classic:
            draw_ribbon(pen, box, palette)
        case "text":
            if card.text_panel and is_classic:
                pen.paint(rectangle(card.text_panel), palette.paper, palette.keyline, 0.7)
            elif card.text_panel:
                draw_backing(pen, spec, card.text_panel, palette)
        case shows if spec.shape and (shows == "panel" or index in card.words):
            draw_backing(pen, spec, with_bleed(box, style.size, style.bleed), palette)


def _reaching(plate: Box, medallion: Box) -> Box:
    """A name's plate that ends under Life takes its place on a card that has none."""
    is_under = (
        medallion.x < plate.right < medallion.right and medallion.y < plate.top < medallion.top
    )
    return plate._replace(width=medallion.right - plate.x) if is_under else plate


def _draw_art_box(
    pen: Pen, card: CardLayout, spec: LayoutBox, box: Box, palette: Palette, style: Style
) -> None:
    face, shown = card.face, with_bleed(box, style.size, style.bleed)
    with pen.inside(outline_of(spec.shape, shown)):
        if not (face.art and _draw_art(pen, face, shown, art_window(face, style), style)):
            _draw_stand_in(pen, face, palette, shown, _uncovered(card, box))
    if spec.shape == "classic":
        pen.paint(rectangle(box), line=palette.keyline, weight=0.7)
    else:
        draw_line(pen, spec, shown, palette)


def _draw_art(pen: Pen, face: Face, box: Box, full: Size | None, style: Style) -> bool:
    """Whether there was art to draw. If it is unusable, `art_faults` tells the designer."""
    if not (face.art and full):
        return False
    try:
        art = scaled_art(face.art, full, style.ink_saver, style.lossless_art, face.crop)
    except UnusableArt:
        return False
    # When long text shrinks the art, crop more from the bottom: faces are near the top.
    below = 1 - face.crop.y if face.crop else 0.65
    pen.picture(art, Box(box.x, box.y - (full.height - box.height) * below, *full))
    return True


def _draw_stand_in(pen: Pen, face: Face, palette: Palette, box: Box, clear: Box) -> None:
    emblems = (uploads.emblem_drawing(path) for _, path in face.emblems)
    draw_emblem(pen, face.name, palette, box, clear, next(filter(None, emblems), None))


def _uncovered(card: CardLayout, art: Box) -> Box:
    """Where the text lies over the art, the part between it and the type line."""
    text, line = card.text_panel, card.box("type_line")
    if not (text and art.y < text.centre[1] < art.top and art.x < text.centre[0] < art.right):
        return art
    top = line.y if line and text.top < line.y < art.top else art.top
    return Box(art.x, text.top, art.width, top - text.top)


def _draw_emblems(pen: Pen, card: CardLayout, spec: LayoutBox, box: Box, palette: Palette) -> None:
    """In a row. On art that has shrunk, they shrink with it."""
    paths = [path for group, path in card.face.emblems if spec.field in ("", group)]
    if not paths:
        return
    art = card.box("art")
    if art and box.y < art.y + 2 < box.top < art.top and art.x <= box.x < art.right:
        box = Box(box.x, art.y + 2, box.width, box.top - art.y - 2)
    side = min(box.height, (box.width + _EMBLEM_GAP) / len(paths) - _EMBLEM_GAP)
    spare = box.width + _EMBLEM_GAP - len(paths) * (side + _EMBLEM_GAP)
    left = box.x + spare * {"left": 0, "centre": 0.5, "right": 1}[spec.align]
    for number, path in enumerate(paths):
        if side > 0 and (drawing := uploads.emblem_drawing(path, side)):
            place = Box(left + number * (side + _EMBLEM_GAP), box.centre[1] - side / 2, side, side)
            draw_backing(pen, spec, place, palette)
            pen.drawing(drawing, drawing.within(place.grown(-side / 7 * bool(spec.shape))))


def _draw_picture(pen: Pen, face: Face, spec: LayoutBox, box: Box, style: Style) -> None:
    if drawing := uploads.card_drawing(face.picture(spec.picture), style):
        if box.width > style.size.width - 1 and box.height > style.size.height - 1:
            uploads.draw_over_card(pen, drawing, style)
        else:
            pen.drawing(drawing, drawing.within(box))
