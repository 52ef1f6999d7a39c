"""Trying something out on the engine, with nobody to ask and no real dice."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from cards.engine.actions import Answer, Cast
from cards.engine.cards import Power
from cards.engine.costs import pay
from cards.engine.events import QuestionKind, Stopped
from cards.engine.listing import Targets
from cards.engine.powers import recheck_spell
from cards.engine.scope import Origin
from cards.engine.stack import resolve_all
from cards.engine.state import Resolving, State, Unit
from cards.engine.table import GameOver, Table
from cards.engine.targeting import origin_of
from cards.errors import BadInput

MOST_ANSWERS_TRIED = 6
# One hex is much like the next, and a die is known well enough by its low, middle and high.
_ANSWERS_TRIED = {"die": 3, "hex": 2}


class Trial(Table):
    """A step in which dice show their middle, and every question gets its first answer.

    `first` answers the first question instead, so that a bot can try each answer to it.
    """

    def __init__(self, state: State, first: Answer | None = None) -> None:
        super().__init__(state)
        self.first = first
        self.asked: tuple[QuestionKind, Sequence[Answer], int] | None = None

    def say(self, text: str, *rules: str) -> None:
        pass

    def ask(
        self,
        origin: Origin,
        text: str,
        kind: QuestionKind,
        answers: Sequence[Answer],
        *rules: str,
        player: int = 0,
        labels: tuple[str, ...] = (),
    ) -> Any:
        if len(answers) > 1 and not self.asked:
            self.asked = (kind, answers, player or self.state.units[origin.source].player)
            if self.first is not None:
                return self.first
        return usual_answer(kind, answers)

    def after(self, work: Callable[["Trial"], None]) -> State | None:
        """The state once the work is done and the stack is empty. None if it gets no ruling."""
        try:
            with suppress(GameOver):
                work(self)
                resolve_all(self)
        except (Stopped, BadInput):
            return None
        return self.state


def usual_answer(kind: QuestionKind, answers: Sequence[Answer]) -> Answer:
    return answers[len(answers) // 2 if kind == "die" else 0]


def spread(answers: Sequence[Answer], most: int) -> list[Answer]:
    """That many of the answers at most, taken evenly."""
    size = min(most, len(answers))
    return [answers[(2 * n + 1) * len(answers) // (2 * size)] for n in range(size)]


def tried(
    state: State, player: int, work: Callable[[Trial], None], score: Callable[[State], float]
) -> float | None:
    """The score after the work: over the dice it is the mean, and over a choice the best."""
    trial = Trial(state)
    if (after := trial.after(work)) is None:
        return None
    if not trial.asked:
        return score(after)
    kind, answers, chooser = trial.asked
    scores = [
        score(each)
        for answer in spread(answers, _ANSWERS_TRIED.get(kind, MOST_ANSWERS_TRIED))
        if (each := Trial(state, answer).after(work))
    ] or [score(after)]
    if kind == "die":
        return sum(scores) / len(scores)
    return max(scores) if chooser == player else min(scores)


def using(unit: Unit, way: Power, targets: Targets) -> Callable[[Trial], None]:
    """The work of using a spell or ability at once, cost and all."""

    def work(trial: Trial) -> None:
        item = Resolving(pay(trial, origin_of(unit, way, targets), way), way.effects)
        trial.update(stack=(*trial.state.stack, item))

    return work


def with_spells_cast(state: State) -> State:
    """The state once the spells that are declared have resolved. It leaves attacks unrolled."""
    if not (casts := [each for each in state.declared if isinstance(each, Cast)]):
        return state

    def work(trial: Trial) -> None:
        for cast in casts:
            recheck_spell(trial, state, cast)

    return Trial(state).after(work) or state
