"""One step while it is being played: the state so far, what has been said, what is still to ask."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cards.engine.actions import Answer
from cards.engine.cards import Power
from cards.engine.events import (
    Event,
    Happening,
    Objection,
    Question,
    QuestionKind,
    Refusal,
    Stopped,
    refusal,
    worded,
)
from cards.engine.hexes import Hex
from cards.engine.scope import Origin
from cards.engine.state import Resolving, State, Unit
from cards.engine.words import series
from cards.names import name_key

_ANSWERS_SHOWN = 12


class GameOver(Exception):
    """Ends a step because the game has been won. What the step has done so far stays done."""


class PendingTrigger(NamedTuple):
    """An ability that has been triggered. It goes on the stack once what triggered it is over."""

    rank: tuple[int, int]
    """Orders one unit's triggers: printed ones by line, then granted and delayed ones by age."""
    item: Resolving
    cause: str
    rules: tuple[str, ...]
    power: Power | None = None


class Table:
    """The step in progress. Everything that changes the game does so through this."""

    def __init__(self, state: State, answers: Iterable[Answer] = ()) -> None:
        self.state = state
        self.events: list[Event] = []
        self.happenings: list[Happening] = []
        self.worked: list[tuple[str, str]] = []
        self.answers = deque(answers)
        # The answers that were given on declaring what now resolves. These are used first.
        self.early_answers: deque[Answer] = deque()
        self.unasked: list[Answer] = []
        self.pending_triggers: list[PendingTrigger] = []
        # For each unit that may die at the next check: its killer, and whether it was an attack.
        self.dying: dict[str, tuple[str | None, bool]] = {}
        self.destroyed: set[str] = set()
        # The DMG of this step that has been dealt beyond its victims' Life.
        self.excess = 0
        # The names of the items resolved so far, and the serial number of the latest.
        self.resolved: list[str] = []
        self.resolution = 0
        # How many units have been put into play, which a loop must not do without end.
        self.new_units = 0
        # How many attacks that effects called for are waiting for their triggers to resolve.
        self.waiting_attacks = 0

    def say(self, text: str, *rules: str) -> None:
        self.events.append(Event(text, tuple(dict.fromkeys(rules)) if len(rules) > 1 else rules))

    def report(self, refusals: Iterable[Refusal | Objection]) -> None:
        """Say why part of an effect does nothing."""
        for text, rules in worded(refusals):
            self.say(text, *rules)

    def update(self, **values: Any) -> None:
        self.state = self.state.changed(**values)

    def put(self, *units: Unit) -> None:
        self.state = self.state.with_units(units)
        for unit in units:
            if unit.owner and unit.in_play and unit.player != (player := unit.controller):
                self.state = self.state.with_units([unit._replace(player=player)])
                self.say(f"Player {player} now controls {unit.name}.", "effect.control")

    def next_serial(self) -> int:
        self.update(serial=self.state.serial + 1)
        return self.state.serial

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
        """The step's next answer. With none that fits, the step stops: the engine never picks.

        It is the source's player who answers, unless `player` is given.
        """
        if len(answers) == 1:
            self.unasked.append(answers[0])
            return answers[0]
        source = self.state.units[origin.source]
        asked = f"{source.name}'s {origin.name}: {text}"
        player = player or source.player
        question = Question(asked, player, kind, tuple(answers), labels)
        rule = "effect.dice" if kind == "die" else "effect.choice"
        waiting = self.early_answers or self.answers
        while waiting and _matching(waiting[0], answers) is None:
            # A player may answer what had only one answer, and so wasn't asked.
            if (spare := _matching(waiting[0], self.unasked)) is None:
                break
            self.unasked.remove(spare)
            waiting.popleft()
            waiting = waiting or self.answers
        if not waiting:
            text = f"Player {player} has to answer {asked} {self._possible(question)}"
            raise Stopped("unknown", [refusal(text, rule, *rules)], question)
        given = waiting.popleft()
        answer = _matching(given, answers)
        if answer is None:
            text = f"{self.shown(given)} doesn't answer {asked} {self._possible(question)}"
            raise Stopped("illegal", [refusal(text, rule, *rules)], question)
        shown = answer if kind in ("direction", "option") else self.shown(answer)
        self.say(f"{asked} Player {player} answers {shown}.", rule, *rules)
        return answer

    def shown(self, answer: Answer) -> str:
        if isinstance(answer, bool):
            return "yes" if answer else "no"
        if isinstance(answer, Hex) or (isinstance(answer, str) and answer in self.state.units):
            return self.state.name(answer)
        return str(answer)

    def _possible(self, question: Question) -> str:
        answers = question.answers
        if question.kind == "die":
            return f"The answer is from {answers[0]} to {answers[-1]}."
        shown = [self.shown(answer) for answer in answers[:_ANSWERS_SHOWN]]
        more = [f"one of {len(answers) - len(shown)} more"] if len(answers) > len(shown) else []
        return f"The answer is {series(shown + more, 'or')}."

    def take_answers(self) -> tuple[Answer, ...]:
        """The step's remaining answers, to go with the spell or ability that it declares."""
        answers, self.answers = tuple(self.answers), deque()
        return answers

    def drop_unused(self, answers: deque[Answer]) -> None:
        if answers:
            unused = series([self.shown(answer) for answer in answers])
            self.say(f"Nothing asked for the choice of {unused}, which is left unused.")
            answers.clear()


def _matching(given: Answer, answers: Sequence[Answer]) -> Answer | None:
    # By type as well, since Python holds that True equals 1.
    alike = [answer for answer in answers if type(answer) is type(given)]
    if given in alike:
        return given
    spelt = (a for a in alike if isinstance(a, str) and name_key(a) == name_key(str(given)))
    return next(spelt, None)
