"""Effects on a unit's Life."""

from typing import Literal

from cards.engine.damage import deal, lose_life, regain
from cards.engine.effects.subjects import subjects, told_amount
from cards.engine.scope import Scope
from cards.engine.state import Hit
from cards.engine.table import Table
from cards.language import tree


def damage(table: Table, scope: Scope, effect: tree.Damage) -> None:
    origin = scope.origin
    victims, size = subjects(table, scope, effect.who), _size(table, scope, effect.amount)
    by: Literal["spell", "ability"] = "spell" if origin.is_spell else "ability"
    pierces = None if effect.ignores_armor else 0
    hits = [Hit(origin.source, unit.id, size, by, pierces) for unit in victims]
    scope.facts["damage"] = deal(table, hits, origin.name, scope.take_rules())


def lose(table: Table, scope: Scope, effect: tree.LoseLife) -> None:
    victims, size = subjects(table, scope, effect.who), _size(table, scope, effect.amount)
    source, rules = scope.origin.source, scope.take_rules()
    scope.facts["damage"] = sum(lose_life(table, unit.id, size, source, rules) for unit in victims)


def heal(table: Table, scope: Scope, effect: tree.Regain) -> None:
    patients = subjects(table, scope, effect.who)
    size = None if effect.amount is None else _size(table, scope, effect.amount)
    rules = scope.take_rules()
    for unit in patients:
        regain(table, unit.id, size, rules)


def destroy(table: Table, scope: Scope, effect: tree.Destroy) -> None:
    victims, rules = subjects(table, scope, effect.who), scope.take_rules()
    for unit in victims:
        table.say(f"{scope.origin.name} destroys {unit.name}.", "effect.destroy", *rules)
        table.dying[unit.id] = (scope.origin.source, False)
        table.destroyed.add(unit.id)


def _size(table: Table, scope: Scope, wanted: tree.Amount) -> int:
    return max(told_amount(table, scope, wanted), 0)
