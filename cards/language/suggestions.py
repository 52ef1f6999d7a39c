"""Offers an unread line the nearest wordings that run. Each is read before it is offered."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from cards.language.budget import TooInvolved
from cards.language.entries import Entry
from cards.language.line_errors import replacing
from cards.language.nearest_sentences import nearest_sentences
from cards.language.problems import MAX_QUOTED, Problem
from cards.language.reading import Reading
from cards.language.terminals import parser_for
from cards.language.understanding import understand
from cards.language.vocabulary import Vocabulary

MAX_OFFERED = 3
#: These two bound the parses that a keystroke pays for.
MAX_SHORTENINGS = 6
MAX_EXAMPLES = 4

_SENTENCE = re.compile(r"[^.\s][^.]*\.?[\"”]?")
_OPENING = re.compile(r"(?:when(?:ever)?|at|after|if|while|as long as)\b[^,]*, ", re.IGNORECASE)
_JOINT = re.compile(r",? (?:and|then|but|unless|if|that|until|for|with|when|as|except)\b|[,;]")


def with_suggestions(
    problems: Iterable[Problem], readings: Iterable[Reading], vocabulary: Vocabulary
) -> list[Problem]:
    """Each problem about words of these readings that aren't understood gains its rewrites.

    Finding them costs several times what reading the line does, so ask only for problems to show.
    """
    entries = {problem: each.entry for each in readings for problem in awaiting_suggestions(each)}
    return [
        _offering(each, entries[each], vocabulary) if each in entries else each for each in problems
    ]


def awaiting_suggestions(reading: Reading) -> list[Problem]:
    problems = reading.problems if len(reading.entry.effect) <= MAX_QUOTED else ()
    return [each for each in problems if each.code == "unknown-words" and not each.fix]


def _offering(problem: Problem, entry: Entry, vocabulary: Vocabulary) -> Problem:
    whole = (0, len(entry.effect))
    fixes = (replacing(entry, whole, each) for each in suggestions(entry, vocabulary))
    return problem.offering(filter(None, fixes))


@lru_cache(maxsize=4096)
def suggestions(entry: Entry, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Whole effects that run on this line: its own words with fewer, then the guide's."""
    text = entry.effect
    lost_at = _lost_at(text, vocabulary)
    sentence = next((each for each in _SENTENCE.finditer(text) if each.end() > lost_at), None)
    if sentence is None:
        return ()
    before, after = text[: sentence.start()], text[sentence.end() :]

    def runs(effect: str) -> bool:
        # Most of these fail, and parsing alone is far quicker than finding out why.
        if _lost_at(effect, vocabulary) <= len(effect):
            return False
        return understand(replace(entry, effect=effect), vocabulary).program is not None

    shorter = (f"{before}{each}{after}".strip() for each in _shortenings(sentence[0], vocabulary))
    found = list(islice(filter(runs, islice(shorter, MAX_SHORTENINGS)), 1))
    # Of a trigger or condition and what follows it, the part that was understood is kept.
    opening = _OPENING.match(text, sentence.start())
    if opening and opening.end() <= lost_at:
        before = text[: opening.end()]
    elif opening:
        triggers = nearest_sentences(opening[0], vocabulary, openings=True)[: MAX_OFFERED - 1]
        found += filter(runs, (before + each + text[opening.end() :] for each in triggers))
        if found:
            return tuple(dict.fromkeys(found))
    lost = text[len(before) : sentence.end()]
    for example in nearest_sentences(lost, vocabulary)[:MAX_EXAMPLES]:
        first = example[0].lower() if before.endswith(", ") else example[0].upper()
        effect = before + first + example[1:]
        found += islice(filter(runs, dict.fromkeys([effect + after, effect])), 1)
        if len(set(found)) == MAX_OFFERED:
            break
    return tuple(dict.fromkeys(found))


def _lost_at(text: str, vocabulary: Vocabulary) -> int:
    """Where the reading stops. It is past the end if the words all fit the grammar."""
    try:
        parser = parser_for(text, vocabulary)
        if parser.meanings("TEXT"):
            return len(text) + 1
    except TooInvolved:
        return len(text)
    return parser.tokens[min(parser.furthest, len(parser.tokens) - 1)].start if parser.tokens else 0


def _shortenings(sentence: str, vocabulary: Vocabulary) -> Iterator[str]:
    """The sentence without the lost word, without the lost clause or ending, and not at all."""
    lost_at = _lost_at(sentence, vocabulary)
    if (word := re.compile(r"[A-Za-z]+ ").match(sentence, lost_at)) and lost_at:
        yield sentence[:lost_at] + sentence[word.end() :]
    if lost_at and (comma := sentence.find(",", lost_at + 1)) > 0:
        yield sentence[:lost_at].rstrip() + sentence[comma:]
    joints = [each.start() for each in _JOINT.finditer(sentence) if each.start() <= lost_at]
    yield from (sentence[:end] + "." for end in joints[:-4:-1])
    yield ""
