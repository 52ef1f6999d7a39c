"""Reads a search into a tree. What the keywords mean is in `keywords.py`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cards.errors import BadInput
from cards.folding import fold

MAX_LENGTH = 4_000
MAX_TERMS = 100
MAX_DEPTH = 12


class BadQuery(BadInput):
    """`start` and `end` are the offsets of the words at fault."""

    def __init__(self, reason: str, start: int, end: int) -> None:
        super().__init__(f"The search can't be read at character {start + 1}. {reason}")
        self.reason, self.start, self.end = reason, start, end


@dataclass(frozen=True, slots=True)
class Term:
    """`def>=12`, or bare words, which have no keyword and no operator."""

    keyword: str
    operator: str
    value: str
    start: int
    end: int

    def fault(self, reason: str) -> BadQuery:
        return BadQuery(reason, self.start, self.end)


@dataclass(frozen=True, slots=True)
class Not:
    part: "Node"


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Node", ...]


Node = Term | Not | AllOf | AnyOf


@dataclass(frozen=True, slots=True)
class _Mark:
    """A bracket, a minus or a joining word."""

    text: str
    start: int

    @property
    def meaning(self) -> str:
        return _JOINERS.get(self.text, self.text)

    def fault(self, reason: str) -> BadQuery:
        return BadQuery(reason, self.start, self.start + len(self.text))


_SPACE = re.compile(r"\s*")
_MARK = re.compile(
    r"[()]|[-–—−](?=\S)|(?:or|and|not|\|\|?|&&)(?=[\s()]|$)", re.IGNORECASE | re.ASCII
)
_JOINERS = {"|": "or", "||": "or", "&&": "and"}
# Spaces around a comparison are common ("def >= 12"). After a colon they mean a missing value.
_KEYWORD = re.compile(
    r"(?P<keyword>\w*)(?:(?::(?=[<>≥≤])|\s*)(?P<compare>[<>!=]=|=[<>]|[<>=≥≤≠])\s*|:)"
)
_QUOTED = re.compile(r'"(?P<plain>(?:\\.|[^"\\])*)"|[“„](?P<curly>[^“”"]*)[“”"]', re.DOTALL)
# Single quotes are for shells that eat double ones. An apostrophe inside a word opens nothing.
_SINGLE_QUOTED = re.compile(r"'(?P<single>.*?)'(?=[\s)]|$)")
_WORD = re.compile(r'[^\s()"“”„]+')
_SIGNS = {"==": "=", "=>": ">=", "=<": "<=", "≥": ">=", "≤": "<=", "≠": "!="}


def parse(query: str) -> Node | None:
    """The tree of a search, or None if it is blank."""
    limit = f"A search can have up to {MAX_LENGTH:,} characters"
    if len(query) > MAX_LENGTH:
        raise BadQuery(f"{limit}.", MAX_LENGTH, len(query))
    # The database is asked for the folded text, in which one character may have become eighteen.
    if len(fold(query)) > MAX_LENGTH:
        raise BadQuery(f"{limit}, and some of these stand for several.", 0, len(query))
    tokens = list(_tokens(query))
    terms = [token for token in tokens if isinstance(token, Term)]
    if len(terms) > MAX_TERMS:
        raise terms[MAX_TERMS].fault(f"A search can have up to {MAX_TERMS} terms.")
    return _Parser(tokens).whole() if tokens else None


def quote(value: str) -> str:
    """A value as it must be typed for `parse` to give it back."""
    if re.fullmatch(r"\w+", value) and not _MARK.match(value):
        return value
    return '"' + re.sub(r'(["\\])', r"\\\1", value) + '"'


def _tokens(query: str) -> Iterator[Term | _Mark]:
    at = 0
    while (space := _SPACE.match(query, at)) and (at := space.end()) < len(query):
        if mark := _MARK.match(query, at):
            word = mark.group().lower()
            yield _Mark(word if word.isascii() else "-", at)
            at = mark.end()
        else:
            term = _term(query, at)
            yield term
            at = term.end


def _term(query: str, start: int) -> Term:
    keyword, operator, at = "", "", start
    if head := _KEYWORD.match(query, start):
        keyword, operator, at = head["keyword"], head["compare"] or ":", head.end()
        if not keyword:
            raise BadQuery(f"“{operator}” needs a keyword before it, as in def>=12.", start, at)
    elif re.match(r"![^\s()]", query[start : start + 2]):
        keyword, operator, at = "name", "=", start + 1
    if quoted := _QUOTED.match(query, at) or _SINGLE_QUOTED.match(query, at):
        value, end = quoted[quoted.lastgroup or 0], quoted.end()
        value = re.sub(r'\\(["\\])', r"\1", value)
    elif word := _WORD.match(query, at):
        value, end = word.group(), word.end()
    elif query[at : at + 1] in ('"', "“", "”", "„"):
        raise BadQuery("This quotation mark is never closed.", at, len(query))
    else:
        raise BadQuery(f"“{keyword[:40]}{operator}” needs a value straight after it.", start, at)
    term = Term(keyword.lower(), _SIGNS.get(operator, operator), value, start, end)
    if not quoted and not keyword and not value.strip("-–—−"):
        raise term.fault("A minus goes straight before what it leaves out, as in -role:explorer.")
    return term


class _Parser:
    """`or` binds more loosely than terms side by side, and a minus most tightly."""

    def __init__(self, tokens: list[Term | _Mark]) -> None:
        self.tokens = tokens[::-1]

    def whole(self) -> Node:
        tree = self.alternatives(None, depth=0)
        if self.tokens:
            raise self.tokens[-1].fault("This bracket closes nothing.")
        return tree

    def next_is(self, *marks: str) -> bool:
        return any(isinstance(top, _Mark) and top.meaning in marks for top in self.tokens[-1:])

    def take(self, *marks: str) -> _Mark | None:
        token = self.tokens.pop() if self.next_is(*marks) else None
        return token if isinstance(token, _Mark) else None

    def alternatives(self, after: _Mark | None, depth: int) -> Node:
        parts = [self.sequence(after, depth)]
        while joiner := self.take("or"):
            parts.append(self.sequence(joiner, depth))
        return parts[0] if len(parts) == 1 else AnyOf(tuple(parts))

    def sequence(self, after: _Mark | None, depth: int) -> Node:
        parts = [self.single(after, depth)]
        while self.tokens and not self.next_is("or", ")"):
            parts.append(self.single(self.take("and"), depth))
        return parts[0] if len(parts) == 1 else AllOf(tuple(parts))

    def single(self, after: _Mark | None, depth: int) -> Node:
        if joiner := self.take("or", "and"):
            raise joiner.fault(f"“{joiner.text}” needs something to search for on each side.")
        if after and (not self.tokens or self.next_is(")")):
            raise after.fault(f"“{after.text}” needs something to search for after it.")
        token = self.tokens.pop()
        if isinstance(token, Term):
            return token
        if token.text == ")":
            raise token.fault("This bracket closes nothing.")
        if depth == MAX_DEPTH:
            raise token.fault(f"Brackets and minuses can be nested up to {MAX_DEPTH} deep.")
        if token.text != "(":
            return Not(self.single(token, depth + 1))
        inside = self.alternatives(token, depth + 1)
        if not self.take(")"):
            raise token.fault("This bracket is never closed.")
        return inside
