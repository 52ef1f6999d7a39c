"""Makes the canvas of every PDF. Its fonts are embedded, it asks not to be scaled when printed,
and the same input always gives the same bytes.
"""

from typing import IO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from printing.fonts import REGULAR, register, spans_of, width_of
from printing.pdf_internals import stream_to

# ASCII85 makes pictures ten times slower to embed, and a quarter larger.
rl_config.useA85 = 0


def new_canvas(
    file: IO[bytes], page: tuple[float, float], title: str, compress: bool = True
) -> Canvas:
    """A canvas whose `save` writes to `file`. Threads may each have their own."""
    register(REGULAR)
    # Otherwise every page would name Helvetica, which is not embedded.
    canvas = Canvas(file, page, pageCompression=compress, initialFontName=REGULAR)  # type: ignore[arg-type]
    stream_to(canvas, file, compress)
    canvas.setTitle(title)
    canvas.setAuthor("Ruin")
    canvas.setCreator("Ruin's design studio")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def draw_text(
    canvas: Canvas,
    x: float,
    y: float,
    text: str,
    font: str = REGULAR,
    size: float = 9,
    align: float = 0,
) -> None:
    """Draw one line in the fill colour, using fallback fonts where they are needed.

    With `align` 0 the line starts at x, with 0.5 it is centred on x, and with 1 it ends there.
    """
    line = canvas.beginText(x - align * width_of(text, font, size), y)
    for span in spans_of(text, font):
        line.setFont(span.font, size)
        line.textOut(span.text)
    canvas.drawText(line)
