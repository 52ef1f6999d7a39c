"""A unit's stats as they stand, derived when asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.engine.lasting import Effect
from cards.engine.state import State
from cards.language import tree


class Measure(NamedTuple):
    """A stat's value, and the rules to cite if it is not simply the printed one."""

    value: int
    rules: tuple[str, ...] = ()


def stat(state: State, unit_id: str, key: str, against: str | None = None) -> int:
    """A stat by its key, such as "atk". `against` is the other unit, in an attack."""
    unit = state.units[unit_id]
    if key == "life":
        return unit.life
    printed, effects = unit.card.stats[key], state.effects_on(unit_id, key, against)
    return _total(key, printed, effects) if effects else printed or 0


def measure(state: State, unit_id: str, key: str, against: str | None = None) -> Measure:
    """Any stat but Life, with its rules."""
    printed = state.units[unit_id].card.stats[key]
    effects = state.effects_on(unit_id, key, against)
    if not effects and printed is not None:
        return Measure(printed)
    rules = dict.fromkeys(["game.stats", *(rule for effect in effects for rule in effect.rules)])
    return Measure(_total(key, printed, effects), tuple(rules))


def amount_of(effect: Effect) -> int:
    """What an effect adds to its stat. Its amount was made a number when it was given."""
    if isinstance(effect.trait, tree.StatChange) and isinstance(effect.trait.amount, int):
        return effect.trait.amount * effect.copies
    return 0


def _total(key: str, printed: int | None, effects: Sequence[Effect]) -> int:
    value = printed or 0
    for effect in reversed(effects):
        if isinstance(effect.trait, tree.StatSet):
            return effect.trait.value
        value += amount_of(effect)
    return value if key == "atk" else max(value, 0)
