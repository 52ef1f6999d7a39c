"""Warnings about a line that the rules settle, but perhaps not as its writer meant. It runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, get_args

from cards.language.flaws import Flaw, Rewrite
from cards.language.parsing.tokens import Span

Surprise = Literal[
    "measured-from", "lasts-the-game", "in-order", "left-play", "own-hex", "played", "too-little"
]
SURPRISES = frozenset(get_args(Surprise))

_found: ContextVar[list[Flaw]] = ContextVar("surprises")


@contextmanager
def noting_surprises() -> Iterator[list[Flaw]]:
    """Gathers what `warn` is told, for one line and the abilities that it quotes."""
    found: list[Flaw] = []
    token = _found.set(found)
    try:
        yield found
    finally:
        _found.reset(token)


def warn(code: Surprise, message: str, at: Span, rewrites: tuple[Rewrite, ...] = ()) -> None:
    """`rewrites` are the other things that may have been meant."""
    _found.get([]).append(Flaw("warning", code, message, at, rewrites=rewrites))
