"""Cancelling a declared attack, or turning it on another unit."""

from dataclasses import replace

from cards.engine.actions import Attack
from cards.engine.combat import obstacles
from cards.engine.effects import EXECUTIONS
from cards.engine.events import Happening, worded
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import select
from cards.engine.state import State
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.language.mechanics.answering_attacks import AnswerAttack

add_rules("attack.answered")

_RULE = "attack.answered"


def _fitting(state: State, scope: Scope, effect: AnswerAttack) -> list[Attack]:
    attackers, victims = (
        select(state, scope, ref) if ref else state.units
        for ref in (effect.attacker, effect.victim)
    )
    attacks = (each for each in state.declared if isinstance(each, Attack))
    return [each for each in attacks if each.unit in attackers and each.target in victims]


@EXECUTIONS.register(AnswerAttack)
def answer(table: Table, scope: Scope, effect: AnswerAttack) -> None:
    state, origin = table.state, scope.origin
    if not (attacks := _fitting(state, scope, effect)):
        table.say(f"No such attack is waiting to be rolled, so {origin.name} does nothing.", _RULE)
        return
    attackers = list(dict.fromkeys(each.unit for each in attacks))
    attacker = table.ask(origin, "whose attack?", "unit", attackers, _RULE)
    attack = next(each for each in attacks if each.unit == attacker)
    name = f"{state.name(attacker)}'s attack on {state.name(attack.target)}"
    instead: list[Attack] = []
    if effect.to is None:
        table.say(f"{origin.name} cancels {name}.", _RULE)
        table.happenings.append(Happening("cancelled", attacker, target=attack.target))
    elif not (new := subjects(table, scope, effect.to)):
        return
    elif refusals := worded(obstacles(state, attacker, new[0].id)):
        table.report(refusals)
        table.say(f"{name} stays as it is.", _RULE)
        return
    else:
        instead = [replace(attack, target=new[0].id)]
        table.say(f"{origin.name} turns {name} on {new[0].name}.", _RULE)
    declared = (e for each in state.declared for e in (instead if each is attack else [each]))
    table.update(declared=tuple(declared))
