"""Lists what a unit can do now, and why it can't do the rest, using the checks of `apply`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from cards.engine.actions import Action, Attack, Cast, Move, Play, Resolve, Target
from cards.engine.cards import Power
from cards.engine.combat import attack_dice, attack_objections
from cards.engine.events import Objection, Refusal, Refusals, refusal, worded
from cards.engine.game import apply, resolves_first
from cards.engine.hexes import Hex
from cards.engine.moving import MoveCheck
from cards.engine.passives import powers_of
from cards.engine.powers import unread, use_objections
from cards.engine.state import State
from cards.engine.targeting import last_target_objections, slots_of, target_pool
from cards.engine.timing import game_over
from cards.engine.words import kind_words

Thing = TypeVar("Thing")


class Judged(Mapping[Thing, Refusals]):
    """Things, each with its refusals. Those are put into words when they are looked up."""

    def __init__(self, found: Mapping[Thing, Sequence[Objection | Refusal]]) -> None:
        self._found = found

    def __getitem__(self, thing: Thing) -> Refusals:
        return worded(self._found[thing])

    def __iter__(self) -> Iterator[Thing]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def legal(self) -> list[Thing]:
        return [thing for thing, objections in self._found.items() if not objections]


class TargetChoice(NamedTuple):
    """One target to pick."""

    sort: str
    words: str
    optional: bool
    candidates: Mapping[Target, Refusals]
    """Each unit in play or hex of the board, with what is wrong with it as this target."""


@dataclass(frozen=True)
class PowerChoice:
    state: State
    unit: str
    power: Power
    objections: Sequence[Objection | Refusal]
    chosen: tuple[Target, ...] = ()
    mode_words: str = ""

    @cached_property
    def refusals(self) -> Refusals:
        """Why it can't be used, whatever the targets."""
        return worded(self.objections)

    @property
    def unread(self) -> bool:
        return self.power.program is None

    @property
    def modes(self) -> tuple[int, ...]:
        """If this is one of `by_mode`: the modes, from 1."""
        return self.power.modes

    @cached_property
    def by_mode(self) -> list["PowerChoice"]:
        """For "choose one": a choice for each way to choose. Those have the targets, not this."""
        return [
            replace(self, power=power, mode_words=self.power.mode_words(modes))
            for modes, power in self.power.by_mode.items()
        ]

    @cached_property
    def slots(self) -> list[TargetChoice]:
        """The targets to pick. What is legal for one can depend on the targets before it.

        Where an earlier one is not chosen yet, its candidate with the fewest refusals stands in.
        """
        slots: list[TargetChoice] = []
        earlier: tuple[Target, ...] = ()
        for index, slot in enumerate(() if self.power.offer else slots_of(self.power)):
            candidates = self.candidates(earlier)
            words = f"target {kind_words(slot.kind, self.state.stat_names)}"
            slots.append(TargetChoice(slot.kind.noun, words, slot.optional, candidates))
            likeliest = sorted(candidates, key=lambda each: len(candidates[each]))
            earlier += tuple([*self.chosen[index : index + 1], *likeliest, self.unit][:1])
        return slots

    def candidates(self, earlier: tuple[Target, ...]) -> Judged[Target]:
        """What could follow these targets, with what is wrong with each."""
        state, power = self.state, self.power
        pool = target_pool(state, slots_of(power)[len(earlier)].kind)
        unit = state.units[self.unit]
        return Judged(
            {each: last_target_objections(state, unit, power, (*earlier, each)) for each in pool}
        )

    def actions(self, earlier: tuple[Target, ...] = ()) -> Iterator[Action]:
        """Every legal way to use it."""
        if self.objections:
            return
        if self.power.offer:
            yield from (action for each in self.by_mode for action in each.actions())
            return
        remaining = slots_of(self.power)[len(earlier) :]
        if all(slot.optional for slot in remaining):
            verb = Cast if self.power.is_spell else Play
            yield verb(self.unit, self.power.name, earlier, modes=self.modes)
        if remaining:
            for target in self.candidates(earlier).legal():
                yield from self.actions((*earlier, target))


@dataclass(frozen=True)
class Choices:
    """All that a unit might try, each with its refusals. One with no refusals is legal."""

    state: State
    unit: str
    moves: Judged[Hex]
    attacks: Judged[str]
    spells: Sequence[PowerChoice]
    abilities: Sequence[PowerChoice]

    def actions(self, roll: int | None = None) -> Iterator[Action]:
        """Every legal action. Attacks carry `roll`, or else the lowest that the dice show."""
        yield from (Move(self.unit, to) for to in self.moves.legal())
        for target in self.attacks.legal():
            lowest = attack_dice(self.state, self.unit, target).totals[0]
            yield Attack(self.unit, target, lowest if roll is None else roll)
        for choice in (*self.spells, *self.abilities):
            yield from choice.actions()


class _AfterStack:
    """Some actions resolve the stack before they are judged. This resolves it once for them all."""

    def __init__(self, state: State) -> None:
        self.state = state

    def state_for(self, action: Action) -> tuple[State, Refusals]:
        """The state in which the action is judged, and any refusals that arise before that."""
        if resolves_first(self.state, action):
            return self._resolved
        return self.state, game_over(self.state)

    @cached_property
    def _resolved(self) -> tuple[State, Refusals]:
        outcome = apply(self.state, Resolve())
        if outcome.state.winner is not None:
            text = "The stack resolves first, and that ends the game."
            return self.state, (refusal(text, "game.win"),)
        return outcome.state, outcome.refusals


def choices(
    state: State, unit_id: str, chosen: Mapping[str, Sequence[Target]] | None = None
) -> Choices:
    """All that a unit might try. `chosen` has the targets picked so far, by spell or ability."""
    after_stack, unit = _AfterStack(state), state.units[unit_id]
    moving, barred = after_stack.state_for(Move(unit_id, unit.at))
    move_check = MoveCheck(moving, unit_id)
    moves = {to: barred or move_check.objections(to) for to in state.board}
    fighting, barred = after_stack.state_for(Attack(unit_id, unit_id, 0))
    others = (other.id for other in state.in_play() if other.id != unit_id)
    attacks = {other: barred or attack_objections(fighting, unit_id, other) for other in others}
    powers = [
        _power_choice(after_stack, unit_id, p, chosen or {}) for p in powers_of(state, unit_id)
    ]
    spells = [each for each in powers if each.power.is_spell]
    abilities = [each for each in powers if not each.power.is_spell]
    return Choices(state, unit_id, Judged(moves), Judged(attacks), spells, abilities)


def _power_choice(
    after_stack: _AfterStack, unit_id: str, power: Power, chosen: Mapping[str, Sequence[Target]]
) -> PowerChoice:
    state, barred = after_stack.state_for((Cast if power.is_spell else Play)(unit_id, power.name))
    unit = state.units[unit_id]
    found: list[Objection | Refusal] = [*use_objections(state, unit, power)]
    found += [] if power.program else [unread(unit, power)]
    return PowerChoice(state, unit_id, power, barred or found, tuple(chosen.get(power.name, ())))
