"""Draws the stats: a tile for each, and the medallion for Life."""

from functools import lru_cache
from typing import NamedTuple

from cards.edition.icons import Icon
from cards.edition.layouts import SMALLEST_TEXT
from printing.card.backing import outline_of
from printing.card.layout import LIFE
from printing.card.palette import (
    BLACK,
    ICON_COLOURS,
    WHITE,
    Colour,
    Palette,
    lightness,
    mixed,
)
from printing.card.pen import CAP_HEIGHT, Pen
from printing.card.shapes import chamfered, hexagon, rectangle
from printing.fonts import BOLD, width_of
from printing.paper import Box

_WORD_HEIGHT = 8.6
_ICON = 9.2
# How wide a word can be at the foot of the medallion.
_LIFE_WORD = 15.0


def _colour_of(key: str, palette: Palette) -> Colour:
    return ICON_COLOURS.get(key, palette.accent)


def draw_tiles(pen: Pen, tiles: tuple[tuple[str, Box], ...], palette: Palette) -> None:
    """Tiles in the classic shape, with no icons or words."""
    for key, tile in tiles:
        outline = chamfered(tile, 3.2)
        pen.paint(outline, palette.paper, palette.keyline if palette.ink_saver else None, 0.5)
        if not palette.ink_saver:
            with pen.inside(outline):
                tint = mixed(palette.paper, _colour_of(key, palette), 0.16)
                pen.paint(rectangle(tile._replace(height=_WORD_HEIGHT)), tint)


class SetStat(NamedTuple):
    """Where a stat's number goes in its tile."""

    x: float
    level: float
    size: float
    icon: Box | None


@lru_cache(maxsize=1024)
def set_stat(value: str, tile: Box, font: str, largest: float) -> SetStat:
    """The icon and the number stay together in a wide tile. A long number takes the icon's room."""
    largest = min(largest, round(tile.height - _WORD_HEIGHT + 1, 1))
    level = tile.y + (tile.height + _WORD_HEIGHT) / 2 - 0.2
    pair = tile.grown(-max(tile.width - max(30, 16 + largest * 1.2), 0) / 2)
    left, width = pair.x + 12.4, pair.width - 13.6
    icon: Box | None = Box(pair.x + 7, level, 0, 0).grown(_ICON / 2)
    if width_of(value, font, SMALLEST_TEXT) > width:
        left, width, icon = tile.x + 1.2, tile.width - 2.4, None
    return SetStat(left + width / 2, level, _size_within(value, font, width, largest), icon)


def draw_stat_icons(
    pen: Pen, icons: tuple[tuple[str, Icon, Box], ...], ink: Colour, palette: Palette
) -> None:
    for key, icon, box in icons:
        colour = _colour_of(key, palette)
        colour = mixed(colour, WHITE, 0.6) if lightness(ink) > 0.55 else colour
        pen.named_icon(icon, box, colour)


def draw_stat(
    pen: Pen, word: str, value: str, tile: Box, place: SetStat, font: str, ink: Colour
) -> None:
    baseline = place.level - place.size * CAP_HEIGHT / 2
    pen.label(word, tile.centre[0], tile.y + 2.1, BOLD, SMALLEST_TEXT, ink, align=0.5)
    pen.label(value, place.x, baseline, font, place.size, ink, align=0.5)


def draw_medallion(pen: Pen, word: str, icon: Icon, box: Box, palette: Palette) -> None:
    """All of it but its words."""
    (x, y), scale = box.centre, _medallion_scale(box)
    pen.paint(hexagon(x, y, 16.6 * scale), palette.paper, palette.keyline, 1.1)
    heart = mixed(ICON_COLOURS["life"], WHITE, 0.8 * palette.ink_saver)
    if icon.picture:
        # A number might not show against an upload, so that is drawn small and above it.
        pen.named_icon(icon, Box(x, y + 8.6 * scale, 0, 0).grown(4.2 * scale), ICON_COLOURS["life"])
    else:
        pen.icon("life", x, y + 2.3 * scale, 19.5 * scale, heart)
    if (width := width_of(word, BOLD, SMALLEST_TEXT)) > _LIFE_WORD * scale:
        plate = Box(x - width / 2 - 2, y - 11.9 * scale - 2.2, width + 4, 8.4)
        pen.paint(outline_of("cut", plate), palette.paper, palette.keyline, 0.5)


def draw_life(pen: Pen, word: str, life: str, icon: Icon, box: Box, ink_saver: bool) -> None:
    """The words on the medallion."""
    (x, y), scale = box.centre, _medallion_scale(box)
    size = _size_within(life, BOLD, 14.5 * scale, round(10.5 * scale, 1))
    pen.label(word, x, y - 11.9 * scale, BOLD, SMALLEST_TEXT, BLACK, align=0.5)
    ink = BLACK if ink_saver or icon.picture else WHITE
    level = y + (-0.9 if icon.picture else 3.6) * scale
    pen.label(life, x, level - size * CAP_HEIGHT / 2, BOLD, size, ink, align=0.5)


def _medallion_scale(box: Box) -> float:
    return max(min(box.width / LIFE.width, box.height / LIFE.height), 1)


def _size_within(value: str, font: str, width: float, largest: float) -> float:
    return max(min(largest, int(10 * width / width_of(value, font, 1) + 1e-6) / 10), SMALLEST_TEXT)
