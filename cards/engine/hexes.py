"""The board: axial hexes, the labels that players read, and where each hex is drawn.

Hexes are drawn point up, so rows run across the page and the board has a flat edge facing each
player. A label is the row's letter, from the top, then the number of the diagonal, from the left:
the centre of the standard board is E5.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

STANDARD_RADIUS = 4
MAX_RADIUS = 50
PLAIN_TERRAIN = "grass"

Point = tuple[float, float]

_LABEL = re.compile(r"([A-Z]{1,2})([0-9]{1,3})")


class Hex(NamedTuple):
    """A hex in axial coordinates. [0, 0] is the centre of the board."""

    q: int
    r: int

    def distance(self, other: "Hex") -> int:
        across, down = self[0] - other[0], self[1] - other[1]
        return (abs(across) + abs(down) + abs(across + down)) // 2

    def step(self, direction: "Hex", times: int = 1) -> "Hex":
        return Hex(self.q + direction.q * times, self.r + direction.r * times)

    def neighbours(self) -> list["Hex"]:
        return [self.step(direction) for direction in DIRECTIONS.values()]

    def centre(self, size: float = 1.0) -> Point:
        """Where the hex is drawn, with y growing downward. `size` is from centre to corner."""
        return size * math.sqrt(3) * (self.q + self.r / 2), size * 1.5 * self.r

    def corners(self, size: float = 1.0) -> list[Point]:
        """The six corners, clockwise from the top."""
        x, y = self.centre(size)
        angles = (math.radians(60 * corner - 90) for corner in range(6))
        return [(x + size * math.cos(angle), y + size * math.sin(angle)) for angle in angles]


CENTRE = Hex(0, 0)
DIRECTIONS = {
    "east": Hex(1, 0),
    "south-east": Hex(0, 1),
    "south-west": Hex(-1, 1),
    "west": Hex(-1, 0),
    "north-west": Hex(0, -1),
    "north-east": Hex(1, -1),
}


@dataclass(frozen=True, slots=True)
class Board:
    """A hexagon of hexes. Those that `terrain` leaves out are grass."""

    radius: int = STANDARD_RADIUS
    terrain: Mapping[Hex, str] = field(default_factory=dict)

    def __contains__(self, place: Hex) -> bool:
        return place.distance(CENTRE) <= self.radius

    def __iter__(self) -> Iterator[Hex]:
        """Every hex, in reading order."""
        return self.within(CENTRE, self.radius)

    def within(self, middle: Hex, distance: int) -> Iterator[Hex]:
        """The board's hexes no farther than `distance` from `middle`, in reading order."""
        edge = self.radius
        for r in range(max(-edge, middle.r - distance), min(edge, middle.r + distance) + 1):
            down = r - middle.r
            first = max(-edge, -edge - r, middle.q - distance, middle.q - distance - down)
            last = min(edge, edge - r, middle.q + distance, middle.q + distance - down)
            for q in range(first, last + 1):
                yield Hex(q, r)

    def around(self, middle: Hex, distance: int) -> frozenset[Hex]:
        """The hexes of `within`, as a set that is worked out once."""
        return _around(self.radius, middle, distance)

    def terrain_at(self, place: Hex) -> str:
        return self.terrain.get(place, PLAIN_TERRAIN)

    def repainted(self, terrain: Mapping[Hex, str]) -> "Board":
        return replace(self, terrain={**self.terrain, **terrain})

    def label(self, place: Hex) -> str:
        """The name printed on a hex. One off the board has only its coordinates."""
        if place not in self:
            return f"[{place.q}, {place.r}]"
        laps, letter = divmod(place.r + self.radius, 26)
        row = (ascii_uppercase[laps - 1] if laps else "") + ascii_uppercase[letter]
        return f"{row}{place.q + self.radius + 1}"

    def labelled(self, label: str) -> Hex | None:
        """The hex with this label, if the board has one."""
        found = _LABEL.fullmatch(label.strip().upper())
        if not found:
            return None
        row = 0
        for letter in found[1]:
            row = row * 26 + ascii_uppercase.index(letter) + 1
        place = Hex(int(found[2]) - self.radius - 1, row - self.radius - 1)
        return place if place in self else None

    def home_row(self, player: int) -> list[Hex]:
        """The edge where a team starts: the bottom for player 1, the top for player 2."""
        row = self.radius if player == 1 else -self.radius
        return [place for place in self if place.r == row]


@lru_cache(maxsize=1024)
def _around(radius: int, middle: Hex, distance: int) -> frozenset[Hex]:
    return frozenset(Board(radius).within(middle, distance))
