"""The picture for a card with no art: a sigil over ruins, always the same for the same name."""

import hashlib
from functools import lru_cache
from random import Random

from cards.names import spelling_key
from printing.card.palette import BLACK, WHITE, Colour, Palette, at_lightness, mixed
from printing.card.pen import Pen
from printing.card.shapes import around, circle, hexagon, polygon, rectangle, star
from printing.drawings import Drawing
from printing.paper import Box

_SCENE = 100
"""Scenery is drawn this far to each side of the middle."""
_LANDSCAPES = 12
_SUNLIGHT: Colour = (1, 0.95, 0.8)


def _ringed(shapes: int, radius: float, size: float, turn: float = 0) -> str:
    """Small diamonds in a ring."""
    bearings = (turn + index * 360 / shapes for index in range(shapes))
    return "".join(star(*around(0, 0, radius, to), (size, size * 0.6), 2, to) for to in bearings)


def _moon(radius: float) -> str:
    return circle(0, 0, radius) + circle(0, radius * 0.27, radius * 0.72)


# A sigil is one halo, one figure and one core, and is 30 units in radius. A shape that lies inside
# another is painted as a hole in it.
_HALOS = (
    star(0, 0, (31, 22), 6) + hexagon(0, 0, 20.3),
    star(0, 0, (30, 22.5), 12) + circle(0, 0, 20),
    star(0, 0, (33, 21, 26, 21), 4) + circle(0, 0, 19),
    hexagon(0, 0, 28) + hexagon(0, 0, 26.6) + hexagon(0, 0, 24.6) + hexagon(0, 0, 20.3),
    circle(0, 0, 22.5) + circle(0, 0, 20) + _ringed(12, 27, 3.4),
    star(0, 0, (32, 21, 24, 21, 24, 21), 3) + circle(0, 0, 19),
    star(0, 0, (27, 27, 23, 23), 10, 4.5) + circle(0, 0, 20),
    hexagon(0, 0, 24) + hexagon(0, 0, 20.3) + _ringed(6, 27, 5, 30),
    star(0, 0, (31, 21, 27, 21), 8) + circle(0, 0, 19.4),
)
_FIGURES = (
    star(0, 0, (17,), 3) + circle(0, 0, 7.6),
    star(0, 0, (17,), 3, 180) + circle(0, 0, 7.6),
    star(0, 0, (17.5, 9.5), 4) + circle(0, 0, 7.4),
    star(0, 0, (17, 9.8), 6) + hexagon(0, 0, 8.4),
    _ringed(3, 12, 6) + _ringed(3, 12, 3.6, 60),
    _ringed(8, 12.6, 4.4),
    "-17 0 m -8 13 8 13 17 0 c 8 -13 -8 -13 -17 0 c h " + circle(0, 0, 7.8),
    _moon(15.5),
    star(0, 0, (16,), 4) + star(0, 0, (11.5,), 4),
    star(0, 0, (17, 10), 5) + circle(0, 0, 7.6),
    "".join(circle(*around(0, 0, 12.2, to), 3.6) for to in range(0, 360, 60)),
)
_CORES = (
    circle(0, 0, 4.2),
    hexagon(0, 0, 5.4) + hexagon(0, 0, 2.8),
    star(0, 0, (6.2, 2), 4),
    star(0, 0, (6, 2.6), 2),
    _moon(5),
    star(0, 0, (5.6,), 3),
    star(0, 0, (5.8, 2.8), 6),
)
_SEAL = circle(0, 0, 20.4) + "f"


def draw_emblem(
    pen: Pen, name: str, palette: Palette, box: Box, clear: Box, uploaded: Drawing | None
) -> None:
    """The drawing extends beyond `box`, so the caller must clip it.

    The sigil, or the emblem that was `uploaded`, goes in the part of the box that is `clear`.
    """
    seed = hashlib.sha256(spelling_key(name).encode("utf-8", "replace")).digest()
    x, y = clear.centre
    scale = min(clear.height / 84, box.width / 76, 1.35)
    far, near, seal, light = _tones(palette)
    y += 3 * scale
    if not palette.ink_saver:
        with pen.at(x, y, max(scale, box.width / 2 / _SCENE, box.height / 180)):
            pen.stamp(f"sky{palette.name}", _draw_sky, palette)
        with pen.at(x, box.y - max(0, 60 - box.height) / 3, max(box.width / 2 / _SCENE, 0.6)):
            for colour, draw, choice in ((far, _draw_hills, seed[0]), (near, _draw_ruins, seed[1])):
                pen.colour(colour)
                pen.stamp(f"{draw.__name__}{choice % _LANDSCAPES}", draw, choice % _LANDSCAPES)
    if scale < 0.25:
        return
    if uploaded:
        pen.drawing(uploaded, uploaded.within(Box(x, y, 0, 0).grown(31 * scale)))
        return
    with pen.at(x, y, scale):
        pen.colour(seal)
        if not palette.ink_saver:
            pen.stamp("seal", Pen.write, _SEAL)
        pen.colour(light)
        paint = "0.8 w S" if palette.ink_saver else "f*"
        for layer, shapes in enumerate((_HALOS, _FIGURES, _CORES)):
            choice = seed[2 + layer] % len(shapes)
            pen.stamp(
                f"sigil{layer}-{choice}{paint[-1] == 'S':d}", Pen.write, shapes[choice] + paint
            )


@lru_cache(maxsize=256)
def _tones(palette: Palette) -> tuple[Colour, Colour, Colour, Colour]:
    """The colours of the hills, the ruins, the disc behind the sigil, and the sigil."""
    hue = palette.faction
    light = palette.accent if palette.ink_saver else mixed(_SUNLIGHT, WHITE, 0.4)
    return at_lightness(hue, 0.3), mixed(at_lightness(hue, 0.14), BLACK, 0.1), palette.accent, light


def _draw_sky(pen: Pen, palette: Palette) -> None:
    dusk = at_lightness(palette.faction, 0.36)
    glow = mixed(at_lightness(palette.faction, 0.6), _SUNLIGHT, 0.3)
    pen.paint(rectangle(Box(-200, -200, 400, 400)), dusk)
    rings = 7
    for ring in range(rings):
        pen.paint(hexagon(0, 0, 118 - 13.5 * ring), mixed(dusk, glow, (ring + 1) / rings))


def _draw_hills(pen: Pen, variant: int) -> None:
    dice = Random(variant)
    ridge = [
        (x + dice.random() * 8, 12 + abs(x) * 0.2 + dice.random() * (20 if x % 25 else 5))
        for x in (step * 12.5 for step in range(-9, 10))
    ]
    pen.write(polygon([(-_SCENE - 15, -1), *ridge, (_SCENE + 15, -1)]) + "f")


def _draw_ruins(pen: Pen, variant: int) -> None:
    dice = Random(variant + _LANDSCAPES)
    ground = [(x, 4 + abs(x) * 0.07 + dice.random() * 3) for x in range(-110, 111, 11)]
    shapes = [polygon([(-110, -1), *ground, (110, -1)])]
    for side in (-1, 1):
        outer, gap = side * (86 + dice.random() * 6), side * (17 + dice.random() * 4)
        height = 44 + dice.random() * 22
        if dice.random() < 0.55:
            lintel = [(outer + gap * 0.6, height), (outer + gap * 0.6, height + 7)]
            lintel += [(outer - gap * 1.15, height + 7), (outer - gap * 1.45, height)]
            shapes += [_column(outer, height), _column(outer - gap, height), polygon(lintel)]
        else:
            shapes += [_column(outer, height + 6), _stump(outer - gap, height * 0.65, dice)]
        shapes.append(_stump(outer - 2 * gap, 14 + dice.random() * 12, dice))
    pen.write("".join(shape + "f " for shape in shapes))


def _column(x: float, height: float) -> str:
    side = [(4.2, 0), (3.2, height - 5), (5.6, height - 2.4), (5.6, height + 0.2)]
    return polygon([*((x + dx, y) for dx, y in side), *((x - dx, y) for dx, y in side[::-1])])


def _stump(x: float, height: float, dice: Random) -> str:
    top = [(x + dx, height + dice.random() * 7) for dx in (3.6, 1.2, -1.2, -3.6)]
    return polygon([(x + 4.2, 0), *top, (x - 4.2, 0)])
