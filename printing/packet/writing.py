from dataclasses import replace
from typing import IO, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from cards.edition.maps import Maps
from cards.errors import BadInput
from cards.models import Night
from cards.teams.nights import games_of, teams_of
from printing.card.faults import TOO_LONG, art_faults, faults_of
from printing.face import Face
from printing.faces import face_of
from printing.fonts import unprintable
from printing.fonts.uploads import fonts_of
from printing.kit.mechanics import token_faces
from printing.kit.needs import needs_of
from printing.kit.writing import draw_kit
from printing.order import Setup
from printing.packet.own_pages import feedback_pages, plan_pages
from printing.paper import MM, PAPERS
from printing.pdf import new_canvas
from printing.rulebook.flow import Page
from printing.rulebook.formats import PageFormat
from printing.rulebook.pages import draw_page
from printing.sheets.grid import grid_for
from printing.sheets.writing import draw_sheets


class WrittenPacket(NamedTuple):
    pages: int
    warnings: list[str]


class CardsTooLong(BadInput):
    """The text of some cards doesn't fit. Its message names each."""


def write_packet(
    file: IO[bytes], night: Night, setup: Setup, with_board: bool = True
) -> WrittenPacket:
    """Without the board, the terrain tiles and the plain counters are left out too.

    It has the maps that the matchups name or, if they name none, all of them to choose from.
    """
    edition, games = night.version.edition, games_of(night)
    if played := dict.fromkeys(game.map for game in games if game.map):
        edition = edition.with_parts(maps=Maps(tuple(map(edition.maps.named, played))))
    # One PDF is printed in one go, and the pieces must have blank backs.
    setup = replace(setup, layout="grid")
    form = PageFormat(PAPERS[setup.paper], 50, 40, 40, columns=1, text_size=10)
    form = form.within(setup.margin * MM)
    teams = teams_of(games)
    with fonts_of(edition):
        faces = [(team.name, [face_of(card, edition) for card in team.cards]) for team, _ in teams]
        cards = [f for (_, own), (_, sets) in zip(faces, teams, strict=True) for f in own * sets]
        tokens = needs_of((face.record for face in cards), edition.vocabulary).tokens
        warnings = _checked([*cards, *token_faces(tokens, edition)], setup)
        if missing := unprintable(" ".join([*night.question_list, *(name for name, _ in faces)])):
            warnings.append(f"No font has {missing}, so a box is printed.")
        canvas = new_canvas(file, form.page, f"Ruin playtest night, {night}")
        _draw(canvas, plan_pages(night, games, [team for team, _ in teams], form.frame), form)
        canvas.setPageSize(grid_for(setup).page)
        draw_sheets(canvas, cards, setup)
        canvas.setPageSize(form.page)
        draw_kit(canvas, faces, edition, setup, with_board)
        for game in games:
            _draw(canvas, feedback_pages(night, game, form.frame), form)
        pages = canvas.getPageNumber() - 1
        canvas.save()
    return WrittenPacket(pages, warnings)


def _checked(faces: list[Face], setup: Setup) -> list[str]:
    distinct = {face.record: face for face in faces}.values()
    faults = [fault for face in distinct for fault in faults_of(face, setup.style.size)]
    too_long = [str(fault) for fault in faults if fault.code == TOO_LONG]
    if too_long and not setup.mark_overflow:
        raise CardsTooLong(" ".join(["The packet was not printed.", *too_long]))
    faults += [fault for face in distinct for fault in art_faults(face, setup.style)]
    return [str(fault) for fault in faults]


def _draw(canvas: Canvas, pages: list[Page], form: PageFormat) -> None:
    for page in pages:
        draw_page(canvas, page, form)
        canvas.showPage()
