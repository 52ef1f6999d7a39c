"""Changing the terrain of hexes, for good or for a while."""

from cards.engine.hexes import Hex
from cards.engine.lasting import FOREVER, TerrainChange, Timer
from cards.engine.table import Table


def change_terrain(
    table: Table, places: list[Hex], terrain: str, name: str = "", timer: Timer = FOREVER
) -> None:
    board, changes = table.state.board, table.state.terrain_changes
    painted = dict.fromkeys(places, terrain)
    if timer == FOREVER:
        # A permanent change replaces the timed ones, or their ending would undo it.
        changes = tuple(change for change in changes if change.place not in painted)
    else:
        covered = {change.place: change.beneath for change in changes}
        changes += tuple(
            TerrainChange(name, place, terrain, covered.get(place, board.terrain_at(place)), timer)
            for place in places
        )
    table.update(board=board.repainted(painted), terrain_changes=changes)
