"""A two-sided sheet that shows how far a printer's backs land from its fronts."""

from typing import IO

from printing.card.palette import ALARM, BLACK, Colour
from printing.card.pen import Pen
from printing.card.shapes import circle, polyline
from printing.card.typeset import Paragraph, set_in
from printing.fonts import BOLD, REGULAR, TITLE
from printing.order import MAX_OFFSET_MM, Setup
from printing.paper import INCH, MM, PAPERS, Size
from printing.pdf import new_canvas
from printing.sheets.marks import draw_ruler
from printing.sheets.writing import DUPLEX_PREFERENCES

_GREY: Colour = (0.62, 0.62, 0.62)


def write_calibration(file: IO[bytes], setup: Setup) -> None:
    page = PAPERS[setup.paper]
    canvas = new_canvas(file, page, "Ruin calibration sheet")
    canvas.setViewerPreference("Duplex", DUPLEX_PREFERENCES[setup.flip])
    pen = Pen(canvas)
    front = [
        f"1. Print this on both sides of one sheet, at 100%, flipped on the {setup.flip} edge.",
        "2. Check the ruler at the foot. If it is short, turn off “Fit to page” and print again.",
        "3. Turn the sheet over and follow the steps on its back.",
    ]
    _draw_steps(pen, page, "Calibration: front", front)
    with pen.at(page.width / 2, page.height / 2):
        arm = 32 * MM
        cross = polyline([(-arm, 0), (arm, 0)]) + polyline([(0, -arm), (0, arm)])
        pen.paint(cross, line=BLACK, weight=0.8)
    with pen.at(page.width - INCH, INCH):
        draw_ruler(pen)
    canvas.showPage()

    right, up = setup.offset
    back = [
        "4. Hold the sheet against a window, with these words facing you and upright.",
        "5. The cross shows through. Read where its upright line meets the scale marked “Right”, "
        "and where its level line meets the scale marked “Up”. Each mark is half a millimetre.",
        "6. Save the two numbers, with any minus sign, under Print, Printers and fonts.",
        f"The ring is at the offset that this sheet was made with: right {right:g}, up {up:g}. "
        "If the cross is centred in the ring, that offset is correct.",
    ]
    _draw_steps(pen, page, "Calibration: back", back)
    with pen.at(page.width / 2, page.height / 2):
        _draw_scales(pen)
        pen.paint(circle(right * MM, up * MM, 1.5 * MM), line=ALARM, weight=0.7)
    canvas.showPage()
    canvas.save()


def _draw_steps(pen: Pen, page: Size, title: str, steps: list[str]) -> None:
    top = page.height - 1.2 * INCH
    pen.label(title, INCH, top, TITLE, 24, BLACK)
    for step in steps:
        block = set_in(Paragraph((REGULAR, step)), page.width - 2 * INCH, 11)
        pen.block(block, INCH, top - 18, BLACK)
        top -= block.height + 7


def _draw_scales(pen: Pen) -> None:
    away = 18 * MM
    for half in range(-2 * MAX_OFFSET_MM, 2 * MAX_OFFSET_MM + 1):
        at = half * MM / 2
        end = away + (2 if half % 2 else 4 if half % 4 else 6) * MM
        ticks = polyline([(at, away), (at, end)]) + polyline([(away, at), (end, at)])
        pen.paint(ticks, line=_GREY if half % 2 else BLACK, weight=0.3)
        if half % 4 == 0:
            number = f"{half // 2}".replace("-", "−")
            pen.label(number, at, end + 3, REGULAR, 4.8, BLACK, align=0.5)
            pen.label(number, end + 8, at - 1.7, REGULAR, 4.8, BLACK, align=1)
    pen.label("Right, in mm", 0, away + 12 * MM, BOLD, 9, BLACK, align=0.5)
    pen.label("Up, in mm", away + 12 * MM, -3, BOLD, 9, BLACK)
