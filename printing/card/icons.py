"""The game's icons: silhouettes 20 units across, centred on the origin, that need no colour."""

from reportlab.pdfgen.canvas import Canvas

from printing.card.shapes import circle, hexagon, polygon, star

_HEART = (
    "0 -9 m -4 -5.6 -10 -1.6 -10 3.6 c -10 6.8 -7.6 9 -4.9 9 c -2.7 9 -0.9 7.9 0 6 c "
    "0.9 7.9 2.7 9 4.9 9 c 7.6 9 10 6.8 10 3.6 c 10 -1.6 4 -5.6 0 -9 c h "
)
_BOOT = (
    "-7.5 9.5 m 2.5 9.5 l 2.5 6.6 l -7.5 6.6 l h "
    "-6.8 5.4 m 1.8 5.4 l 1.4 0.2 l 2.6 -2 5 -2.6 7 -3.2 c 9.4 -4 10 -6 9.6 -9 c "
    "0.6 -9 l -2.4 -7.4 l -2.4 -9 l -7.6 -9 l -8 -4.5 -6.2 -2.5 -6.8 5.4 c h "
)
_SWORD = (
    "9.6 9.6 m 8.8 4.4 l -1 -4.6 l -4.6 -1 l 4.4 8.8 l h "
    "-7.4 0.9 m 0.9 -7.4 l -1 -9 l -4 -6.1 l -7.2 -9.3 l -9.8 -9.8 l -9.3 -7.2 l "
    "-6.1 -4 l -9 -1 l h "
)
_SHIELD = (
    "0 10 m 2.6 8.2 5.6 7.4 8.6 7.4 c 8.8 -1 6.4 -6.6 0 -10 c "
    "-6.4 -6.6 -8.8 -1 -8.6 7.4 c -5.6 7.4 -2.6 8.2 0 10 c h "
    "0 7 m 0 -7.2 l 4.2 -4.4 6.1 -0.6 6.3 5.1 c 4.1 5.3 2 6 0 7 c h "
)
_HELMET = (
    "0 10 m 5.4 9 8.2 5.6 8.2 1 c 8.2 -6.4 l 2 -10 l 2 -1.8 l 5.8 -0.4 l 5.8 2.6 l 0 1 l "
    "-5.8 2.6 l -5.8 -0.4 l -2 -1.8 l -2 -10 l -8.2 -6.4 l -8.2 1 l -8.2 5.6 -5.4 9 0 10 c h "
)
_FANGS = (
    "-9.5 8 m -4 6 4 6 9.5 8 c 9.5 1 8 -4 4.6 -9.5 c 4.4 -5 3.6 -1.4 2 1.6 c -2 1.6 l "
    "-3.6 -1.4 -4.4 -5 -4.6 -9.5 c -8 -4 -9.5 1 -9.5 8 c h "
)
_HOURGLASS = (
    "-7.5 10 m 7.5 10 l 7.5 7.8 l -7.5 7.8 l h -7.5 -10 m 7.5 -10 l 7.5 -7.8 l -7.5 -7.8 l h "
    "-6 6.8 m 6 6.8 l 6 3 3 1.6 1.2 0 c 3 -1.6 6 -3 6 -6.8 c -6 -6.8 l "
    "-6 -3 -3 -1.6 -1.2 0 c -3 1.6 -6 3 -6 6.8 c h "
)


def _ring(x: float, outer: float, inner: float) -> str:
    return circle(x, 0, outer) + circle(x, 0, inner)


def _chevron(y: float) -> str:
    return polygon([(0, y), (9, y - 7), (9, y - 12), (0, y - 5), (-9, y - 12), (-9, y - 7)])


_LINKED_RINGS = _ring(-3.9, 6.6, 4) + _ring(3.9, 6.6, 4)

# These are filled by PDF's even-odd rule, so a shape inside another makes a hole in it.
ICONS = {
    "life": _HEART,
    "move": _BOOT,
    "atk": _SWORD,
    "def": _SHIELD,
    "dmg": star(0, 0, (10.6, 4.8, 8.4, 4.8), 5, turn=8),
    "armor": _HELMET,
    "reach": _ring(0, 9.6, 7.4) + _ring(0, 5.2, 3.2) + circle(0, 0, 1.6),
    "explorer": star(0, 0, (11, 3.4, 7, 3.4), 4) + circle(0, 0, 1.5),
    "assistant": hexagon(0, 0, 8.6) + hexagon(0, 0, 6.2) + hexagon(0, 0, 3.4),
    "token": _ring(0, 8.6, 6.2) + circle(0, 0, 3.4),
    "attach": _LINKED_RINGS,
    "parasitic": _FANGS,
    "symbiotic": _LINKED_RINGS,
    "piggyback": _chevron(10) + _chevron(2),
    "turns": _HOURGLASS,
    "uses": star(0, 0, (10, 3.2), 4),
}


def outline_of(name: str) -> str:
    """Anything that is not among `ICONS` is taken for initials."""
    if name in ICONS:
        return ICONS[name]
    # Few cards need it, and fontTools is slow to load.
    from printing.card.initials import initials_outline

    return initials_outline(name[:2])


def icon(name: str, x: float, y: float, size: float) -> str:
    """The operators that paint an icon in the fill colour, centred on (x, y)."""
    scale = f"{size / 20:.3f}"
    return f"q {scale} 0 0 {scale} {x:.2f} {y:.2f} cm {outline_of(name)}f* Q"


def draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
    canvas.addLiteral(icon(name, x, y, size))
