"""The spells that are waiting to resolve, which other cards can target."""

from cards.engine.actions import Cast, SpellTarget
from cards.engine.state import Resolving, State


def waiting_spell(state: State, caster: str) -> Cast | Resolving | None:
    """The unit's spell that is declared or on the stack. It casts only one in a turn."""
    for action in state.declared:
        if isinstance(action, Cast) and action.unit == caster:
            return action
    for item in state.stack:
        if isinstance(item, Resolving) and item.cast and item.source == caster:
            return item
    return None


def pending_spells(state: State) -> list[SpellTarget]:
    casters = (unit.id for unit in state.units.values() if unit.acted == "spell")
    return [SpellTarget(each, s.name) for each in casters if (s := waiting_spell(state, each))]
