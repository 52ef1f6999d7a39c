"""The questions that the page puts to a player, one at a time, until a step is whole."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cards.engine.dice import Dice
from cards.engine.events import Question, Refusal
from cards.engine.hexes import Hex
from cards.engine.state import State
from cards.errors import BadInput

Choice = dict[str, Any]


@dataclass(frozen=True)
class Prompt:
    """A question, answered with a hex, a unit, a button or a number. Illegal ones can be tried."""

    text: str
    hexes: list[Choice] = field(default_factory=list)
    units: list[Choice] = field(default_factory=list)
    buttons: list[Choice] = field(default_factory=list)
    number: dict[str, Any] | None = None
    odds: dict[str, Any] | None = None

    def accepts(self, answer: Any) -> bool:
        if self.number and type(answer) is int:
            return bool(self.number["low"] <= answer <= self.number["high"])
        offered = (choice["answer"] for choice in (*self.hexes, *self.units, *self.buttons))
        return any(type(each) is type(answer) and each == answer for each in offered)


class Unanswered(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class Answers:
    """What the player has answered so far, handed out in the order asked."""

    def __init__(self, given: Iterable[Any]) -> None:
        self.left = list(given)

    def to(self, prompt: Prompt) -> Any:
        if not (prompt.hexes or prompt.units or prompt.buttons or prompt.number):
            raise BadInput(f"{prompt.text} There is nothing to choose from.")
        if not self.left:
            raise Unanswered(prompt)
        answer = self.left.pop(0)
        if prompt.accepts(answer):
            return answer
        if prompt.number:
            low, high = prompt.number["low"], prompt.number["high"]
            raise BadInput(f"Give a whole number from {low:,} to {high:,}.")
        raise BadInput("That is not one of the choices.")


def choice(answer: Any, label: str = "", refusals: Iterable[Refusal] = ()) -> Choice:
    why = " ".join(refusal.text for refusal in refusals)
    answer = list(answer) if isinstance(answer, Hex) else answer
    return {"answer": answer, "label": label, "legal": not why, "why": why}


def among(state: State, text: str, candidates: Mapping[Any, Iterable[Refusal]]) -> Prompt:
    """A choice of hexes or of units, each with its refusals."""
    hexes = [choice(each, "", why) for each, why in candidates.items() if isinstance(each, Hex)]
    units = [
        choice(each, state.name(each), why)
        for each, why in candidates.items()
        if not isinstance(each, Hex)
    ]
    return Prompt(text, hexes=hexes, units=units)


def options(text: str, labels: Mapping[Any, str]) -> Prompt:
    return Prompt(text, buttons=[choice(answer, label) for answer, label in labels.items()])


def number(text: str, label: str, low: int, high: int) -> Prompt:
    return Prompt(text, number={"label": label, "low": low, "high": high})


def roll(text: str, dice: Dice, odds: dict[str, Any] | None = None) -> Prompt:
    thrown = sum(secrets.randbelow(dice.sides) + 1 for _ in range(dice.number))
    totals = {"label": f"Roll of {dice}", "low": dice.totals[0], "high": dice.totals[-1]}
    return Prompt(text, number=totals | {"random": thrown}, odds=odds)


def asking(state: State, question: Question) -> Prompt:
    """What an effect asks as it resolves."""
    text, answers = f"Player {question.player}: {question.text}", list(question.answers)
    if question.kind in ("die", "number"):
        totals = [answer for answer in answers if isinstance(answer, int)]
        low, high = min(totals), max(totals)
        if question.kind == "number":
            return number(text, "Number", low, high)
        return roll(text, Dice(low, high // low))
    on_board = [
        each for each in answers if isinstance(each, Hex) or _is_unit(state, question, each)
    ]
    prompt = among(state, text, dict.fromkeys(on_board, ()))
    prompt.buttons.extend(choice(each, _label(each)) for each in answers if each not in on_board)
    return prompt


def _is_unit(state: State, question: Question, answer: object) -> bool:
    return question.kind == "unit" and answer in state.units


def _label(answer: object) -> str:
    if isinstance(answer, bool):
        return "Yes" if answer else "No"
    return str(answer)[:1].upper() + str(answer)[1:]
