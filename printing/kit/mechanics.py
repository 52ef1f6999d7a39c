"""The pieces for the team's own mechanics: named counters, status markers and token cards."""

from collections.abc import Iterable
from colorsys import hls_to_rgb
from functools import partial

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.edition.icons import Icon
from cards.language.record import CardRecord
from cards.names import name_key
from printing.card import Face, Style, draw_card
from printing.card.pen import Pen
from printing.colours import INK, MUTED, PLAYERS, WHITE, tint
from printing.faces import face_of
from printing.fonts import BOLD
from printing.kit.counters import COUNTER
from printing.kit.needs import Needs
from printing.kit.pieces import Piece, draw_words
from printing.paper import POKER, Box, Size
from printing.pdf import draw_text

MARKER = Size(84, 30)

# Each value of a counter, and how many there are of it. They fill two rows.
_VALUES = {"1": 18, "3": 6}
_MARKERS_OF_EACH = 6
# Steps of this share of the colour wheel keep neighbours apart, however many there are.
_HUE_STEP = 0.382


def named_counters(needs: Needs, edition: Edition, ink_saver: bool) -> list[Piece]:
    pieces: list[Piece] = []
    for place, key in enumerate(sorted(needs.counters)):
        defined = edition.definitions.find("counter", key)
        name = defined.name if defined else key
        icon = edition.notation.icon(name) or Icon(name, drawn=name[:1].upper())
        for value, count in _VALUES.items():
            label = name[:1].upper() + name[1:]
            pieces += [
                partial(_draw_counter, label, value, icon, _colour(place), ink_saver)
            ] * count
    return pieces


def status_markers(needs: Needs, edition: Edition, ink_saver: bool) -> list[Piece]:
    pieces: list[Piece] = []
    for place, words in enumerate(sorted(needs.statuses, key=name_key), len(needs.counters)):
        icon = edition.notation.icon(words.rstrip("0123456789 "))
        label = words[:1].upper() + words[1:]
        pieces += [partial(_draw_marker, label, icon, _colour(place), ink_saver)] * _MARKERS_OF_EACH
    return pieces


def token_faces(records: Iterable[CardRecord], edition: Edition) -> list[Face]:
    """A token that a line describes has no stored card, and so no number."""
    wanted = sorted(records, key=lambda record: (name_key(record.name), repr(record)))
    listed = edition.cards.listed() if wanted else ()
    stored = {card.record: card for card in listed if card.record in wanted}
    return [face_of(stored.get(record) or ListedCard(record), edition) for record in wanted]


def token_cards(faces: Iterable[Face], ink_saver: bool) -> list[Piece]:
    return [partial(_draw_card, face, ink_saver) for face in faces for _ in PLAYERS]


def _colour(place: int) -> Color:
    return Color(*hls_to_rgb((0.3 + place * _HUE_STEP) % 1, 0.3, 0.6))


def _draw_ground(canvas: Canvas, size: Size, colour: Color, ink_saver: bool) -> None:
    canvas.setFillColor(WHITE if ink_saver else tint(colour, 0.14))
    canvas.setStrokeColor(MUTED)
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, *size, fill=1)


def _draw_counter(
    name: str, value: str, icon: Icon, colour: Color, ink_saver: bool, canvas: Canvas
) -> None:
    _draw_ground(canvas, COUNTER, colour, ink_saver)
    Pen(canvas).named_icon(icon, Box(6, 21, 16, 16), colour.rgb())
    canvas.setFillColor(colour)
    draw_text(canvas, 30, 23, value, BOLD, 17, align=0.5)
    draw_words(canvas, name, Box(1.5, 2, COUNTER.width - 3, 17), BOLD, 7.5, INK)


def _draw_marker(
    words: str, icon: Icon | None, colour: Color, ink_saver: bool, canvas: Canvas
) -> None:
    _draw_ground(canvas, MARKER, colour, ink_saver)
    if icon:
        Pen(canvas).named_icon(icon, Box(5, 6, 18, 18), colour.rgb())
    left = 25 if icon else 3
    draw_words(canvas, words, Box(left, 2, MARKER.width - left - 3, 26), BOLD, 11, colour)


def _draw_card(face: Face, ink_saver: bool, canvas: Canvas) -> None:
    draw_card(canvas, face, 0, 0, Style(ink_saver=ink_saver))
    canvas.setStrokeColor(MUTED)
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, *POKER)
