"""A plan of each map: where its tiles go, and where the teams start."""

from collections.abc import Mapping
from functools import partial

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from cards.edition import Edition
from cards.edition.maps import GameMap
from cards.engine.hexes import STANDARD_RADIUS
from cards.models.vocabulary import colour_for
from cards.names import name_key
from printing.colours import INK, LINE, MUTED, NIGHT, WHITE, tint
from printing.fonts import BOLD, REGULAR, TITLE
from printing.hex_drawing import HexGrid, draw_hex, draw_label, terrain_colours
from printing.pdf import draw_text
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.strips import Strip, fused, indented, overlaid, spaced
from printing.rulebook.tokens import draw_token

_PLAN_HEIGHT, _PLAN_WIDTH, _GAP = 200, 240, 12
_SMALLEST_LABELLED_HEX = 11
# A list of hexes that is longer than this is left to the picture.
_LONGEST_LIST = 160
_MOST_LINES = 16


def map_plans(edition: Edition, width: float, ink_saver: bool) -> list[Strip]:
    colours = {name_key(name): colour for name, colour in terrain_colours(edition).items()}
    plans: list[Strip] = []
    for game_map in edition.maps:
        picture = Strip(_PLAN_HEIGHT, partial(_draw_plan, game_map, colours, ink_saver))
        words = fused(_words(game_map, width - _PLAN_WIDTH - _GAP))
        beside = overlaid(picture, *indented([words], _PLAN_WIDTH + _GAP))
        plans += spaced([fused([beside, Strip(max(words.height - beside.height, 0))])], _GAP)
    return plans


def _words(game_map: GameMap, width: float) -> list[Strip]:
    facts = {name.capitalize(): labels for name, labels in game_map.terrain_labels().items()}
    for player in (1, 2):
        places = game_map.starts.get(player)
        facts[f"Player {player}"] = game_map.labels(places) if places else "their edge of the board"
    if (radius := game_map.board.radius) != STANDARD_RADIUS:
        facts["Board"] = f"{2 * radius + 1} hexes across, which is not the printed board's size"
    strips = [Strip(_GAP), *set_lines([Run(game_map.name, TITLE, NIGHT)], width, 14)]
    strips += [*set_lines([Run(game_map.about, colour=MUTED)], width, 9), Strip(6)]
    for label, text in list(facts.items())[-_MOST_LINES:]:
        text = text if len(text) <= _LONGEST_LIST else "as in the picture"
        strips += [*set_lines([Run(f"{label}: ", BOLD), Run(text)], width, 9), Strip(2)]
    return strips


def _draw_plan(
    game_map: GameMap, colours: Mapping[str, Color], ink_saver: bool, canvas: Canvas
) -> None:
    board = game_map.board
    size = min(_PLAN_HEIGHT / (3 * board.radius + 2), 30)
    grid, has_room = (
        HexGrid(size, _PLAN_WIDTH / 2, -_PLAN_HEIGHT / 2),
        size >= _SMALLEST_LABELLED_HEX,
    )
    for place in board:
        fill, name = WHITE, board.terrain.get(place, "")
        if name:
            fill = colours.get(name_key(name)) or tint(HexColor(colour_for(name)), 0.5)
        draw_hex(canvas, grid, place, fill=tint(fill, 0.3) if ink_saver else fill, line=LINE)
        if has_room:
            draw_label(canvas, grid, place, board.label(place), 5.5)
            x, y = grid.centre(place)
            canvas.setFillColor(INK)
            draw_text(canvas, x, y - size * 0.3, name[:6], REGULAR, 6.5, align=0.5)
    for player, places in game_map.starts.items():
        for number, place in enumerate(places, 1):
            x, y = grid.centre(place)
            letters = "Ex" if number == 1 else str(number)
            draw_token(canvas, (x, y - size * 0.12), size * 0.52, player, letters)
