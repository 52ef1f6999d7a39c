"""The questions that the page puts to a player, one at a time, until a step is whole."""

import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cards.engine.actions import SpellTarget
from cards.engine.dice import Dice
from cards.engine.events import Question, Refusal, plain
from cards.engine.hexes import Hex
from cards.engine.state import State
from cards.errors import BadInput
from cards.lab.game import dice_asked
from cards.names import MAX_NAME

Choice = dict[str, Any]


@dataclass(frozen=True)
class Prompt:
    """A question, answered with a hex, a unit, a button, a number or a name. Any may be tried."""

    text: str
    hexes: list[Choice] = field(default_factory=list)
    units: list[Choice] = field(default_factory=list)
    buttons: list[Choice] = field(default_factory=list)
    number: dict[str, Any] | None = None
    odds: dict[str, Any] | None = None
    #: A box for a name: its `label`, and whether the page offers `cards` as it is typed.
    name: dict[str, Any] | None = None
    lines: list[str] = field(default_factory=list)

    def accepts(self, answer: Any) -> bool:
        if self.name and type(answer) is str:
            return 0 < len(answer.strip()) <= MAX_NAME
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
        if not (prompt.hexes or prompt.units or prompt.buttons or prompt.number or prompt.name):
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
    return {"answer": plain(answer), "label": label, "legal": not why, "why": why}


def among(state: State, text: str, candidates: Mapping[Any, Iterable[Refusal]]) -> Prompt:
    """A choice of hexes, units or spells, each with its refusals.

    A spell and a unit that has left play are not on the board, so they get buttons.
    """
    prompt = Prompt(text)
    for each, why in candidates.items():
        if isinstance(each, Hex):
            prompt.hexes.append(choice(each, "", why))
        elif isinstance(each, SpellTarget):
            prompt.buttons.append(choice(each, state.name(each), why))
        elif state.units[each].in_play:
            prompt.units.append(choice(each, state.name(each), why))
        else:
            fell = f"{state.name(each)} (fell at {state.name(state.place(each))})"
            prompt.buttons.append(choice(each, fell, why))
    return prompt


def options(text: str, labels: Mapping[Any, str]) -> Prompt:
    return Prompt(text, buttons=[choice(answer, label) for answer, label in labels.items()])


def number(text: str, label: str, low: int, high: int) -> Prompt:
    return Prompt(text, number={"label": label, "low": low, "high": high})


def named(text: str, label: str, likely: Iterable[str], cards: bool = False) -> Prompt:
    buttons = [choice(name, name) for name in likely]
    return Prompt(text, buttons=buttons, name={"label": label, "cards": cards})


def thrown(dice: Dice) -> int:
    return sum(secrets.randbelow(dice.sides) + 1 for _ in range(dice.number))


def roll(text: str, dice: Dice, odds: dict[str, Any] | None = None) -> Prompt:
    totals = {"label": f"Roll of {dice}", "low": dice.totals[0], "high": dice.totals[-1]}
    return Prompt(text, number=totals | {"random": thrown(dice)}, odds=odds)


def asking(state: State, question: Question) -> Prompt:
    """What an effect asks as it resolves."""
    text, answers = f"Player {question.player}: {question.text}", list(question.answers)
    if question.labels:
        # The buttons have the words, so the list of them in brackets is left out.
        short = re.sub(r" \(\d+ is .*\)\?$", "?", text)
        return options(short, dict(zip(answers, question.labels, strict=True)))
    if question.kind == "die":
        return roll(text, dice_asked(question))
    if question.kind == "number":
        totals = [answer for answer in answers if isinstance(answer, int)]
        return number(text, "Number", min(totals), max(totals))
    things = [each for each in answers if isinstance(each, Hex) or _is_unit(state, question, each)]
    prompt = among(state, text, dict.fromkeys(things, ()))
    others = (each for each in answers if each not in things)
    prompt.buttons.extend(choice(each, _label(question, each)) for each in others)
    return prompt


def _is_unit(state: State, question: Question, answer: object) -> bool:
    # A token that this very step makes is not in the state yet, so it gets a button.
    return question.kind == "unit" and answer in state.units


def _label(question: Question, answer: object) -> str:
    if answer is False and question.kind in ("unit", "hex"):
        return "None"
    if isinstance(answer, bool):
        return "Yes" if answer else "No"
    words = str(answer).replace("-", " ") if question.kind == "unit" else str(answer)
    return words[:1].upper() + words[1:]
