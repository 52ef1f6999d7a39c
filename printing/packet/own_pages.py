"""The packet's own pages: the plan of the night, and a feedback sheet for each game."""

from collections.abc import Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from cards.models import Night
from cards.teams.line_ups import LineUp
from cards.teams.nights import PlannedGame
from printing.colours import INK, LINE, MUTED, NIGHT, PLAYERS
from printing.fonts import BOLD, REGULAR, TITLE, width_of
from printing.pdf import draw_text
from printing.rulebook.flow import Flow, Page, TypeArea
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.strips import (
    Strip,
    fused,
    height_of,
    indented,
    kept_with_next,
    overlaid,
    spaced,
)
from printing.rulebook.titles import section_title

_SIZE, _PITCH, _BOX = 10, 21, 9
_MOST_LINES_AN_ANSWER = 3


def plan_pages(
    night: Night, games: list[PlannedGame], teams: list[LineUp], frame: TypeArea
) -> list[Page]:
    width = frame.width
    body = set_lines([Run(_about(night), colour=MUTED)], width, 13)
    body += _heading("Games", width)
    for game in games:
        first, second = (Run(side.name, BOLD, PLAYERS[at]) for at, side in enumerate(game.sides, 1))
        runs = [first, Run(" against "), second, Run(game.where)]
        body += _numbered(game.number, runs, width, 11)
    if night.question_list:
        body += _heading("Watch for", width)
        for number, question in enumerate(night.question_list, 1):
            body += _numbered(number, [Run(question)], width, 11)
    body += _heading("Teams", width)
    for team in teams:
        cards = ", ".join(card.record.name for card in team.cards)
        body += spaced(set_lines([Run(f"{team.name}: ", BOLD), Run(cards)], width, 11), 4)
    body += _heading("Before you play", width)
    advice = (
        "Print on one side, at 100%. Cut out the cards and the pieces, and bring dice. Fill in one "
        "feedback sheet for each game, or log it on the site, under Playtests and then Nights."
    )
    body += set_lines([Run(advice)], width, 11)
    return _pages("Playtest night", "plan", body, frame)


def feedback_pages(night: Night, game: PlannedGame, frame: TypeArea) -> list[Page]:
    """It is one page, unless the questions don't fit with even one line for each answer."""
    title, mark = f"Game {game.number}: feedback", f"game-{game.number}"
    room = frame.height - height_of(section_title(title, frame.width, mark))
    for lines in range(_MOST_LINES_AN_ANSWER, 0, -1):
        body = _feedback(night, game, frame.width, lines)
        if (spare := int((room - height_of(body)) // _PITCH)) >= 1:
            break
    return _pages(title, mark, body + [_ruled(frame.width)] * max(spare, 0), frame)


def _feedback(night: Night, game: PlannedGame, width: float, lines: int) -> list[Strip]:
    body = set_lines([Run(_about(night) + game.where, colour=MUTED)], width, _SIZE)
    body += [
        Strip(4),
        _row(width, "Winner", ticks=["Player 1", "Player 2", "A draw", "Not finished"]),
        _row(width, "Who began", ticks=["Player 1", "Player 2"], blanks=["Turns", "Minutes"]),
    ]
    for player, side in enumerate(game.sides, 1):
        name = Run(f"Player {player}: {side.name}", BOLD, PLAYERS[player])
        body += spaced(kept_with_next(set_lines([name], width, 12)), 12)
        body.append(_labelled_line(Run("Played by", colour=MUTED), width))
        names = dict.fromkeys(card.record.name for card in side.cards)
        body += [_labelled_line(Run(name), width) for name in names]
    if night.question_list:
        body += _heading("Watch for", width)
    for number, question in enumerate(night.question_list, 1):
        body += kept_with_next(_numbered(number, [Run(question)], width, _SIZE))
        body += [_ruled(width)] * lines
    return [*body, *_heading("Anything else", width), _ruled(width)]


def _about(night: Night) -> str:
    return f"{night.date:%A} {night} · version {night.version}"


def _pages(title: str, mark: str, body: list[Strip], frame: TypeArea) -> list[Page]:
    flow = Flow(frame)
    flow.add_section(title, section_title(title, frame.width, mark), body)
    return flow.pages


def _heading(words: str, width: float) -> list[Strip]:
    return spaced(kept_with_next(set_lines([Run(words, TITLE, NIGHT)], width, 14)), 14)


def _numbered(number: int, runs: list[Run], width: float, size: float) -> list[Strip]:
    [label] = set_lines([Run(f"{number}.", colour=MUTED)], 30, size)
    first, *rest = indented(set_lines(runs, width - 22, size), 22) or [Strip(0)]
    return spaced([overlaid(first, label), *rest], 4)


def _draw_line(left: float, right: float, y: float, canvas: Canvas) -> None:
    canvas.setStrokeColor(LINE)
    canvas.setLineWidth(0.6)
    canvas.line(left, y, right, y)


def _ruled(width: float) -> Strip:
    return Strip(_PITCH, partial(_draw_line, 0, width, 1 - _PITCH))


def _labelled_line(label: Run, width: float) -> Strip:
    words = fused([Strip(7), *set_lines([label], width * 0.32, _SIZE)])
    height = max(words.height, _PITCH)
    return overlaid(Strip(height, partial(_draw_line, width * 0.33, width, 1 - height)), words)


def _row(width: float, label: str, ticks: Sequence[str], blanks: Sequence[str] = ()) -> Strip:
    """A label, and then four columns of boxes to tick or blanks to fill."""

    def paint(canvas: Canvas) -> None:
        left, y = 70, 4 - _PITCH
        step = (width - left) / 4
        canvas.setFillColor(INK)
        draw_text(canvas, 0, y, label, BOLD, _SIZE)
        for column, words in enumerate([*ticks, *blanks]):
            x = left + column * step
            if words in ticks:
                canvas.setStrokeColor(MUTED)
                canvas.setLineWidth(0.8)
                canvas.rect(x, y - 1, _BOX, _BOX)
                draw_text(canvas, x + _BOX + 5, y, words, REGULAR, _SIZE)
            else:
                draw_text(canvas, x, y, words, BOLD, _SIZE)
                _draw_line(x + width_of(words, BOLD, _SIZE) + 5, x + step - 12, y - 2, canvas)

    return Strip(_PITCH, paint)
