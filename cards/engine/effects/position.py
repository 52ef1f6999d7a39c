"""Effects on where units are, what they ride on, and the ground under them."""

from cards.engine.attaching import attach, attach_refusals, detach
from cards.engine.durations import start_timer, timer_rule
from cards.engine.effects.subjects import subjects
from cards.engine.engagement import engaged
from cards.engine.forbidding import resists
from cards.engine.hexes import Hex
from cards.engine.lasting import FOREVER
from cards.engine.moving import relocate, say_who_follows
from cards.engine.pushing import push_ends
from cards.engine.scope import Scope
from cards.engine.selecting import hexes_of
from cards.engine.state import State, Unit
from cards.engine.table import Table
from cards.engine.terrain import change_terrain
from cards.engine.words import series
from cards.language import tree


def move(table: Table, scope: Scope, effect: tree.Move) -> None:
    units = _movable(table, scope, subjects(table, scope, effect.who))
    if units and (to := _one_hex(table, scope, effect.to)):
        _shift(table, scope, [(unit, to) for unit in units])


def push(table: Table, scope: Scope, effect: tree.Push) -> None:
    units = subjects(table, scope, effect.who)
    if effect.anchor == tree.This() and not isinstance(effect.who, tree.Target):
        units = [unit for unit in units if unit.id != scope.origin.source]
    units = _movable(table, scope, units, pushed=True)
    if not (units and (anchor := _one_hex(table, scope, effect.anchor))):
        return
    board, moves = table.state.board, []
    for unit in units:
        ends = push_ends(board, anchor, unit.at, effect.hexes, effect.toward, effect.up_to)
        moves.append(
            (unit, table.ask(scope.origin, f"where does {unit.name} end up?", "hex", ends))
        )
    scope.rely_on("effect.push")
    _shift(table, scope, moves)


def swap(table: Table, scope: Scope, effect: tree.Swap) -> None:
    pair = [*subjects(table, scope, effect.first)[:1], *subjects(table, scope, effect.second)[:1]]
    scope.rely_on("effect.swap")
    if len(_movable(table, scope, pair)) == 2:
        _shift(table, scope, [(pair[0], pair[1].at), (pair[1], pair[0].at)])
    else:
        table.say(f"{scope.origin.name} swaps nothing.", *scope.take_rules())


def _one_hex(table: Table, scope: Scope, ref: tree.Ref) -> Hex | None:
    places = hexes_of(table.state, scope, ref)
    if not places:
        table.say(
            f"No hex fits, so that part of {scope.origin.name} does nothing.", "stack.resolve"
        )
    return places[0] if places else None


def _movable(table: Table, scope: Scope, units: list[Unit], pushed: bool = False) -> list[Unit]:
    """One unit from each group of attached units, but for the groups that can't be moved."""
    state, source = table.state, scope.origin.source
    seen: set[str] = set()
    movable = []
    for unit in units:
        if unit.id not in seen:
            group = state.group(unit.id)
            seen.update(group)
            refusals = [why for each in group for why in resists(state, each, "be moved", source)]
            if pushed:
                refusals += [why for e in group for why in resists(state, e, "be pushed", source)]
            table.report(refusals)
            movable += [] if refusals else [unit]
    return movable


def _shift(table: Table, scope: Scope, moves: list[tuple[Unit, Hex]]) -> None:
    state, rules = table.state, scope.take_rules()
    destinations: dict[str, Hex] = {}
    for unit, to in moves:
        group = state.group(unit.id)
        destinations |= dict.fromkeys(group, to)
        way = f"moves {unit.name} from {state.name(unit.at)} to"
        way = f"leaves {unit.name} in" if to == unit.at else way
        text = f"{scope.origin.name} {way} {state.name(to)}."
        table.say(text, "stack.resolve", *rules, *_overridden(state, unit))
        say_who_follows(table, unit.id, group, to, "attach.drag")
    relocate(table, destinations)


def _overridden(state: State, unit: Unit) -> list[str]:
    """The rules that let an effect move a unit that couldn't take its own move."""
    held = unit.attachment or state.effects_on(unit.id, "can't move")
    return ["effect.forbid"] * bool(held) + ["move.engaged"] * engaged(state, unit.id)


def attach_to(table: Table, scope: Scope, effect: tree.Attach) -> None:
    riders = subjects(table, scope, effect.rider)
    hosts = subjects(table, scope, effect.host) if riders else []
    timer = start_timer(table.state, scope.origin.source, effect.duration) or FOREVER
    rules = (*scope.take_rules(), *([timer_rule(timer)] if timer != FOREVER else []))
    for rider in riders if hosts else ():
        state, source = table.state, scope.origin.source
        refusals = attach_refusals(state, rider.id, hosts[0].id)
        if rider.host:
            refusals += resists(state, rider.id, "be detached", source)
        if rider.at != hosts[0].at:
            refusals += resists(state, rider.id, "be moved", source)
        table.report(refusals)
        if not refusals:
            attach(table, rider.id, hosts[0].id, scope.origin.name, timer, *rules)


def detach_from_host(table: Table, scope: Scope, effect: tree.Detach) -> None:
    units, rules = subjects(table, scope, effect.who), scope.take_rules()
    before = table.state
    for unit in units:
        if not unit.host:
            text = f"{unit.name} isn't attached to anything, so it isn't detached."
            table.say(text, "attach.direction", *rules)
        elif refusals := resists(before, unit.id, "be detached", scope.origin.source):
            table.report(refusals)
        else:
            detach(table, unit.id, *rules, seen=before)


def set_terrain(table: Table, scope: Scope, effect: tree.SetTerrain) -> None:
    state, origin = table.state, scope.origin
    places = list(dict.fromkeys(hexes_of(state, scope, effect.where)))
    timer = start_timer(state, origin.source, effect.duration)
    if not places or timer is None:
        table.say(f"{origin.name} changes no terrain.", "effect.terrain", *scope.take_rules())
        return
    change_terrain(table, places, effect.terrain, origin.name, timer)
    verb = "becomes" if len(places) == 1 else "become"
    text = f"{series([state.name(p) for p in places])} {verb} {effect.terrain}{timer.describe()}."
    table.say(text, "effect.terrain", "board.hex", timer_rule(timer), *scope.take_rules())
