"""Matches a grammar against a line in every possible way, so that a second meaning is noticed."""

from collections.abc import Mapping, Sequence
from typing import Any

from cards.language.budget import Budget, TooInvolved, line_budget
from cards.language.parsing.grammar import NO_MOVES, Grammar, Rule, State
from cards.language.parsing.tokens import Token

__all__ = ["MAX_TOKENS", "Match", "Parser", "TooInvolved"]

MAX_TOKENS = 300
MAX_DEPTH = 150
WORK_A_STEP = 3

Match = tuple[int, Any]
"""The index of the token after a phrase, and the phrase's meaning."""

Given = Sequence[Mapping[str, list[Match]]]
"""For each token, the matches that start there of categories with no phrases: numbers, names."""


class Parser:
    def __init__(self, grammar: Grammar, text: str, tokens: Sequence[Token], given: Given) -> None:
        self.grammar, self.text, self.tokens, self.given = grammar, text, tokens, given
        self.words = [*(token.word for token in tokens), ""]
        self.signs = [
            " ".join((token.word if token.word in grammar.words else "", *found))
            for token, found in zip(tokens, given, strict=True)
        ]
        self.signs.append("")
        needs = grammar.needed_words.items()
        idle: dict[str, list[Match]] = {c: [] for c, words in needs if words.isdisjoint(self.words)}
        self.known = [{**idle, **found} for found in given]
        self.furthest = 0
        """The first token that no phrase got past."""
        self.stuck: list[State] = []
        """The phrases that were under way there."""

    def meanings(self, category: str) -> list[Any]:
        """Each distinct meaning of the whole line."""
        self.stuck = [self.grammar.starts[category]]
        if not self.tokens:
            return []
        with line_budget() as budget:
            matches = self._match(category, 0, 0, budget)
        return [meaning for end, meaning in matches if end == len(self.tokens)]

    def longest(self, category: str, start: int) -> int:
        """Where the longest such phrase that begins at this token ends, or `start` if none does."""
        matches = self.known[start].get(category)
        if matches is None:
            with line_budget() as budget:
                matches = self._match(category, start, 0, budget)
        return max((end for end, _ in matches), default=start)

    def _match(self, category: str, start: int, depth: int, budget: Budget) -> list[Match]:
        if depth > MAX_DEPTH:
            raise TooInvolved
        known, all_signs = self.known, self.signs
        matches = known[start][category] = []
        waiting: list[tuple[State, int, dict[str, Any]]]
        waiting = [(self.grammar.starts[category], start, {})]
        while waiting:
            state, position, arguments = waiting.pop()
            # Most of a line's time is spent here, so a run of plain words is followed in place.
            while True:
                if position >= self.furthest:
                    if position > self.furthest:
                        self.furthest, self.stuck = position, [state]
                    elif position > start:
                        self.stuck.append(state)
                signs = all_signs[position]
                moves = state.moves.get(signs) or self.grammar.moves(state, signs)
                finished, after_word, slots = moves
                for rule in finished:
                    match = position, self._build(rule, arguments, start, position)
                    # Building a meaning, and comparing it with another, grow with its length.
                    work = WORK_A_STEP + position - start
                    if matches:
                        rivals = [end for end, _ in matches].count(position)
                        work += len(matches) // 4 + (position - start) * rivals
                    budget.spend(work)
                    if match[1] is not None and match not in matches:
                        matches.append(match)
                if not after_word:
                    break
                budget.left -= WORK_A_STEP
                if slots:
                    waiting.append((after_word, position + 1, arguments))
                    break
                state, position = after_word, position + 1
            for (inner, argument), following in slots:
                found = known[position].get(inner)
                if found is None:
                    found = self._match(inner, position, depth + 1, budget)
                budget.left -= WORK_A_STEP * (1 + len(found))
                for end, meaning in found:
                    # A phrase that is known to stop here, short of the furthest, tells nothing.
                    if end >= self.furthest or following.moves.get(all_signs[end]) is not NO_MOVES:
                        waiting.append((following, end, {**arguments, argument: meaning}))
        if budget.left < 0:
            raise TooInvolved
        return matches

    def _build(self, rule: Rule, arguments: dict[str, Any], start: int, end: int) -> Any:
        if not (rule.wants_span or rule.wants_text):
            return rule.build(**arguments)
        first, last = self.tokens[start].start, self.tokens[end - 1].end
        if rule.wants_span:
            arguments = {**arguments, "at": (first, last)}
        if rule.wants_text:
            arguments = {**arguments, "text": self.text[first:last]}
        return rule.build(**arguments)
