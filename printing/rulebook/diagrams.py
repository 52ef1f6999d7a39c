"""A ruling's position before and after, cropped to where things happen, over its caption."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from cards.diagrams.arrows import aims
from cards.diagrams.statuses import statuses
from cards.edition import Edition
from cards.engine.actions import Action, Move
from cards.engine.hexes import PLAIN_TERRAIN, Hex
from cards.engine.state import State
from cards.names import name_key
from cards.scenarios.runner import Ruling
from printing.colours import ACCENT, INK, LINE, MUTED, WHITE, tint
from printing.fonts import BOLD, ITALIC
from printing.hex_drawing import HexGrid, clip_to, draw_hex, draw_label, holds, terrain_colours
from printing.paper import Box
from printing.pdf import draw_text
from printing.rulebook.captions import caption
from printing.rulebook.strips import Strip, fused, indented, kept_with_next, overlaid, spaced
from printing.rulebook.tokens import draw_arrow, draw_units

LARGEST_HEX, COMFORTABLE_HEX, SMALLEST_LABELLED_HEX = 22.0, 15.0, 12.0
_TALLEST_PANEL = 130
_BETWEEN, _TITLE = 6, 10
# The margin around the hexes that a diagram shows, as a share of a hex's size.
_BORDER = 0.3

Arrow = tuple[Hex, Hex]


@dataclass(frozen=True)
class Panel:
    title: str
    state: State
    moves: tuple[Arrow, ...] = ()
    aims: tuple[Arrow, ...] = ()
    refused: tuple[Arrow, ...] = ()

    @property
    def places(self) -> set[Hex]:
        ends = {place for arrow in self.moves + self.aims + self.refused for place in arrow}
        return ends | {unit.at for unit in self.state.in_play()}


def diagrams(played: Ruling, edition: Edition, width: float) -> list[Strip]:
    """The Before and After diagrams: side by side if they stay legible, or else stacked."""
    panels = _panels(played)
    places = {place for panel in panels for place in panel.places} or {Hex(0, 0)}
    area = HexGrid(1).bounds(places).grown(_BORDER)
    half = (width - _BETWEEN) / 2
    beside = len(panels) == 2 and half / area.width >= COMFORTABLE_HEX
    each = half if beside else width
    size = min(each / area.width, _TALLEST_PANEL / area.height, LARGEST_HEX)
    window = Box(0, -_TITLE - area.height * size, each, area.height * size)
    grid = HexGrid(
        size, *(mid - off * size for mid, off in zip(window.centre, area.centre, strict=True))
    )
    colours = {name_key(name): colour for name, colour in terrain_colours(edition).items()}
    strips = [
        Strip(-window.y, partial(_draw_panel, one, grid, window, colours), gap=3) for one in panels
    ]
    if beside:
        strips = [overlaid(strips[0], *indented(strips[1:], half + _BETWEEN))]
    words = caption(played.scenario.start, played.state, edition.stats, width)
    return [*kept_with_next([fused(strips)]), *spaced(words, 4)]


def _panels(played: Ruling) -> list[Panel]:
    before, after = played.scenario.start, played.state
    moved = (
        (before.units[unit.id].at, unit.at) for unit in after.in_play() if unit.id in before.units
    )
    moves = tuple(dict.fromkeys(arrow for arrow in moved if arrow[0] != arrow[1]))
    result = Panel("After", after, moves, refused=tuple(_refused(played)))
    opening = tuple(_opening_aims(played))
    if _scene(before) == _scene(after):
        return [replace(result, title="Before and after", aims=opening)]
    return [Panel("Before", before, aims=opening), result]


def _scene(state: State) -> object:
    units = [(u.id, u.at, u.host, u.life, u.player, statuses(state, u.id)) for u in state.in_play()]
    return units, dict(state.board.terrain)


def _opening_aims(played: Ruling) -> Iterator[Arrow]:
    """Arrows for the attacks and targets that are declared before the position first changes."""
    legal = zip(played.states[:-1], played.scenario.steps, strict=False)
    for state, action in legal:
        if isinstance(action, Move) or _scene(state) != _scene(played.scenario.start):
            return
        yield from _arrows(state, action)


def _refused(played: Ruling) -> list[Arrow]:
    """Arrows from the unit that broke a rule to what it aimed at."""
    if played.verdict != "illegal":
        return []
    return _arrows(played.state, played.scenario.steps[len(played.outcomes) - 1])


def _arrows(state: State, action: Action) -> list[Arrow]:
    return [(Hex(*start), Hex(*end)) for start, end, _ in aims(state, action)]


def _draw_panel(
    panel: Panel, grid: HexGrid, window: Box, colours: Mapping[str, Color], canvas: Canvas
) -> None:
    canvas.setFillColor(MUTED)
    draw_text(canvas, 0, -7, panel.title, BOLD, 7.5)
    canvas.setFillColor(tint(LINE, 0.45))
    canvas.rect(*window, stroke=0, fill=1)
    canvas.saveState()
    clip_to(canvas, window)
    _draw_ground(canvas, panel.state, grid, window, colours)
    _draw_play(canvas, panel, grid)
    canvas.restoreState()
    canvas.setStrokeColor(LINE)
    canvas.setLineWidth(0.6)
    canvas.rect(*window)


def _draw_ground(
    canvas: Canvas, state: State, grid: HexGrid, window: Box, colours: Mapping[str, Color]
) -> None:
    legible = Box(window.x + 7, window.y + 2, window.width - 14, window.height - 8)
    crowds = Counter(unit.at for unit in state.in_play())
    for place in grid.touching(state.board, window):
        terrain = state.board.terrain_at(place)
        plain = name_key(terrain) == PLAIN_TERRAIN
        draw_hex(
            canvas,
            grid,
            place,
            fill=WHITE if plain else tint(colours.get(name_key(terrain), LINE), 0.7),
        )
        if grid.size < SMALLEST_LABELLED_HEX:
            continue
        if holds(legible, grid.label_point(place)):
            draw_label(canvas, grid, place, state.board.label(place), min(6, grid.size * 0.34))
        x, y = grid.centre(place)
        if not plain and crowds[place] < 2 and holds(legible, (x, y - grid.size * 0.72)):
            canvas.setFillColor(INK)
            draw_text(canvas, x, y - grid.size * 0.72, terrain[:10], ITALIC, grid.size * 0.28, 0.5)


def _draw_play(canvas: Canvas, panel: Panel, grid: HexGrid) -> None:
    crowds = Counter(unit.at for unit in panel.state.in_play())
    for arrows, dash, ink in (
        (panel.moves, (), INK),
        (panel.aims, (2, 1.5), INK),
        (panel.refused, (2, 1.5), ACCENT),
    ):
        canvas.setDash(dash)
        for start, end in arrows:
            clearance = grid.size * (0, 0.5, 0.92)[min(crowds[end], 2)]
            draw_arrow(canvas, grid.centre(start), grid.centre(end), clearance, ink)
    canvas.setDash()
    canvas.setLineWidth(1.6)
    for start, end in panel.refused:
        x, y = (
            (one + other) / 2 for one, other in zip(*map(grid.centre, (start, end)), strict=True)
        )
        canvas.lines([(x - 3, y - 3, x + 3, y + 3), (x - 3, y + 3, x + 3, y - 3)])
    draw_units(canvas, panel.state, grid)
