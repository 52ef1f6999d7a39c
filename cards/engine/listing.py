"""The legal actions alone, for bots. `choices` lists the same ones, beside why the rest are not.

Both ask the checks of `apply`. This leaves out what is plainly too far away before it asks.
"""

from collections.abc import Callable, Iterator

from cards.engine.actions import UNROLLED, Attack, Cast, Move, Play, Target
from cards.engine.cards import Power
from cards.engine.combat import attack_objections
from cards.engine.moving import MoveCheck
from cards.engine.passives import powers_of
from cards.engine.powers import use_objections
from cards.engine.state import State, Unit
from cards.engine.targeting import last_target_objections, range_of, slots_of, target_pool
from cards.language import tree

Targets = tuple[Target, ...]
Narrowing = Callable[[Targets, list[Target]], list[Target]]
"""Given the targets so far and the candidates for the next: those that are worth checking."""


def legal_actions(state: State, unit_id: str) -> Iterator[Move | Attack | Cast | Play]:
    """All that a unit may do without first resolving the stack. Attacks have no roll."""
    if state.winner is not None:
        return
    unit = state.units[unit_id]
    if not state.stack:
        yield from (Move(unit_id, to) for to in sorted(MoveCheck(state, unit_id).destinations()))
    may_declare = not (state.stack and state.phase == "move")
    for other in state.in_play() if may_declare else ():
        if other.player != unit.player and can_attack(state, unit_id, other.id):
            yield Attack(unit_id, other.id, UNROLLED)
    for power in powers_of(state, unit_id):
        in_time = may_declare if power.is_spell else power.instant or not state.stack
        if in_time and can_use(state, unit, power):
            for way in ways_of(power):
                yield from (use_of(unit, way, each) for each in legal_targets(state, unit, way))


def can_attack(state: State, unit_id: str, target_id: str) -> bool:
    return not attack_objections(state, unit_id, target_id)


def can_target(state: State, unit: Unit, way: Power, targets: Targets) -> bool:
    """Whether the last of these targets may follow those before it."""
    return not last_target_objections(state, unit, way, targets)


def can_use(state: State, unit: Unit, power: Power) -> bool:
    return power.mode in ("spell", "played") and not use_objections(state, unit, power)


def ways_of(power: Power) -> list[Power]:
    """The spell or ability in each choice of its modes, or by itself if it has none."""
    return list(power.by_mode.values()) or [power]


def use_of(unit: Unit, way: Power, targets: Targets) -> Cast | Play:
    return (Cast if way.is_spell else Play)(unit.id, way.name, targets, modes=way.modes)


def legal_targets(
    state: State, unit: Unit, way: Power, narrow: Narrowing | None = None, earlier: Targets = ()
) -> Iterator[Targets]:
    """Each legal way to fill the targets of one of `ways_of`."""
    remaining = slots_of(way)[len(earlier) :]
    if not remaining or remaining[0].optional:
        yield earlier
    if remaining:
        pool = _in_range(state, unit, way, remaining[0].kind)
        for target in narrow(earlier, pool) if narrow else pool:
            targets = (*earlier, target)
            if can_target(state, unit, way, targets):
                yield from legal_targets(state, unit, way, narrow, targets)


def _in_range(state: State, unit: Unit, way: Power, kind: tree.Kind) -> list[Target]:
    if (most := range_of(state, unit, way)) is None or (kind.noun == "hex" and kind.placed):
        return target_pool(state, kind)
    near = state.board.around(unit.at, most)
    if kind.noun == "hex":
        return [*sorted(near)]
    others = ((each, state.units[str(each)]) for each in target_pool(state, kind))
    return [each for each, other in others if other.at in near or not other.in_play]
