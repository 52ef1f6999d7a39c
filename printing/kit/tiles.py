"""Terrain tiles. Each is smaller than a hex, so that the label under it still shows."""

from functools import partial

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from cards.edition import Edition
from cards.engine.hexes import PLAIN_TERRAIN, Board
from cards.names import name_key
from printing.colours import INK, NIGHT, WHITE, tint
from printing.fonts import TITLE
from printing.hex_drawing import HexGrid, draw_hex, terrain_colours
from printing.kit.board import HEX_SIZE
from printing.kit.pieces import Piece, draw_words
from printing.paper import Box, Size

TILES_PER_TERRAIN = 4
_SIZE = HEX_SIZE * 0.7
TILE = Size(_SIZE * 3**0.5 + 6, _SIZE * 2 + 4)


def terrain_tiles(edition: Edition, ink_saver: bool) -> list[Piece]:
    """Tiles for every terrain but grass, which is what a hex with no tile counts as."""
    return [
        partial(_draw_tile, name, colour, ink_saver)
        for name, colour in terrain_colours(edition).items()
        if name_key(name) != PLAIN_TERRAIN
        for _ in range(_tiles_needed(edition, name))
    ]


def _tiles_needed(edition: Edition, terrain: str) -> int:
    """Enough for any one map, as far as the printed board has hexes."""
    painted = ([*map(name_key, each.board.terrain.values())] for each in edition.maps)
    most = max((names.count(name_key(terrain)) for names in painted), default=0)
    return min(max(most, TILES_PER_TERRAIN), len([*Board()]))


def _draw_tile(name: str, colour: Color, ink_saver: bool, canvas: Canvas) -> None:
    x, y = TILE.width / 2, TILE.height / 2
    draw_hex(
        canvas, HexGrid(_SIZE, x, y), fill=WHITE if ink_saver else colour, line=INK, weight=0.5
    )
    middle = WHITE if ink_saver else tint(colour, 0.45)
    draw_hex(canvas, HexGrid(_SIZE - 10, x, y), fill=middle, line=colour, weight=2)
    draw_words(canvas, name[:1].upper() + name[1:], Box(x - 42, y - 28, 84, 56), TITLE, 18, NIGHT)
