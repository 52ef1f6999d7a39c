"""Puts triggered abilities on the stack in order, with their modes and targets."""

from collections.abc import Iterator

from cards.engine.actions import Answer, Target
from cards.engine.cards import Power
from cards.engine.scope import Origin
from cards.engine.state import Resolving, State
from cards.engine.table import PendingTrigger, Table
from cards.engine.targeting import last_target_refusals, slots_of, target_pool
from cards.engine.words import kind_words, series

_RULE = "ability.trigger-target"
Targets = tuple[Target, ...]


def stack_triggers(table: Table) -> None:
    """The active player's go on first, each player's in the order the units were listed."""
    if not table.pending_triggers:
        return
    state = table.state
    places = {
        unit.id: (unit.player != state.active, number)
        for number, unit in enumerate(state.units.values())
    }
    waiting = sorted(
        table.pending_triggers, key=lambda each: (places[each.item.origin.source], each.rank)
    )
    table.pending_triggers = []
    items = [item for each in waiting if (item := _as_stacked(table, each))]
    table.update(stack=(*state.stack, *items))


def _as_stacked(table: Table, pending: PendingTrigger) -> Resolving | None:
    """Announce a trigger and spend one of its uses. None if it has none left, or no target."""
    item, power, rules = pending.item, pending.power, pending.rules
    unit = table.state.units[item.origin.source]
    name = f"{unit.name}'s {item.name}"
    left = unit.uses_left(power) if power else None
    if left == 0:
        table.say(f"{name} has no uses left, so it isn't set off.", "ability.trigger", "spell.uses")
        return None
    text = f"{name} goes on the stack as {pending.cause}"
    if power and (power.offer or slots_of(power)):
        chosen = _choose_modes(table, item.origin, power)
        if chosen is None:
            table.say(f"{name} has no legal target, so it is dropped.", "ability.trigger", _RULE)
            return None
        origin = item.origin._replace(program=chosen.program)
        targets = _choose_targets(table, origin, chosen)
        item = Resolving(origin._replace(targets=targets), chosen.effects)
        text += f", choosing {power.mode_words(chosen.modes)}" if chosen.modes else ""
        text += f", targeting {series([*map(table.state.name, targets)])}" if targets else ""
        rules += (_RULE, "effect.modes") if chosen.modes else (_RULE,)
    if power and left:
        table.put(unit.spending(power))
        text, rules = f"{text} (uses left: {left - 1})", (*rules, "spell.uses")
    table.say(f"{text}.", "ability.trigger", *rules)
    return item


def _choose_modes(table: Table, origin: Origin, power: Power) -> Power | None:
    """The ability with the modes that its player picks, from those that have legal targets."""
    ways = power.by_mode or {(): power}
    open_ways = [way for way, one in ways.items() if _can_finish(table.state, origin, one, ())]
    picked: set[int] = set()
    if len(open_ways) == 1:
        # The only mode isn't asked for, but a player who names it anyway isn't naming a target.
        for number in open_ways[0] if slots_of(ways[open_ways[0]]) else ():
            if table.answers and type(table.answers[0]) is int and table.answers[0] == number:
                table.answers.popleft()
    while len(open_ways) > 1:
        numbers = sorted({number for way in open_ways for number in way} - picked)
        labels = tuple(power.mode_words([number]) for number in numbers)
        listed = "; ".join(f"{n} is {words}" for n, words in zip(numbers, labels, strict=True))
        text = f"which mode ({listed})?"
        picked.add(table.ask(origin, text, "number", numbers, _RULE, labels=labels))
        open_ways = [way for way in open_ways if picked.issubset(way)]
    return ways[open_ways[0]] if open_ways else None


def _choose_targets(table: Table, origin: Origin, power: Power) -> Targets:
    state = table.state
    targets: Targets = ()
    for slot in slots_of(power):
        # A spell is answered for by its caster's id.
        legal = {
            str(each) if isinstance(each, str) else each: each
            for each in _legal(state, origin, power, targets)
            if _can_finish(state, origin, power, (*targets, each))
        }
        answers: list[Answer] = [*legal, *([False] if slot.optional else [])]
        words = f"which target {kind_words(slot.kind, state.stat_names)}?"
        answer = table.ask(
            origin, words, "hex" if slot.kind.noun == "hex" else "unit", answers, _RULE
        )
        if answer is False:
            break
        targets += (legal[answer],)
    return targets


def _legal(state: State, origin: Origin, power: Power, earlier: Targets) -> Iterator[Target]:
    unit = state.units[origin.source]
    for each in target_pool(state, slots_of(power)[len(earlier)].kind):
        if not last_target_refusals(state, unit, power, (*earlier, each), origin):
            yield each


def _can_finish(state: State, origin: Origin, power: Power, earlier: Targets) -> bool:
    """Whether every target that is still needed can be found."""
    if all(slot.optional for slot in slots_of(power)[len(earlier) :]):
        return True
    following = _legal(state, origin, power, earlier)
    return any(_can_finish(state, origin, power, (*earlier, each)) for each in following)
