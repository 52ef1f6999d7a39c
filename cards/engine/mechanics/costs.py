"""The things that a cost can be: paying Life, and sacrificing a unit."""

from dataclasses import replace

from cards.engine.amounts import amount
from cards.engine.damage import lose_life
from cards.engine.effects import CAN_BEGIN, EXECUTIONS, can_begin, execute, run
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, Found, all_of_kind, select, units_in, units_of
from cards.engine.state import State, Unit
from cards.engine.subjects import announced_size, subjects
from cards.engine.table import Table
from cards.language import tree
from cards.language.mechanics.costs import (
    ChooseX,
    Cost,
    PayLife,
    Sacrifice,
    Sacrificed,
    UnlessPaid,
)
from cards.language.mechanics.counters import Carries, RemoveCounters

add_rules("ability.cost")

_MOST_X = 1_000


@EXECUTIONS.register(Cost)
def pay_all(table: Table, scope: Scope, cost: Cost) -> None:
    payer = table.state.name(scope.origin.source)
    table.say(f"{payer} pays the cost of {scope.origin.name}.", "ability.cost")
    for effect in cost.effects:
        execute(table, scope, _from_one_who_can_pay(table, scope, effect))


def _from_one_who_can_pay(table: Table, scope: Scope, effect: tree.Effect) -> tree.Effect:
    """For "remove 2 counters from an ally", only those allies can be picked that carry 2."""
    if not (isinstance(effect, RemoveCounters) and isinstance(effect.who, tree.Chosen)):
        return effect
    needed = 1 if effect.amount is None else amount(table.state, scope, effect.amount)
    able = tree.Kind((*effect.who.kind.tests, Carries(effect.name, needed, None)))
    scope.mentioned[effect.who] = select(table.state, scope, tree.Chosen(able))
    return replace(effect, who=tree.Again(effect.who))


@CAN_BEGIN.register(Cost)
def can_pay_all(state: State, scope: Scope, cost: Cost) -> bool:
    return all(can_begin(state, scope, effect) for effect in cost.effects)


@EXECUTIONS.register(PayLife)
def pay_life(table: Table, scope: Scope, effect: PayLife) -> None:
    payers, size = subjects(table, scope, effect.who), announced_size(table, scope, effect.amount)
    rules = ("ability.cost", *scope.take_rules())
    scope.facts["damage"] = sum(lose_life(table, u.id, size, None, rules) for u in payers)


@CAN_BEGIN.register(PayLife)
def has_the_life(state: State, scope: Scope, effect: PayLife) -> bool:
    size = amount(state, scope, effect.amount)
    return any(unit.life >= size for unit in units_of(state, scope, effect.who))


def _victims(table: Table, scope: Scope, effect: Sacrifice) -> list[Unit]:
    if effect.number == 1 or not isinstance(effect.who, tree.Chosen):
        return subjects(table, scope, effect.who)
    left, picked = list(all_of_kind(table.state, scope, effect.who.kind)), list[str]()
    while len(picked) < effect.number < len(picked) + len(left):
        picked.append(table.ask(scope.origin, "which unit is sacrificed?", "unit", left))
        left.remove(picked[-1])
    victims = scope.mentioned[effect.who] = tuple(picked or left)
    return units_in(table.state, victims)


@EXECUTIONS.register(Sacrifice)
def sacrifice(table: Table, scope: Scope, effect: Sacrifice) -> None:
    victims, rules = _victims(table, scope, effect), scope.take_rules()
    scope.mentioned[Sacrificed()] = tuple(unit.id for unit in victims)
    for unit in victims:
        table.say(f"{unit.name} is sacrificed for {scope.origin.name}.", "ability.cost", *rules)
        table.dying[unit.id] = (None, False)
        table.destroyed.add(unit.id)


@CAN_BEGIN.register(Sacrifice)
def has_victim(state: State, scope: Scope, effect: Sacrifice) -> bool:
    return len(units_of(state, scope, effect.who)) >= effect.number


@REFERENCES.register(Sacrificed)
def sacrificed(state: State, scope: Scope, ref: Sacrificed, mention: bool) -> Found:
    return scope.mentioned.get(ref, ())


@EXECUTIONS.register(ChooseX)
def choose_x(table: Table, scope: Scope, effect: ChooseX) -> None:
    sizes = range(min(amount(table.state, scope, effect.most), _MOST_X) + 1)
    scope.facts["x"] = table.ask(scope.origin, "what is X?", "number", sizes, "ability.cost")


@EXECUTIONS.register(UnlessPaid)
def unless_paid(table: Table, scope: Scope, effect: UnlessPaid) -> None:
    for unit in units_of(table.state, scope, effect.payer):
        question = f"does {unit.name} pay {effect.life} Life?"
        if unit.life >= effect.life and table.ask(
            scope.origin, question, "yes-no", (True, False), player=unit.player
        ):
            lose_life(table, unit.id, effect.life, None, ("ability.cost",))
            return
    run(table, scope, effect.otherwise)
