"""A grammar is a set of phrases. Each is a pattern, and a function that says what it means.

In a pattern, `word` is that word, `gain~` is "gain" or "gains", `[a b]` is optional and `(a|b c)`
is a choice. `WHO` is any phrase of that category, and reaches the function as its argument `who`;
`WHO:host` names the argument. A function may also take `at`, the span of the whole phrase, and
`text`, its words as typed. It returns None to reject the match. No phrase starts with its own
category. Round brackets on a card are matched by `<` and `>`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

Builder = Callable[..., Any]
B = TypeVar("B", bound=Builder)

# Brackets with no others inside them are one piece, since the same ones are in many patterns.
_PIECE = re.compile(r"[\[(][^\[\]()]*[\])]|[\[\]()|]|[^\s\[\]()|]+")


class Slot(NamedTuple):
    category: str
    argument: str


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple["Pattern", ...]


Pattern = tuple[str | Slot | Choice, ...]


class Rule(NamedTuple):
    build: Builder
    wants_span: bool
    wants_text: bool


class NextParts(NamedTuple):
    """What can come next, part of the way through some phrases."""

    words: dict[str, "State"]
    slots: dict[Slot, "State"]
    finished: list[Rule]


Signs = str
"""What a token is: its word, and the categories with no phrases of their own that start at it.

They are joined by spaces, since a string is a quicker key than a tuple.
"""

Moves = tuple[list[Rule], "State | None", list[tuple[Slot, "State"]]]
"""The part of a NextParts that is open at one sort of token."""

NO_MOVES: Moves = [], None, []


class State:
    """The rest of each phrase that has matched so far. States are made as lines reach them."""

    def __init__(self) -> None:
        self.remainders: list[tuple[Pattern, Rule]] = []
        self.moves: dict[Signs, Moves] = {}

    @cached_property
    def next_parts(self) -> NextParts:
        next_parts = NextParts({}, {}, [])
        waiting = self.remainders[::-1]
        while waiting:
            pattern, rule = waiting.pop()
            if not pattern:
                next_parts.finished.append(rule)
            elif isinstance(first := pattern[0], Choice):
                waiting += [(option + pattern[1:], rule) for option in first.options[::-1]]
            elif isinstance(first, Slot):
                next_parts.slots.setdefault(first, State()).remainders.append((pattern[1:], rule))
            else:
                next_parts.words.setdefault(first, State()).remainders.append((pattern[1:], rule))
        return next_parts


class Grammar:
    def __init__(self) -> None:
        self._phrases: list[tuple[str, str, Rule]] = []
        self._words: set[str] = set()
        self._pieces: dict[str, str | Slot | Choice] = {}
        self._openers: dict[str, frozenset[str]] = {}
        self.needed_words: dict[str, frozenset[str]] = {}
        """For speed: categories that are tried only in a line with one of these words."""

    def phrase(self, category: str, *patterns: str) -> Callable[[B], B]:
        """Decorates the function that gives these patterns their meaning."""

        def register(build: B) -> B:
            if "starts" in vars(self):
                raise RuntimeError("Phrases must be added before the grammar is first used.")
            arguments = build.__code__.co_varnames[: build.__code__.co_argcount]
            rule = Rule(build, "at" in arguments, "text" in arguments)
            self._phrases += [(category, pattern, rule) for pattern in patterns]
            return build

        return register

    def table(self, category: str, meanings: Mapping[str, object]) -> None:
        """Phrases that always mean the same thing."""
        for pattern, meaning in meanings.items():
            self.phrase(category, pattern)(_constant(meaning))

    @cached_property
    def starts(self) -> dict[str, State]:
        """Each category's first state. Compiled on first use, to keep imports quick."""
        starts: defaultdict[str, State] = defaultdict(State)
        for category, pattern, rule in self._phrases:
            choice = self._compile(iter(_PIECE.findall(pattern)))
            starts[category].remainders.append(((choice,), rule))
        return starts

    @cached_property
    def words(self) -> set[str]:
        """Every word that some pattern spells out."""
        return self._words if self.starts else set()

    def openers(self, category: str) -> frozenset[str]:
        """The words, and the categories with no phrases of their own, that can start one."""
        if category not in self._openers:
            found = {category}
            if category in self.starts:
                next_parts = self.starts[category].next_parts
                found = set(next_parts.words).union(
                    *(self.openers(s.category) for s in next_parts.slots)
                )
            self._openers[category] = frozenset(found)
        return self._openers[category]

    def moves(self, state: State, signs: Signs) -> Moves:
        words, slots, finished = state.next_parts
        parts = signs.split(" ")
        fitting = [e for e in slots.items() if not self.openers(e[0].category).isdisjoint(parts)]
        moves = finished, words.get(parts[0]), fitting
        state.moves[signs] = moves if any(moves) else NO_MOVES
        return state.moves[signs]

    def _compile(self, pieces: Iterator[str], is_optional: bool = False) -> Choice:
        options: list[Pattern] = []
        parts: list[str | Slot | Choice] = []
        for piece in pieces:
            if known := self._pieces.get(piece):
                parts.append(known)
            elif piece in ("]", ")"):
                break
            elif piece == "|":
                options.append(tuple(parts))
                parts = []
            elif piece in ("[", "("):
                parts.append(self._compile(pieces, piece == "["))
            else:
                parts.append(self._pieces.setdefault(piece, self._leaf(piece)))
        return Choice((*options, tuple(parts), ()) if is_optional else (*options, tuple(parts)))

    def _leaf(self, piece: str) -> str | Slot | Choice:
        if piece[0] in "[(":
            return self._compile(iter(_PIECE.findall(piece[1:-1])), piece[0] == "[")
        if piece[0].isupper():
            category, _, argument = piece.partition(":")
            return Slot(category, argument or category.lower())
        if piece.endswith("~"):
            return Choice(((self._leaf(piece[:-1]),), (self._leaf(piece[:-1] + "s"),)))
        self._words.add(piece)
        return piece


def _constant(meaning: object) -> Builder:
    return lambda **_: meaning
