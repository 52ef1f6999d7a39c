"""The one-page reference, for the back of the book and for the kit."""

from dataclasses import replace

from cards.language.stat_names import StatNames
from cards.rules.book import Book, ChapterText
from cards.wording.markdown import PROVISIONAL_MARK, headed_parts
from printing.colours import MUTED
from printing.fonts import ITALIC
from printing.rulebook.flow import Flow, Page, TypeArea
from printing.rulebook.prose import Prose
from printing.rulebook.strips import Strip, kept_together, spaced
from printing.rulebook.titles import section_title

_SIZES = [size / 4 for size in range(48, 25, -1)]
_KEY = f"The numbers are the rulebook’s. {PROVISIONAL_MARK} marks a provisional rule."


def reference_pages(book: Book, stats: StatNames, frame: TypeArea, linked: bool) -> list[Page]:
    """The reference in the largest type that fits one page. If none fits, it takes more pages."""
    if not book.reference:
        return []
    frame = frame._replace(columns=2, gutter=frame.width / 24)
    title = section_title(book.reference.title, frame.width, book.reference.anchor)
    for size in _SIZES:
        flow = Flow(frame)
        prose = Prose(book.citations, frame.column_width, size, linked=linked, stats=stats)
        flow.add_section(book.reference.title, title, _strips(book.reference, prose))
        if len(flow.pages) == 1:
            break
    return flow.pages


def _strips(reference: ChapterText, prose: Prose) -> list[Strip]:
    strips: list[Strip] = []
    for blocks in headed_parts(reference.teaching.blocks):
        strips += kept_together(prose.blocks(blocks), prose.size * 18)
    key = replace(prose, size=max(prose.size - 2, _SIZES[-1]), colour=MUTED).text(_KEY, ITALIC)
    return strips + spaced(key, prose.size)
