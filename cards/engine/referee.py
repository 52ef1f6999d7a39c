"""The referee's steps, which change the position by hand.

They follow no timing and ignore what cards forbid, but never make a position that can't exist.
"""

from collections.abc import Iterator

from cards.engine import actions
from cards.engine.actions import ByHand
from cards.engine.attaching import attach, detach, would_loop
from cards.engine.cards import read_card
from cards.engine.counters import put_counters, remove_counters
from cards.engine.effects import AFTER_GIVING
from cards.engine.entering import add_units, announce_entry
from cards.engine.events import Event, Refusal, refusal, worded
from cards.engine.lasting import FOREVER, Effect, Timer, adding
from cards.engine.leaving import check_deaths
from cards.engine.moving import relocate, say_who_follows
from cards.engine.narration import describe_action
from cards.engine.powers import named_power
from cards.engine.scope import Origin
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.terrain import change_terrain
from cards.engine.timing import has_left_play
from cards.engine.traits import topic_of
from cards.language import tree
from cards.language.mechanics.control import Controlled
from cards.language.mechanics.keywords import Keyword

REFEREE = "Referee"


def hand_refusals(state: State, action: ByHand) -> Iterator[Refusal]:
    if isinstance(action, actions.Place | actions.SetTerrain | actions.BringIn) and (
        action.at not in state.board
    ):
        yield refusal("That hex is off the board.", "board.open")
    if isinstance(action, actions.SetTerrain | actions.BringIn):
        return
    unit = state.units[action.unit]
    yield from worded(has_left_play(unit))
    match action:
        case actions.SetLife(life=life) if not 0 <= life <= unit.printed_life:
            text = f"{unit.name} can't have {life} Life: its printed Life is {unit.printed_life}."
            yield refusal(text, "damage.life")
        case actions.AttachByHand(to=host):
            yield from worded(has_left_play(state.units[host]))
            yield from worded(would_loop(state, unit.id, host))
        case actions.DetachByHand() if not unit.host:
            yield refusal(f"{unit.name} isn't attached to anything.", "attach.direction")
        case actions.Spend(name=name) if unit.uses_left(named_power(state, unit.id, name)) == 0:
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
        case actions.ChangeStat(unit, stat, amount, turns):
            _give(table, unit, tree.StatChange(stat, amount), turns)
        case actions.GrantKeyword(unit, keyword, size, turns):
            _give(table, unit, Keyword(keyword, size), turns)
        case actions.GiveControl(unit, player, turns):
            _give(table, unit, Controlled(player=player), turns)
        case actions.AddCounters(unit, counter, number):
            put_counters(table, unit, counter, number)
        case actions.RemoveCounters(unit, counter, number):
            remove_counters(table, unit, counter, number)
        case actions.BringIn(record, player, at):
            card = read_card(record, state.vocabulary)
            announce_entry(table, add_units(table, card, player, [at]))
        case actions.SetTerrain(at, terrain):
            change_terrain(table, [at], terrain)
        case actions.Spend():
            _spend(table, action)
    check_deaths(table)


def _give(table: Table, unit_id: str, trait: tree.Trait, turns: int | str | None) -> None:
    before = table.state
    timer = Timer(until="end of turn") if turns == "end" else FOREVER
    if isinstance(turns, int):
        timer = Timer(before.active, turns)
    serial, unit, topic = table.next_serial(), before.units[unit_id], topic_of(trait)
    effect = Effect(Origin("", REFEREE), trait, topic, timer, serial, rules=("game.referee",))
    table.put(unit._replace(effects=adding(unit.effects, effect)))
    if follow := AFTER_GIVING.get(type(trait)):
        follow(table, before, unit_id, trait)


def _spend(table: Table, action: actions.Spend) -> None:
    unit = table.state.units[action.unit]
    power = named_power(table.state, unit.id, action.name)
    unit = unit.spending(power)
    if power.is_spell:
        table.put(unit._replace(acted=unit.acted or "spell"))
    else:
        table.put(unit._replace(played=(*unit.played, power.name)))
