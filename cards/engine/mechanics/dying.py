"""Destroying a unit, and surviving a death."""

from cards.engine.effects import CAN_BEGIN, EXECUTIONS
from cards.engine.leaving import SAVES
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import UNIT_STATUSES, units_of
from cards.engine.state import State, Unit
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.triggers import EVENTS
from cards.language import tree
from cards.language.stat_names import StatNames

add_rules("effect.destroy", "damage.endure")
EVENTS.add("leave play", "{patient} leaves play")


@EXECUTIONS.register(tree.Destroy)
def destroy(table: Table, scope: Scope, effect: tree.Destroy) -> None:
    victims, rules = subjects(table, scope, effect.who), scope.take_rules()
    for unit in victims:
        table.say(f"{scope.origin.name} destroys {unit.name}.", "effect.destroy", *rules)
        table.dying[unit.id] = (scope.origin.source, False)
        table.destroyed.add(unit.id)


@CAN_BEGIN.register(tree.Destroy)
def has_victim(state: State, scope: Scope, effect: tree.Destroy) -> bool:
    return bool(units_of(state, scope, effect.who))


@UNIT_STATUSES.register("gone")
def is_gone(state: State, scope: Scope, unit: Unit) -> bool:
    return not unit.in_play


@UNIT_STATUSES.register("slain")
def is_slain(state: State, scope: Scope, unit: Unit) -> bool:
    """By this text, or by the DMG that set it off."""
    by_event = unit.id == scope.origin.patient and bool(scope.facts.get("fatal"))
    return not unit.in_play and (unit.id in scope.slain or by_event)


@handles(tree.Endure)
class EndureHandler(TraitHandler[tree.Endure]):
    def words(self, trait: tree.Endure, stats: StatNames) -> str:
        return f"a reprieve from {'dying' if trait.always else 'its next death'}"

    def rules(self, trait: tree.Endure) -> tuple[str, ...]:
        return ("damage.endure",)


@SAVES.register(10)
def endure(table: Table, unit: Unit) -> bool:
    """What can't be used up saves it first. A unit that still has Life was destroyed."""
    effects = table.state.effects_on(unit.id, "endure")
    for effect in sorted(effects, key=lambda each: each.trait.wears_out()):
        trait = effect.trait
        if isinstance(trait, tree.Endure) and not (unit.life and trait.always == "loss of life"):
            life = max(unit.life, 1) if trait.always else 1
            table.put((unit if trait.always else unit.without(effect))._replace(life=life))
            table.say(f"{effect.name} keeps {unit.name} in play, with {life} Life.", *effect.rules)
            return True
    return False
