"""The map in a scenario: its board, and under the key `map` a name and the starting hexes."""

from dataclasses import replace

from cards.edition.maps import GameMap
from cards.engine.hexes import Board, Hex
from cards.errors import BadInput
from cards.lab.maps import MAX_STARTS, read_map
from cards.rulings.pins import Document
from cards.scenarios.values import keyed


def map_in(scenario: Document) -> GameMap:
    keys = keyed(scenario.get("map") or {}, '"map"', ("name", "starts"))
    return read_map({**keys, "board": scenario.get("board")})


def with_map(scenario: Document, game_map: GameMap) -> Document:
    rest = {key: value for key, value in scenario.items() if key != "map"}
    own = {"name": game_map.name, "starts": game_map.start_keys()}
    own = {key: value for key, value in own.items() if value}
    board = {"radius": game_map.board.radius, "terrain": {}} | game_map.board_keys()
    return rest | {"board": board} | ({"map": own} if own else {})


def resized(game_map: GameMap, radius: int) -> GameMap:
    """What falls off the edge is dropped."""
    edge, painted = Board(radius), game_map.board.terrain.items()
    board = Board(radius, {at: name for at, name in painted if at in edge})
    starts = {n: tuple(at for at in row if at in edge) for n, row in game_map.starts.items()}
    return replace(game_map, board=board, starts=starts)


def with_start(game_map: GameMap, player: int, at: Hex) -> GameMap:
    """The hex becomes the player's next starting hex. If it is one already, it is cleared."""
    starts = {n: tuple(h for h in game_map.starts.get(n, ()) if h != at) for n in (1, 2)}
    if at not in game_map.starts.get(player, ()):
        starts[player] += (at,)
    if len(starts[player]) > MAX_STARTS:
        raise BadInput(f"A player has at most {MAX_STARTS} starting hexes.")
    return replace(game_map, starts=starts)
