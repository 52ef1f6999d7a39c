"""Giving a unit a lasting effect or a quoted ability."""

from cards.engine.durations import start_timer, timer_rule
from cards.engine.effects import AFTER_GIVING, EXECUTIONS, KEPT_OFF
from cards.engine.lasting import Effect, adding
from cards.engine.passives import make_effect
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, Found
from cards.engine.state import State, Unit
from cards.engine.subjects import say_not_attached, subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, gaining_words, handles
from cards.language import tree
from cards.language.markup import plain_words
from cards.language.mechanics.granting import Granter, Silenced
from cards.language.stat_names import StatNames
from cards.language.wording.effects import ability_words

add_rules("effect.dispel")


@EXECUTIONS.register(tree.Give)
def give(table: Table, scope: Scope, effect: tree.Give) -> None:
    units, state = subjects(table, scope, effect.who), table.state
    made = [
        make_effect(state, scope, trait, ("effect.lasting",), table.resolution)
        for trait in effect.traits
    ]
    reading_rules = scope.take_rules()
    for unit in units:
        timed_by = scope.origin.actor if effect.duration == "the attack" else None
        timer = start_timer(
            state, scope.origin.source, effect.duration, state.units[timed_by or unit.id]
        )
        if timer and effect.sooner:
            sooner = start_timer(state, scope.origin.source, effect.sooner, unit)
            timer = sooner and sooner._replace(player=timer.player, turns=timer.turns)
        if timer is None:
            say_not_attached(table, scope)
            return
        given = [each for each in made if not _is_kept_off(table, unit, each.trait)]
        if not given:
            continue
        kept = _without_old_copies(table, unit, scope.origin.name)
        for each in given:
            kept = adding(kept, each._replace(timer=timer))
        table.put(unit._replace(effects=kept))
        gains = gaining_words([each.trait for each in given], state.stat_names)
        table.say(
            f"{unit.name} {gains}{timer.describe() or ', with no time limit'}.",
            *(rule for each in given for rule in each.rules),
            *reading_rules,
            timer_rule(timer),
        )
        for each in given:
            if follow := AFTER_GIVING.get(type(each.trait)):
                follow(table, state, unit.id, each.trait)


def _is_kept_off(table: Table, unit: Unit, trait: tree.Trait) -> bool:
    check = KEPT_OFF.get(type(trait))
    refusals = check(table.state, unit.id, trait) if check else ()
    table.report(refusals)
    return bool(refusals)


def _without_old_copies(table: Table, unit: Unit, name: str) -> tuple[Effect, ...]:
    if table.state.options.copies_stack:
        return unit.effects
    kept = tuple(e for e in unit.effects if e.name != name or e.serial == table.resolution)
    if len(kept) < len(unit.effects):
        table.say(f"The new {name} on {unit.name} replaces the old.", "effect.lasting")
    return kept


@handles(tree.Granted)
class GrantedHandler(TraitHandler[tree.Granted]):
    def words(self, trait: tree.Granted, stats: StatNames) -> str:
        return f"“{plain_words(trait.text) or ability_words(trait.program, stats)}”"

    def rules(self, trait: tree.Granted) -> tuple[str, ...]:
        return ("effect.granted",)


@handles(Silenced)
class SilencedHandler(TraitHandler[Silenced]):
    is_gained = False

    def words(self, trait: Silenced, stats: StatNames) -> str:
        return "loses its printed abilities"

    def rules(self, trait: Silenced) -> tuple[str, ...]:
        return ("effect.dispel",)


@REFERENCES.register(Granter)
def granter(state: State, scope: Scope, ref: Granter, mention: bool) -> Found:
    giver = scope.origin.granter
    return (giver,) if giver and state.units[giver].in_play else ()
