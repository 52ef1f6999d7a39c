"""The glossary, the published rulings and the card index."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby

from cards.folding import fold
from cards.language.template import read_template
from cards.models import Ruling, Unit
from cards.rules.book import ChapterText
from cards.rules.examples import WorkedExample
from printing.colours import ACCENT, MUTED
from printing.fonts import BOLD, ITALIC
from printing.rulebook.lines import Run
from printing.rulebook.prose import Prose
from printing.rulebook.strips import Bookmark, Strip, kept_together, kept_with_next, marked, spaced


def glossary_strips(glossary: ChapterText, prose: Prose) -> list[Strip]:
    entries = (prose.blocks([block]) for block in glossary.teaching.blocks)
    return [strip for entry in entries for strip in spaced(entry, 3.5)]


def card_marks(ruling: Ruling) -> list[Bookmark]:
    """A bookmark for each card in the ruling, from which the card index gets its page numbers."""
    return [Bookmark(f"card {unit.pk}") for unit in ruling.units.all()]


def answer_strips(example: WorkedExample, prose: Prose) -> list[Strip]:
    if example.has_changed:
        return prose.lines(Run(example.answer, ITALIC, ACCENT))
    return prose.text(example.answer)


def ruling_strips(examples: Iterable[WorkedExample], prose: Prose) -> list[Strip]:
    strips = []
    small = replace(prose, size=prose.size - 1.6, colour=MUTED)
    for example in examples:
        cited = small.cited(example.rule_ids)
        byline = [Run(example.byline, colour=MUTED), Run(" · See " * bool(cited), colour=MUTED)]
        entry = [
            *kept_with_next(prose.text(example.ruling.question, BOLD)),
            *small.text(example.options_note, ITALIC),
            *answer_strips(example, prose),
            *small.lines(*byline, *cited),
        ]
        strips += spaced(marked(kept_together(entry, 160), *card_marks(example.ruling)), 7)
    return strips


def index_strips(
    units: Iterable[Unit], pages: Mapping[str, list[int]], prose: Prose
) -> list[Strip]:
    """The card index. `pages` has each bookmark's pages, where 0 is the page after the cover."""
    strips = []
    ordered = sorted(units, key=lambda unit: (fold(unit.name), unit.name))
    for letter, group in groupby(ordered, key=_initial):
        strips += spaced(prose.heading(letter), 6)
        for unit in group:
            strips += spaced(_index_entry(unit, pages.get(f"card {unit.pk}", []), prose), 2)
    return strips


def page_mark(index: int) -> str:
    return f"page {index}"


def page_number(index: int) -> int:
    """The cover is page 1, and is not part of the flow."""
    return index + 2


def _initial(unit: Unit) -> str:
    first = fold(unit.name)[:1]
    return first.upper() if first.isalpha() else "#"


def _index_entry(unit: Unit, pages: list[int], prose: Prose) -> list[Strip]:
    links = [Run(str(page_number(page)), colour=ACCENT, mark=page_mark(page)) for page in pages]
    name = [Run(unit.name, BOLD), *(run for link in links for run in (Run(", "), link))]
    kind = f"{unit.faction or ''} {unit.role}".strip()
    code = (unit.card_set.code or unit.card_set.name) if unit.card_set else ""
    entries = ", ".join(entry.name for entry in read_template(unit.text).entries)
    details = (kind[:1].upper() + kind[1:], code and f"{code} {unit.number:03}", entries)
    small = replace(prose, size=prose.size - 1.4, colour=MUTED)
    return kept_together(prose.lines(*name) + small.text(" · ".join(filter(None, details))), 120)
