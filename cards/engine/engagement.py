"""Who engages whom."""

from cards.engine.hexes import Hex
from cards.engine.state import State, Unit


def engaged(state: State, unit_id: str, immunities: bool = True) -> bool:
    return bool(engagers(state, unit_id, immunities))


def engagers(state: State, unit_id: str, immunities: bool = True) -> list[Unit]:
    """The enemies that engage a unit. Without `immunities`, "can't be engaged" is ignored."""
    unit = state.units[unit_id]
    if not unit.in_play:
        return []
    local = (other for other in state.units.values() if other.at == unit.at)
    return [other for other in local if _engages(state, other, unit, immunities)]


def engaging_hexes(state: State, unit_id: str) -> set[Hex]:
    """The hexes where a unit would be engaged."""
    unit = state.units[unit_id]
    return {other.at for other in state.units.values() if _engages(state, other, unit, True)}


def _engages(state: State, other: Unit, unit: Unit, immunities: bool) -> bool:
    if other.player == unit.player or not other.in_play:
        return False
    if other.attachment and unit.id in state.beneath(other.id):
        return False
    return not (immunities and state.effects_on(unit.id, "can't be engaged", other.id))
