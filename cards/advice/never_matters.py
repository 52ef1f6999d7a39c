"""Runs each check on each line of a card, and tries its rewrites until one mends the line."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from cards.advice import durations, occasions, options, riders
from cards.advice.lines import Finding, Line
from cards.edition import Edition
from cards.language.line_errors import replacing
from cards.language.problems import Fix, Problem, quoted_words
from cards.language.record import MAX_TEXT, CardRecord
from cards.language.understanding import read_card, understand
from cards.language.vocabulary import Vocabulary

#: A check looks at every line of the card, so a card with more than this many is left unchecked.
MAX_LINES = 40
MAX_REWRITES = 8

CHECKS: list[Callable[[Line], Iterator[Finding]]] = [
    durations.over_too_soon,
    durations.never_set_off,
    durations.fewer_times,
    occasions.in_the_wrong_turn,
    occasions.enemy_has_not_moved,
    occasions.never_enters,
    riders.without_permission,
    riders.own_rider_targeted,
    riders.wasted_on_a_rider,
    options.stopped_by_armor,
    options.needless_under_options,
    options.after_the_game,
]


def never_matters(record: CardRecord, edition: Edition) -> Iterator[Problem]:
    """At most one warning of each kind for a line."""
    if not record.is_unit:
        return
    readings = read_card(record.text, edition.vocabulary) if len(record.text) <= MAX_TEXT else ()
    card = tuple((each.entry, each.program) for each in readings if each.program)
    for entry, program in card if len(card) <= MAX_LINES else ():
        line = Line(entry, program, record, card, edition.options, edition.vocabulary)
        findings = _findings(line)
        for finding in {each.code: each for each in reversed(findings)}.values():
            fix = _fix(finding, len(findings), line, edition.vocabulary)
            words = re.search(finding.words, entry.effect, re.IGNORECASE)
            row, column, length = entry.locate(*words.span() if words else (0, len(entry.effect)))
            yield Problem("warning", finding.code, row, column, finding.message, fix, length)


def _findings(line: Line) -> list[Finding]:
    found = [
        (each, [one for check in CHECKS for one in check(each)]) for each in line.with_quoted()
    ]
    # "Whenever this unit attacks or is attacked, …" matters if it does so after either trigger.
    fine = [each.program.effects for each, findings in found if not findings]
    return [one for each, findings in found for one in findings if each.program.effects not in fine]


def _fix(finding: Finding, count: int, line: Line, vocabulary: Vocabulary) -> Fix | None:
    """The rewrite that leaves the line understood and with the fewest findings."""
    text, best = line.entry.effect, None
    for (start, end), words in islice(finding.rewrites, MAX_REWRITES):
        reading = understand(
            replace(line.entry, effect=text[:start] + words + text[end:]), vocabulary
        )
        fix = replacing(line.entry, (start, end), words)
        if fix is None or reading.program is None or reading.problems:
            continue
        left = len(_findings(replace(line, entry=reading.entry, program=reading.program)))
        if left < count:
            added = f"Add {quoted_words(words.lstrip('., '), 80)}"
            best, count = replace(fix, label=added) if start == end else fix, left
        if not left:
            break
    return best
