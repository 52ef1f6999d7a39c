"""Makes the canvas of every PDF. Its fonts are embedded, it asks not to be scaled when printed,
and the same input always gives the same bytes.
"""

from typing import IO, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printing.fonts import REGULAR, register, spans_of, width_of

# ASCII85 makes pictures ten times slower to embed, and a quarter larger.
rl_config.useA85 = 0


def new_canvas(
    file: IO[bytes], page: tuple[float, float], title: str, compress: bool = True
) -> Canvas:
    """A canvas whose `save` writes to `file`. Threads may each have their own."""
    register(REGULAR)
    # Otherwise every page would name Helvetica, which is not embedded.
    canvas = Canvas(file, page, pageCompression=compress, initialFontName=REGULAR)  # type: ignore[arg-type]
    canvas._doc = _StreamedDocument(file, compress)  # type: ignore[attr-defined]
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


class _StreamedDocument(pdfdoc.PDFDocument):
    """Writes each object as it is made. ReportLab's own holds the whole file in memory, twice."""

    Catalog: Any

    def __init__(self, file: IO[bytes], compress: bool) -> None:
        # PrintScaling arrived with PDF 1.6.
        super().__init__(compression=compress, invariant=1, pdfVersion=(1, 6), lang="en")
        self.file = file
        self.written = 0

    def put(self, part: Any) -> int:
        """Write a part of the file, and give the offset that it starts at."""
        start, data = self.written, pdfdoc.format(part, self, toplevel=1)
        self.file.write(data)
        self.written += len(data)
        return start

    def format(self) -> bytes:
        self.encrypt.prepare(self)
        self.put(pdfdoc.PDFFile(self._pdfVersion))  # type: ignore[attr-defined]
        names: list[str] = []
        # Formatting one object can add others, so the count is not known beforehand.
        while name := self.numberToId.get(len(names) + 1):
            self.idToOffset[name] = self.put(pdfdoc.PDFIndirectObject(name, self.idToObject[name]))
            names.append(name)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, names)
        root, info = map(self.Reference, (self.Catalog, self.info))
        start = self.put(table)
        self.put(pdfdoc.PDFTrailer(start, len(names) + 1, Root=root, Info=info, ID=self.ID()))
        return b""
