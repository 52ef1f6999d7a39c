"""Finds the units and the amount that an effect acts on, and reports them in events."""

import re

from cards.engine.actions import Target
from cards.engine.amounts import amount
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import select
from cards.engine.state import State, Unit
from cards.engine.table import Table
from cards.engine.words import nouns_of, series
from cards.language import tree

_MOST_NAMED = 8
_STANDS_FOR_A_NAME = re.compile(r"this unit|the target(?: hex)?|target [0-9]+")


def subjects(table: Table, scope: Scope, who: tree.Ref) -> list[Unit]:
    """The units in play that `who` stands for. An event says if none fits or one has left."""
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
    return [unit for unit in units if unit.in_play and not _is_immune(table, scope.origin, unit)]


def _is_immune(table: Table, origin: Origin, unit: Unit) -> bool:
    """Whether the effect is a spell's, and skips the unit. A unit's own spells never do."""
    if not origin.is_spell or unit.id == origin.source:
        return False
    wards = table.state.effects_on(unit.id, "unaffected", origin.source)
    for ward in wards[:1]:
        table.say(f"{origin.name} skips {unit.name}, because of {ward.name}.", *ward.rules)
    return bool(wards)


def with_names(state: State, origin: Origin, words: str) -> str:
    """The read-back's words, with names for "this unit" and the targets."""
    names: dict[str, Target] = {"this unit": origin.source}
    names |= {f"target {number}": each for number, each in enumerate(origin.targets, 1)}
    if len(origin.targets) == 1:
        names |= dict.fromkeys(["the target", "the target hex"], origin.targets[0])
    return _STANDS_FOR_A_NAME.sub(
        lambda found: state.name(names[found[0]]) if found[0] in names else found[0], words
    )


def announced_amount(table: Table, scope: Scope, wanted: tree.Amount) -> int:
    """An amount's value. Unless it is a plain number, an event says how it was worked out."""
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
        words = with_names(
            state, scope.origin, nouns_of(scope.origin, state.stat_names).amount(wanted)
        )
        text = f"{name} works out {words}: {size}."
    table.say(text, "stack.resolve", *scope.rules)
    return size


def announced_size(table: Table, scope: Scope, wanted: tree.Amount) -> int:
    """`announced_amount` for something that can't be negative, such as DMG."""
    return max(announced_amount(table, scope, wanted), 0)


def say_not_attached(table: Table, scope: Scope) -> None:
    """Report that an effect which lasts while its source is attached can't begin."""
    source = table.state.name(scope.origin.source)
    why = "isn't attached" if table.state.units[scope.origin.source].in_play else "has left play"
    table.say(f"{source} {why}, so {scope.origin.name} doesn't begin.", "effect.until")
