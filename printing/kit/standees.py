"""Standees: two faces head to head, folded into a tent that stands on two tabs."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printing.card import Face, draw_icon, draw_portrait
from printing.colours import INK, LINE, MUTED, PLAYERS, WHITE
from printing.fonts import BOLD, REGULAR
from printing.kit.pieces import Piece, draw_words, fitted_words
from printing.paper import Box, Size
from printing.pdf import draw_text

_WIDTH, _FACE, _TAB = 64.0, 82.0, 22.0
_BAND, _BORDER = 12.0, 3.0
STANDEE = Size(_WIDTH, 2 * (_FACE + _TAB))
_BLANK_TEAM = ("explorer", "assistant", "assistant", "assistant")


class Standee(NamedTuple):
    """One unit's standee. If `face` is None, it is left blank for players to write on."""

    face: Face | None
    name: str
    role: str
    player: int


def standees(faces: Sequence[Face], ink_saver: bool) -> list[Piece]:
    """One for each unit in each player's colour. A unit chosen twice is numbered."""
    chosen, seen = Counter(face.name for face in faces), Counter[str]()
    units: list[tuple[Face | None, str, str]] = []
    for face in (face for face in faces if face.record.is_unit):
        seen[face.name] += 1
        name = f"{face.name} {seen[face.name]}" if chosen[face.name] > 1 else face.name
        units.append((face, name, "explorer" if face.is_explorer else "assistant"))
    units = units or [(None, role.capitalize(), role) for role in _BLANK_TEAM]
    return [
        partial(_draw_standee, Standee(*unit, player), ink_saver)
        for unit in units
        for player in PLAYERS
    ]


def _draw_standee(standee: Standee, ink_saver: bool, canvas: Canvas) -> None:
    for _ in range(2):
        _draw_face(canvas, standee, Box(0, _TAB, _WIDTH, _FACE), ink_saver)
        canvas.translate(*STANDEE)
        canvas.rotate(180)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, *STANDEE)
    canvas.setStrokeColor(LINE)
    canvas.setDash(2, 2)
    canvas.lines([(0, y, _WIDTH, y) for y in (_TAB, _TAB + _FACE, _TAB + 2 * _FACE)])
    canvas.setFillColor(MUTED)
    draw_text(canvas, _WIDTH / 2, _TAB / 2 - 2, "fold under", REGULAR, 6.5, align=0.5)


def _draw_face(canvas: Canvas, standee: Standee, box: Box, ink_saver: bool) -> None:
    colour = PLAYERS[standee.player]
    inner = box.grown(-_BORDER)
    canvas.setFillColor(colour)
    canvas.rect(*(inner.grown(1) if ink_saver else box), stroke=0, fill=1)
    canvas.setFillColor(WHITE)
    floor = inner.y if ink_saver else box.y + _BAND
    canvas.rect(inner.x, floor, inner.width, inner.top - floor, stroke=0, fill=1)

    wanted = fitted_words(standee.name, Size(inner.width - 3, 19), BOLD, 8).height
    plate = Box(inner.x + 1.5, box.y + _BAND + 1, inner.width - 3, min(wanted, 62))
    picture = Box(inner.x, plate.top + 1, inner.width, inner.top - plate.top - 1)
    if standee.face and picture.height > 10:
        draw_portrait(canvas, standee.face, picture, ink_saver)
    draw_words(canvas, standee.name, plate, BOLD, 8, INK)

    canvas.setFillColor(colour if ink_saver else WHITE)
    level = box.y + (8 if ink_saver else _BAND / 2)
    draw_icon(canvas, standee.role, box.x + 12, level, 8)
    draw_text(canvas, box.x + 20, level - 2.6, f"Player {standee.player}", BOLD, 7.5)
