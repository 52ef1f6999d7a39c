"""Effects that move units, and moving while engaged."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import FACTS, UNIT_NUMBERS
from cards.engine.effects import EXECUTIONS
from cards.engine.engagement import engaged
from cards.engine.forbidding import PROHIBITIONS, Prohibition
from cards.engine.forced_moves import movable_units, move_groups, one_hex
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, UNIT_STATUSES, hexes_of, select
from cards.engine.state import State, Unit
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.triggers import EVENTS
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.movement import Barred, Nearest
from cards.language.stat_names import StatNames

add_rules("effect.swap", "move.slip")
EVENTS.add("move", "{actor} moves")
EVENTS.add("shove", "{actor} moves {patient}")
PROHIBITIONS.add("be moved", Prohibition("be moved"))
PROHIBITIONS.add("be engaged", Prohibition("be engaged"))
UNIT_NUMBERS.add("hexes moved", lambda unit: unit.hexes_moved)


@EXECUTIONS.register(tree.Move)
def move(table: Table, scope: Scope, effect: tree.Move) -> None:
    units = movable_units(table, scope, subjects(table, scope, effect.who))
    if units and (to := one_hex(table, scope, effect.to)):
        move_groups(table, scope, [(unit, to) for unit in units])


@EXECUTIONS.register(tree.Swap)
def swap(table: Table, scope: Scope, effect: tree.Swap) -> None:
    pair = [*subjects(table, scope, effect.first)[:1], *subjects(table, scope, effect.second)[:1]]
    scope.rely_on("effect.swap")
    if len(movable_units(table, scope, pair)) == 2:
        move_groups(table, scope, [(pair[0], pair[1].at), (pair[1], pair[0].at)])
    else:
        table.say(f"{scope.origin.name} swaps nothing.", *scope.take_rules())


@handles(tree.Slip)
class SlipHandler(TraitHandler[tree.Slip]):
    def words(self, trait: tree.Slip, stats: StatNames) -> str:
        return f"freedom to move {'through enemies' if trait.only_through else 'while engaged'}"

    def rules(self, trait: tree.Slip) -> tuple[str, ...]:
        return ("move.slip",)


@handles(Barred)
class BarredHandler(TraitHandler[Barred]):
    is_gained = False

    def words(self, trait: Barred, stats: StatNames) -> str:
        return f"can't enter any {kind_words(tree.Kind(trait.hexes, 'hex'), stats)}"

    def rules(self, trait: Barred) -> tuple[str, ...]:
        return ("effect.protect",)

    def refers_to_others(self, trait: Barred) -> bool:
        return True


@TESTS.register(Nearest)
def nearest(state: State, scope: Scope, pool: Iterable[Target], test: Nearest) -> list[Target]:
    starts = hexes_of(state, scope, test.anchor, mention=False)
    itself = select(state, scope, test.anchor, mention=False)
    gaps = {e: starts[0].distance(state.place(e)) for e in pool if starts and e not in itself}
    least = min(gaps.values(), default=0)
    return [each for each, gap in gaps.items() if gap == least]


@UNIT_STATUSES.register("moved")
def is_moved(state: State, scope: Scope, unit: Unit) -> bool:
    return unit.moved


@UNIT_STATUSES.register("engaged")
def is_engaged(state: State, scope: Scope, unit: Unit) -> bool:
    scope.rely_on("engage.local")
    return engaged(state, unit.id, scope.immunities)


@FACTS.register("hexes moved")
def hexes_just_moved(state: State, scope: Scope) -> int:
    scope.rely_on("effect.amounts")
    return scope.facts.get("hexes moved", 0)
