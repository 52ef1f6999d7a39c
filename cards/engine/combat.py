"""Attacks: declaring one, and what its roll hits."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cards.engine.actions import Attack
from cards.engine.dice import Dice
from cards.engine.durations import note_hit_on
from cards.engine.events import (
    Happening,
    Objection,
    Objections,
    Refusals,
    cited,
    objection,
    worded,
)
from cards.engine.extra_actions import times_allowed
from cards.engine.forbidding import forbidden
from cards.engine.options import Options
from cards.engine.registry import Registry
from cards.engine.scope import Origin
from cards.engine.state import Hit, State, Unit
from cards.engine.stats import Measure, measure, stat
from cards.engine.table import Table
from cards.engine.targeting import own_rider
from cards.engine.timing import has_just_arrived, has_left_play, out_of_turn, too_late
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.engine.words import series
from cards.errors import BadInput
from cards.language.wording.english import hexes

#: What changes the hit of an attack once it has been rolled. They apply in order of their keys.
HIT_CHANGES: Registry[int, Callable[[State, Hit], Hit]] = Registry("change to a hit")


def attack_refusals(state: State, unit_id: str, target_id: str) -> Refusals:
    return worded(attack_objections(state, unit_id, target_id))


def attack_objections(state: State, unit_id: str, target_id: str) -> Objections:
    unit = state.units[unit_id]
    found = [*out_of_turn(state, unit, "attack"), *too_late(state, "an attack", "attack.declare")]
    if unit.acted == "attack":
        found += _no_attack_left(state, unit)
    if unit.acted == "spell":
        found.append(
            objection(
                lambda: f"{unit.name} has declared a spell in place of its attack.", "spell.instead"
            )
        )
    return (*found, *obstacles(state, unit_id, target_id))


def _no_attack_left(state: State, unit: Unit) -> Objections:
    allowed = times_allowed(state, unit.id, "attack")
    if allowed == 1:
        return (
            objection(lambda: f"{unit.name} has already declared its attack.", "attack.declare"),
        )
    if sum(isinstance(each, Attack) and each.unit == unit.id for each in state.declared) < allowed:
        return ()
    return (
        objection(
            lambda: f"{unit.name} has already declared its {allowed} attacks.",
            "attack.declare",
            "attack.extra",
        ),
    )


def obstacles(state: State, unit_id: str, target_id: str) -> Iterator[Objection]:
    """What stops an attack both when it is declared and when it is rolled."""
    unit, target = state.units[unit_id], state.units[target_id]
    yield from has_left_play(unit)
    yield from has_just_arrived(state, unit, "attack")
    if host := unit.host:
        yield objection(
            lambda: f"{unit.name} is attached to {state.name(host)}, and can't attack.",
            "attach.no-attack",
        )
    yield from forbidden(state, unit_id, "attack", target_id)
    yield from has_left_play(target)
    if target.player == unit.player:
        taken = ("effect.control",) if unit.owner or target.owner else ()
        yield objection(
            lambda: f"{target.name} is not an enemy of {unit.name}.",
            "term.enemy",
            "attack.declare",
            *taken,
        )
    yield from own_rider(state, unit, target_id)
    yield from forbidden(state, target_id, "be attacked", unit_id)
    distance, reach = unit.at.distance(target.at), stat(state, unit_id, "reach", target_id)
    if unit.in_play and target.in_play and distance > reach:
        defined = state.definition_rules(measure(state, unit_id, "reach", target_id).rules)
        yield objection(
            lambda: f"{target.name} is {hexes(distance)} from {unit.name}, whose Reach is {reach}.",
            "attack.declare",
            *defined,
        )


def attack_dice(state: State, unit_id: str, target_id: str) -> Dice:
    """The dice that this attack would roll now."""
    options = state.options
    if not options.rolls_atk_dice:
        return options.dice
    return options.dice_for(stat(state, unit_id, "atk", target_id))


def declare_attack(table: Table, attack: Attack) -> None:
    state = table.state
    unit, target = state.units[attack.unit], state.units[attack.target]
    if state.options.rolls_atk_dice:
        attack = replace(attack, dice=attack_dice(state, unit.id, target.id))
    if attack.choices:
        attack = replace(attack, choices=table.take_answers())
    table.put(unit._replace(acted="attack"))
    table.update(phase="declare", declared=(*state.declared, attack))
    rules = measure(state, unit.id, "reach", target.id).rules
    exposed = ("attach.exposed",) if target.host else ()
    text = f"{unit.name} declares an attack on {target.name}."
    extra = ("attack.extra",) if unit.acted else ()
    table.say(text, "attack.declare", *rules, *exposed, *extra)


class AttackStats(NamedTuple):
    """The numbers that decide an attack. Rolling it and its odds both read these."""

    atk: Measure
    defense: Measure
    riders: list[tuple[Unit, Measure]]
    """The attacker's allies that ride on the target, with their DEF, in order of attaching."""
    sure: bool = False
    """The attacker can't miss."""
    futile: bool = False
    """A card makes the attack miss."""

    @classmethod
    def of(cls, state: State, unit_id: str, target_id: str) -> "AttackStats":
        player = state.units[unit_id].player
        own = (rider for rider in state.riders(target_id) if rider.player == player)
        return cls(
            measure(state, unit_id, "atk", target_id),
            measure(state, target_id, "def", unit_id),
            [(rider, measure(state, rider.id, "def", unit_id)) for rider in own],
            bool(state.effects_on(unit_id, "surehit", target_id)),
            bool(state.effects_on(unit_id, "misses") or state.effects_on(target_id, "is missed")),
        )

    def bonus(self, options: Options) -> int:
        """What is added to the roll."""
        return 0 if options.rolls_atk_dice else self.atk.value

    def needs(self, options: Options, defense: Measure) -> int:
        """The lowest roll that reaches a DEF, which the dice may be unable to show."""
        if self.futile:
            return options.dice_for(self.atk.value).totals[-1] + 1
        if self.sure:
            return options.dice_for(self.atk.value).totals[0]
        needed = defense.value - self.bonus(options)
        if options.critical == "none":
            return needed
        totals = options.dice_for(self.atk.value).totals
        return min(max(needed, totals[0] + 1), totals[-1])


#: What can replace an attack's roll once it is seen.
ROLL_CHANGES: Registry[int, Callable[[Table, State, Attack, AttackStats, int], int]] = Registry(
    "change to a roll"
)


def _roll_shown(table: Table, attack: Attack, dice: Dice) -> int:
    """If ATK has changed the number of dice since the roll was given, it may be asked again."""
    if attack.roll in dice.totals:
        return attack.roll
    if attack.dice is None or attack.roll not in attack.dice.totals:
        raise BadInput(
            f"{table.state.name(attack.unit)} rolls {dice}, which can't show {attack.roll}."
        )
    text = f"its ATK has changed, so what does {dice} show?"
    roll: int = table.ask(Origin(attack.unit, "attack"), text, "die", dice.totals)
    return roll


def _roll_words(options: Options, dice: Dice, roll: int, atk: int) -> str:
    words = f"{roll} {'-' if atk < 0 else '+'} {abs(atk)} = {roll + atk}"
    if options.rolls_atk_dice:
        words = f"{roll} on {dice}"
    if options.critical != "none" and roll in (dice.totals[0], dice.totals[-1]):
        words += f", the {'highest' if roll == dice.totals[-1] else 'lowest'} roll,"
    return words


def roll_attack(table: Table, state: State, attack: Attack) -> list[Hit] | None:
    """What it hits, or None if it is cancelled."""
    unit, target = state.units[attack.unit], state.units[attack.target]
    if refusals := worded(obstacles(state, unit.id, target.id)):
        reasons = " ".join(each.text for each in refusals)
        text = f"{unit.name}'s attack on {target.name} is cancelled. {reasons}"
        table.say(text, "attack.roll", *cited(refusals))
        table.happenings.append(Happening("cancelled", unit.id, target=target.id))
        return None
    stats = AttackStats.of(state, unit.id, target.id)
    options, dice = state.options, state.options.dice_for(stats.atk.value)
    roll = _roll_shown(table, attack, dice)
    for order in sorted(ROLL_CHANGES):
        roll = ROLL_CHANGES[order](table, state, attack, stats, roll)
    rolled = f"{unit.name} rolls {_roll_words(options, dice, roll, stats.atk.value)} and"
    times = 2 if options.critical == "double" and roll == dice.totals[-1] else 1
    whom = f"{target.name} (DEF {stats.defense.value})"
    rules = ("attack.roll", *stats.atk.rules, *stats.defense.rules)
    if stats.sure or stats.futile:
        why = "a card says so" if stats.futile else "it can't miss"
        rolled, rules = f"{rolled}, as {why},", (*rules, "effect.protect")
    if roll >= stats.needs(options, stats.defense):
        fire_triggers(table, TriggerEvent("hit", unit.id, target.id, True, {"attack roll": roll}))
        note_hit_on(table, table.state.units[target.id])
        victims = [target]
        table.happenings.append(Happening("hit", unit.id, target=target.id))
        table.say(
            f"{rolled} hits {whom}{' for double DMG' if times > 1 else ''}.",
            *rules,
            *measure(state, unit.id, "dmg", target.id).rules,
        )
    else:
        fire_triggers(table, TriggerEvent("miss", unit.id, target.id, True, {"attack roll": roll}))
        victims = _riders_hit(table, stats, roll, f"{rolled} misses {whom}", rules)
        strays = tuple(rider.id for rider in victims)
        table.happenings.append(Happening("miss", unit.id, target=target.id, strays=strays))
    fire_triggers(table, TriggerEvent("attacked", unit.id, target.id, True, {"attack roll": roll}))
    hits = [
        Hit(unit.id, v.id, times * stat(state, unit.id, "dmg", v.id), "attack") for v in victims
    ]
    for order in sorted(HIT_CHANGES):
        hits = [HIT_CHANGES[order](state, hit) for hit in hits]
    return hits


def _riders_hit(
    table: Table, stats: AttackStats, roll: int, missed: str, rules: tuple[str, ...]
) -> list[Unit]:
    """Which of the attacker's own riders on the target a miss hits instead."""
    options = table.state.options
    reached = [pair for pair in stats.riders if roll >= stats.needs(options, pair[1])]
    if not reached:
        spared = ", and its own side's riders too" if stats.riders else ""
        table.say(f"{missed}{spared}.", *rules, *(["attach.friendly-fire"] if spared else []))
        return []
    rules += ("attach.friendly-fire", "attach.stray")[: len(reached)]
    if options.stray_hits == "one":
        reached = [max(reached, key=lambda pair: pair[1].value)]
    whom = series([f"the DEF {defense.value} of its own {r.name}" for r, defense in reached])
    changed = (rule for _, defense in reached for rule in defense.rules)
    table.say(f"{missed}, but that reaches {whom}.", *rules, *changed)
    return [rider for rider, _ in reached]
