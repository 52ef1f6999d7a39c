"""The numbers and conditions of a card's text, read from the game as it stands."""

from dataclasses import replace
from typing import assert_never

from cards.engine.actions import Target
from cards.engine.scope import Scope
from cards.engine.selecting import between, fits, hexes_of, select
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.language import tree

# Effects that feed on their own results would otherwise reach numbers too long to print.
MAX_AMOUNT = 1_000_000_000

_KNOWN_ONCE_GONE = (tree.Side, tree.Role, tree.Tribe, tree.Among)


def amount(state: State, scope: Scope, wanted: tree.Amount) -> int:
    match wanted:
        case int():
            return wanted
        case tree.Count(ref):
            return len(select(state, scope, ref, mention=False))
        case tree.Scaled(inner, times, per, round_up):
            size = amount(state, scope, inner) * abs(times)
            whole = -(-size // per) if round_up else size // per
            return max(min(whole if times >= 0 else -whole, MAX_AMOUNT), -MAX_AMOUNT)
        case tree.Sum(parts):
            return max(min(sum(amount(state, scope, part) for part in parts), MAX_AMOUNT), 0)
        case tree.Fact("x" | "roll" as fact):
            return scope.facts.get(fact, 0)
        case tree.StatOf() | tree.Distance() | tree.Fact():
            scope.rely_on("effect.amounts")
            return max(min(_measured(state, scope, wanted), MAX_AMOUNT), -MAX_AMOUNT)
    assert_never(wanted)


def _measured(state: State, scope: Scope, wanted: tree.StatOf | tree.Distance | tree.Fact) -> int:
    match wanted:
        case tree.StatOf(who, key):
            units = [each for each in select(state, scope, who, False) if isinstance(each, str)]
            return _stat_of(state, state.units[units[0]], key) if units else 0
        case tree.Distance(start, end):
            starts, ends = (hexes_of(state, scope, ref, mention=False) for ref in (start, end))
            return starts[0].distance(ends[0]) if starts and ends else 0
        case tree.Fact("turns attached"):
            return _turns_attached(state, state.units[scope.origin.source])
    return scope.facts.get(wanted.fact, 0)


def _stat_of(state: State, unit: Unit, key: str) -> int:
    if key == "printed life":
        return unit.printed_life
    if key == "hexes moved":
        return unit.hexes_moved
    if key == "missing life":
        return unit.printed_life - _stat_of(state, unit, "life")
    return stat(state, unit.id, key) if unit.in_play else unit.last_stats[key]


def _turns_attached(state: State, rider: Unit) -> int:
    if not rider.attachment:
        return 0
    ended = state.turn - rider.attachment.turn
    # Turns alternate, and the one that ended last was the other player's.
    return ended // 2 if rider.player == state.active else (ended + 1) // 2


def holds(state: State, scope: Scope, condition: tree.Condition) -> bool:
    match condition:
        case tree.Is(who, tests):
            things = select(state, scope, who)
            return bool(things) and all(_is(state, scope, thing, tests) for thing in things)
        case tree.Within(inner, least, most):
            return between(amount(state, scope, inner), least, most)
        case tree.Unless(opposite):
            return not holds(state, scope, opposite)
        case tree.Joined(word, conditions):
            answers = (holds(state, scope, each) for each in conditions)
            return all(answers) if word == "and" else any(answers)
    assert_never(condition)


def _is(state: State, scope: Scope, thing: Target, tests: tuple[tree.Test, ...]) -> bool:
    # A source that has left play still counts from where it last stood. Others are out of sight.
    gone = isinstance(thing, str) and not state.units[thing].in_play
    if gone and thing != scope.origin.source and not all(map(_is_known_once_gone, tests)):
        return False
    return fits(state, scope, thing, tests)


def _is_known_once_gone(test: tree.Test) -> bool:
    if isinstance(test, tree.Not):
        return _is_known_once_gone(test.test)
    return isinstance(test, _KNOWN_ONCE_GONE) or test == tree.Status("gone")


def fixed(state: State, scope: Scope, trait: tree.Trait) -> tree.Trait:
    """A trait with its amount made a number and its recipient pinned, as of now."""
    if isinstance(trait, tree.StatChange) and not isinstance(trait.amount, int):
        return tree.StatChange(trait.stat, amount(state, scope, trait.amount), trait.against)
    if isinstance(trait, tree.Redirect):
        select(state, scope, trait.to)
        return replace(trait, to=tree.Again(trait.to))
    return trait
