"""A position as shapes to draw: the checker's board, and the small pictures of rulings."""

from collections.abc import Iterable
from typing import Any

from cards.diagrams.arrows import arrow
from cards.diagrams.statuses import status_words, tags
from cards.diagrams.tokens import HEX_POINTS, Token, lay_out, marks, point, view_box
from cards.edition import Edition
from cards.edition.maps import GameMap
from cards.engine.hexes import CENTRE, PLAIN_TERRAIN, Board, Hex
from cards.models.vocabulary import colour_for
from cards.names import name_key
from cards.rulings.outcomes import Outcome

Colours = dict[str, str]

_LEAST_WIDTH, _SHAPE, _MARGIN = 400, 2.1, 22


def terrain_colours(edition: Edition) -> Colours:
    """Keyed so that a board may spell a terrain in any letter case."""
    return {name_key(name): colour for name, colour in edition.terrain_colours.items()}


def hexes(board: Board, places: Iterable[Hex], colours: Colours) -> list[dict[str, Any]]:
    drawn = []
    for place in places:
        terrain = board.terrain_at(place)
        colour = colours.get(name_key(terrain)) or colour_for(terrain)
        named = {"label": board.label(place), "terrain": terrain, "colour": colour}
        drawn.append({"at": list(place), "plain": terrain == PLAIN_TERRAIN} | point(place) | named)
    return drawn


def tokens(units: list[Token]) -> list[Token]:
    letters = marks({unit["id"]: unit["card"] for unit in units})
    names = {unit["id"]: unit["name"] for unit in units}
    return lay_out(
        [
            unit
            | {"mark": letters[unit["id"]], "host_name": names.get(unit["host"])}
            | {"tags": tags(unit), "statuses": status_words(unit)}
            for unit in units
        ]
    )


def diagram(outcome: Outcome, colours: Colours, *others: Outcome) -> dict[str, Any] | None:
    """The part of the board where things are, here and in the others, for `_diagram.html`."""
    if "board" not in outcome:
        return None
    terrain = {Hex(q, r): name for q, r, name in outcome["board"]["terrain"]}
    board = Board(outcome["board"]["radius"], terrain)
    shown = [unit["at"] for each in (outcome, *others) for unit in each["units"]]
    shown += [at for each in (outcome, *others) for aim in each.get("aims", []) for at in aim[:2]]
    left, top, width, height = _framed(view_box([*shown, *terrain] or [CENTRE], _MARGIN))
    visible = [
        place
        for place in board
        if -50 < point(place)["x"] - left < width + 50
        and -50 < point(place)["y"] - top < height + 50
    ]
    drawn = tokens(outcome["units"])
    by_id = {token["id"]: token for token in drawn}
    return {
        "box": f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}",
        "corners": HEX_POINTS,
        "hexes": hexes(board, visible, colours),
        "arrows": [arrow(aim, drawn) for aim in outcome.get("aims", [])],
        "tokens": drawn,
        "ties": [(by_id[token["host"]], token) for token in drawn if token["host"]],
    }


def map_diagram(game_map: GameMap, colours: Colours) -> dict[str, Any]:
    """The whole board with its starting hexes, for `_diagram.html`."""
    board = game_map.board
    return {
        "box": " ".join(f"{side:.0f}" for side in view_box(board, 4)),
        "corners": HEX_POINTS,
        "hexes": hexes(board, board, colours),
        "starts": start_marks(game_map),
    }


def start_marks(game_map: GameMap) -> list[dict[str, Any]]:
    """Each starting hex with its number. The explorer's is 1."""
    return [
        {"player": player, "number": number, "at": list(at)} | point(at)
        for player, places in sorted(game_map.starts.items())
        for number, at in enumerate(places, 1)
    ]


def _framed(box: list[float]) -> list[float]:
    """The box, grown about its middle to the shape that all diagrams share."""
    left, top, width, height = box
    wide = max(width, height * _SHAPE, _LEAST_WIDTH)
    return [left - (wide - width) / 2, top - (wide / _SHAPE - height) / 2, wide, wide / _SHAPE]
