"""The referee's steps, which change the position by hand.

They follow no timing and ignore what cards forbid, but never make a position that can't exist.
"""

from collections.abc import Iterator

from cards.engine import actions
from cards.engine.actions import ByHand
from cards.engine.attaching import attach, detach, would_loop
from cards.engine.events import Event, Refusal, refusal
from cards.engine.lasting import FOREVER, Effect, Timer, adding
from cards.engine.leaving import check_deaths
from cards.engine.moving import relocate, say_who_follows
from cards.engine.narration import describe_action
from cards.engine.scope import Origin
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.terrain import change_terrain
from cards.engine.timing import has_left_play
from cards.language import tree

REFEREE = "Referee"


def hand_refusals(state: State, action: ByHand) -> Iterator[Refusal]:
    if isinstance(action, actions.Place | actions.SetTerrain) and action.at not in state.board:
        yield refusal("That hex is off the board.", "board.open")
    if isinstance(action, actions.SetTerrain):
        return
    unit = state.units[action.unit]
    yield from has_left_play(unit)
    match action:
        case actions.SetLife(life=life) if not 0 <= life <= unit.printed_life:
            text = f"{unit.name} can't have {life} Life: its printed Life is {unit.printed_life}."
            yield refusal(text, "damage.life")
        case actions.AttachByHand(to=host):
            yield from has_left_play(state.units[host])
            yield from would_loop(state, unit.id, host)
        case actions.DetachByHand() if not unit.host:
            yield refusal(f"{unit.name} isn't attached to anything.", "attach.direction")
        case actions.Spend(name=name) if unit.uses_left(unit.card.named(name)) == 0:
            yield refusal(f"{unit.name} has no uses of {name} left.", "spell.uses")


def do_by_hand(table: Table, action: ByHand) -> None:
    state = table.state
    table.events.append(Event(f"{describe_action(state, action)}.", ("game.referee",), True))
    match action:
        case actions.SetLife(unit, life):
            table.put(state.units[unit]._replace(life=life))
            table.dying[unit] = (None, False)
        case actions.Place(unit, at):
            say_who_follows(table, unit, state.group(unit), at, "attach.drag")
            relocate(table, dict.fromkeys(state.group(unit), at))
        case actions.AttachByHand(unit, host):
            attach(table, unit, host, REFEREE, FOREVER)
        case actions.DetachByHand(unit):
            detach(table, unit)
        case actions.Remove(unit):
            table.dying[unit] = (None, False)
            table.destroyed.add(unit)
        case actions.ChangeStat():
            _change_stat(table, action)
        case actions.SetTerrain(at, terrain):
            change_terrain(table, [at], terrain)
        case actions.Spend():
            _spend(table, action)
    check_deaths(table)


def _change_stat(table: Table, action: actions.ChangeStat) -> None:
    timer = Timer(until="end of turn") if action.turns == "end" else FOREVER
    if isinstance(action.turns, int):
        timer = Timer(table.state.active, action.turns)
    trait = tree.StatChange(action.stat, action.amount)
    serial, unit = table.next_serial(), table.state.units[action.unit]
    effect = Effect(Origin("", REFEREE), trait, action.stat, timer, serial, rules=("game.referee",))
    table.put(unit._replace(effects=adding(unit.effects, effect)))


def _spend(table: Table, action: actions.Spend) -> None:
    unit = table.state.units[action.unit]
    power = unit.card.named(action.name)
    unit = unit.spending(power)
    if power.is_spell:
        table.put(unit._replace(acted=unit.acted or "spell"))
    else:
        table.put(unit._replace(played=(*unit.played, power.name)))
