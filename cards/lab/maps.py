"""Reads a map as a person or a file gives it."""

from cards.edition.maps import GameMap
from cards.engine.hexes import PLAIN_TERRAIN, Board, Hex
from cards.errors import BadInput
from cards.names import name_key
from cards.scenarios.position import read_board
from cards.scenarios.values import Within, board_hex, keyed, listed, word

__all__ = ["MAX_STARTS", "GameMap", "read_map", "read_starts"]

MAX_STARTS = 100


def read_map(value: object) -> GameMap:
    """BadInput names the place and the cause of a fault."""
    keys = keyed(value, "A map", ("name", "board", "starts", "about"))
    with Within("board"):
        board, _ = read_board(keys.get("board"))
    painted = {at: name for at, name in board.terrain.items() if name_key(name) != PLAIN_TERRAIN}
    return GameMap(
        word(keys["name"], '"name"') if keys.get("name") else "",
        Board(board.radius, painted),
        read_starts(keys.get("starts"), board),
        " ".join(str(keys.get("about") or "").split()),
    )


def read_starts(value: object, board: Board) -> dict[int, tuple[Hex, ...]]:
    starts = {}
    for player, places in keyed(value or {}, '"starts"').items():
        if str(player) not in ("1", "2"):
            raise BadInput('"starts" lists hexes under 1 and 2, the players.')
        with Within(f"starts, player {player}"):
            if given := listed(places, "Its hexes", MAX_STARTS):
                starts[int(player)] = tuple(board_hex(each, "Each item", board) for each in given)
    return starts
