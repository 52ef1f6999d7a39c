"""A unit's stats as they stand, derived when asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.engine.lasting import Effect
from cards.engine.state import State
from cards.language import tree
from cards.language.mechanics.stats import StatScaled
from cards.language.mechanics.steadying import Steady, Way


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
    printed = state.units[unit_id].card.stats[key] or 0
    if wards := state.effects_on(unit_id, "steady"):
        effects = [each for each in effects if not _is_kept_off(state, unit_id, each, wards)]
    value, special = printed, []
    for effect in effects:
        if type(effect.trait) is tree.StatChange and effect.trait.least is None:
            value += amount_of(effect)
        else:
            special.append(effect)
    if special:
        value = _bounded(_adjusted(value, printed, special), special)
    return value if key == "atk" else max(value, 0)


def _set_to(effects: Sequence[Effect], bound: str) -> list[int]:
    """The values that the effects set with this bound, oldest first."""
    sets = (each.trait for each in effects if isinstance(each.trait, tree.StatSet))
    return [each.value for each in sets if each.bound == bound and isinstance(each.value, int)]


def _adjusted(value: int, printed: int, effects: Sequence[Effect]) -> int:
    """With a new base, then the penalties that have a minimum, then doubling and halving."""
    value += [printed, *_set_to(effects, "a base of")][-1] - printed
    floored = [(e.trait.least, e) for e in effects if isinstance(e.trait, tree.StatChange)]
    for least, effect in sorted(floored, key=lambda pair: -(pair[0] or 0)):
        value = max(value + amount_of(effect), min(value, least or 0))
    scalings = [(e.trait, e.copies) for e in effects if isinstance(e.trait, StatScaled)]
    for trait, copies in sorted(scalings, key=lambda pair: (pair[0].per, pair[0].round_up)):
        times, per = trait.times**copies, trait.per**copies
        value = -(-value * times // per) if trait.round_up else value * times // per
    return value


def _bounded(value: int, effects: Sequence[Effect]) -> int:
    """An exact value replaces all that is older, but for a minimum."""
    most: int | None = None
    for trait in (each.trait for each in effects):
        match trait:
            case tree.StatSet(value=int(number), bound="exactly"):
                value, most = number, None
            case tree.StatSet(value=int(number), bound="at most"):
                most = number if most is None else min(most, number)
    return max([value if most is None else min(value, most), *_set_to(effects, "at least")])


def is_hostile(state: State, effect: Effect, unit_id: str) -> bool:
    """Whether an enemy of the unit gave it. The referee's effects have no source."""
    source = state.units.get(effect.origin.source)
    return source is not None and source.player != state.units[unit_id].player


def _is_kept_off(state: State, unit_id: str, effect: Effect, wards: Sequence[Effect]) -> bool:
    """Whether a card keeps this effect from changing the stat."""
    way = _way(effect, state.units[unit_id].card.stats[effect.topic] or 0)
    return any(
        isinstance(trait := ward.trait, Steady)
        and trait.way in (way, "changed")
        and (effect.topic in trait.stats or not trait.stats)
        and (not trait.by_enemies or is_hostile(state, effect, unit_id))
        and (not trait.by_spells or effect.origin.is_spell)
        for ward in wards
    )


def _way(effect: Effect, printed: int) -> Way:
    match effect.trait:
        case tree.StatSet(bound="at most" | "at least" as bound):
            return "lowered" if bound == "at most" else "raised"
        case tree.StatSet(value=int(value)):
            change = value - printed
        case StatScaled(times=times, per=per):
            change = times - per
        case _:
            change = amount_of(effect)
    return "lowered" if change < 0 else "raised" if change else "changed"
