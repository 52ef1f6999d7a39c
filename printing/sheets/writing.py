"""Writes sheets of cards, in any of the three layouts."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import IO

from reportlab.pdfgen.canvas import Canvas

from printing.card import draw_back, draw_card
from printing.card.faults import art_faults
from printing.card.pen import Pen
from printing.face import Face, Style
from printing.order import Setup
from printing.paper import MM, PAPER_LABELS, Box
from printing.pdf import new_canvas
from printing.progress import Progress, on_threads, silently
from printing.sheets.grid import SheetGrid, grid_for
from printing.sheets.marks import draw_cut_marks, draw_fold_line, draw_footer

DUPLEX_PREFERENCES = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}

Filled = Iterable[tuple[Box, Face]]
"""A sheet's cells, each with its card."""


def write_sheets(
    file: IO[bytes],
    faces: Sequence[Face],
    setup: Setup,
    progress: Progress = silently,
    only_sheet: int | None = None,
) -> None:
    """A card prints as often as it is in `faces`. `only_sheet`, from 1, is for a preview."""
    canvas = new_canvas(file, grid_for(setup).page, "Ruin cards")
    if setup.layout == "duplex":
        canvas.setViewerPreference("Duplex", DUPLEX_PREFERENCES[setup.flip])
    draw_sheets(canvas, faces, setup, progress, only_sheet)
    canvas.save()


def draw_sheets(
    canvas: Canvas,
    faces: Sequence[Face],
    setup: Setup,
    progress: Progress = silently,
    only_sheet: int | None = None,
) -> None:
    """Add the sheets to a canvas that has the size of the setup's grid."""
    grid = grid_for(setup)
    sheets = grid.sheets_for(len(faces))
    game = f"Ruin {faces[0].version}".strip() if faces else "Ruin"
    numbers = range(1, sheets + 1)
    if only_sheet:
        numbers = range(only_sheet, only_sheet + 1)
        faces = faces[(only_sheet - 1) * grid.per_sheet : only_sheet * grid.per_sheet]
    draw = _draw_folding if setup.layout == "fold" else _draw_fronts
    with closing(_as_art_is_ready(faces, setup.style)) as ready:
        for number, done in zip(numbers, range(0, len(faces), grid.per_sheet), strict=True):
            cells = grid.cells(min(grid.per_sheet, len(faces) - done))
            cards = draw(canvas, grid, zip(cells, ready, strict=False), setup)
            pen = Pen(canvas)
            pen.stamp(f"marks{len(cards)}", draw_cut_marks, grid, cards, setup.style.bleed)
            draw_footer(pen, grid, f"{game} · sheet {number} of {sheets} · {_advice(setup)}")
            canvas.showPage()
            if setup.layout == "duplex":
                _draw_backs(
                    canvas, grid, zip(cards, faces[done : done + len(cards)], strict=True), setup
                )
                canvas.showPage()
            progress("Setting cards", done + len(cells), len(faces))


def _as_art_is_ready(faces: Sequence[Face], style: Style) -> Generator[Face, None, None]:
    """Yield each face once its art is scaled. Other threads scale the next cards' art meanwhile."""
    illustrated = {face.art: face for face in faces if face.art}
    scaling = on_threads(partial(art_faults, style=style), list(illustrated.values()))
    with closing(scaling):
        for face in faces:
            if face.art and illustrated.pop(face.art, None):
                next(scaling)
            yield face


def _advice(setup: Setup) -> str:
    how = {
        "duplex": f", two-sided, flipped on the {setup.flip} edge",
        "fold": "; cut out, fold, glue, trim",
    }
    return f"print on {PAPER_LABELS[setup.paper]} at 100%{how.get(setup.layout, '')}"


def _draw_fronts(canvas: Canvas, grid: SheetGrid, cells: Filled, setup: Setup) -> list[Box]:
    style, cards = setup.style, []
    for cell, face in cells:
        cards.append(card := cell.grown(-style.bleed))
        with _placed(canvas, card.centre, 90 * grid.turned, setup) as corner:
            draw_card(canvas, face, *corner, style)
    return cards


def _draw_backs(canvas: Canvas, grid: SheetGrid, fronts: Filled, setup: Setup) -> None:
    """Each back lands behind its front, head to head, once the sheet is turned over."""
    right, up = (millimetres * MM for millimetres in setup.offset)
    for front, face in fronts:
        (x, y), turn = front.centre, -90 * grid.turned
        if setup.flip == "long":
            x = grid.page.width - x
        else:
            y, turn = grid.page.height - y, turn + 180
        with _placed(canvas, (x + right, y + up), turn, setup) as corner:
            draw_back(canvas, *corner, setup.style, face.back)


def _draw_folding(canvas: Canvas, grid: SheetGrid, cells: Filled, setup: Setup) -> list[Box]:
    style, cards = setup.style, []
    for cell, face in cells:
        pair = cell.grown(-style.bleed)
        front = Box(pair.x, pair.y, *style.size)
        back = front._replace(x=pair.right - front.width)
        draw_card(canvas, face, front.x, front.y, style)
        draw_back(canvas, back.x, back.y, style, face.back)
        draw_fold_line(Pen(canvas), cell)
        cards += [front, back]
    return cards


@contextmanager
def _placed(
    canvas: Canvas, centre: tuple[float, float], turn: int, setup: Setup
) -> Iterator[tuple[float, float]]:
    """Rotate the canvas by `turn` degrees about a card's centre, and yield the card's corner."""
    (x, y), (width, height) = centre, setup.style.size
    if not turn:
        yield x - width / 2, y - height / 2
        return
    canvas.saveState()
    canvas.translate(x, y)
    canvas.rotate(turn)
    yield -width / 2, -height / 2
    canvas.restoreState()
