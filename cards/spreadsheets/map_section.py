"""Maps in a card file. Hexes go by the labels on the printed board, so a row can be typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cards.catalogue.maps import save_map
from cards.edition import Edition
from cards.edition.maps import GameMap
from cards.errors import BadInput, quoted
from cards.lab.maps import read_map
from cards.language.record_reading import read_value
from cards.models.maps import MAX_ABOUT
from cards.names import ByName, without_controls

COLUMNS = ("name", "about", "radius", "terrain", "player_1", "player_2")


class FiledMap(NamedTuple):
    value: GameMap

    @property
    def name(self) -> str:
        return self.value.name

    @property
    def key(self) -> str:
        return self.value.key

    def as_dict(self) -> dict[str, Any]:
        value = self.value
        terrain = "\n".join(f"{name}: {at}" for name, at in value.terrain_labels().items())
        starts = (value.labels(value.starts.get(player, ())) for player in (1, 2))
        cells = (value.name, value.about, value.board.radius, terrain, *starts)
        return {key: cell for key, cell in zip(COLUMNS, cells, strict=True) if cell != ""}


def read(row: Mapping[str, object], edition: Edition) -> FiledMap:
    if unknown := row.keys() - set(COLUMNS):
        raise BadInput(f"A map has no {quoted(min(unknown))}. It has: {', '.join(COLUMNS)}.")
    known = ByName((name, name) for name in edition.vocabulary.terrains)
    terrain: dict[str, list[object]] = {}
    for name, places in _painted(row.get("terrain")):
        terrain.setdefault(known.get(name) or name, []).extend(_hexes(places))
    board = {"radius": None if row.get("radius") == "" else row.get("radius"), "terrain": terrain}
    starts = {player: _hexes(row.get(f"player_{player}")) for player in "12"}
    name = read_value("name", row.get("name"))
    value = read_map({"name": name, "about": row.get("about"), "board": board, "starts": starts})
    if len(value.about) > MAX_ABOUT or without_controls(value.about) != value.about:
        raise BadInput(f"“about” is plain text of up to {MAX_ABOUT} characters.")
    return FiledMap(value)


def _painted(cell: object) -> Iterator[tuple[str, object]]:
    if isinstance(cell, Mapping):
        yield from ((str(name), places) for name, places in cell.items())
        return
    for line in filter(str.strip, re.split(r"\n|(?<=\d)\s*;(?=[^;\n]*:)", str(cell or ""))):
        name, _, places = line.rpartition(":")
        if not name.strip():
            raise BadInput(f"Write each terrain like “dirt: E4 E5”, not {quoted(line)}.")
        yield name.strip(), places


def _hexes(cell: object) -> list[object]:
    return cell if isinstance(cell, list) else [*re.findall(r"[^\s,;]+", str(cell or "").upper())]


def listed(edition: Edition) -> Iterator[FiledMap]:
    return map(FiledMap, edition.maps)


def applied(edition: Edition, maps: Sequence[FiledMap]) -> Edition:
    return edition.with_parts(maps=edition.maps.including(each.value for each in maps))


def save(filed: FiledMap) -> None:
    save_map(filed.value)
