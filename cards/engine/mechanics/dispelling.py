"""Ending lasting effects early."""

from cards.counting import counted
from cards.engine.amounts import AMOUNTS
from cards.engine.effects import EXECUTIONS
from cards.engine.lasting import Effect
from cards.engine.scope import Scope
from cards.engine.state import State, Unit
from cards.engine.stats import is_hostile
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.words import series
from cards.language import tree
from cards.language.mechanics.dispelling import ANY_STAT, EffectsEnded, Prolong

_ENDED = "effects ended"


@EXECUTIONS.register(tree.Dispel)
def dispel(table: Table, scope: Scope, effect: tree.Dispel) -> None:
    units, rules = subjects(table, scope, effect.who), scope.take_rules()
    for unit in units:
        over = [each for each in unit.effects if _is_meant(table, scope, effect, unit, each)]
        names = _picked(table, scope, effect, over, f"what ends on {unit.name}?")
        scope.facts[_ENDED] = len(names)
        text = f"{scope.origin.name} ends {series(names) or 'nothing'} on {unit.name}."
        table.say(text, "effect.dispel", *rules)
        kept = (each for each in unit.effects if not (each in over and each.name in names))
        table.put(unit._replace(effects=tuple(kept)))


@AMOUNTS.register(EffectsEnded)
def effects_ended(state: State, scope: Scope, wanted: EffectsEnded) -> int:
    scope.rely_on("effect.dispel")
    return scope.facts.get(_ENDED, 0)


@EXECUTIONS.register(Prolong)
def prolong(table: Table, scope: Scope, effect: Prolong) -> None:
    units, rules = subjects(table, scope, effect.which.who), scope.take_rules()
    for unit in units:
        counted_down = (each for each in unit.effects if each.timer.turns is not None)
        meant = [each for each in counted_down if _is_meant(table, scope, effect.which, unit, each)]
        names = _picked(table, scope, effect.which, meant, f"what changes on {unit.name}?")
        kept, news = [], []
        for each in unit.effects:
            if each not in meant or each.name not in names:
                kept.append(each)
            elif (left := (each.timer.turns or 0) + effect.turns) > 0:
                kept.append(each._replace(timer=each.timer._replace(turns=left)))
                news.append(f"{each.name} on {unit.name} has {counted(left, 'turn')} left.")
            else:
                news.append(f"{each.name} on {unit.name} is over.")
        nothing = f"{scope.origin.name} changes nothing on {unit.name}."
        for text in dict.fromkeys(news or [nothing]):
            table.say(text, "effect.dispel", "spell.duration", *rules)
        table.put(unit._replace(effects=tuple(kept)))


def _picked(
    table: Table, scope: Scope, wanted: tree.Dispel, effects: list[Effect], question: str
) -> list[str]:
    names = list(dict.fromkeys(each.name for each in effects))
    return [table.ask(scope.origin, question, "option", names)] if wanted.one and names else names


def _is_meant(table: Table, scope: Scope, wanted: tree.Dispel, unit: Unit, effect: Effect) -> bool:
    state = table.state
    giver = state.units.get(effect.origin.source)
    if wanted.sort == "spells" and not (giver and giver.card.find(effect.name, "spell")):
        return False
    if (wanted.sort == "stats" or wanted.stat) and effect.topic not in state.stat_names:
        return False
    if wanted.stat not in ("", ANY_STAT, effect.topic):
        return False
    if wanted.timed and effect.timer.turns is None and effect.timer.until is None:
        return False
    if wanted.of_enemies and not is_hostile(state, effect, scope.origin.source):
        return False
    return wanted.only in (None, _sort(table, unit, effect))


def _sort(table: Table, unit: Unit, effect: Effect) -> str:
    """Whether it helps or harms. Where the trait doesn't tell, an enemy's effect harms."""
    hint = effect.trait.hint()
    hostile = is_hostile(table.state, effect, unit.id)
    return hint if hint in ("helped", "harmed") else "harmed" if hostile else "helped"
