"""A scenario played step by step, with the state before and after each.

Every click sends the whole scenario. The steps that it shares with a recent one are not played
again, so a click costs the same two hundred steps into a game as at its start.
"""

import json
import threading
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from cards.edition import Edition
from cards.engine.actions import Action
from cards.engine.caveats import caveats, has_unread_passive
from cards.engine.events import Event, Question, Refusal
from cards.engine.game import apply
from cards.engine.narration import describe_action
from cards.engine.state import State
from cards.errors import BadInput
from cards.rulings.pins import Document
from cards.scenarios.reading import MAX_STEPS, read_scenario
from cards.scenarios.runner import MAX_EVENTS
from cards.scenarios.steps import read_step

REMEMBERED_GAMES = 48
_NO_LONGER_FITS = "A step that no longer fits"

_recent: OrderedDict[Hashable, tuple["PlayedStep", ...]] = OrderedDict()
_lock = threading.Lock()


@dataclass(frozen=True, slots=True)
class PlayedStep:
    """`verdict` is the engine's, or "broken" if the step names something that doesn't exist."""

    written: str
    text: str
    verdict: str
    before: State
    after: State
    action: Action | None = None
    events: tuple[Event, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    question: Question | None = None


class Game:
    """BadInput if the starting position can't exist. A faulty step only stops the play."""

    def __init__(self, scenario: Document, edition: Edition) -> None:
        self.scenario, self.edition = scenario, edition
        self.written: list[Any] = _steps_of(scenario)
        opening: Document = scenario | {"steps": []}
        self.start = read_scenario(opening, edition).start
        self.notes = caveats(self.start)
        cards = tuple(unit.card.record for unit in self.start.units.values())
        #: The steps that were tried: all are legal but perhaps the last.
        self.steps = self._played(
            (json.dumps(opening, sort_keys=True), cards, edition.vocabulary, self.start.options)
        )

    def state(self, at: int) -> State:
        """The state after `at` steps."""
        return self.steps[at - 1].after if at else self.start

    def stopped_at(self, at: int) -> PlayedStep | None:
        """Step number `at`, if play stopped there."""
        return self.steps[at - 1] if at and self.steps[at - 1].verdict != "legal" else None

    def verdict(self, at: int) -> str:
        verdict = self.steps[at - 1].verdict if at else "legal"
        return "unknown" if verdict != "broken" and has_unread_passive(self.start) else verdict

    def attempt(self, state: State, written: Any) -> PlayedStep:
        text = json.dumps(written, sort_keys=True)
        try:
            action = read_step(written, self.start)
            outcome = apply(state, action)
        except BadInput as fault:
            refusal = Refusal(str(fault), ())
            return PlayedStep(text, _NO_LONGER_FITS, "broken", state, state, None, (), (refusal,))
        results = (outcome.events, outcome.refusals, outcome.question)
        words = describe_action(state, action)
        return PlayedStep(text, words, outcome.verdict, state, outcome.state, action, *results)

    def describe(self, state: State, written: Any) -> str:
        try:
            return describe_action(state, read_step(written, self.start))
        except BadInput:
            return _NO_LONGER_FITS

    def _played(self, key: Hashable) -> tuple[PlayedStep, ...]:
        with _lock:
            known = _recent.get(key, ())
        steps: list[PlayedStep] = []
        events = 0
        for number, written in enumerate(self.written):
            if number < len(known) and known[number].written == json.dumps(written, sort_keys=True):
                steps.append(known[number])
            else:
                known = ()
                steps.append(self.attempt(steps[-1].after if steps else self.start, written))
            if (events := events + len(steps[-1].events)) > MAX_EVENTS:
                raise BadInput(f"The game has had more than {MAX_EVENTS:,} events, the limit.")
            if steps[-1].verdict != "legal":
                break
        with _lock:
            # If this game is only the start of the remembered one, keep the longer one.
            _recent[key] = known or tuple(steps)
            _recent.move_to_end(key)
            if len(_recent) > REMEMBERED_GAMES:
                _recent.popitem(last=False)
        return tuple(steps)


def _steps_of(scenario: Document) -> list[Any]:
    steps = scenario.get("steps") or []
    if not isinstance(steps, list) or len(steps) > MAX_STEPS:
        raise BadInput(f"A scenario's steps are a list of at most {MAX_STEPS:,}.")
    return steps
