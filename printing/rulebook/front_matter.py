"""The cover, the contents, and the note on how to read the book."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from cards.engine.hexes import Board, Hex
from cards.rules.book import Book
from cards.wording.markdown import PROVISIONAL_MARK, read_markdown
from cards.wording.options import LABELS, described
from printing.card import draw_icon
from printing.colours import ACCENT, EMBER, INK, LINE, MUTED, NIGHT, WHITE, tint
from printing.fonts import BOLD, ITALIC, REGULAR, TITLE, width_of
from printing.hex_drawing import HexGrid, clip_to, draw_hex
from printing.paper import Box, Size
from printing.pdf import draw_text
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.prose import Prose
from printing.rulebook.strips import Bookmark, Strip, indented, kept_together, overlaid, spaced

_COVER_ICONS = ("life", "move", "atk", "def", "dmg", "attach")
_HOW_TO_READ = f"""
Each chapter teaches its subject first, and then gives its rules in full. A rule has a number,
which the text uses to point to it, and an id in grey, which never changes.

**An asterisk (\\{PROVISIONAL_MARK}) marks what is provisional.** The designers have not settled
such a rule: it fills a gap so that a whole game can be played, and it may change, with the
teaching that rests on it. Fine points carry their own mark, even under a rule of the designers'
own. Unmarked rules are established, or confirmed by the team.

In diagrams, player 1 is round and player 2 is square. A small number is a unit's {{life}}. A solid
arrow is a move, a dashed one points at a target, and a crossed one is not allowed.
"""


def draw_cover(page: Size, margin: float, canvas: Canvas, version: str = "") -> None:
    """Draw the cover from its lower left corner, with a margin that home printers need."""
    field = Box(0, 0, *page).grown(-max(0.045 * page.width, margin + 0.5))
    unit = field.width / 91
    middle = page.width / 2
    canvas.saveState()
    clip_to(canvas, field)
    _draw_glowing_hexes(canvas, HexGrid(7.4 * unit, middle, page.height * 0.33), field)
    canvas.restoreState()
    canvas.setFillColor(WHITE)
    draw_text(canvas, middle, page.height * 0.72, "RUIN", TITLE, 29 * unit, align=0.5)
    canvas.setFillColor(EMBER)
    draw_text(canvas, middle, page.height * 0.72 - 9 * unit, "Rulebook", TITLE, 7 * unit, 0.5)
    canvas.setFillColor(WHITE)
    strapline = "A skirmish on hexes for two players"
    draw_text(canvas, middle, page.height * 0.72 - 14.5 * unit, strapline, ITALIC, 2.8 * unit, 0.5)
    if version:
        name, y = f"Version {version}", page.height * 0.72 - 19.5 * unit
        size = min(3.2 * unit, 0.9 * field.width / width_of(name, BOLD, 1))
        draw_text(canvas, middle, y, name, BOLD, size, 0.5)


def _draw_glowing_hexes(canvas: Canvas, grid: HexGrid, field: Box) -> None:
    """Hexes that glow around an explorer and fade into the dark."""
    heart = Hex(0, 0)
    for place in grid.touching(Board(12), field):
        distance = place.distance(heart)
        flicker = 0.75 + (place.q * 7 + place.r * 13 + place.q * place.r) % 5 / 8
        glow = (0.95, 0.55)[distance] if distance < 2 else 0.8 * flicker / distance**2
        draw_hex(canvas, grid, place, fill=tint(EMBER, glow, NIGHT), line=NIGHT, weight=2)
    canvas.setFillColor(WHITE)
    draw_icon(canvas, "explorer", *grid.centre(heart), grid.size * 1.1)
    canvas.setFillColor(NIGHT)
    for place, icon in zip(heart.neighbours(), _COVER_ICONS, strict=True):
        draw_icon(canvas, icon, *grid.centre(place), grid.size * 0.8)


def contents_strips(
    entries: Sequence[Bookmark], pages: Mapping[str, int], prose: Prose
) -> list[Strip]:
    """`pages` is read only when the strips are painted: by then the book has been laid out."""
    groups: list[list[Strip]] = []
    for mark in entries:
        if mark.level == 0:
            groups.append([])
        font, indent = (REGULAR, prose.size * 1.15) if mark.level else (BOLD, 0)
        run = Run(mark.title, font, INK, mark.name)
        lines = set_lines([run], prose.width - indent - 24, prose.size)
        number = partial(_paint_page_number, run, partial(pages.__getitem__, mark.name), prose)
        *above, last = indented(lines, indent) or [Strip(0)]
        groups[-1] += [*above, overlaid(last, Strip(0, number))]
    return [strip for group in groups for strip in spaced(kept_together(group, 120), 6)]


def _paint_page_number(title: Run, page: Callable[[], int], prose: Prose, canvas: Canvas) -> None:
    run = title._replace(text=str(page()), colour=ACCENT)
    line = set_lines([run], prose.width, prose.size, align=1)[0]
    line.paint(canvas)
    canvas.setStrokeColor(LINE)
    canvas.setLineWidth(0.4)
    canvas.setDash(0.6, 1.8)
    canvas.line(0, -line.height, prose.width, -line.height)


def reading_strips(book: Book, prose: Prose) -> list[Strip]:
    """What the numbers, ids and the mark mean, and the options that the wording follows."""
    strips = prose.blocks(read_markdown(_HOW_TO_READ.format(life=prose.stats["life"])))
    options = prose.heading("The options in force")
    small = replace(prose, size=prose.size - 0.6)
    for name, value in book.options.as_dict().items():
        runs = Run(f"{LABELS[name]}: ", BOLD), Run(f"{described(name, value)}.", colour=MUTED)
        options += spaced(small.lines(*runs), 2)
    return strips + kept_together(options, 200)
