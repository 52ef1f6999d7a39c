"""Paying the cost of a spell or ability as it is declared."""

from typing import NamedTuple

from cards.engine.cards import Power
from cards.engine.effects import can_begin, run
from cards.engine.events import Objections, Refusals, objection
from cards.engine.scope import Origin, Scope
from cards.engine.state import State, Unit
from cards.engine.subjects import with_names
from cards.engine.table import Table
from cards.engine.targeting import origin_of
from cards.language.wording.effects import Wording


class Payment(NamedTuple):
    """What a declared spell keeps of its cost."""

    origin: Origin
    """It knows X, and which unit was sacrificed."""
    excused: Refusals
    """What stood in the caster's way once it had paid. None of it makes the spell fizzle."""


def cost_refusals(state: State, unit: Unit, power: Power) -> Objections:
    if power.cost is None or power.program is None:
        return ()
    origin = origin_of(unit, power, ())
    if can_begin(state, Scope(origin), power.cost):
        return ()
    program, effects = power.program, power.cost.effects

    def words() -> str:
        say = Wording(program, power.range, state.stat_names)
        cost = with_names(state, origin, say.effects(effects))
        return f"The cost of {power.name} can't be paid in full: {cost}."

    return (objection(words, "ability.cost"),)


def pay(table: Table, origin: Origin, power: Power) -> Origin:
    """Pay any cost, and return the origin with all that the rest of the text can refer back to."""
    if power.cost is None:
        return origin
    scope = Scope(origin._replace(old_host=table.state.units[origin.source].host), table.ask)
    run(table, scope, [power.cost])
    return scope.kept()
