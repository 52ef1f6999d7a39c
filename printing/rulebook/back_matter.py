"""The glossary, the published rulings and the card index."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from uuid import UUID

from cards.folding import fold
from cards.language.template import read_template
from cards.models import Ruling
from cards.rules.book import ChapterText
from cards.rules.examples import WorkedExample
from printing.colours import ACCENT, MUTED
from printing.face import Face
from printing.fonts import BOLD, ITALIC
from printing.rulebook.lines import Run
from printing.rulebook.prose import Prose
from printing.rulebook.strips import Bookmark, Strip, kept_together, kept_with_next, marked, spaced


def glossary_strips(glossary: ChapterText, prose: Prose) -> list[Strip]:
    entries = (prose.blocks([block]) for block in glossary.teaching.blocks)
    return [strip for entry in entries for strip in spaced(entry, 3.5)]


def card_marks(ruling: Ruling) -> list[Bookmark]:
    """A bookmark for each card in the ruling, from which the card index gets its page numbers."""
    return [Bookmark(_card_mark(str(UUID(uid)))) for uid, _ in ruling.pins.values()]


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
    faces: Iterable[Face], pages: Mapping[str, list[int]], prose: Prose
) -> list[Strip]:
    """The card index. `pages` has each bookmark's pages, where 0 is the page after the cover."""
    strips = []
    ordered = sorted(faces, key=lambda face: (fold(face.name), face.name))
    for letter, group in groupby(ordered, key=_initial):
        strips += spaced(prose.heading(letter), 6)
        for face in group:
            strips += spaced(_index_entry(face, pages.get(_card_mark(face.uid), []), prose), 2)
    return strips


def page_mark(index: int) -> str:
    return f"page {index}"


def page_number(index: int) -> int:
    """The cover is page 1, and is not part of the flow."""
    return index + 2


def _card_mark(uid: str) -> str:
    return f"card {uid}"


def _initial(face: Face) -> str:
    first = fold(face.name)[:1]
    return first.upper() if first.isalpha() else "#"


def _index_entry(face: Face, pages: list[int], prose: Prose) -> list[Strip]:
    links = [Run(str(page_number(page)), colour=ACCENT, mark=page_mark(page)) for page in pages]
    name = [Run(face.name, BOLD), *(run for link in links for run in (Run(", "), link))]
    small = replace(prose, size=prose.size - 1.4, colour=MUTED)
    return kept_together(prose.lines(*name) + small.text(index_details(face)), 120)


def index_details(face: Face) -> str:
    record = face.record
    kind = f"{record.faction} {record.role}".strip()
    code = face.set_code or record.card_set
    entries = ", ".join(entry.name for entry in read_template(record.text).entries)
    number = "" if face.number is None else f" {face.number:03}"
    return " · ".join(filter(None, (kind[:1].upper() + kind[1:], code and code + number, entries)))
