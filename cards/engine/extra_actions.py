"""How many attacks and moves a unit has in a turn."""

from cards.engine.state import State
from cards.language.mechanics.extra_actions import ExtraActions


def times_allowed(state: State, unit_id: str, action: str) -> int:
    """`action` is "attack" or "move"."""
    highest = added = 0
    for effect in state.effects_on(unit_id, f"extra {action}"):
        if isinstance(trait := effect.trait, ExtraActions):
            added += trait.number * effect.copies if trait.adds else 0
            highest = highest if trait.adds else max(highest, trait.number)
    return 1 + highest + added
