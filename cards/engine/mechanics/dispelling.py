"""Ending lasting effects early."""

from cards.engine.effects import EXECUTIONS
from cards.engine.lasting import Effect
from cards.engine.scope import Scope
from cards.engine.state import Unit
from cards.engine.stats import is_hostile
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.words import series
from cards.language import tree


@EXECUTIONS.register(tree.Dispel)
def dispel(table: Table, scope: Scope, effect: tree.Dispel) -> None:
    units, rules = subjects(table, scope, effect.who), scope.take_rules()
    for unit in units:
        over = [each for each in unit.effects if _is_meant(table, scope, effect, unit, each)]
        names = list(dict.fromkeys(each.name for each in over))
        if effect.one and names:
            names = [table.ask(scope.origin, f"what ends on {unit.name}?", "option", names)]
        text = f"{scope.origin.name} ends {series(names) or 'nothing'} on {unit.name}."
        table.say(text, "effect.dispel", *rules)
        kept = (each for each in unit.effects if not (each in over and each.name in names))
        table.put(unit._replace(effects=tuple(kept)))


def _is_meant(table: Table, scope: Scope, wanted: tree.Dispel, unit: Unit, effect: Effect) -> bool:
    state = table.state
    giver = state.units.get(effect.origin.source)
    if wanted.sort == "spells" and not (giver and giver.card.find(effect.name, "spell")):
        return False
    if wanted.sort == "stats" and effect.topic not in state.stat_names:
        return False
    if wanted.of_enemies and not is_hostile(state, effect, scope.origin.source):
        return False
    return wanted.only in (None, _sort(table, unit, effect))


def _sort(table: Table, unit: Unit, effect: Effect) -> str:
    """Whether it helps or harms. Where the trait doesn't tell, an enemy's effect harms."""
    hint = effect.trait.hint()
    hostile = is_hostile(table.state, effect, unit.id)
    return hint if hint in ("helped", "harmed") else "harmed" if hostile else "helped"
