"""The title that opens a section, across all its columns."""

from reportlab.pdfgen.canvas import Canvas

from printing.colours import ACCENT, EMBER, NIGHT, WHITE
from printing.fonts import TITLE
from printing.hex_drawing import HexGrid, draw_hex
from printing.pdf import draw_text
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.strips import Bookmark, Strip, band, fused, indented, marked, overlaid


def section_title(title: str, width: float, mark: str, number: str = "") -> list[Strip]:
    size = 25 if width > 400 and len(title) < 60 else 19
    badge = size * 0.62
    indent = badge * 2.4 if number else 0
    lines = set_lines([Run(title, TITLE, NIGHT)], width - indent, size, leading=1.24)
    heading = fused([Strip(0), *indented(lines, indent)])

    def paint_number(canvas: Canvas) -> None:
        grid = HexGrid(badge, badge * 0.87, -badge)
        draw_hex(canvas, grid, fill=ACCENT, line=ACCENT)
        canvas.setFillColor(WHITE)
        draw_text(canvas, grid.x, grid.y - size * 0.22, number, TITLE, size * 0.72, align=0.5)

    if number:
        heading = overlaid(Strip(2 * badge, paint_number), heading)
    outline = Bookmark(mark, f"{number}. {title}" if number else title)
    return marked([heading, Strip(4), band(width, 1.2, EMBER), Strip(10)], outline)
