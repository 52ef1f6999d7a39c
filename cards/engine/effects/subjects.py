"""The units and the amount that a sentence acts on, with a word on how they came out."""

from cards.engine.amounts import amount
from cards.engine.scope import Scope
from cards.engine.selecting import select
from cards.engine.state import Unit
from cards.engine.table import Table
from cards.engine.words import nouns_of, series
from cards.language import tree

_MOST_NAMED = 8


def subjects(table: Table, scope: Scope, who: tree.Ref) -> list[Unit]:
    state, name = table.state, scope.origin.name
    source = state.units[scope.origin.source]
    units = [state.units[each] for each in select(state, scope, who) if isinstance(each, str)]
    if not units:
        why = f"{source.name} has no host" if who == tree.Host() else "No unit fits"
        table.say(
            f"{why}, so that part of {name} does nothing.", "stack.resolve", *scope.take_rules()
        )
    for unit in units:
        if not unit.in_play:
            text = f"{unit.name} has left play, so {name} skips it."
            table.say(text, "stack.resolve", "turn.in-play")
        elif unit.host == source.id and isinstance(who, tree.Each):
            scope.rely_on("attach.exposed")
    return [unit for unit in units if unit.in_play]


def told_amount(table: Table, scope: Scope, wanted: tree.Amount) -> int:
    if isinstance(wanted, int):
        return wanted
    state, name = table.state, scope.origin.name
    size = amount(state, scope, wanted)
    basis = wanted.amount if isinstance(wanted, tree.Scaled) else wanted
    if isinstance(basis, tree.Count):
        found = [state.name(each) for each in select(state, scope, basis.ref, mention=False)]
        which = f" ({series(found)})" if 0 < len(found) <= _MOST_NAMED else ""
        text = f"{name} counts {len(found)}{which}, which makes its amount {size}."
    else:
        text = f"{name} works out {nouns_of(scope.origin).amount(wanted)}: {size}."
    table.say(text, "stack.resolve", *scope.rules)
    return size
