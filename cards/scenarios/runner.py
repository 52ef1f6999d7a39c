"""Plays a scenario's steps and rules on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cards.edition import Edition
from cards.engine.caveats import caveats, has_unread_passive, reworded_rules
from cards.engine.events import Event, Question, Refusals, Verdict, cited
from cards.engine.game import Outcome, apply
from cards.engine.rules import PROVISIONAL
from cards.engine.state import State
from cards.errors import BadInput
from cards.scenarios.expectations import mismatches
from cards.scenarios.reading import Scenario, read_scenario
from cards.scenarios.results import state_result
from cards.scenarios.values import Within

MAX_EVENTS = 100_000


@dataclass(frozen=True)
class Ruling:
    scenario: Scenario
    outcomes: tuple[Outcome, ...]
    """One for each step tried. Only the last can be illegal or unknown."""

    @property
    def stop(self) -> Outcome | None:
        """The outcome of the step at which play stopped, if it did."""
        return self.outcomes[-1] if self.outcomes and self.outcomes[-1].verdict != "legal" else None

    @cached_property
    def verdict(self) -> Verdict:
        if has_unread_passive(self.state):
            return "unknown"
        return self.stop.verdict if self.stop else "legal"

    @property
    def step(self) -> int | None:
        """The step that the verdict is about. None if an unread passive caused it."""
        return len(self.outcomes) if self.stop and self.stop.verdict == self.verdict else None

    @property
    def states(self) -> list[State]:
        """The starting position, then the state after each legal step."""
        legal = (outcome.state for outcome in self.outcomes if outcome.verdict == "legal")
        return [self.scenario.start, *legal]

    @property
    def state(self) -> State:
        return self.outcomes[-1].state if self.outcomes else self.scenario.start

    @cached_property
    def notes(self) -> list[Event]:
        """What the ruling says before the first step: blank stats and unread text."""
        return caveats(self.scenario.start)

    @property
    def rewordings(self) -> list[Event]:
        """A note for each cited rule that the book words otherwise than the engine plays it.

        They are not among `events`, which a saved ruling keeps, since the book may change again.
        """
        reworded = self.scenario.reworded
        return reworded_rules(cited(e for _, e in self.events()), reworded) if reworded else []

    @property
    def refusals(self) -> Refusals:
        return self.stop.refusals if self.stop else ()

    @property
    def question(self) -> Question | None:
        return self.stop.question if self.stop else None

    def events(self) -> Iterator[tuple[int, Event]]:
        """Each event with its step's number: the notes at 0, and any refusals last."""
        yield from ((0, note) for note in self.notes)
        for number, outcome in enumerate(self.outcomes, 1):
            yield from ((number, event) for event in outcome.events)
            yield from ((number, Event(*refusal)) for refusal in outcome.refusals)

    @property
    def rules(self) -> list[str]:
        if self.verdict == "illegal":
            return cited(self.refusals)
        played = (event for outcome in self.outcomes for event in outcome.events)
        return cited([*self.notes, *played, *self.refusals])

    @property
    def provisional(self) -> list[str]:
        return self._still_open(self.rules)

    def _still_open(self, rules: list[str]) -> list[str]:
        return [r for r in rules if r in PROVISIONAL and r not in self.scenario.confirmed]

    @property
    def mismatches(self) -> list[str]:
        return list(self.as_dict()["mismatches"])

    def as_dict(self) -> dict[str, Any]:
        """The result, as `check_scenario --json` prints it."""
        rules, notes = self.rules, [(0, note) for note in self.rewordings]
        result = {
            "title": self.scenario.title,
            "verdict": self.verdict,
            "step": self.step,
            "rules": rules,
            "provisional": self._still_open(rules),
            "events": [
                {"step": step, "text": text, "rules": list(rules), "by_hand": by_hand}
                for step, (text, rules, by_hand) in [*notes, *self.events()]
            ],
            "refusals": [{"text": text, "rules": list(rules)} for text, rules in self.refusals],
            "question": self.question.as_dict() if self.question else None,
            **state_result(self.state),
        }
        return result | {"mismatches": list(mismatches(self.scenario.expect, result))}


def play(scenario: Scenario) -> Ruling:
    state, events = scenario.start, 0
    outcomes = []
    for number, action in enumerate(scenario.steps, 1):
        with Within(f"step {number}"):
            outcome = apply(state, action)
            events += len(outcome.events)
            if events > MAX_EVENTS:
                raise BadInput(f"The game has had more than {MAX_EVENTS:,} events, the limit.")
        outcomes.append(outcome)
        if outcome.verdict != "legal":
            break
        state = outcome.state
    return Ruling(scenario, tuple(outcomes))


def check(document: object, library: Edition | None = None) -> dict[str, Any]:
    """The result of a scenario given as keys and values."""
    return play(read_scenario(document, library)).as_dict()
