"""Words that fit the grammar but can't be run, and what to type in their place."""

from dataclasses import dataclass
from typing import NamedTuple

from cards.language.nodes import (
    Condition,
    Draft,
    Effect,
    Quantity,
    Ref,
)
from cards.language.parsing.tokens import Span
from cards.language.problems import Level


class Placeholder(Draft, Effect, Ref, Quantity, Condition):
    """A draft that can stand for an effect, a unit, an amount or a condition."""

    __slots__ = ()


class Rewrite(NamedTuple):
    """What to type in place of some words, so that the line has one of its possible meanings."""

    at: Span
    text: str


@dataclass(frozen=True, slots=True)
class Flaw(Placeholder):
    """Words that fit the grammar and still can't be run. `fix` is what to type in their place."""

    level: Level
    code: str
    message: str
    at: Span
    fix: str | None = None
    rewrites: tuple[Rewrite, ...] = ()


class Flawed(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


def ambiguity(message: str, at: Span, rewrites: tuple[Rewrite, ...] = ()) -> Flaw:
    """Words that could be meant in two ways, which leaves the line unread."""
    return Flaw("unread", "unclear", message, at, rewrites=rewrites)


def unclear(message: str, at: Span, rewrites: tuple[Rewrite, ...] = ()) -> Flawed:
    return Flawed(ambiguity(message, at, rewrites))
