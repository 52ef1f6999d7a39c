"""Executes the effects of the typed tree. A new sort of effect is one function and one row here."""

from collections.abc import Callable, Iterable
from typing import Any

from cards.engine.amounts import holds
from cards.engine.effects import giving, life, position
from cards.engine.effects.subjects import told_amount, with_names
from cards.engine.leaving import check_deaths
from cards.engine.scope import Scope
from cards.engine.selecting import select, units_of
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.words import nouns_of
from cards.language import tree


def run(table: Table, scope: Scope, sentences: Iterable[tree.Effect]) -> None:
    """Run sentences in order, checking deaths and the win after each."""
    for sentence in sentences:
        execute(table, scope, sentence)
        check_deaths(table)


def execute(table: Table, scope: Scope, effect: tree.Effect) -> None:
    EXECUTIONS[type(effect)](table, scope, effect)


def _together(table: Table, scope: Scope, effect: tree.Together) -> None:
    for clause in effect.effects:
        execute(table, scope, clause)


def _if(table: Table, scope: Scope, effect: tree.If) -> None:
    met = holds(table.state, scope, effect.condition)
    words = with_names(
        table.state, scope.origin, nouns_of(scope.origin).condition(effect.condition)
    )
    text = f"{scope.origin.name} checks whether {words}: {'yes' if met else 'no'}."
    table.say(text, "stack.resolve", *scope.take_rules())
    run(table, scope, effect.then if met else effect.otherwise)


def _may(table: Table, scope: Scope, effect: tree.May) -> None:
    offer = f"“{effect.text.rstrip('. ')}”: do it?" if effect.text else "do it?"
    if taken := _can_begin(table.state, scope, effect.then[0]):
        taken = table.ask(scope.origin, offer, "yes-no", (True, False))
    else:
        table.say(f"There is no unit to take up {scope.origin.name}'s offer with.", "effect.choice")
    run(table, scope, effect.then if taken else effect.otherwise)


def _can_begin(state: State, scope: Scope, effect: tree.Effect) -> bool:
    """Otherwise "you may destroy an ally. If you do, …" would pay with nothing."""
    looking = Scope(scope.kept())
    match effect:
        case tree.Together((first, *_)):
            return _can_begin(state, scope, first)
        case tree.Attach(rider, host):
            return bool(units_of(state, looking, rider) and units_of(state, looking, host))
        case tree.Detach(who):
            return any(unit.host for unit in units_of(state, looking, who))
        case tree.Damage(who) | tree.LoseLife(who) | tree.Destroy(who):
            return bool(units_of(state, looking, who))
    return True


def _roll(table: Table, scope: Scope, effect: tree.Roll) -> None:
    totals = range(effect.dice, effect.dice * effect.sides + 1)
    text = f"what does {effect.dice}d{effect.sides} show?"
    if (effect.dice, effect.sides) == (1, 2):
        text = "what does the coin show (1 for tails, 2 for heads)?"
    scope.facts["roll"] = table.ask(scope.origin, text, "die", totals)


def _reckon(table: Table, scope: Scope, effect: tree.Reckon) -> None:
    scope.facts["x"] = told_amount(table, scope, effect.amount)


def _choose(table: Table, scope: Scope, effect: tree.Choose) -> None:
    select(table.state, scope, effect.ref)


EXECUTIONS: dict[type, Callable[[Table, Scope, Any], None]] = {
    tree.Damage: life.damage,
    tree.LoseLife: life.lose,
    tree.Regain: life.heal,
    tree.Destroy: life.destroy,
    tree.Give: giving.give,
    tree.Dispel: giving.dispel,
    tree.Watch: giving.watch,
    tree.ChangeUses: giving.change_uses,
    tree.Move: position.move,
    tree.Push: position.push,
    tree.Swap: position.swap,
    tree.Attach: position.attach_to,
    tree.Detach: position.detach_from_host,
    tree.SetTerrain: position.set_terrain,
    tree.Roll: _roll,
    tree.Reckon: _reckon,
    tree.Choose: _choose,
    tree.Together: _together,
    tree.If: _if,
    tree.May: _may,
}
