"""Attacks: declaring one, and what its roll hits."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cards.engine.actions import Attack
from cards.engine.events import Happening, Refusal, Refusals, cited, refusal
from cards.engine.forbidding import forbidden
from cards.engine.registry import Registry
from cards.engine.state import Hit, State, Unit
from cards.engine.stats import Measure, measure, stat
from cards.engine.table import Table
from cards.engine.targeting import own_rider
from cards.engine.timing import has_left_play, out_of_turn, too_late
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.engine.words import series
from cards.language.wording.english import hexes

#: What changes the hit of an attack once it has been rolled. They apply in order of their keys.
HIT_CHANGES: Registry[int, Callable[[State, Hit], Hit]] = Registry("change to a hit")


def attack_refusals(state: State, unit_id: str, target_id: str) -> Refusals:
    unit = state.units[unit_id]
    found = [*out_of_turn(state, unit, "attack"), *too_late(state, "an attack", "attack.declare")]
    if unit.acted == "attack":
        found.append(refusal(f"{unit.name} has already declared its attack.", "attack.declare"))
    if unit.acted == "spell":
        text = f"{unit.name} has declared a spell in place of its attack."
        found.append(refusal(text, "spell.instead"))
    return tuple(dict.fromkeys([*found, *obstacles(state, unit_id, target_id)]))


def obstacles(state: State, unit_id: str, target_id: str) -> Iterator[Refusal]:
    """What stops an attack both when it is declared and when it is rolled."""
    unit, target = state.units[unit_id], state.units[target_id]
    yield from has_left_play(unit)
    if unit.host:
        text = f"{unit.name} is attached to {state.name(unit.host)}, and can't attack."
        yield refusal(text, "attach.no-attack")
    yield from forbidden(state, unit_id, "attack", target_id)
    yield from has_left_play(target)
    if target.player == unit.player:
        text = f"{target.name} is not an enemy of {unit.name}."
        yield refusal(text, "term.enemy", "attack.declare")
    yield from own_rider(state, unit, target_id)
    yield from forbidden(state, target_id, "be attacked", unit_id)
    distance, reach = unit.at.distance(target.at), stat(state, unit_id, "reach", target_id)
    if unit.in_play and target.in_play and distance > reach:
        text = f"{target.name} is {hexes(distance)} from {unit.name}, whose Reach is {reach}."
        yield refusal(text, "attack.declare")


def declare_attack(table: Table, attack: Attack) -> None:
    state = table.state
    unit, target = state.units[attack.unit], state.units[attack.target]
    table.put(unit._replace(acted="attack"))
    table.update(phase="declare", declared=(*state.declared, attack))
    rules = measure(state, unit.id, "reach", target.id).rules
    exposed = ("attach.exposed",) if target.host else ()
    text = f"{unit.name} declares an attack on {target.name}."
    table.say(text, "attack.declare", *rules, *exposed)


class AttackStats(NamedTuple):
    """The numbers that decide an attack. Rolling it and its odds both read these."""

    atk: Measure
    defense: Measure
    riders: list[tuple[Unit, Measure]]
    """The attacker's allies that ride on the target, with their DEF, in order of attaching."""

    @classmethod
    def of(cls, state: State, unit_id: str, target_id: str) -> "AttackStats":
        player = state.units[unit_id].player
        own = (rider for rider in state.riders(target_id) if rider.player == player)
        return cls(
            measure(state, unit_id, "atk", target_id),
            measure(state, target_id, "def", unit_id),
            [(rider, measure(state, rider.id, "def", unit_id)) for rider in own],
        )


def roll_attack(table: Table, state: State, attack: Attack) -> list[Hit] | None:
    """What it hits, or None if it is cancelled."""
    unit, target = state.units[attack.unit], state.units[attack.target]
    if refusals := list(obstacles(state, unit.id, target.id)):
        reasons = " ".join(each.text for each in refusals)
        text = f"{unit.name}'s attack on {target.name} is cancelled. {reasons}"
        table.say(text, "attack.roll", *cited(refusals))
        table.happenings.append(Happening("cancelled", unit.id, target=target.id))
        return None
    stats = AttackStats.of(state, unit.id, target.id)
    total, atk = attack.roll + stats.atk.value, stats.atk.value
    rolled = f"{unit.name} rolls {attack.roll} {'-' if atk < 0 else '+'} {abs(atk)} = {total} and"
    whom = f"{target.name} (DEF {stats.defense.value})"
    rules = ("attack.roll", *stats.atk.rules, *stats.defense.rules)
    if total >= stats.defense.value:
        fire_triggers(table, TriggerEvent("hit", unit.id, target.id, by_attack=True))
        victims = [target]
        table.happenings.append(Happening("hit", unit.id, target=target.id))
        table.say(
            f"{rolled} hits {whom}.", *rules, *measure(state, unit.id, "dmg", target.id).rules
        )
    else:
        fire_triggers(table, TriggerEvent("miss", unit.id, target.id, by_attack=True))
        victims = _riders_hit(table, stats, total, f"{rolled} misses {whom}", rules)
        strays = tuple(rider.id for rider in victims)
        table.happenings.append(Happening("miss", unit.id, target=target.id, strays=strays))
    fire_triggers(table, TriggerEvent("attacked", unit.id, target.id, by_attack=True))
    hits = [Hit(unit.id, v.id, stat(state, unit.id, "dmg", v.id), "attack") for v in victims]
    for order in sorted(HIT_CHANGES):
        hits = [HIT_CHANGES[order](state, hit) for hit in hits]
    return hits


def _riders_hit(
    table: Table, stats: AttackStats, total: int, missed: str, rules: tuple[str, ...]
) -> list[Unit]:
    """Which of the attacker's own riders on the target a miss hits instead."""
    reached = [(rider, defense) for rider, defense in stats.riders if total >= defense.value]
    if not reached:
        spared = ", and its own side's riders too" if stats.riders else ""
        table.say(f"{missed}{spared}.", *rules, *(["attach.friendly-fire"] if spared else []))
        return []
    rules += ("attach.friendly-fire", "attach.stray")[: len(reached)]
    if table.state.options.stray_hits == "one":
        reached = [max(reached, key=lambda pair: pair[1].value)]
    whom = series([f"the DEF {defense.value} of its own {r.name}" for r, defense in reached])
    changed = (rule for _, defense in reached for rule in defense.rules)
    table.say(f"{missed}, but that reaches {whom}.", *rules, *changed)
    return [rider for rider, _ in reached]
