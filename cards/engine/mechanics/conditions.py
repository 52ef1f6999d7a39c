"""Conditions: "if", "unless", "only while"."""

from cards.engine.actions import Target
from cards.engine.amounts import CONDITIONS, amount, holds, is_known_after_leaving
from cards.engine.effects import EXECUTIONS, run
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import between, fits, select
from cards.engine.state import State
from cards.engine.subjects import with_names
from cards.engine.table import Table
from cards.engine.words import nouns_of
from cards.language import tree
from cards.language.mechanics.conditions import TurnIs

add_rules("effect.requires")

#: How the event of a condition that holds ends.
MET = ": yes."


@EXECUTIONS.register(tree.If)
def run_if(table: Table, scope: Scope, effect: tree.If) -> None:
    met = holds(table.state, scope, effect.condition)
    nouns = nouns_of(scope.origin, table.state.stat_names)
    words = with_names(table.state, scope.origin, nouns.condition(effect.condition))
    text = f"{scope.origin.name} checks whether {words}{MET if met else ': no.'}"
    table.say(text, "stack.resolve", *scope.take_rules())
    run(table, scope, effect.then if met else effect.otherwise)


@CONDITIONS.register(tree.Is)
def all_pass(state: State, scope: Scope, condition: tree.Is) -> bool:
    things = select(state, scope, condition.who)
    return bool(things) and all(_passes(state, scope, each, condition.tests) for each in things)


def _passes(state: State, scope: Scope, thing: Target, tests: tuple[tree.Test, ...]) -> bool:
    # A unit that has left play fails any test of its position or condition. The source is the
    # exception: its own text still treats it as being where it last stood.
    gone = isinstance(thing, str) and not state.units[thing].in_play
    if gone and thing != scope.origin.source and not all(map(is_known_after_leaving, tests)):
        return False
    return fits(state, scope, thing, tests)


@CONDITIONS.register(tree.Within)
def within(state: State, scope: Scope, condition: tree.Within) -> bool:
    return between(amount(state, scope, condition.amount), condition.least, condition.most)


@CONDITIONS.register(tree.Unless)
def unless(state: State, scope: Scope, condition: tree.Unless) -> bool:
    return not holds(state, scope, condition.condition)


@CONDITIONS.register(tree.Joined)
def joined(state: State, scope: Scope, condition: tree.Joined) -> bool:
    answers = (holds(state, scope, each) for each in condition.conditions)
    return all(answers) if condition.word == "and" else any(answers)


@CONDITIONS.register(TurnIs)
def turn_is(state: State, scope: Scope, condition: TurnIs) -> bool:
    return (state.units[scope.origin.source].player == state.active) == condition.yours
