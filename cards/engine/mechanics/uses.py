"""Regaining and losing the uses of a spell or ability."""

from cards.engine.cards import Power
from cards.engine.defined import power_named
from cards.engine.effects import EXECUTIONS
from cards.engine.passives import powers_of
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.state import Unit
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.language import tree

add_rules("effect.uses")


@EXECUTIONS.register(tree.ChangeUses)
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
    origin, held = scope.origin, powers_of(table.state, unit.id)
    powers = tuple(power for power in held if power.is_spell)
    if effect.which == "this":
        own = power_named(held, origin.name, "spell" if origin.is_spell else "ability")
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
