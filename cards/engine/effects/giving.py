"""Effects that leave something behind: traits, waiting triggers, uses."""

from cards.engine.cards import Power
from cards.engine.durations import start_timer, timer_rule
from cards.engine.effects.subjects import subjects
from cards.engine.lasting import Effect, Watching, adding
from cards.engine.passives import make_effect
from cards.engine.scope import Scope
from cards.engine.state import Unit
from cards.engine.table import Table
from cards.engine.words import gaining_words, series
from cards.language import tree


def give(table: Table, scope: Scope, effect: tree.Give) -> None:
    units, state = subjects(table, scope, effect.who), table.state
    made = [
        make_effect(state, scope, trait, ("effect.lasting",), table.resolution)
        for trait in effect.traits
    ]
    rules = (*(rule for each in made for rule in each.rules), *scope.take_rules())
    gains = gaining_words([each.trait for each in made])
    for unit in units:
        timer = start_timer(state, scope.origin.source, effect.duration, unit)
        if timer is None:
            _say_not_attached(table, scope)
            return
        kept = _without_old_copies(table, unit, scope.origin.name)
        for each in made:
            kept = adding(kept, each._replace(timer=timer))
        table.put(unit._replace(effects=kept))
        table.say(
            f"{unit.name} {gains}{timer.describe() or ', with no time limit'}.",
            *rules,
            timer_rule(timer),
        )


def _say_not_attached(table: Table, scope: Scope) -> None:
    source = table.state.name(scope.origin.source)
    table.say(f"{source} isn't attached, so {scope.origin.name} doesn't begin.", "effect.until")


def _without_old_copies(table: Table, unit: Unit, name: str) -> tuple[Effect, ...]:
    if table.state.options.copies_stack:
        return unit.effects
    kept = tuple(e for e in unit.effects if e.name != name or e.serial == table.resolution)
    if len(kept) < len(unit.effects):
        table.say(f"The new {name} on {unit.name} replaces the old.", "effect.lasting")
    return kept


def dispel(table: Table, scope: Scope, effect: tree.Dispel) -> None:
    units, rules = subjects(table, scope, effect.who), scope.take_rules()
    for unit in units:
        ended = series(list(dict.fromkeys(each.name for each in unit.effects))) or "nothing"
        table.say(f"{scope.origin.name} ends {ended} on {unit.name}.", "effect.dispel", *rules)
        table.put(unit._replace(effects=()))


def watch(table: Table, scope: Scope, effect: tree.Watch) -> None:
    timer = start_timer(table.state, scope.origin.source, effect.duration)
    if timer is None:
        _say_not_attached(table, scope)
        return
    watching = Watching(scope.kept(), effect, timer, table.next_serial(), effect.skip)
    table.update(watches=(*table.state.watches, watching))
    text = f"{scope.origin.name} waits for its moment{timer.describe()}."
    table.say(text, "effect.later", timer_rule(timer))


def change_uses(table: Table, scope: Scope, effect: tree.ChangeUses) -> None:
    for unit in subjects(table, scope, effect.who):
        powers = _powers_to_change(table, scope, unit, effect)
        if not powers:
            table.say(
                f"{unit.name} has no uses that {scope.origin.name} can change.", "effect.uses"
            )
        for power in powers:
            unit = unit.spending(power, -effect.amount)
            text = f"{unit.name}'s uses of {power.name} come to {unit.uses_left(power)}."
            table.say(text, "effect.uses", "spell.uses")
        table.put(unit)


def _powers_to_change(
    table: Table, scope: Scope, unit: Unit, effect: tree.ChangeUses
) -> list[Power]:
    origin, powers = scope.origin, unit.card.spells
    if effect.which == "this":
        own = unit.card.find(origin.name, "spell" if origin.is_spell else "ability")
        powers = (own,) if own else ()
    changing = {
        power.name: power
        for power in powers
        if unit.spending(power, -effect.amount).uses_left(power) != unit.uses_left(power)
    }
    if effect.which == "chosen" and changing:
        return [
            changing[table.ask(origin, f"which of {unit.name}'s spells?", "option", [*changing])]
        ]
    return list(changing.values())
