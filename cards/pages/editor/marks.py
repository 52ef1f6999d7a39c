"""Where in a card's text its problems lie."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from cards.language.problems import LINE_BREAK, Fix, Problem, offset_of
from cards.language.stat_names import StatNames

#: How many of a card's problems a page shows.
MAX_PROBLEMS = 50
_CONTEXT = 45
_UNKNOWN_NAMES = ("unknown-type", "unknown-terrain")


class Choice(NamedTuple):
    """A button that applies a fix: at `start` in the card's text, or by filling a box."""

    fix: Fix
    start: int
    value: str = ""


@dataclass(frozen=True)
class Pointer:
    """A problem, with the words that it points at. Offsets count characters from 0."""

    problem: Problem
    start: int = 0
    before: str = ""
    words: str = ""
    after: str = ""
    choices: tuple[Choice, ...] = ()
    box: str = ""
    """The field that its choices fill, if the text is not a card's."""


def pointers(text: str, problems: Iterable[Problem], stats: StatNames) -> list[Pointer]:
    """Errors first, then line by line, and on one line those with a fix first."""
    ranked = sorted(
        _names_once(_blanks_as_one(list(problems), stats)),
        key=lambda each: (each.level != "error", each.field != "text", each.line, not each.fix),
    )
    return [_pointer(text, problem) for problem in ranked[:MAX_PROBLEMS]]


def _names_once(problems: list[Problem]) -> list[Problem]:
    """A name that doesn't exist is both warned of and unread, and a page says that once."""
    unread = {each.line for each in problems if each.code == "unknown-name"}
    warned = [each for each in problems if each.line in unread and each.code in _UNKNOWN_NAMES]
    said = {each.line for each in warned}
    return [
        replace(each, message=f"{each.message} The line is unread.") if each in warned else each
        for each in problems
        if each.code != "unknown-name" or each.line not in said
    ]


def _blanks_as_one(problems: list[Problem], stats: StatNames) -> list[Problem]:
    """Every new card starts with seven blank stats, which would bury its other problems."""
    blanks = [each for each in problems if each.code == "missing-stat"]
    if len(blanks) < 2:
        return problems
    *labels, last = (stats[each.field] for each in blanks)
    together = replace(blanks[0], message=f"{', '.join(labels)} and {last} are blank.")
    return [*(each for each in problems if each not in blanks), together]


def _pointer(text: str, problem: Problem) -> Pointer:
    fixes = filter(None, problem.rewrites or [problem.fix])
    choices = tuple(Choice(fix, offset_of(text, fix.line, fix.column)) for fix in fixes)
    if problem.field != "text" or not problem.length:
        return Pointer(problem, choices=choices)
    start = offset_of(text, problem.line, problem.column)
    before = LINE_BREAK.split(text[:start])[-1]
    after = LINE_BREAK.split(text[start + problem.length :], maxsplit=1)[0]
    return Pointer(
        problem,
        start,
        "…" + before[-_CONTEXT:].split(" ", 1)[-1] if len(before) > _CONTEXT else before,
        text[start : start + problem.length],
        after[:_CONTEXT].rsplit(" ", 1)[0] + "…" if len(after) > _CONTEXT else after,
        choices,
    )


def underlined(text: str, found: list[Pointer]) -> list[tuple[str, str]]:
    """The whole text in runs, each with the level of the problem there, or with none."""
    levels = [""] * len(text)
    # Later marks overwrite earlier ones, so that a misspelt word shows inside an unread line.
    for each in sorted(found, key=lambda each: (each.problem.level != "unread", -len(each.words))):
        levels[each.start : each.start + len(each.words)] = [each.problem.level] * len(each.words)
    runs = groupby(zip(levels, text, strict=True), key=lambda pair: pair[0])
    return [(level, "".join(char for _, char in run)) for level, run in runs]
