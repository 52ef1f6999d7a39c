"""The forward model: who may act, what they may do, and dice drawn from a seed.

The engine lets either player act at any moment. Here they take turns to: the active player acts
until they pass, the other may then answer with Instants, and once both have passed the game goes
on. A player with no Instant left isn't asked when nothing else could be played.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, NamedTuple, Self

from cards.engine.actions import (
    UNROLLED,
    Action,
    Answer,
    Attack,
    AttackStep,
    Cast,
    EndTurn,
    Move,
    Play,
    Resolve,
    ResolveOne,
)
from cards.engine.combat import attack_dice
from cards.engine.dice import Dice
from cards.engine.events import Question
from cards.engine.game import Outcome, apply
from cards.engine.listing import legal_actions
from cards.engine.odds import attack_odds
from cards.engine.passives import powers_of
from cards.engine.powers import power_for
from cards.engine.state import State
from cards.errors import BadInput


@dataclass(frozen=True, slots=True)
class Pass:
    """The player has nothing more to do at this stage."""


@dataclass(frozen=True, slots=True)
class Reply:
    answer: Answer


PASS = Pass()
Choice = Move | Attack | Cast | Play | Pass | Reply
Stage = Literal["move", "declare", "respond", "question"]


class Moment(NamedTuple):
    """All that a bot is shown. Until the attack step, no attack in it has its real roll."""

    state: State
    player: int
    stage: Stage
    question: Question | None = None
    step: Action | None = None
    """The step that asks the question, with the answers that it has had so far."""

    def legal_choices(self) -> Iterator[Choice]:
        if self.question:
            yield from map(Reply, self.question.answers)
            return
        for unit in self.state.in_play():
            if unit.player == self.player:
                yield from filter(self.allows, legal_actions(self.state, unit.id))
        yield PASS

    def allows(self, action: Move | Attack | Cast | Play) -> bool:
        """Whether this is the stage for an action of that sort."""
        if isinstance(action, Attack | Cast):
            return self.stage == "declare"
        if self.stage == "move":
            return True
        return isinstance(action, Play) and power_for(self.state, action).instant


def dice_asked(question: Question) -> Dice:
    """A question about dice lists their totals, which are enough to tell what they are."""
    lowest, highest = int(str(question.answers[0])), int(str(question.answers[-1]))
    return Dice(lowest, highest // lowest)


class Game:
    """A game in progress. `steps` replays it in the checker."""

    def __init__(self, state: State, seed: int | str, holder: int | None = None) -> None:
        """`holder` is asked first, even with nothing to play. By default, the active player."""
        self.seed = seed
        self.steps: list[Action] = []
        self.worked: set[tuple[str, str]] = set()
        """Each unit and line that has changed something as it resolved."""
        self.halted = ""
        """Why the engine gave no ruling on a step, which ends the game."""
        self._dice: dict[str, Random] = {}
        self._asking: tuple[Question, Action] | None = None
        # Each declared attack's real roll if it came with one, or else its place in `steps`.
        self._given = [each.roll for each in state.declared if isinstance(each, Attack)]
        self._unrolled: list[int] = []
        hidden = (_unseen(state, e) if isinstance(e, Attack) else e for e in state.declared)
        self.state = state.changed(declared=tuple(hidden))
        self._holder = holder or state.active
        self._moves_done = self._declarations_done = False

    def fork(self, seed: int | str) -> Self:
        """A copy that goes on from here with other dice."""
        other = copy(self)
        other.seed, other._dice, other.worked = seed, {}, set(self.worked)
        other.steps, other._given, other._unrolled = (
            [*self.steps],
            [*self._given],
            [*self._unrolled],
        )
        return other

    @property
    def is_over(self) -> bool:
        return self.state.winner is not None or bool(self.halted)

    @property
    def moment(self) -> Moment:
        if self._asking:
            return Moment(self.state, self._asking[0].player, "question", *self._asking)
        return Moment(self.state, self._holder, self._stage())

    def take(self, choice: Choice) -> None:
        """Play one of the moment's legal choices."""
        if isinstance(choice, Reply):
            if not self._asking:
                raise ValueError("Nothing has been asked.")
            step, self._asking = self._asking[1], None
            self._step(replace(step, choices=(*step.choices, choice.answer)))
        elif self._asking:
            raise ValueError("A question is waiting for its answer.")
        elif isinstance(choice, Pass):
            self._pass()
        else:
            self._step(_unseen(self.state, choice) if isinstance(choice, Attack) else choice)
        self._skip_idle_players()

    def _stage(self) -> Stage:
        state = self.state
        if self._holder != state.active or self._declarations_done:
            return "respond"
        if state.phase == "move" and not state.stack:
            return "declare" if self._moves_done else "move"
        return "declare" if state.phase == "declare" else "respond"

    def _skip_idle_players(self) -> None:
        while not (self._asking or self.is_over) and self._stage() == "respond":
            if self._has_instant(self._holder):
                return
            self._pass()

    def _has_instant(self, player: int) -> bool:
        state = self.state
        for unit in state.units.values():
            if unit.player == player and unit.in_play:
                for power in powers_of(state, unit.id) if state.defined else unit.card.powers:
                    if (
                        power.instant
                        and power.name not in unit.played
                        and unit.uses_left(power) != 0
                    ):
                        return True
        return False

    def _pass(self) -> None:
        state = self.state
        answerable = self._has_instant(3 - state.active)
        if self._holder == state.active:
            self._declarations_done |= self._stage() == "declare"
            if answerable:
                self._holder = 3 - state.active
                return
        self._holder = state.active
        if state.phase == "move" and not (state.stack or self._moves_done):
            self._moves_done = True
            return
        answerable = answerable or self._has_instant(state.active)
        if state.stack:
            self._step(ResolveOne() if answerable else Resolve())
        else:
            self.roll_attacks()
            self._step(AttackStep() if answerable and state.declared else EndTurn())

    def roll_attacks(self) -> None:
        """Declarations are closed, so each attack gets its real roll."""
        if not (self._given or self._unrolled):
            return
        state, declared = self.state, list(self.state.declared)
        for index, attack in enumerate(declared):
            if not isinstance(attack, Attack):
                continue
            if self._given:
                declared[index] = replace(attack, roll=self._given.pop(0))
                continue
            dice = state.options.dice
            if state.options.rolls_atk_dice:
                dice = attack_odds(state, attack.unit, attack.target).dice or dice
            roll = self._roll(attack.unit, dice)
            declared[index] = Attack(attack.unit, attack.target, roll, dice=attack.dice)
            step = self._unrolled.pop(0)
            self.steps[step] = Attack(attack.unit, attack.target, roll, choices=attack.choices)
        self.state = state.changed(declared=tuple(declared))

    def _roll(self, roller: str, dice: Dice) -> int:
        # Each unit has dice of its own, so two games that differ in one card keep the same luck.
        if (source := self._dice.get(roller)) is None:
            source = self._dice[roller] = Random(f"{self.seed}/{roller}")
        return sum(int(source.random() * dice.sides) + 1 for _ in range(dice.number))

    def _step(self, action: Action) -> None:
        try:
            outcome = apply(self.state, action)
            while outcome.question and outcome.question.kind == "die":
                roll = self._roll(f"player {outcome.question.player}", dice_asked(outcome.question))
                action = replace(action, choices=(*action.choices, roll))
                outcome = apply(self.state, action)
        except BadInput as fault:
            self.halted = str(fault)
            return
        if outcome.verdict == "illegal":
            raise ValueError(f"{action} is illegal: {outcome.refusals[0].text}")
        if outcome.question:
            self._asking = (outcome.question, action)
        elif outcome.verdict == "unknown":
            self.halted = outcome.refusals[0].text
        else:
            self._record(action, outcome)

    def _record(self, action: Action, outcome: Outcome) -> None:
        if isinstance(action, Attack):
            self._unrolled.append(len(self.steps))
        elif isinstance(action, EndTurn):
            self._moves_done = self._declarations_done = False
        self.steps.append(action)
        self.worked.update(outcome.worked)
        self.state, self._holder = outcome.state, outcome.state.active

    def steps_so_far(self) -> list[Action]:
        """`steps`, in which the attacks that still wait for the attack step have no roll."""
        return [
            replace(step, roll=UNROLLED)
            if isinstance(step, Attack) and at in self._unrolled
            else step
            for at, step in enumerate(self.steps)
        ]


def _unseen(state: State, attack: Attack) -> Attack:
    """The engine declares no attack without a roll, so the lowest stands in for the real one."""
    lowest = attack_dice(state, attack.unit, attack.target).number
    return Attack(attack.unit, attack.target, lowest, dice=attack.dice)
