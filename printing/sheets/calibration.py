"""A two-sided sheet that shows a printer's margin, and how far its backs land from its fronts."""

from itertools import product
from typing import IO

from printing.card.palette import ALARM, BLACK
from printing.card.pen import Pen
from printing.card.shapes import circle, polyline, rectangle
from printing.card.typeset import MeasuredText, set_in
from printing.fonts import BOLD, REGULAR, TITLE
from printing.order import MAX_OFFSET_MM, Setup
from printing.paper import INCH, MM, PAPERS, Box, Size
from printing.pdf import new_canvas
from printing.sheets.marks import draw_ruler
from printing.sheets.writing import DUPLEX_PREFERENCES

# Each half millimetre of offset has its own dash, set far enough from the next for a number to fit.
_READINGS = 2 * MAX_OFFSET_MM + 1
_START = 14 * MM
_PITCH_ACROSS, _PITCH_UP = 6.4 * MM, 3.7 * MM
_MARGINS_SHOWN, _BAR_PITCH = 20, 14


def write_calibration(file: IO[bytes], setup: Setup) -> None:
    page = PAPERS[setup.paper]
    canvas = new_canvas(file, page, "Ruin calibration sheet")
    canvas.setViewerPreference("Duplex", DUPLEX_PREFERENCES[setup.flip])
    pen = Pen(canvas)
    front = [
        f"1. Print this on both sides of one sheet, at 100%, flipped on the {setup.flip} edge.",
        "2. Check the ruler at the foot. If it is short, turn off “Fit to page” and print again.",
        "3. At each edge, find the smallest number whose bar has printed. The largest of the four "
        "is this printer’s margin, in millimetres.",
        "4. Turn the sheet over and follow the steps on its back.",
    ]
    _draw_steps(pen, page, "Calibration: front", front)
    with pen.at(page.width / 2, page.height / 2):
        across, up = (_START + _READINGS * pitch for pitch in (_PITCH_ACROSS, _PITCH_UP))
        cross = polyline([(-across, 0), (across, 0)]) + polyline([(0, -up), (0, up)])
        pen.paint(cross, line=BLACK, weight=0.8)
    with pen.at(page.width - INCH, INCH):
        draw_ruler(pen)
    _draw_margin_scales(pen, page)
    canvas.showPage()

    right, up = setup.offset
    back = [
        "5. Hold the sheet against a window, with these words facing you and upright.",
        "6. The cross shows through. Find the “Right” dash and the “Up” dash that lie on it.",
        "7. Save the margin and these two, with any minus sign, under Print, Printers and fonts.",
        f"If the cross is centred in the ring, this sheet’s offset (right {right:g}, up {up:g}) "
        "is already correct.",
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
        block = set_in(MeasuredText((REGULAR, step)), page.width - 2 * INCH, 11)
        pen.block(block, INCH, top - 18, BLACK)
        top -= block.height + 7


def _draw_scales(pen: Pen) -> None:
    for side, step in product((1, -1), range(_READINGS)):
        shift, number = side * step * MM / 2, f"{side * step / 2:g}".replace("-", "−")
        low, high = (side * (_START + (step + end) * _PITCH_UP) for end in (0.1, 0.9))
        pen.paint(polyline([(shift, low), (shift, high)]), line=BLACK, weight=0.6)
        pen.label(number, shift + side * 14, (low + high) / 2 - 2.7, REGULAR, 8, BLACK, align=0.5)
        near, far = (side * (_START + (step + end) * _PITCH_ACROSS) for end in (0.1, 0.9))
        pen.paint(polyline([(near, shift), (far, shift)]), line=BLACK, weight=0.6)
        pen.label(number, (near + far) / 2, shift + side * 9 - 2.7, REGULAR, 8, BLACK, align=0.5)
    pen.label("Right, in mm", 18 * MM, 50 * MM, BOLD, 11, BLACK)
    pen.label("Up, in mm", 65 * MM, 15 * MM, BOLD, 11, BLACK)


def _draw_margin_scales(pen: Pen, page: Size) -> None:
    """At each edge, a bar that begins 1 mm from it, then 2 mm, and so on, each with its number."""
    for number in range(1, _MARGINS_SHOWN + 1):
        depth, step = number * MM, number * _BAR_PITCH
        x, y = page.width / 2 - 150 + step, INCH + step
        bars = (
            (Box(x, depth, 11, 1.2), 0, 6),
            (Box(x, page.height - depth - 1.2, 11, 1.2), 0, -6),
            (Box(depth, y, 1.2, 11), 7, 0),
            (Box(page.width - depth - 1.2, y, 1.2, 11), -7, 0),
        )
        for bar, right, up in bars:
            pen.paint(rectangle(bar), BLACK)
            across, level = bar.centre
            pen.label(str(number), across + right, level + up - 2.5, REGULAR, 7, BLACK, align=0.5)
