"""A unit's stats as they stand, derived when asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.engine.lasting import Effect
from cards.engine.state import State
from cards.language import tree
from cards.language.mechanics.stats import Steady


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
    return _total(state, unit_id, key, effects) if effects else printed or 0


def measure(state: State, unit_id: str, key: str, against: str | None = None) -> Measure:
    """Any stat but Life, with its rules."""
    printed = state.units[unit_id].card.stats[key]
    effects = state.effects_on(unit_id, key, against)
    if not effects and printed is not None:
        return Measure(printed)
    rules = dict.fromkeys(["game.stats", *(rule for effect in effects for rule in effect.rules)])
    return Measure(_total(state, unit_id, key, effects), tuple(rules))


def amount_of(effect: Effect) -> int:
    """What an effect adds to its stat. Its amount was made a number when it was given."""
    if isinstance(effect.trait, tree.StatChange) and isinstance(effect.trait.amount, int):
        return effect.trait.amount * effect.copies
    return 0


def _total(state: State, unit_id: str, key: str, effects: Sequence[Effect]) -> int:
    value = printed = state.units[unit_id].card.stats[key] or 0
    limits: list[int] = []
    for effect in reversed(effects):
        trait = effect.trait
        if isinstance(trait, tree.StatSet) and isinstance(trait.value, int):
            if trait.value < printed and _is_steady(state, unit_id, key, effect):
                continue
            if not trait.is_limit:
                return min([trait.value, *limits])
            limits.append(trait.value)
        elif (change := amount_of(effect)) >= 0 or not _is_steady(state, unit_id, key, effect):
            value += change
    return min([value if key == "atk" else max(value, 0), *limits])


def is_hostile(state: State, effect: Effect, unit_id: str) -> bool:
    """Whether an enemy of the unit gave it. The referee's effects have no source."""
    source = state.units.get(effect.origin.source)
    return source is not None and source.player != state.units[unit_id].player


def _is_steady(state: State, unit_id: str, key: str, lowering: Effect) -> bool:
    """Whether a card keeps this effect from lowering the stat."""
    hostile = is_hostile(state, lowering, unit_id)
    return any(
        isinstance(trait := effect.trait, Steady)
        and (key in trait.stats or not trait.stats)
        and (hostile or not trait.by_enemies)
        for effect in state.effects_on(unit_id, "steady")
    )
