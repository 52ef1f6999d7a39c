"""Matches a grammar against a line in every possible way, so that a second meaning is noticed."""

from collections.abc import Mapping, Sequence
from typing import Any

from cards.language.budget import Budget, TooInvolved, line_budget
from cards.language.parsing.grammar import Grammar, Rule, State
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
            (token.word if token.word in grammar.words else "", *found)
            for token, found in zip(tokens, given, strict=True)
        ]
        self.signs.append(("",))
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

    def _match(self, category: str, start: int, depth: int, budget: Budget) -> list[Match]:
        if depth > MAX_DEPTH:
            raise TooInvolved
        matches = self.known[start][category] = []
        waiting: list[tuple[State, int, dict[str, Any]]]
        waiting = [(self.grammar.starts[category], start, {})]
        while waiting:
            state, position, arguments = waiting.pop()
            if position > self.furthest:
                self.furthest, self.stuck = position, [state]
            elif position == self.furthest > start:
                self.stuck.append(state)
            signs = self.signs[position]
            finished, after_word, slots = state.moves.get(signs) or self.grammar.moves(state, signs)
            for rule in finished:
                match = position, self._build(rule, arguments, start, position)
                # Building a meaning, and comparing it with another, grow with the phrase's length.
                rivals = sum(end == position for end, _ in matches)
                budget.spend(WORK_A_STEP + len(matches) // 4 + (position - start) * (1 + rivals))
                if match[1] is not None and match not in matches:
                    matches.append(match)
            if after_word:
                budget.spend(WORK_A_STEP)
                waiting.append((after_word, position + 1, arguments))
            for (inner, argument), following in slots:
                found = self.known[position].get(inner)
                if found is None:
                    found = self._match(inner, position, depth + 1, budget)
                budget.spend(WORK_A_STEP * (1 + len(found)))
                for end, meaning in found:
                    waiting.append((following, end, {**arguments, argument: meaning}))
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
