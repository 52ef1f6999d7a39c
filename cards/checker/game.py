"""A scenario played step by step, with the state before and after each.

Every click sends the whole scenario. The steps that it shares with a recent one are not played
again, so a click costs the same two hundred steps into a game as at its start.
"""

import json
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from cards.checker.recent_games import RecentGames, added_bytes
from cards.checker.unfit_steps import describe_unfit, missing_unit
from cards.edition import Edition
from cards.engine.actions import Action, Cast, Play
from cards.engine.caveats import caveats, has_unread_passive
from cards.engine.events import Event, Happening, Question, Refusal
from cards.engine.game import apply
from cards.engine.narration import describe_action
from cards.engine.powers import named_power
from cards.engine.state import State
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.rulings.pins import Document
from cards.scenarios.reading import MAX_STEPS, read_scenario
from cards.scenarios.runner import MAX_EVENTS
from cards.scenarios.steps import ASK, read_step

# Roughly what a step, an event and a unit of the starting position take, beside their text.
_STEP_BYTES, _EVENT_BYTES, _UNIT_BYTES = 500, 250, 2_000

_recent: RecentGames["PlayedStep"] = RecentGames()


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
    happenings: tuple[Happening, ...] = ()
    size: int = _STEP_BYTES
    """Roughly the bytes that keeping it takes."""

    @property
    def unread_use(self) -> Cast | Play | None:
        """The action, if it got no ruling because its spell or ability is unread."""
        if self.verdict != "unknown" or self.question or not isinstance(self.action, Cast | Play):
            return None
        power = named_power(self.before, self.action.unit, self.action.name)
        return self.action if power.program is None else None


class Game:
    """BadInput if the starting position can't exist. A faulty step only stops the play."""

    def __init__(self, scenario: Document, edition: Edition) -> None:
        self.scenario, self.edition = scenario, edition
        self.written: list[Any] = _steps_of(scenario)
        opening: Document = scenario | {"steps": []}
        read = read_scenario(opening, edition, stored=True)
        self.start, self.with_own_cards = read.start, read.edition or edition
        self.notes = caveats(self.start)
        cards = (*(unit.card.record for unit in self.start.units.values()), *self._brought_in())
        text = json.dumps(opening, sort_keys=True)
        #: The steps that were tried: all are legal but perhaps the last.
        self.steps = self._played(
            (text, cards, edition.vocabulary, self.start.options),
            len(text) + sum(_UNIT_BYTES + len(card.text) for card in cards),
        )

    def state(self, at: int) -> State:
        """The state after `at` steps."""
        return self.steps[at - 1].after if at else self.start

    def stopped_at(self, at: int) -> PlayedStep | None:
        """Step number `at`, if play stopped there."""
        return self.steps[at - 1] if at and self.steps[at - 1].verdict != "legal" else None

    def verdict(self, at: int) -> str:
        verdict = self.steps[at - 1].verdict if at else "legal"
        return "unknown" if verdict != "broken" and has_unread_passive(self.state(at)) else verdict

    def needs_new_roll(self, index: int) -> bool:
        """Whether a step's only fault is a roll that the dice can't show, as after they change."""
        step, state = self.written[index], self.state(index)
        if self.steps[index].verdict != "broken" or not isinstance(step, dict):
            return False
        return self.attempt(state, step | {"roll": ASK}).verdict != "broken"

    def attempt(self, state: State, written: Any) -> PlayedStep:
        text = json.dumps(written, sort_keys=True)
        try:
            action = read_step(written, self.start, self.with_own_cards)
            outcome = apply(state, action)
        except BadInput as fault:
            refusal = Refusal(missing_unit(written, self.scenario, state) or str(fault), ())
            words = describe_unfit(written, self.scenario, state)
            return PlayedStep(text, words, "broken", state, state, None, (), (refusal,))
        words, after = describe_action(state, action), outcome.state
        size = _STEP_BYTES + len(text) + added_bytes(state, after)
        size += sum(_EVENT_BYTES + len(event.text) for event in outcome.events)
        results = (outcome.events, outcome.refusals, outcome.question, outcome.happenings, size)
        return PlayedStep(text, words, outcome.verdict, state, after, action, *results)

    def describe(self, state: State, written: Any) -> str:
        try:
            return describe_action(state, read_step(written, self.start, self.with_own_cards))
        except BadInput:
            return describe_unfit(written, self.scenario, state)

    def _brought_in(self) -> list[CardRecord]:
        """The cards of the referee's steps. If one changes, the steps are played again."""
        names = {step.get("card") for step in self.written if _names_a_card(step)}
        return [card for name in sorted(names) if (card := self.with_own_cards.cards.find(name))]

    def _played(self, key: Hashable, key_size: int) -> tuple[PlayedStep, ...]:
        known = _recent.steps(key)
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
        # If this game is only the start of the remembered one, keep the longer one.
        _recent.keep(key, key_size, known or steps)
        return tuple(steps)


def _names_a_card(step: Any) -> bool:
    return isinstance(step, dict) and isinstance(step.get("card"), str)


def _steps_of(scenario: Document) -> list[Any]:
    steps = scenario.get("steps") or []
    if not isinstance(steps, list) or len(steps) > MAX_STEPS:
        raise BadInput(f"A scenario's steps are a list of at most {MAX_STEPS:,}.")
    return steps
