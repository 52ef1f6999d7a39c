"""Draws laid-out pages, with their marks and the outline."""

from collections.abc import Iterable

from reportlab.pdfgen.canvas import Canvas

from printing.colours import MUTED, NIGHT, WHITE
from printing.fonts import BOLD, REGULAR, printable, width_of
from printing.hex_drawing import HexGrid, draw_hex
from printing.pdf import draw_text
from printing.rulebook.flow import Page
from printing.rulebook.formats import PageFormat
from printing.rulebook.strips import paint_at

_FOOT = 28


def draw_page(canvas: Canvas, page: Page, form: PageFormat) -> None:
    top = form.page.height - form.top
    for strip, x, down in page.placed:
        paint_at(canvas, strip.paint, form.side + x, top - down)
        for mark in strip.marks:
            canvas.bookmarkHorizontal(mark.name, form.side + x - 8, top - down + 8)


def draw_foot(
    canvas: Canvas, form: PageFormat, number: int, title: str, book: str = "Ruin rulebook"
) -> None:
    """The page number is on the outer edge, as the book lies open."""
    is_right = number % 2
    y = max(_FOOT, form.margin + 9)
    outward = 1 if is_right else -1
    x = form.page.width / 2 + outward * (form.frame.width / 2 - 8)
    draw_hex(canvas, HexGrid(9.5, x, y + 2.8), fill=NIGHT, line=NIGHT)
    canvas.setFillColor(WHITE)
    draw_text(canvas, x, y, str(number), BOLD, 8, align=0.5)
    words = title if is_right else book
    while width_of(words, REGULAR, 8) > form.frame.width - 30:
        words = words[:-2] + "…"
    canvas.setFillColor(MUTED)
    draw_text(canvas, x - outward * 15, y, words, REGULAR, 8, align=is_right)


def add_outline(canvas: Canvas, pages: Iterable[Page]) -> None:
    marks = [mark for page in pages for placed in page.placed for mark in placed.strip.marks]
    for mark in marks:
        if mark.title:
            canvas.addOutlineEntry(printable(mark.title), mark.name, mark.level, closed=True)
    canvas.showOutline()
