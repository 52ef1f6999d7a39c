"""What a staged line changed, in a few words: the end of play with it, against that without it."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.engine.narration import describe_action
from cards.engine.passives import keywords_of
from cards.engine.state import State, Unit
from cards.scenarios.results import unit_result
from cards.staging.positions import SOURCE
from cards.staging.search import Staged


class Change(NamedTuple):
    subject: str
    words: str


def changes(staged: Staged) -> list[Change]:
    ruling, (state, without) = staged.ruling, staged.compared
    found = []
    if staged.allowed:
        found.append(Change("Allowed", describe_action(state, staged.allowed)))
    for unit in state.units.values():
        if words := ", ".join(_of_unit(unit, state, without)):
            found.append(Change(unit.name, words))
    for place in state.board:
        if (terrain := state.board.terrain_at(place)) != without.board.terrain_at(place):
            found.append(Change(state.name(place), f"becomes {terrain}"))
    if ruling.stop and staged.shows_something:
        refused = ruling.scenario.steps[len(ruling.outcomes) - 1]
        found.append(Change("Not allowed", describe_action(ruling.state, refused)))
    return found


def _of_unit(unit: Unit, state: State, without: State) -> Iterator[str]:
    other = without.units.get(unit.id)
    if other is None or unit.in_play != other.in_play:
        there = f"enters play at {state.name(unit.at)}" if unit.entered else "stays in play"
        life = f"{unit.life} {state.stat_names['life']}"
        yield f"{there} with {life}" if unit.in_play else "leaves play"
        return
    if not unit.in_play:
        return
    ours, theirs = unit_result(state, unit.id), unit_result(without, unit.id)
    for key, label in state.stat_names.items():
        if ours[key] != theirs[key]:
            yield f"{label} {ours[key]} in place of {theirs[key]}"
    if unit.at != other.at:
        yield f"at {state.name(unit.at)} in place of {state.name(other.at)}"
    if unit.host != other.host:
        yield f"attached to {state.name(unit.host)}" if unit.host else "not attached"
    if state.defined:
        held, otherwise = keywords_of(state, unit.id), keywords_of(without, unit.id)
        yield from (f"is without {name}" for name in otherwise if name not in held)
    if ours["engaged"] != theirs["engaged"] and unit.at == other.at:
        yield "engaged" if ours["engaged"] else "not engaged"
    for key, noun in (("counters", "{} counters"), ("uses", "uses of {}")):
        now, else_ = ours.get(key, {}), theirs.get(key, {})
        for name in sorted({*now, *else_} if key == "counters" else else_.keys() & now.keys()):
            if now.get(name, 0) != else_.get(name, 0) and not (key == "uses" and unit.id == SOURCE):
                yield f"{noun.format(name)}: {now.get(name, 0)} in place of {else_.get(name, 0)}"
    for effect in unit.effects:
        if effect.topic not in state.stat_names and effect.name not in [
            each.name for each in other.effects
        ]:
            yield effect.describe(state.stat_names)
