"""Changing the terrain of a hex, and asking what it is."""

from collections.abc import Iterable
from functools import lru_cache

from cards.engine.actions import Target
from cards.engine.durations import start_timer, timer_rule
from cards.engine.effects import EXECUTIONS
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, hexes_of, name_keys
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.terrain import change_terrain
from cards.engine.words import series
from cards.language import tree
from cards.language.mechanics.terrain import SwapTerrain
from cards.names import name_key

add_rules("effect.terrain")


@EXECUTIONS.register(tree.SetTerrain)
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


@EXECUTIONS.register(SwapTerrain)
def swap_terrain(table: Table, scope: Scope, effect: SwapTerrain) -> None:
    state, origin = table.state, scope.origin
    places = list(dict.fromkeys(hexes_of(state, scope, effect.where)))
    timer, rules = start_timer(state, origin.source, effect.duration), scope.take_rules()
    if len(places) != 2 or timer is None:
        table.say(f"{origin.name} changes no terrain.", "effect.terrain", *rules)
        return
    for place, other in zip(places, reversed(places), strict=True):
        terrain = state.board.terrain_at(other)
        change_terrain(table, [place], terrain, origin.name, timer)
        text = f"{state.name(place)} becomes {terrain}{timer.describe()}."
        table.say(text, "effect.terrain", "board.hex", timer_rule(timer), *rules)


@TESTS.register(tree.OnTerrain)
def on_terrain(
    state: State, scope: Scope, pool: Iterable[Target], test: tree.OnTerrain
) -> list[Target]:
    wanted, terrain_at = name_keys(test.names), state.board.terrain_at
    return [each for each in pool if _terrain_key(terrain_at(state.place(each))) in wanted]


_terrain_key = lru_cache(maxsize=1024)(name_key)
