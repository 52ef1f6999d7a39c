"""Puts the book's pages on paper: one to a side, or two in saddle-stitch order."""

from functools import partial
from typing import IO

from reportlab.pdfgen.canvas import Canvas

from cards.edition import Edition
from cards.library import current_edition
from printing.fonts.uploads import fonts_of
from printing.paper import Size
from printing.pdf import new_canvas
from printing.rulebook.back_matter import page_mark, page_number
from printing.rulebook.composing import compose
from printing.rulebook.flow import Page
from printing.rulebook.formats import PageFormat, format_of, saddle_stitch_order
from printing.rulebook.front_matter import draw_cover
from printing.rulebook.pages import add_outline, draw_foot, draw_page
from printing.rulebook.strips import paint_at


def write_rulebook(
    file: IO[bytes],
    paper: str = "letter",
    booklet: bool = False,
    edition: Edition | None = None,
    margin: float = 0,
) -> int:
    """Write an edition's rules, by default the current one's, and give the number of pages.

    A booklet is printed on both sides, flipped on the short edge, then folded. No ink is within
    `margin` millimetres of the paper's edges.
    """
    edition = edition or current_edition()
    with fonts_of(edition):
        return _write(file, edition, format_of(paper, booklet, margin), booklet)


def _write(file: IO[bytes], edition: Edition, form: PageFormat, booklet: bool) -> int:
    pages = compose(edition, form, multiple_of=4 if booklet else 1)
    name = ", ".join(
        filter(None, ("Ruin rulebook", edition.version and f"version {edition.version}"))
    )
    painters = [partial(draw_cover, form.page, form.margin, version=edition.version)]
    painters += [
        partial(_draw_numbered_page, form, name, index, page) for index, page in enumerate(pages)
    ]
    sheet = Size(form.page.width * (2 if booklet else 1), form.page.height)
    canvas = new_canvas(file, sheet, name)
    if booklet:
        canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    sides = (
        saddle_stitch_order(len(painters)) if booklet else [(at,) for at in range(len(painters))]
    )
    for side in sides:
        for place, index in enumerate(side):
            paint_at(canvas, painters[index], place * form.page.width, 0)
        canvas.showPage()
    add_outline(canvas, pages)
    canvas.save()
    return len(painters)


def _draw_numbered_page(
    form: PageFormat, name: str, index: int, page: Page, canvas: Canvas
) -> None:
    canvas.bookmarkHorizontal(page_mark(index), 0, form.page.height)
    draw_page(canvas, page, form)
    draw_foot(canvas, form, page_number(index), page.running_title, name)
