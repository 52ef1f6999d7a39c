"""Maps: a board with its terrain, and the hexes where the teams start."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cards.engine.hexes import STANDARD_RADIUS, Board, Hex
from cards.errors import BadInput, did_you_mean, quoted
from cards.names import name_key


@dataclass(frozen=True)
class GameMap:
    """The default is the checker's board: all grass, with each team in the middle of its edge."""

    name: str = ""
    board: Board = field(default_factory=Board)
    starts: Mapping[int, tuple[Hex, ...]] = field(default_factory=dict)
    """By player: the explorer's hex, then the assistants'. With none, the player's home row."""
    about: str = ""

    @property
    def key(self) -> str:
        return name_key(self.name)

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

    def start_keys(self) -> dict[str, list[list[int]]]:
        return {str(player): [*map(list, at)] for player, at in sorted(self.starts.items()) if at}

    def labels(self, places: Iterable[Hex]) -> str:
        return " ".join(map(self.board.label, places))

    def terrain_labels(self) -> dict[str, str]:
        """Each terrain on it, with its hexes in reading order: "E4 E5"."""
        painted = sorted(self.board.terrain, key=lambda at: (at.r, at.q))
        return {
            name: self.labels(at for at in painted if self.board.terrain[at] == name)
            for name in sorted(set(self.board.terrain.values()))
        }

    def as_dict(self) -> dict[str, Any]:
        """Ready for JSON or YAML."""
        about = {"about": self.about} if self.about else {}
        return {"name": self.name, "board": self.board_keys(), "starts": self.start_keys(), **about}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "GameMap":
        """For what `as_dict` wrote. `cards.lab.maps.read_map` checks what a person wrote."""
        painted = stored["board"].get("terrain", {})
        terrain = {Hex(*at): name for name, places in painted.items() for at in places}
        return cls(
            stored["name"],
            Board(stored["board"].get("radius", STANDARD_RADIUS), terrain),
            {
                int(player): tuple(Hex(*at) for at in row)
                for player, row in stored["starts"].items()
            },
            stored.get("about", ""),
        )


@dataclass(frozen=True)
class Maps:
    saved: tuple[GameMap, ...] = ()

    def __iter__(self) -> Iterator[GameMap]:
        return iter(self.saved)

    def named(self, name: str) -> GameMap:
        """In any letter case. No name is the plain board."""
        if not name:
            return GameMap()
        if found := next((each for each in self if each.key == name_key(name)), None):
            return found
        names = [each.name for each in self]
        listed = f" The maps are: {', '.join(names[:10])}." if names else ""
        raise BadInput(
            f"There is no map named {quoted(name)}.{did_you_mean(name, names) or listed}"
        )

    def including(self, added: Iterable[GameMap]) -> "Maps":
        return Maps(tuple({each.key: each for each in (*self, *added)}.values()))

    def as_dict(self) -> dict[str, Any]:
        return {"maps": [each.as_dict() for each in self]}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Maps":
        return cls(tuple(map(GameMap.from_dict, stored["maps"])))
