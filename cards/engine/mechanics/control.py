"""Changing who controls a unit. `Table.put` keeps `Unit.player` in step with these effects."""

from dataclasses import replace

from cards.engine.effects import AFTER_GIVING, EXECUTIONS, execute
from cards.engine.passives import WHEN_GIVEN
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.state import State
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.language import tree
from cards.language.mechanics.control import Controlled, ExchangeControl
from cards.language.stat_names import StatNames

add_rules("effect.control")


@handles(Controlled)
class ControlledHandler(TraitHandler[Controlled]):
    is_gained = False

    def words(self, trait: Controlled, stats: StatNames) -> str:
        return f"is under player {trait.player}'s control"

    def rules(self, trait: Controlled) -> tuple[str, ...]:
        return ("effect.control",)


@WHEN_GIVEN.register(Controlled)
def fix_player(state: State, scope: Scope, trait: Controlled) -> Controlled:
    you = state.units[scope.origin.source].player
    return replace(trait, player=trait.player or (you if trait.by_you else 3 - you))


@AFTER_GIVING.register(Controlled)
def change_sides(table: Table, before: State, unit_id: str, trait: Controlled) -> None:
    unit = table.state.units[unit_id]
    if not unit.owner:
        table.put(unit._replace(owner=unit.player))


@EXECUTIONS.register(ExchangeControl)
def exchange(table: Table, scope: Scope, effect: ExchangeControl) -> None:
    pair = [*subjects(table, scope, effect.first)[:1], *subjects(table, scope, effect.second)[:1]]
    if len({unit.player for unit in pair}) < 2:
        text = f"{scope.origin.name} needs a unit of each player's, so it exchanges nothing."
        table.say(text, "effect.control")
        return
    # The source goes last, so that both durations are counted in the same player's turns.
    sides = sorted(
        zip((effect.first, effect.second), pair, strict=True),
        key=lambda each: each[1].id == scope.origin.source,
    )
    for ref, unit in sides:
        taken = Controlled(player=3 - unit.player)
        execute(table, scope, tree.Give(tree.Again(ref), (taken,), effect.duration))
