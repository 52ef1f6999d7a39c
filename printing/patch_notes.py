"""Patch notes as a PDF: each card before and after, then the rules, then what to take out."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import IO

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.history.diffs import Piece
from cards.versions.patch_notes import CardChange, PatchNotes, SubjectChange, ValueChange
from printing.card import draw_card
from printing.colours import INK, LINE, MUTED
from printing.face import PLAIN
from printing.faces import face_of
from printing.fonts import BOLD, ITALIC, REGULAR, TITLE
from printing.fonts.uploads import fonts_of
from printing.paper import POKER
from printing.pdf import draw_text, new_canvas
from printing.rulebook.flow import Flow
from printing.rulebook.formats import format_of
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.pages import add_outline, draw_page
from printing.rulebook.strips import (
    Strip,
    band,
    fused,
    indented,
    kept_together,
    kept_with_next,
    overlaid,
    spaced,
)
from printing.rulebook.titles import section_title
from printing.version_piles import update_pack

_SIZE, _SCALE, _GAP = 9.5, 0.8, 10
_CARD_WIDTH, _CARD_HEIGHT = POKER.width * _SCALE, POKER.height * _SCALE
# The fonts tell the pieces apart on a printer with no colour.
_STYLES = {
    "same": (REGULAR, INK),
    "removed": (ITALIC, HexColor("#b3261e")),
    "added": (BOLD, HexColor("#1f6f43")),
}


def write_patch_notes(file: IO[bytes], notes: PatchNotes, paper: str = "letter") -> int:
    """Gives the number of pages."""
    form = format_of(paper)._replace(columns=1)
    flow, width = Flow(form.frame), form.frame.width
    title = f"Patch notes: {notes.title[0].lower()}{notes.title[1:]}"
    with fonts_of(notes.after):
        flow.add_section(title, section_title(title, width, title), _text(notes.summary, width))
        for name, body in _sections(notes, width).items():
            if body:
                heading = set_lines([Run(name, TITLE)], width, 17)
                flow.add_section(name, [*heading, band(width, 0.6, LINE), Strip(8)], body)
        canvas = new_canvas(file, form.page, f"Ruin {title.lower()}")
        for number, page in enumerate(flow.pages, 1):
            draw_page(canvas, page, form)
            canvas.setFillColor(MUTED)
            foot = f"Ruin · {title} · page {number} of {len(flow.pages)}"
            draw_text(canvas, form.page.width / 2, 30, foot, REGULAR, 8, align=0.5)
            canvas.showPage()
        add_outline(canvas, flow.pages)
        canvas.save()
    return len(flow.pages)


def _sections(notes: PatchNotes, width: float) -> dict[str, list[Strip]]:
    to_print, outdated = update_pack(notes.before, notes.after)
    rulings = [
        _entry(each.question, [s for d in each.differences for s in _text(str(d), width)], width)
        for each in notes.rulings
    ]
    sections = {
        "Changed cards": [_changed_card(each, notes, width) for each in notes.changed],
        "New cards": list(_card_rows(notes.added, notes.after, width)),
        "Removed cards": list(_card_rows(notes.removed, notes.before, width)),
        "Rules and definitions": [_subject(each, width) for each in notes.rules],
        "Other changes": [_text(f"{each.title} ({each.verb})", width) for each in notes.look],
        "Rulings that come out differently": rulings,
        "Take these out of your box": _in_columns([str(each) for each in outdated], width),
        "Put these in": _in_columns([f"{face.name} × {n}" for face, n in to_print], width),
    }
    return {name: [s for entry in entries for s in entry] for name, entries in sections.items()}


def _changed_card(change: CardChange, notes: PatchNotes, width: float) -> list[Strip]:
    """The two cards, with the changes beside them. A long list carries on below."""
    pictures = _cards([(change.before, notes.before), (change.after, notes.after)])
    left = 2 * (_CARD_WIDTH + _GAP)
    lines = _text(change.name, width - left, BOLD, 11)
    for value in change.values:
        lines += spaced(set_lines(_runs(value), width - left, _SIZE), 4)
    lines, beside, height = indented(lines, left), [], 0.0
    while lines and (height := height + lines[0].gap + lines[0].height) <= _CARD_HEIGHT:
        beside.append(lines.pop(0))
    return spaced([overlaid(pictures, fused(beside)), *lines], 14)


def _card_rows(
    cards: Sequence[ListedCard], edition: Edition, width: float
) -> Iterator[list[Strip]]:
    count = int((width + _GAP) // (_CARD_WIDTH + _GAP))
    for start in range(0, len(cards), count):
        yield spaced([_cards([(card, edition) for card in cards[start : start + count]])], _GAP)


def _cards(cards: list[tuple[ListedCard, Edition]]) -> Strip:
    return Strip(_CARD_HEIGHT, partial(_paint_cards, cards))


def _paint_cards(cards: list[tuple[ListedCard, Edition]], canvas: Canvas) -> None:
    canvas.scale(_SCALE, _SCALE)
    for place, (card, edition) in enumerate(cards):
        x = place * (_CARD_WIDTH + _GAP) / _SCALE
        with fonts_of(edition):
            draw_card(canvas, face_of(card, edition), x, -POKER.height, PLAIN)


def _subject(change: SubjectChange, width: float) -> list[Strip]:
    body: list[Strip] = []
    for value in change.values:
        if change.verb == "changed" and value.is_prose and value.before and value.after:
            body += spaced(kept_with_next(set_lines([_label(value)], width, _SIZE)), 3)
            body += _side_by_side(*map(_styled, value.sides), width=width)
        else:
            body += spaced(set_lines(_runs(value), width, _SIZE), 3)
    return _entry(f"{change.title} ({change.verb})", body, width)


def _in_columns(texts: list[str], width: float) -> list[list[Strip]]:
    pairs = zip_longest(texts[::2], texts[1::2], fillvalue="")
    return [_side_by_side([Run(left)], [Run(right)], width=width) for left, right in pairs]


def _side_by_side(*sides: list[Run], width: float) -> list[Strip]:
    half = (width - 2 * _GAP) / 2
    left, right = (set_lines(runs, half, _SIZE) for runs in sides)
    rows = zip_longest(left, indented(right, width - half), fillvalue=Strip(0))
    return [overlaid(*row) for row in rows]


def _entry(name: str, body: list[Strip], width: float) -> list[Strip]:
    return spaced(kept_together([*_text(name, width, BOLD, 11), *body], 200), 10)


def _runs(value: ValueChange) -> list[Run]:
    if value.key == "art":
        return [_label(value), Run("a new picture" if value.after else "no picture")]
    old, new = (_styled(side) or [Run("none")] for side in value.sides)
    if not value.is_prose:
        return [_label(value), *([*old, Run(" → ")] if value.before else []), *new]
    was = [Run("\nWas: ", colour=MUTED), *old] if value.before else []
    now = [Run("\nNow: " if value.before else "", colour=MUTED), *new]
    return [_label(value), *was, *now]


def _label(value: ValueChange) -> Run:
    return Run(f"{value.label}: ", BOLD, MUTED)


def _styled(pieces: list[Piece]) -> list[Run]:
    return [Run(piece.text, *_STYLES[piece.kind]) for piece in pieces]


def _text(text: str, width: float, font: str = REGULAR, size: float = _SIZE) -> list[Strip]:
    return set_lines([Run(text, font)], width, size)
