"""What the book holds, in what order, laid out into pages."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cards.models import Unit
from cards.rules.book import Book, RuleText
from cards.rules.examples import WorkedExample, examples_of, published_examples
from printing.inks import LINE
from printing.rulebook.back_matter import glossary_strips, index_strips, page_number, ruling_strips
from printing.rulebook.chapters import chapter_strips
from printing.rulebook.examples import example_strips
from printing.rulebook.flow import Flow, Page
from printing.rulebook.formats import Format
from printing.rulebook.front_matter import contents_strips, reading_strips
from printing.rulebook.prose import Prose
from printing.rulebook.reference import reference_pages
from printing.rulebook.strips import Mark, Strip, band, fused, height_of
from printing.rulebook.titles import section_title

_INDEX = "Card index"


class Section(NamedTuple):
    name: str
    title: list[Strip]
    body: list[Strip]


def compose(book: Book, form: Format, multiple_of: int = 1) -> list[Page]:
    """The pages after the cover. Pages for notes bring the count, cover and all, to a multiple."""
    prose = Prose(book.citations, form.frame.column_width, form.text_size)
    small = replace(prose, size=prose.size - 0.6)
    units = list(Unit.objects.whole().exclude(status="retired"))
    sections = _sections(book, form, prose)
    index = _section(form, _INDEX, [])
    reference = reference_pages(book, form.frame, linked=True)

    listed = [
        strip for each in [*sections, *[index] * bool(units)] for strip in each.title + each.body
    ]
    listed += [placed.strip for page in reference for placed in page.placed]
    numbers: dict[str, int] = {}
    flow = Flow(form.frame)
    flow.add_section(*_section(form, "Contents", contents_strips(_entries(listed), numbers, small)))
    for section in sections:
        flow.add_section(*section)
    if units:
        flow.add_section(*index._replace(body=index_strips(units, flow.page_indexes(), small)))
    _add_notes(flow, form)
    while (1 + len(flow.pages) + len(reference)) % multiple_of:
        flow.new_page()
        _add_notes(flow, form)
    flow.pages += reference
    numbers.update({name: page_number(pages[0]) for name, pages in flow.page_indexes().items()})
    return flow.pages


def _sections(book: Book, form: Format, prose: Prose) -> list[Section]:
    small = replace(prose, size=prose.size - 0.6)
    published = published_examples()
    examples = partial(_examples, published, small, form)
    sections = [_section(form, "How to read this book", reading_strips(book, prose))]
    for chapter in book.chapters:
        title = section_title(chapter.title, form.frame.width, chapter.anchor, chapter.number)
        sections.append(Section(chapter.title, title, chapter_strips(chapter, prose, examples)))
    if book.glossary:
        title = section_title(book.glossary.title, form.frame.width, book.glossary.anchor)
        sections.append(Section(book.glossary.title, title, glossary_strips(book.glossary, small)))
    if published:
        sections.append(_section(form, "Rulings", ruling_strips(published.values(), small)))
    return sections


def _section(form: Format, name: str, body: list[Strip]) -> Section:
    return Section(name, section_title(name, form.frame.width, f"section {name}"), body)


def _examples(
    published: dict[str, WorkedExample], prose: Prose, form: Format, rule: RuleText
) -> list[Strip]:
    return [
        strip
        for example in examples_of(rule, published)
        for strip in example_strips(example, rule, prose, form.frame.height * 0.7)
    ]


def _entries(strips: Iterable[Strip]) -> list[Mark]:
    return [mark for strip in strips for mark in strip.marks if mark.title and mark.level < 2]


def _add_notes(flow: Flow, form: Format) -> None:
    """Rule what is left of the page, if that is much."""
    if flow.room > form.frame.height / 3:
        title = [replace(strip, marks=()) for strip in _section(form, "Notes", []).title]
        line = fused([Strip(21), band(form.frame.column_width, 0.4, LINE)])
        count = int((flow.room - height_of(title)) / line.height)
        flow.add_section("Notes", title, [line] * count * form.columns)
