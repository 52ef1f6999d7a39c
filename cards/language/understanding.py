"""Understands a line of card text whole, or says why it can't."""

from dataclasses import replace
from functools import lru_cache

from cards.language.budget import TooInvolved, line_budget
from cards.language.drafts import Sentences
from cards.language.entries import Entry, Stray, Template
from cards.language.flaws import Flaw, Flawed, Rewrite
from cards.language.line_errors import effect_errors, head_errors, placed
from cards.language.printed_keywords import offering_definition, read_keyword_line
from cards.language.problems import Problem
from cards.language.reading import Reading, is_bare
from cards.language.resolving.assembly import Assembled, assemble
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.plausible import plausible
from cards.language.resolving.stock_rewrites import stock_rewrites
from cards.language.resolving.surprises import SURPRISES, noting_surprises
from cards.language.statuses import is_like_a_state, keyword_for
from cards.language.template import read_template
from cards.language.terminals import parser_for
from cards.language.tree import Program, find
from cards.language.unread import why_unread
from cards.language.vocabulary import Vocabulary

MAX_PARSES = 20

# These errors leave the meaning clear, so the line keeps its program. The rules refuse to play it.
_HARMLESS = {"zero-uses", "target-out-of-range"}

Outcome = tuple[Assembled | None, tuple[Flaw, ...]]


def understand(entry: Entry, vocabulary: Vocabulary) -> Reading:
    problems = list(head_errors(entry))
    if any(problem.code == "no-effect" for problem in problems):
        return Reading(entry, None, tuple(problems))
    context = LineContext(entry.effect, entry.is_spell, is_bare(entry), entry.instant, entry.range)
    if entry.uses is not None and not entry.is_spell:
        context = replace(context, has_uses=True)
    if f"{entry.name} ".casefold() in entry.effect.casefold():
        context = replace(context, name=entry.name)
    assembled, flaws = _read(context, vocabulary)
    surprises = [flaw for flaw in flaws if flaw.code in SURPRISES]
    problems += [_problem(flaw, entry, vocabulary) for flaw in flaws if flaw not in surprises]
    if assembled is None:
        return Reading(entry, None, tuple(problems))
    problems += effect_errors(assembled, entry)
    sure = all(problem.code in _HARMLESS for problem in problems)
    problems += [placed(flaw, entry) for flaw in surprises if sure]
    return Reading(entry, assembled.program if sure else None, tuple(problems), vocabulary.stats)


def _problem(flaw: Flaw, entry: Entry, vocabulary: Vocabulary) -> Problem:
    problem = placed(flaw, entry)
    if flaw.code == "unknown-keyword":
        return offering_definition(problem, entry.effect[slice(*flaw.at)], vocabulary)
    is_state = flaw.code == "unknown-type" and is_like_a_state(entry.effect[slice(*flaw.at)])
    if flaw.code == "unknown-status" or (is_state and not flaw.fix):
        keyword = keyword_for(entry.effect, flaw.at)
        is_new = vocabulary.definitions.find("keyword", keyword.name) is None
        return replace(problem, undefined=keyword if is_new else None)
    return problem


@lru_cache(maxsize=4096)
def read_card(text: str, vocabulary: Vocabulary) -> tuple[Reading, ...]:
    """Every line in the order typed. One that doesn't fit the template has no program."""
    return read_lines(read_template(text), vocabulary)


def read_lines(template: Template, vocabulary: Vocabulary) -> tuple[Reading, ...]:
    readings = [understand(entry, vocabulary) for entry in template.entries]
    for stray in template.strays:
        readings += read_keyword_line(stray, vocabulary)
    misfits = (stray for stray in template.strays if not stray.keywords)
    for stray, problem in zip(misfits, template.problems, strict=True):
        readings.append(Reading(_as_entry(stray), None, (problem,)))
    return tuple(sorted(readings, key=lambda reading: reading.entry.line))


def _as_entry(stray: Stray) -> Entry:
    section, unplaced = stray.section or "abilities", stray.section is None
    name = stray.name[:60] or stray.text[:60]
    return Entry(section, name, effect=stray.text, heading_missing=unplaced, line=stray.line)


@lru_cache(maxsize=8192)
def _read(context: LineContext, vocabulary: Vocabulary) -> Outcome:
    try:
        with line_budget():
            return _outcome(context, vocabulary)
    except TooInvolved:
        message = "This effect is too long or involved to be read. Split it into simpler lines."
        return None, (Flaw("unread", "too-involved", message, context.whole),)


def _outcome(context: LineContext, vocabulary: Vocabulary) -> Outcome:
    parser = parser_for(context.text, vocabulary, own_name=context.name)
    if drafts := parser.meanings("TEXT"):
        assembled, flaws = _resolved(drafts, context)
        return assembled, tuple(_with_sound_rewrites(flaw, context, vocabulary) for flaw in flaws)
    flaws, guessed = why_unread(parser, vocabulary)
    assembled, more = _resolved([guessed], context) if guessed else (None, ())
    return assembled, (*flaws, *(flaw for flaw in more if flaw.level == "error"))


def _with_sound_rewrites(flaw: Flaw, context: LineContext, vocabulary: Vocabulary) -> Flaw:
    """Keeps each rewrite that leads on to the next choice, and one for each meaning that runs."""
    meanings: list[Program] = []

    def helps(rewrite: Rewrite) -> bool:
        text = context.text[: rewrite.at[0]] + rewrite.text + context.text[rewrite.at[1] :]
        drafts = parser_for(text, vocabulary, own_name=context.name).meanings("TEXT")
        assembled, left = _resolved(drafts, replace(context, text=text)) if drafts else (None, ())
        if assembled:
            meanings.append(assembled.program)
            return meanings.count(assembled.program) == 1
        # A doubt about the new words themselves shows that they name nothing here.
        written = range(rewrite.at[0], rewrite.at[0] + len(rewrite.text))
        further = (e for e in left if rewrite in flaw.rewrites or e.at[0] not in written)
        same = (flaw.message, flaw.at[0])
        return any(e.rewrites and (e.message, e.at[0]) != same for e in further)

    try:
        own = tuple(filter(helps, dict.fromkeys(flaw.rewrites)))
        stock = filter(helps, stock_rewrites(flaw, context.text))
        return replace(flaw, rewrites=own or tuple(stock))
    except TooInvolved:
        return replace(flaw, rewrites=())


def _resolved(drafts: list[Sentences], context: LineContext) -> Outcome:
    try:
        with noting_surprises() as surprises:
            return _the_one_meaning(drafts, context), tuple(dict.fromkeys(surprises))
    except Flawed as flawed:
        errors = (flaw for flaw in find(drafts[0], Flaw) if flaw.level == "error")
        return None, tuple(dict.fromkeys([flawed.flaw, *errors]))


def _the_one_meaning(drafts: list[Sentences], context: LineContext) -> Assembled:
    drafts = plausible(drafts, context)
    first, *others = [assemble(draft, context) for draft in drafts[:MAX_PARSES]]
    if len(drafts) > MAX_PARSES or any(other.program != first.program for other in others):
        message = "This can be read in more than one way. Split it into shorter sentences."
        raise Flawed(Flaw("unread", "ambiguous", message, context.whole))
    return first
