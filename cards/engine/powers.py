"""Casting a spell and playing an ability: when a unit may, and what it does to declare one."""

import re
from collections.abc import Iterator

from cards.engine.actions import Answer, Cast, Play, Target
from cards.engine.cards import Power
from cards.engine.defined import power_named
from cards.engine.events import Happening, Refusal, Refusals, cited, refusal
from cards.engine.forbidding import forbidden
from cards.engine.hexes import Hex
from cards.engine.passives import ability_index, powers_of
from cards.engine.state import Resolving, State, Unit
from cards.engine.table import Table
from cards.engine.targeting import origin_of, slots_of, targets_refusals, wording_refusals
from cards.engine.timing import has_just_arrived, has_left_play, out_of_turn, too_late
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.engine.words import series
from cards.language import tree

_RIDING = r"\b(?:attached|riding|rider|mounted)\b"
_USING = r"\b(?:cast|play|use|usable|work|activate|even|while)"
_MIGHT_PERMIT_RIDING = re.compile(rf"{_USING}.*{_RIDING}|{_RIDING}.*{_USING}", re.IGNORECASE)


def power_for(state: State, action: Cast | Play) -> Power:
    """The spell or ability that a step names. BadInput if the unit has none of that name."""
    return named_power(
        state, action.unit, action.name, "spell" if type(action) is Cast else "ability"
    )


def named_power(state: State, unit_id: str, name: str, noun: str = "spell or ability") -> Power:
    """A definition's is found even if the unit lacks it just now, so that it can be refused."""
    card = state.units[unit_id].card
    if printed := card.find(name, noun):
        return printed
    granted = (each.power for each in ability_index(state).abilities if each.holder == unit_id)
    found = power_named((*powers_of(state, unit_id), *granted), name, noun)
    return found or (state.defined and state.defined.named(name, noun)) or card.named(name, noun)


def unread(unit: Unit, power: Power) -> Refusal:
    line = power.place(unit.card.name)
    return refusal(f"There is no ruling on {power.name}, {line}: “{power.text}” is unread.")


def use_refusals(state: State, unit: Unit, power: Power) -> Refusals:
    """Why a unit can't use this now, whatever the targets."""
    timing = _cast_timing_refusals if power.is_spell else _play_timing_refusals
    found = [*timing(state, unit, power), *_obstacles(state, unit, power)]
    if unit.uses_left(power) == 0:
        found.append(refusal(f"{unit.name} has no uses of {power.name} left.", "spell.uses"))
    return tuple(found)


def _cast_timing_refusals(state: State, unit: Unit, power: Power) -> Iterator[Refusal]:
    yield from out_of_turn(state, unit, "cast a spell")
    yield from too_late(state, "a spell", "spell.declare")
    if unit.acted:
        deed = "an attack" if unit.acted == "attack" else "a spell"
        text = (
            f"{unit.name} has already declared {deed}, and casts one spell in place of attacking."
        )
        yield refusal(text, "spell.instead")


def _play_timing_refusals(state: State, unit: Unit, power: Power) -> Iterator[Refusal]:
    if power.mode in ("passive", "triggered"):
        text = f"{power.name} is a {power.mode} ability: it works by itself, and isn't played."
        yield refusal(text, "ability.timing")
    if not power.instant:
        yield from out_of_turn(state, unit, f"play {power.name}", "ability.timing")
        if state.phase != "move":
            text = f"The move phase is over, and {power.name} is not an Instant."
            yield refusal(text, "ability.timing")
    if power.name in unit.played:
        yield refusal(f"{unit.name} has already played {power.name} this turn.", "ability.once")


def _obstacles(state: State, unit: Unit, power: Power) -> Iterator[Refusal]:
    """What stops a unit both when it declares a spell and when the spell is checked again."""
    yield from has_left_play(unit)
    yield from has_just_arrived(
        state, unit, "cast a spell" if power.is_spell else "play an ability"
    )
    if (defined := power.definition) and power not in powers_of(state, unit.id):
        text = (
            f"{power.name} comes with the {defined.sort} {defined.word}, which {unit.name} lacks."
        )
        yield refusal(text, *power.rules)
    permission = _when_attached(power)
    verb = "cast" if power.is_spell else "played"
    if unit.host and permission == "never":
        text = f"{unit.name} is attached to {state.name(unit.host)}, and {power.name} doesn't say"
        rule = "attach.no-cast" if power.is_spell else "attach.no-ability"
        yield refusal(f"{text} that it may be {verb} then.", rule)
    if not unit.host and permission == "only":
        text = f"{power.name} can be {verb} only when attached, and {unit.name} isn't."
        yield refusal(text, "attach.only")
    yield from forbidden(state, unit.id, "cast" if power.is_spell else "play")
    yield from wording_refusals(state, unit, power, ())


def _when_attached(power: Power) -> str:
    """Unread text forbids a rider too, unless some of its words might be the permission."""
    if power.program:
        return power.program.when_attached
    return "also" if _MIGHT_PERMIT_RIDING.search(power.text) else "never"


def declare_spell(table: Table, cast: Cast, power: Power) -> None:
    unit = table.state.units[cast.unit]._replace(acted="spell")
    _announce(table, unit, power, cast.targets, "declares", "spell.declare", "spell.instead")
    declared = Cast(unit.id, power.name, cast.targets, choices=table.take_answers())
    table.update(phase="declare", declared=(*table.state.declared, declared))


def play_ability(table: Table, play: Play, power: Power) -> None:
    unit = table.state.units[play.unit]
    unit = unit._replace(played=(*unit.played, power.name))
    _announce(table, unit, power, play.targets, "plays", "ability.timing")
    _put_on_stack(table, unit, power, play.targets, table.take_answers())
    if table.state.phase == "declare":
        table.update(phase="declared")


def _announce(
    table: Table, unit: Unit, power: Power, targets: tuple[Target, ...], verb: str, *rules: str
) -> None:
    state, unit = table.state, unit.spending(power)
    table.put(unit)
    text, decided = f"{unit.name} {verb} {power.name}", [*rules, *power.rules]
    if targets:
        text += f", targeting {series([state.name(target) for target in targets])}"
        decided += ["term.target", "spell.range", "term.range"]
        for slot, target in zip(slots_of(power), targets, strict=False):
            decided += _target_rules(state, slot.kind, target)
    if (left := unit.uses_left(power)) is not None:
        text += f" (uses left: {left})"
        decided += ["spell.uses", "spell.spent"]
    if unit.host and power.program:
        decided.append("attach.no-cast" if power.is_spell else "attach.no-ability")
        decided += ["attach.only"] if power.program.when_attached == "only" else []
    table.say(f"{text}.", *decided)


def _target_rules(state: State, kind: tree.Kind, target: Target) -> list[str]:
    if isinstance(target, Hex):
        return ["term.hex"]
    sides = [test.side for test in kind.tests if isinstance(test, tree.Side)]
    term = "term.enemy" if "enemy" in sides else "term.ally" if "ally" in sides else "term.unit"
    return [term, "attach.exposed"] if state.units[target].host else [term]


def _put_on_stack(
    table: Table, unit: Unit, power: Power, targets: tuple[Target, ...], answers: tuple[Answer, ...]
) -> None:
    effects = power.program.effects if power.program else ()
    item = Resolving(origin_of(unit, power, targets), effects, answers)
    table.update(stack=(*table.state.stack, item))


def recheck_spell(table: Table, state: State, cast: Cast) -> None:
    """Put a declared spell on the stack as the attack step ends, if it is still legal."""
    unit = state.units[cast.unit]
    power = power_for(state, cast)
    refusals = [
        *_obstacles(state, unit, power),
        *targets_refusals(state, unit, power, cast.targets),
    ]
    if refusals:
        _fizzle(table, unit.id, power, refusals)
        return
    rechecked = ("spell.recheck",) if any(isinstance(t, str) for t in cast.targets) else ()
    table.say(f"{unit.name}'s {power.name} goes on the stack.", "spell.stack", *rechecked)
    _put_on_stack(table, unit, power, cast.targets, cast.choices)
    fire_triggers(table, TriggerEvent("cast", unit.id))


def _fizzle(table: Table, unit_id: str, power: Power, refusals: list[Refusal]) -> None:
    unit = table.state.units[unit_id]
    refunded = table.state.options.fizzle_refunds_use
    if refunded:
        table.put(unit.spending(power, -1))
    use = " The use is given back." if refunded else " The use stays spent."
    reasons = " ".join(each.text for each in refusals) + ("" if power.uses is None else use)
    rules = ["spell.recheck" if rule == "spell.range" else rule for rule in cited(refusals)]
    table.say(f"{unit.name}'s {power.name} comes to nothing. {reasons}", "spell.fizzle", *rules)
    table.happenings.append(Happening("fizzled", unit_id, power.name))
