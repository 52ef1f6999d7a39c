"""Moving units by an effect, which takes along every unit that is attached to them."""

from cards.engine.engagement import engaged
from cards.engine.forbidding import resists
from cards.engine.hexes import Hex
from cards.engine.moving import relocate, say_who_follows, set_off_from
from cards.engine.scope import Scope
from cards.engine.selecting import hexes_of
from cards.engine.state import State, Unit
from cards.engine.table import Table
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.language import tree


def one_hex(table: Table, scope: Scope, ref: tree.Ref) -> Hex | None:
    places = hexes_of(table.state, scope, ref)
    if not places:
        table.say(
            f"No hex fits, so that part of {scope.origin.name} does nothing.", "stack.resolve"
        )
    return places[0] if places else None


def movable_units(table: Table, scope: Scope, units: list[Unit], pushed: str = "") -> list[Unit]:
    """One unit for each group of attached units. A group that can't be moved is left out."""
    state, source = table.state, scope.origin
    seen: set[str] = set()
    movable = []
    for unit in units:
        if unit.id not in seen:
            group = state.group(unit.id)
            seen.update(group)
            refusals = [why for each in group for why in resists(state, each, "be moved", source)]
            if pushed:
                refusals += [
                    why for e in group for why in resists(state, e, "be pushed", source, pushed)
                ]
            table.report(refusals)
            movable += [] if refusals else [unit]
    return movable


def move_groups(table: Table, scope: Scope, moves: list[tuple[Unit, Hex]], pushed: int = 0) -> None:
    """`pushed` is 1 for a push and 2 for a pull, for the triggers that ask."""
    state, rules = table.state, scope.take_rules()
    destinations: dict[str, Hex] = {}
    for unit, to in moves:
        group = state.group(unit.id)
        destinations |= dict.fromkeys(group, to)
        for each in group:
            scope.facts |= set_off_from(each, unit.at)
        way = f"moves {unit.name} from {state.name(unit.at)} to"
        way = f"leaves {unit.name} in" if to == unit.at else way
        text = f"{scope.origin.name} {way} {state.name(to)}."
        table.say(text, "stack.resolve", *rules, *_overridden(state, unit))
        say_who_follows(table, unit.id, group, to, "attach.drag")
    relocate(table, destinations)
    for each, to in destinations.items():
        if to != state.units[each].at:
            scope.facts[f"{each} moved"] = 1
            facts = {"pushed": pushed, "by spell": int(scope.origin.is_spell)}
            happened = TriggerEvent("shove", scope.origin.source, each, facts=facts)
            fire_triggers(table, happened, state)


def _overridden(state: State, unit: Unit) -> list[str]:
    """The rules that let an effect move a unit that couldn't take its own move."""
    held = unit.attachment or state.effects_on(unit.id, "can't move")
    return ["effect.forbid"] * bool(held) + ["move.engaged"] * engaged(state, unit.id)
