"""Storing maps, and keeping them in step with the terrains that they use."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cards.models import Map
from cards.names import name_key

if TYPE_CHECKING:
    from cards.edition.maps import GameMap


def save_map(value: "GameMap") -> Map:
    """Adds it, or replaces the one of that name."""
    row = next((row for row in Map.objects.all() if name_key(row.name) == value.key), Map())
    row.name, row.about = value.name, value.about
    row.board, row.starts = value.board_keys(), value.start_keys()
    row.save()
    return row


def maps_with(terrain: str) -> list[Map]:
    key = name_key(terrain)
    return [row for row in Map.objects.all() if key in map(name_key, row.board.get("terrain", ()))]


def follow_terrain(old: str, new: str) -> None:
    for row in maps_with(old):
        value = row.value
        painted = value.board.terrain.items()
        renamed = {at: new for at, name in painted if name_key(name) == name_key(old)}
        row.board = replace(value, board=value.board.repainted(renamed)).board_keys()
        row.save()
