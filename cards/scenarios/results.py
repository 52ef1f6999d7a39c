"""A state, under the keys of a scenario's result."""

from typing import Any

from cards.engine.engagement import engaged
from cards.engine.passives import powers_of
from cards.engine.state import State
from cards.engine.stats import stat


def state_result(state: State) -> dict[str, Any]:
    return {
        "stack": [item.name for item in state.stack],
        "winner": state.winner,
        "units": {name: unit_result(state, name) for name in state.units},
    }


def unit_result(state: State, unit_id: str) -> dict[str, Any]:
    unit = state.units[unit_id]
    limited = (power for power in powers_of(state, unit_id) if power.uses is not None)
    return {
        "in_play": unit.in_play,
        "player": unit.player,
        "at": list(unit.at) if unit.in_play else None,
        "attached_to": unit.host,
        "engaged": engaged(state, unit_id),
        **{key: stat(state, unit_id, key) for key in state.stat_names},
        "uses": {power.name: unit.uses_left(power) for power in limited},
        "turns_left": unit.turns_left(),
        "counters": dict(unit.counters),
    }
