"""Understands a line of card text whole, or says why it can't."""

from functools import lru_cache
from typing import Any

from cards.language.drafts import Flaw, Flawed
from cards.language.entries import Entry, Stray
from cards.language.line_errors import effect_errors, head_errors, placed
from cards.language.parsing.parser import Parser, TooInvolved
from cards.language.reading import Reading, is_bare
from cards.language.settling.assembly import Assembled, Setting, assemble
from cards.language.template import read_template
from cards.language.terminals import parser_for
from cards.language.unread import why_unread
from cards.language.vocabulary import Vocabulary

MAX_PARSES = 20

# A line with one of these still means something sure, and the rules refuse to play it.
_HARMLESS = {"zero-uses", "target-out-of-range"}

_BASIC_WORDS = frozenset(
    """. , " 's + - a ability adjacent allies ally an another armor assistant assistants at atk
    attach attached attaches attack can't cast deal def detach dmg down each end enemies enemy
    engaged explorer explorers for gains half has hex host if in is it its leaves life local loses
    may move not number of on only or play reach regains rounded spell spells start target that
    the this to turn turns twice unit units until up when where x you your""".split()  # noqa: SIM905
)

Outcome = tuple[Assembled | None, tuple[Flaw, ...]]


def understand(entry: Entry, vocabulary: Vocabulary) -> Reading:
    problems = list(head_errors(entry))
    if any(problem.code == "no-effect" for problem in problems):
        return Reading(entry, None, tuple(problems))
    assembled, flaws = _read(
        entry.effect, entry.is_spell, is_bare(entry), entry.instant, vocabulary
    )
    problems += [placed(flaw, entry) for flaw in flaws]
    if assembled is None:
        return Reading(entry, None, tuple(problems))
    problems += effect_errors(assembled, entry)
    sure = all(problem.code in _HARMLESS for problem in problems)
    return Reading(entry, assembled.program if sure else None, tuple(problems))


@lru_cache(maxsize=4096)
def read_card(text: str, vocabulary: Vocabulary) -> tuple[Reading, ...]:
    """Every line in the order typed. One that doesn't fit the template has no program."""
    template = read_template(text)
    readings = [understand(entry, vocabulary) for entry in template.entries]
    for stray, problem in zip(template.strays, template.problems, strict=True):
        readings.append(Reading(_as_entry(stray), None, (problem,)))
    return tuple(sorted(readings, key=lambda reading: reading.entry.line))


def _as_entry(stray: Stray) -> Entry:
    section, unplaced = stray.section or "abilities", stray.section is None
    name = stray.name[:60] or stray.text[:60]
    return Entry(section, name, effect=stray.text, heading_missing=unplaced, line=stray.line)


@lru_cache(maxsize=8192)
def _read(text: str, is_spell: bool, bare: bool, instant: bool, vocabulary: Vocabulary) -> Outcome:
    try:
        parser = parser_for(text, vocabulary)
        drafts = parser.meanings("TEXT")
        if not drafts:
            return None, why_unread(parser, vocabulary)
        setting = Setting(text, is_spell, bare, instant, _is_plain(parser))
        return _the_one_meaning(drafts, setting), ()
    except Flawed as flawed:
        return None, (flawed.flaw,)
    except TooInvolved:
        message = "This effect is too long or involved to be read. Split it into simpler lines."
        return None, (Flaw("unread", "too-involved", message, (0, len(text))),)


def _the_one_meaning(drafts: list[Any], setting: Setting) -> Assembled:
    first, *others = [assemble(draft, setting) for draft in drafts[:MAX_PARSES]]
    if len(drafts) > MAX_PARSES or any(other.program != first.program for other in others):
        message = "This can be read in more than one way. Split it into shorter sentences."
        raise Flawed(Flaw("unread", "ambiguous", message, setting.whole))
    return first


def _is_plain(parser: Parser) -> bool:
    """Whether the line keeps to the words of the basic sentences."""
    covered = 0
    for index, (token, found) in enumerate(zip(parser.tokens, parser.given, strict=True)):
        covered = max([covered, *(end for matches in found.values() for end, _ in matches)])
        signed = parser.words[index : index + 2] in (["and", "+"], ["and", "-"])
        if index >= covered and token.word not in _BASIC_WORDS and not signed:
            return False
    return True
