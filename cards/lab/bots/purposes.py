"""What can be told about a line from its tree alone: enough to know when it is worth trying."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.engine.cards import Power
from cards.engine.hexes import PLAIN_TERRAIN
from cards.engine.listing import ways_of
from cards.language import tree
from cards.language.mechanics.control import Controlled
from cards.language.mechanics.counters import PutCounters
from cards.language.mechanics.granting import Silenced
from cards.language.mechanics.keywords import Keyword
from cards.language.mechanics.movement import Barred
from cards.language.mechanics.multiplying import Resized

#: The most turns for which a bot counts on anything lasting.
FORESIGHT = 3.0
TURN_EVENTS = ("turn start", "turn end")

_ONLY_LIFE = (tree.Damage, tree.LoseLife, tree.Regain, tree.Destroy)
_JOINERS = (tree.Together, tree.If, tree.May, tree.Roll, tree.Reckon, tree.Choose)
_MOVING_OR_GIVING = (tree.Move, tree.Push, tree.Shift, tree.Swap, tree.Give)
_BURDENS = (Controlled, Silenced, Barred, tree.Frailty)
_HARMS = (tree.Damage, tree.LoseLife, tree.Destroy)
# What an amount such as "the number of enemies" is taken to be before it has been tried.
_USUAL_AMOUNT = 2


class Purpose(NamedTuple):
    way: Power
    """The spell or ability, in one choice of its modes."""
    only_life: bool
    """It changes nothing but Life, so the rest of the position needn't be judged again."""
    turns: float
    """For how many turns after this one its change to the position lasts."""
    sides: tuple[int, ...]
    """For each target: 1 if it is helped, -1 if it is harmed, and 0 if that can't be told."""
    harm: float
    """About how much DMG it is worth to have an enemy in range."""
    takes_life: bool
    stopped_by_armor: bool
    on_host: bool
    """Its harm is done to the unit's host, and to no other."""
    harms_within: int | None
    """If all that it does is harm: how near an enemy has to be for it to matter."""
    plain_damage: int
    """If all that it does is deal a fixed DMG to its one target: how much."""
    heals: bool
    shields: bool
    only_on_itself: bool
    before_the_roll: bool
    """It can change only who attacks or hits whom, so it is no answer to DMG on the stack."""
    needs_terrain: bool
    moves_units: bool
    prepares: bool
    """It may be worth playing before anyone moves."""
    tallies: bool


@lru_cache(maxsize=2048)
def purposes_of(power: Power) -> tuple[Purpose, ...]:
    """One for each choice of modes. None for a line that isn't cast or played, or is unread."""
    return tuple(map(_purpose, ways_of(power))) if power.mode in ("spell", "played") else ()


def _purpose(way: Power) -> Purpose:
    effects = [each for each in tree.walk(way.effects, False) if isinstance(each, tree.Effect)]
    slots = way.program.targets if way.program else ()
    sides = tuple(_side(effects, index, slot.kind) for index, slot in enumerate(slots))
    moves = any(each.moves_units or isinstance(each, tree.Attach) for each in effects)
    harms = [e for e in effects if isinstance(e, _HARMS) and _plain(e.who) != tree.This()]
    harm = sum(_size(each) for each in harms) or float(-1 in sides)
    speeds = any(each.stat == "move" for each in tree.find(way.effects, tree.StatChange))
    only_life = all(isinstance(each, _ONLY_LIFE + _JOINERS) for each in effects)
    traits = tree.find(way.effects, tree.Trait)
    heals = any(isinstance(each, tree.Regain) for each in effects)
    terrains = (t.names for slot in slots for t in slot.kind.tests if type(t) is tree.OnTerrain)
    return Purpose(
        way,
        only_life=only_life,
        turns=max(map(_turns, effects), default=0.0),
        sides=sides,
        harm=harm,
        takes_life=bool(harms),
        stopped_by_armor=any(
            type(each) is tree.Damage and not each.ignores_armor for each in harms
        ),
        on_host=bool(harms) and all(_plain(each.who) == tree.Host() for each in harms),
        harms_within=_extent(way) if harms and only_life and not heals else None,
        plain_damage=_plain_damage(way),
        heals=heals,
        shields=any(isinstance(each, tree.Shield | tree.Redirect) for each in traits),
        only_on_itself=all(_plain(getattr(e, "who", None)) == tree.This() for e in effects),
        before_the_roll=all(isinstance(each, _MOVING_OR_GIVING) for each in effects)
        and all(getattr(each, "stat", "armor") != "armor" for each in traits),
        needs_terrain=any(PLAIN_TERRAIN not in names for names in terrains),
        moves_units=moves,
        prepares=not harm and (moves or speeds),
        tallies=any(isinstance(each, PutCounters) for each in effects),
    )


def _extent(way: Power) -> int | None:
    places = tree.find(way.program, tree.Place)
    if way.range is None or not all(isinstance(each, tree.Near) for each in places):
        return None
    return way.range + sum(each.most for each in tree.find(way.program, tree.Near))


def _plain_damage(way: Power) -> int:
    match way.program:
        case tree.Program(effects=[tree.Damage(tree.Target(), int(amount))], targets=[slot]):
            return amount if slot.kind.noun == "unit" else 0
    return 0


def _size(effect: object) -> float:
    amount = getattr(effect, "amount", 2 * _USUAL_AMOUNT)
    return amount if isinstance(amount, int) else _USUAL_AMOUNT


def _turns(effect: tree.Effect) -> float:
    if isinstance(effect, _ONLY_LIFE + _JOINERS):
        return 0.0
    if not isinstance(effect, tree.WithDuration):
        return 1.0 if effect.moves_units else FORESIGHT - 1
    if effect.duration in (None, "detached"):
        return FORESIGHT
    if isinstance(effect.duration, int):
        # The turn in which it is used counts as one of them.
        return min(effect.duration - 1, FORESIGHT)
    return 0.0 if effect.duration == "end of turn" else 1.0


def _plain(ref: object) -> object:
    return _plain(ref.ref) if isinstance(ref, tree.Again) else ref


def _side(effects: list[tree.Effect], index: int, kind: tree.Kind) -> int:
    for test in kind.tests:
        if isinstance(test, tree.Side):
            return -1 if test.side == "enemy" else 1
    aimed = (each for each in effects if _plain(getattr(each, "who", None)) == tree.Target(index))
    signs = {sign for effect in aimed for sign in _signs(effect)}
    return signs.pop() if len(signs) == 1 else 0


def _signs(effect: tree.Effect) -> Iterator[int]:
    if isinstance(effect, tree.Give):
        yield from map(trait_sign, effect.traits)
    else:
        yield -1 if isinstance(effect, _HARMS) else int(isinstance(effect, tree.Regain))


def trait_sign(trait: tree.Trait) -> int:
    """1 if a unit is better off with the trait, -1 if worse, and 0 if only trying it can tell."""
    if isinstance(trait, tree.Granted | tree.StatSet | Keyword):
        return 0
    if trait.hint() == "harmed" or isinstance(trait, _BURDENS):
        return -1
    if isinstance(size := getattr(trait, "amount", None), int) and size < 0:
        return -1
    if isinstance(trait, Resized):
        return -1 if trait.how == "double" else 1
    if isinstance(trait, tree.Forbid):
        return 1 if trait.action.startswith("be ") else -1
    if isinstance(trait, tree.StatChange) and trait.hint() is None:
        return -1 if any(each.times < 0 for each in tree.find(trait, tree.Scaled)) else 1
    return 1


@lru_cache(maxsize=2048)
def trigger_sign(power: Power) -> int:
    """-1 for a trigger that harms its own unit, and 1 for any other.

    0 for what is no trigger, and for one on turns, which is judged by playing it.
    """
    if not (power.program and power.program.trigger) or power.program.trigger.event in TURN_EVENTS:
        return 0
    effects = (each for each in tree.walk(power.effects, False) if isinstance(each, tree.Effect))
    own = (each for each in effects if _plain(getattr(each, "who", None)) == tree.This())
    return -1 if any(sign < 0 for effect in own for sign in _signs(effect)) else 1
