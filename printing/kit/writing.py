"""Everything on the table but the cards and the dice, in one PDF."""

from collections.abc import Sequence
from typing import IO

from reportlab.pdfgen.canvas import Canvas

from cards.edition import Edition
from cards.language.record import ROLES
from cards.library import current_edition
from cards.rules.book import book_of
from printing.card import Face
from printing.colours import MUTED, NIGHT
from printing.fonts import TITLE
from printing.kit.board import draw_board
from printing.kit.counters import COUNTER, counters
from printing.kit.maps import map_plans
from printing.kit.mechanics import MARKER, named_counters, status_markers, token_cards, token_faces
from printing.kit.needs import needs_of
from printing.kit.pieces import Piece, rows_of
from printing.kit.standees import STANDEE, standees
from printing.kit.tiles import TILE, terrain_tiles
from printing.order import Setup
from printing.paper import MM, PAPERS, POKER, Size
from printing.pdf import new_canvas
from printing.rulebook.flow import Flow
from printing.rulebook.formats import PageFormat
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.pages import draw_page
from printing.rulebook.reference import reference_pages
from printing.rulebook.strips import Strip

_PIECES_WIDTH = 8 * STANDEE.width

_MAPS_HINT = "Choose one, lay its tiles, and start each explorer on its hex marked Ex."
_TILES_HINT = "Cut them out, and lay one in each hex that is not grass."
_STANDEES_HINT = "Cut on the solid lines. Fold on the dashed ones, and glue the tabs together."
_TOKENS_HINT = "Each player keeps one of each at hand. The tokens on the board are standees."
_MARKERS_HINT = "Lay one on a unit’s card for as long as an effect gives it that keyword."
_NAMED_HINT = "They go on a unit’s card when a spell or an ability says so."
_COUNTERS_HINT = "{life} and uses go on a unit’s card. A rider and its host take a matching pair."


def write_kit(
    file: IO[bytes],
    faces: Sequence[Face] = (),
    paper: str = "letter",
    ink_saver: bool = False,
    edition: Edition | None = None,
    margin: float = 0,
) -> int:
    """Write the kit, and give its number of pages. With no faces, the standees are blank.

    The terrains, stats and reference are those of `edition`, by default the current one.
    No ink is within `margin` millimetres of the paper's edges.
    """
    canvas = new_canvas(file, PAPERS[paper], "Ruin kit")
    setup = Setup(paper, ink_saver=ink_saver, margin=margin)
    pages = draw_kit(canvas, [("", faces)], edition or current_edition(), setup)
    canvas.save()
    return pages


def draw_kit(
    canvas: Canvas,
    teams: Sequence[tuple[str, Sequence[Face]]],
    edition: Edition,
    setup: Setup,
    with_board: bool = True,
) -> int:
    """Add the kit's pages, and give their number. Each team's standees stand under its name.

    Without the board, the terrain tiles and the plain counters are left out too.
    """
    sheet, margin, ink_saver = PAPERS[setup.paper], setup.margin * MM, setup.ink_saver
    form = PageFormat(sheet, (sheet.width - _PIECES_WIDTH) / 2, 36, 36, columns=1, text_size=9)
    form = form.within(margin)
    flow = Flow(form.frame)
    _add_rows(flow, "Maps", _MAPS_HINT, map_plans(edition, flow.frame.width, ink_saver))
    if with_board:
        _add(flow, "Terrain tiles", _TILES_HINT, terrain_tiles(edition, ink_saver), TILE)
    needs = needs_of((face.record for _, faces in teams for face in faces), edition.vocabulary)
    tokens = token_faces(needs.tokens, edition)
    units = [(name, [f for f in faces if f.record.role in ROLES]) for name, faces in teams]
    if tokens and units[-1][0]:
        units.append(("tokens", []))
    units[-1][1].extend(face for face in tokens for _ in range(needs.tokens[face.record]))
    for name, faces in units:
        title = f"Standees: {name}" if name else "Standees"
        _add(flow, title, _STANDEES_HINT, standees(faces, ink_saver), STANDEE)
    _add(flow, "Token cards", _TOKENS_HINT, token_cards(tokens, ink_saver), POKER)
    _add(flow, "Status markers", _MARKERS_HINT, status_markers(needs, edition, ink_saver), MARKER)
    _add(flow, "Named counters", _NAMED_HINT, named_counters(needs, edition, ink_saver), COUNTER)
    if with_board:
        # The counters are cut from one sheet, which a team can print again alone.
        flow.new_page()
        hint = _COUNTERS_HINT.format(life=edition.stats["life"])
        _add(flow, "Counters", hint, counters(edition.notation, ink_saver), COUNTER)
    pages = flow.pages + reference_pages(book_of(edition), edition.stats, form.frame, linked=False)

    board_pages = draw_board(canvas, sheet, margin) if with_board else 0
    for page in pages:
        draw_page(canvas, page, form)
        canvas.showPage()
    return board_pages + len(pages)


def _add(flow: Flow, name: str, hint: str, pieces: list[Piece], size: Size) -> None:
    _add_rows(flow, name, hint, rows_of(pieces, size, flow.frame.width + 0.01))


def _add_rows(flow: Flow, name: str, hint: str, rows: list[Strip]) -> None:
    width = flow.frame.width
    title = set_lines([Run(name, TITLE, NIGHT)], width, 16, leading=1.2)
    title += [*set_lines([Run(hint, colour=MUTED)], width, 8.5), Strip(6)]
    if rows:
        flow.add_section(name, title, rows)
