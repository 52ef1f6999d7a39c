"""A board with its terrain, and the hexes where the teams start."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cards.engine.hexes import STANDARD_RADIUS, Board, Hex
from cards.errors import BadInput
from cards.scenarios.position import read_board
from cards.scenarios.values import Within, board_hex, keyed, listed, word

MAX_STARTS = 100


@dataclass(frozen=True)
class GameMap:
    """The default is the checker's board: all grass, with each team in the middle of its edge."""

    name: str = ""
    board: Board = field(default_factory=Board)
    starts: Mapping[int, tuple[Hex, ...]] = field(default_factory=dict)
    """By player: the explorer's hex, then the assistants'. With none, the player's home row."""

    def start(self, player: int, slot: int) -> Hex:
        """Where a team's member starts. If there are fewer hexes than members, they share."""
        if not (places := self.starts.get(player)):
            row = self.board.home_row(player)
            places = tuple(sorted(row, key=lambda at: abs(row.index(at) - len(row) // 2)))
        return places[slot % len(places)]

    def board_keys(self) -> dict[str, Any]:
        """The board, as a scenario writes it."""
        terrain: dict[str, list[list[int]]] = {}
        for place, name in sorted(self.board.terrain.items()):
            terrain.setdefault(name, []).append(list(place))
        keys: dict[str, Any] = {"terrain": terrain} if terrain else {}
        return (
            keys if self.board.radius == STANDARD_RADIUS else keys | {"radius": self.board.radius}
        )

    def as_dict(self) -> dict[str, Any]:
        """Ready for JSON or YAML. `read_map` reads it back."""
        starts = {str(player): [*map(list, at)] for player, at in sorted(self.starts.items())}
        return {"name": self.name, "board": self.board_keys(), "starts": starts}


def read_map(value: object) -> GameMap:
    """BadInput names the place and the cause of a fault."""
    keys = keyed(value, "A map", ("name", "board", "starts"))
    with Within("board"):
        board, _ = read_board(keys.get("board"))
    starts = {}
    for player, places in keyed(keys.get("starts") or {}, '"starts"').items():
        if str(player) not in ("1", "2"):
            raise BadInput('"starts" lists hexes under 1 and 2, the players.')
        with Within(f"starts, player {player}"):
            given = listed(places, "Its hexes", MAX_STARTS)
            starts[int(player)] = tuple(board_hex(each, "Each item", board) for each in given)
    return GameMap(word(keys["name"], '"name"') if keys.get("name") else "", board, starts)
