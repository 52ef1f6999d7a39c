"""Offers an unread line the nearest wordings that run. Each is read before it is offered."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from cards.language.budget import TooInvolved
from cards.language.entries import Entry
from cards.language.lacking import lack_in
from cards.language.line_errors import replacing
from cards.language.mechanics import GRAMMAR
from cards.language.nodes import Program
from cards.language.parsing.tokens import Span
from cards.language.problems import MAX_QUOTED, Problem, quoted_words
from cards.language.reading import Reading
from cards.language.resolving.ambiguities import NOT_AN_AURA
from cards.language.resolving.stock_rewrites import regroupings
from cards.language.suggesting import cuts
from cards.language.suggesting.auras import as_passive
from cards.language.suggesting.gist import left_out_of
from cards.language.suggesting.loose_words import tightened
from cards.language.suggesting.nearest_sentences import nearest_example, nearest_sentences
from cards.language.suggesting.plain_sentences import plain_sentences
from cards.language.terminals import parser_for
from cards.language.understanding import understand
from cards.language.vocabulary import Vocabulary
from cards.language.wording.english import listed

MAX_OFFERED = 2
#: How many rewordings of one sentence are read.
MAX_TRIED = 6

_UNKNOWN = ("unknown-words", "unknown-status", "unknown-name")
_SENTENCE = re.compile(r"[^.\s][^.]*\.?[\"”]?")
_ENDS_WITH_A_CONDITION = re.compile(r" (?:and|then|but) [^.]* if [^.,]+\.?$")
_MOVING = re.compile(
    r"([A-Za-z]+) (?:target|each|all|an?|this|the|it)\b[^.]*? (?:[0-9]+|one|two|three) "
    r"hex(?:es)?\b(?: (away|back|toward|closer))?"
)
_OPENING = re.compile(r"(?:when(?:ever)?|at|after|if|while|as long as)\b[^,]*, ", re.IGNORECASE)


class Suggestion(NamedTuple):
    effect: str
    note: str = ""
    """What it leaves out of the line."""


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
    return [
        each
        for each in problems
        if (each.code in _UNKNOWN and not each.fix) or each.brief == NOT_AN_AURA
    ]


def _offering(problem: Problem, entry: Entry, vocabulary: Vocabulary) -> Problem:
    if problem.brief == NOT_AN_AURA:
        passive = as_passive(entry, vocabulary)
        plain = replace(problem, message=problem.brief, fix=passive)
        return plain.offering([passive, *problem.rewrites]) if passive else problem
    found, hint = _help(entry, vocabulary, problem.code != "unknown-words")
    fixes = (
        replace(fix, note=note)
        for effect, note in found
        if (fix := replacing(entry, (0, len(entry.effect)), effect))
    )
    return replace(problem, message=f"{problem.message} {hint}".rstrip()).offering(fixes)


@lru_cache(maxsize=4096)
def _help(entry: Entry, vocabulary: Vocabulary, lacks_a_name: bool) -> tuple[list[Suggestion], str]:
    """Whole effects that run on this line, and where to look if none of them says all of it."""
    with suppress(TooInvolved):
        search = _Search(replace(entry, effect=tightened(entry.effect)), vocabulary)
        if search.text != entry.effect and search.is_whole:
            return search.as_it_stands(), ""
        if sentence := search.lost_sentence():
            lost = search.text[slice(*sentence)]
            # No other words can say what the engine has no way to do.
            lacks = bool(lack_in(lost))
            found = [] if lacks else search.rewordings(sentence)
            # A status or a name is the point of its sentence.
            if found := [each for each in found if not (lacks_a_name and each.note)]:
                return found, ""
            hint = "" if lacks or lacks_a_name else _guide_hint(lost, vocabulary)
            return search.parts(sentence), hint
    return [], ""


def _guide_hint(lost: str, vocabulary: Vocabulary) -> str:
    near = nearest_example(lost, vocabulary)
    if near is None:
        return ""
    example = quoted_words(near.text, MAX_QUOTED)
    return f"The phrase guide has other lines under “{near.topic}”, such as {example}"


class _Search:
    def __init__(self, entry: Entry, vocabulary: Vocabulary) -> None:
        self.entry, self.text, self.vocabulary = entry, entry.effect, vocabulary
        self.parser = parser_for(self.text, vocabulary)
        self.is_whole = bool(self.parser.meanings("TEXT"))
        tokens = self.parser.tokens
        self.lost_at = tokens[min(self.parser.furthest, len(tokens) - 1)].start if tokens else 0

    def lost_sentence(self) -> Span | None:
        spans = (each.span() for each in _SENTENCE.finditer(self.text))
        return next((each for each in spans if each[1] > self.lost_at), None)

    def as_it_stands(self) -> list[Suggestion]:
        """The text, which fits the grammar; or each reading of it, if it has a doubt."""
        if whole := self._running([Suggestion(self.text)], 1):
            return whole
        bare = replace(self.entry, line=1, pieces=((0, 1, 1),))
        problems = understand(bare, self.vocabulary).problems
        if any(each.brief == NOT_AN_AURA for each in problems):
            return [Suggestion(self.text, "You then choose whether it holds all the time")]
        fixes = (fix for each in problems if each.level == "unread" for fix in each.rewrites)
        return self._running((Suggestion(fix.apply(self.text)) for fix in fixes), MAX_TRIED)

    def rewordings(self, sentence: Span) -> list[Suggestion]:
        return self._running(islice(self._reworded(sentence), MAX_TRIED), MAX_OFFERED)

    def parts(self, sentence: Span) -> list[Suggestion]:
        return self._running(self._shortened(sentence), 1)

    def _running(self, tried: Iterable[Suggestion], most: int) -> list[Suggestion]:
        """The first few that run, and that differ in what they do."""
        found: dict[Program, Suggestion] = {}
        for each in tried:
            # Most of these fail, and parsing alone is far quicker than finding out why.
            if parser_for(each.effect, self.vocabulary, own_name=self.entry.name).meanings("TEXT"):
                entry = replace(self.entry, effect=each.effect)
                if program := understand(entry, self.vocabulary).program:
                    found.setdefault(program, each)
            if len(found) == most:
                break
        return list(found.values())

    def _shortened(self, sentence: Span) -> Iterator[Suggestion]:
        for cut in cuts.clauses(self.parser, sentence):
            left_out = quoted_words(self.text[slice(*cut)].strip(",;. "))
            note = f"Only a part of the line: it leaves out {left_out}"
            yield Suggestion(cuts.without(self.text, cut), note)

    def _reworded(self, sentence: Span) -> Iterator[Suggestion]:
        """Those that differ least from the line come first."""
        text, vocabulary = self.text, self.vocabulary
        found = []
        if cut := cuts.idle_word(self.parser, sentence):
            note = f"Leaves out {quoted_words(text[slice(*cut)])}"
            found.append(Suggestion(cuts.without(text, cut), note))
        before, after = text[: sentence[0]], text[sentence[1] :]
        found += self._with_a_known_verb()
        if _ENDS_WITH_A_CONDITION.search(text, *sentence):
            found += (
                Suggestion(before + each + after) for each in regroupings(text[slice(*sentence)])
            )
        # Of a trigger or condition and what follows it, the part that was understood is kept.
        opening = _OPENING.match(text, sentence[0])
        if opening and opening.end() > self.lost_at:
            triggers = nearest_sentences(opening[0], vocabulary, openings=True)
            found += self._in_place_of(opening.span(), triggers)
        at = opening.end() if opening and opening.end() <= self.lost_at else sentence[0]
        lost, has_range = text[at : sentence[1]], self.entry.range is not None
        others = [
            *plain_sentences(lost, vocabulary, has_range),
            *nearest_sentences(lost, vocabulary),
        ]
        found += self._in_place_of((at, sentence[1]), others)
        return iter(sorted(found, key=lambda each: each.note.count("“")))

    def _with_a_known_verb(self) -> Iterator[Suggestion]:
        """For an unknown way to move a unit, as in "Blow target unit 1 hex away"."""
        moving = _MOVING.match(self.text, self.lost_at)
        if moving and moving[1].casefold() not in GRAMMAR.words:
            before, after = self.text[: moving.start()], self.text[moving.end(1) :]
            verb = {"away": "push", "back": "push", None: "move"}.get(moving[2], "pull")
            verb = verb.capitalize() if moving[1].istitle() else verb
            yield Suggestion(before + verb + after, f"Has “{verb}” for {quoted_words(moving[1])}")

    def _in_place_of(self, lost: Span, wordings: list[str]) -> Iterator[Suggestion]:
        before, after = self.text[: lost[0]], self.text[lost[1] :]
        for words in dict.fromkeys(wordings):
            lacking = left_out_of(self.text[slice(*lost)], words, self.vocabulary)
            if lacking is not None:
                lower = before.endswith(", ") and words.split()[0] not in self.vocabulary.tribes
                first = words[0].lower() if lower else words[0].upper()
                note = f"Leaves out {listed(map(quoted_words, lacking), 'and')}" if lacking else ""
                yield Suggestion(before + first + words[1:] + after, note)
