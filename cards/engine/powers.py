"""Casting a spell and playing an ability: when a unit may, and what it does to declare one."""

import re
from collections.abc import Iterator

from cards.engine.actions import Cast, Play, Target
from cards.engine.cards import Power
from cards.engine.costs import Payment, cost_refusals, pay
from cards.engine.defined import power_named
from cards.engine.events import (
    Happening,
    Objection,
    Objections,
    Refusal,
    Refusals,
    cited,
    objection,
    refusal,
    worded,
)
from cards.engine.extra_actions import times_allowed
from cards.engine.forbidding import forbidden
from cards.engine.hexes import Hex
from cards.engine.passives import ability_index, powers_of
from cards.engine.stacking import stack_triggers
from cards.engine.state import Resolving, State, Unit
from cards.engine.table import Table
from cards.engine.targeting import origin_of, range_of, slots_of, targets_refusals, wording_refusals
from cards.engine.timing import has_just_arrived, has_left_play, out_of_turn, too_late
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.engine.words import series
from cards.language import tree
from cards.language.wording.english import bounds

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
    return worded(use_objections(state, unit, power))


def use_objections(state: State, unit: Unit, power: Power) -> Objections:
    """Why a unit can't use this now, whatever the targets."""
    timing = _cast_timing_refusals if power.is_spell else _play_timing_refusals
    found = [*timing(state, unit, power), *_obstacles(state, unit, power)]
    found += cost_refusals(state, unit, power)
    if unit.uses_left(power) == 0:
        found.append(
            objection(lambda: f"{unit.name} has no uses of {power.name} left.", "spell.uses")
        )
    return tuple(found)


def _cast_timing_refusals(state: State, unit: Unit, power: Power) -> Iterator[Objection]:
    yield from out_of_turn(state, unit, "cast a spell")
    yield from too_late(state, "a spell", "spell.declare")
    if unit.acted:
        deed = "an attack" if unit.acted == "attack" else "a spell"
        twice = unit.acted == "attack" and times_allowed(state, unit.id, "attack") > 1
        yield objection(
            lambda: (
                f"{unit.name} has already declared {deed}, and "
                "casts one spell in place of attacking."
            ),
            "spell.instead",
            *(["attack.extra"] if twice else []),
        )


def _play_timing_refusals(state: State, unit: Unit, power: Power) -> Iterator[Objection]:
    if power.mode in ("passive", "triggered"):
        yield objection(
            lambda: (
                f"{power.name} is a {power.mode} ability: it works by itself, and isn't played."
            ),
            "ability.timing",
        )
    if not power.instant:
        yield from out_of_turn(state, unit, f"play {power.name}", "ability.timing")
        if state.phase != "move":
            yield objection(
                lambda: f"The move phase is over, and {power.name} is not an Instant.",
                "ability.timing",
            )
    if power.name in unit.played:
        yield objection(
            lambda: f"{unit.name} has already played {power.name} this turn.", "ability.once"
        )


def _obstacles(state: State, unit: Unit, power: Power) -> Iterator[Objection]:
    """What stops a unit both when it declares a spell and when the spell is checked again."""
    yield from has_left_play(unit)
    yield from has_just_arrived(
        state, unit, "cast a spell" if power.is_spell else "play an ability"
    )
    if (defined := power.definition) and power not in powers_of(state, unit.id):
        yield objection(
            lambda: (
                f"{power.name} comes with the {defined.sort} "
                f"{defined.word}, which {unit.name} lacks."
            ),
            *power.rules,
        )
    permission = _when_attached(power)
    verb = "cast" if power.is_spell else "played"
    if (host := unit.host) and permission == "never":
        rule = "attach.no-cast" if power.is_spell else "attach.no-ability"
        yield objection(
            lambda: (
                f"{unit.name} is attached to {state.name(host)}, and "
                f"{power.name} doesn't say that it may be {verb} then."
            ),
            rule,
        )
    if not unit.host and permission == "only":
        yield objection(
            lambda: f"{power.name} can be {verb} only when attached, and {unit.name} isn't.",
            "attach.only",
        )
    sort = "instants" if power.instant else None
    yield from forbidden(state, unit.id, "cast" if power.is_spell else "play", using=sort)
    yield from wording_refusals(state, unit, power, ())


def _when_attached(power: Power) -> str:
    """Unread text forbids a rider too, unless some of its words might be the permission."""
    if power.program:
        return power.program.when_attached
    return "also" if _MIGHT_PERMIT_RIDING.search(power.text) else "never"


def mode_refusal(power: Power) -> Refusal:
    if (offer := power.offer) is None:
        return refusal(f"{power.name} has no modes to choose from.", "effect.modes")
    many = bounds(offer.least, offer.most)
    modes = "; ".join(f"{n + 1} is {power.mode_words([n + 1])}" for n in range(len(offer.effects)))
    return refusal(f"{power.name} is declared with {many} of its modes: {modes}.", "effect.modes")


def declare_spell(table: Table, cast: Cast, power: Power) -> None:
    unit = table.state.units[cast.unit]._replace(acted="spell")
    chosen, paid = power.by_mode.get(cast.modes, power), None
    _announce(table, unit, power, cast, "declares", "spell.declare", "spell.instead")
    if power.cost:
        origin = pay(table, origin_of(unit, chosen, cast.targets), chosen)
        paid = Payment(origin, worded(_obstacles(table.state, table.state.units[unit.id], power)))
        stack_triggers(table)
    answers = table.take_answers()
    declared = Cast(
        unit.id,
        power.name,
        cast.targets,
        modes=cast.modes,
        power=chosen,
        paid=paid,
        choices=answers,
    )
    table.update(phase="declare", declared=(*table.state.declared, declared))


def play_ability(table: Table, play: Play, power: Power) -> None:
    unit, chosen = table.state.units[play.unit], power.by_mode.get(play.modes, power)
    unit = unit._replace(played=(*unit.played, power.name))
    _announce(table, unit, power, play, "plays", "ability.timing")
    origin = pay(table, origin_of(unit, chosen, play.targets), chosen)
    # What the cost sets off goes above the ability, but takes its answers first.
    below = table.state.stack
    fire_triggers(table, TriggerEvent("play", unit.id))
    stack_triggers(table)
    item = Resolving(origin, chosen.effects, table.take_answers())
    table.update(stack=(*below, item, *table.state.stack[len(below) :]))
    if table.state.phase == "declare":
        table.update(phase="declared")


def _announce(
    table: Table, unit: Unit, power: Power, action: Cast | Play, verb: str, *rules: str
) -> None:
    state, unit = table.state, unit.spending(power)
    table.put(unit)
    text, decided = f"{unit.name} {verb} {power.name}", [*rules, *power.rules]
    if action.modes:
        text += f", choosing {power.mode_words(action.modes)}"
        decided.append("effect.modes")
        power = power.by_mode[action.modes]
    if targets := action.targets:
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
    if kind.noun == "spell":
        return ["spell.countered"]
    sides = [test.side for test in kind.tests if isinstance(test, tree.Side)]
    term = "term.enemy" if "enemy" in sides else "term.ally" if "ally" in sides else "term.unit"
    return [term, "attach.exposed"] if state.units[target].host else [term]


def recheck_spell(table: Table, state: State, cast: Cast) -> None:
    """Put a declared spell on the stack as the attack step ends, if it is still legal."""
    unit = state.units[cast.unit]
    power = power_for(state, cast)
    chosen, excused = power.by_mode.get(cast.modes, power), cast.paid.excused if cast.paid else ()
    refusals = [
        *worded(out_of_turn(state, unit, "cast a spell")),
        *(each for each in worded(_obstacles(state, unit, power)) if each not in excused),
        *targets_refusals(state, unit, chosen, cast.targets),
    ]
    if refusals:
        _fizzle(table, unit.id, power, refusals)
        return
    rechecked = ("spell.recheck",) if any(isinstance(t, str) for t in cast.targets) else ()
    table.say(f"{unit.name}'s {power.name} goes on the stack.", "spell.stack", *rechecked)
    origin = cast.paid.origin if cast.paid else origin_of(unit, chosen, ())
    item = Resolving(
        origin._replace(targets=cast.targets, range=range_of(state, unit, power)),
        chosen.effects,
        cast.choices,
        cast,
    )
    table.update(stack=(*table.state.stack, item))
    fire_triggers(table, TriggerEvent("cast", unit.id))
    for target in dict.fromkeys(each for each in cast.targets if type(each) is str):
        fire_triggers(table, TriggerEvent("target", unit.id, target))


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
