"""What the book holds, in what order, laid out into pages."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cards.edition import Edition
from cards.rules.book import Book, ChapterText, RuleText, book_of
from cards.rules.examples import WorkedExample, examples_of, published_examples
from printing.colours import LINE
from printing.face import Face
from printing.faces import faces_in
from printing.rulebook.back_matter import glossary_strips, index_strips, page_number, ruling_strips
from printing.rulebook.chapters import chapter_strips
from printing.rulebook.examples import example_strips
from printing.rulebook.flow import Flow, Page, TypeArea
from printing.rulebook.formats import PageFormat
from printing.rulebook.front_matter import contents_strips, reading_strips
from printing.rulebook.prose import Prose
from printing.rulebook.reference import reference_pages
from printing.rulebook.strips import Bookmark, Strip, band, fused, height_of
from printing.rulebook.titles import section_title

_INDEX = "Card index"
_TIGHTENING = 0.4


class BookSection(NamedTuple):
    name: str
    title: list[Strip]
    body: list[Strip]
    frame: TypeArea | None = None
    tighter: Callable[[], list[Strip]] | None = None
    """Sets the body again, in slightly smaller type."""


def compose(edition: Edition, form: PageFormat, multiple_of: int = 1) -> list[Page]:
    """Lay out the pages after the cover.

    Pages for notes are added until the count, with the cover, is a multiple of `multiple_of`.
    """
    book, faces = book_of(edition), faces_in(edition)
    published = published_examples(edition=edition)
    reference = reference_pages(book, edition.stats, form.frame, linked=True)
    numbers: dict[str, int] = {}

    def laid_out(form: PageFormat) -> Flow:
        stats = edition.schema.taught_stats
        prose = Prose(book.citations, form.frame.column_width, form.text_size, stats=stats)
        sections = _sections(book, form, prose, published)
        return _laid_out(form, sections, _list_prose(prose, form), faces, reference, numbers)

    def pages_short(flow: Flow) -> int:
        return -(1 + len(flow.pages) + len(reference)) % multiple_of

    flow = laid_out(form)
    if pages_short(flow) > 1:
        # Slightly smaller type may save a whole sheet that would be mostly blank.
        tighter = laid_out(form._replace(text_size=form.text_size - _TIGHTENING))
        flow = min(flow, tighter, key=lambda each: len(each.pages) + pages_short(each))
    _add_notes(flow, form)
    while pages_short(flow):
        flow.new_page()
        _add_notes(flow, form)
    flow.pages += reference
    numbers.update({name: page_number(pages[0]) for name, pages in flow.page_indexes().items()})
    return flow.pages


def _laid_out(
    form: PageFormat,
    sections: list[BookSection],
    prose: Prose,
    faces: list[Face],
    reference: list[Page],
    numbers: Mapping[str, int],
) -> Flow:
    """Lay out the contents, then the sections, then the card index."""
    index = _section(form, _INDEX, [], form.list_frame)
    listed = [
        strip for each in [*sections, *[index] * bool(faces)] for strip in each.title + each.body
    ]
    listed += [placed.strip for page in reference for placed in page.placed]
    contents = contents_strips(_entries(listed), numbers, prose)
    flow = Flow(form.frame)
    for section in [_section(form, "Contents", contents, form.list_frame), *sections]:
        flow.add_section(section.name, section.title, _body(section, flow), section.frame)
    if faces:
        entries = index_strips(faces, flow.page_indexes(), prose)
        flow.add_section(index.name, index.title, entries, index.frame)
    return flow


def _body(section: BookSection, flow: Flow) -> list[Strip]:
    """The section's text, in smaller type if that stops a little of it running onto a new page."""
    if section.tighter:
        turns, down = flow.ending(section.title, section.body)
        if turns and down < flow.frame.height / 3:
            tighter = section.tighter()
            if flow.ending(section.title, tighter)[0] < turns:
                return tighter
    return section.body


def _sections(
    book: Book, form: PageFormat, prose: Prose, published: dict[str, WorkedExample]
) -> list[BookSection]:
    small = replace(prose, size=prose.size - 0.6)

    def set_in(size: float, chapter: ChapterText) -> list[Strip]:
        examples = partial(_examples, published, replace(prose, size=size - 0.6), form)
        return chapter_strips(chapter, replace(prose, size=size), examples)

    sections = [_section(form, "How to read this book", reading_strips(book, prose))]
    for chapter in book.chapters:
        title = section_title(chapter.title, form.frame.width, chapter.anchor, chapter.number)
        tighter = partial(set_in, prose.size - _TIGHTENING, chapter)
        sections.append(
            BookSection(chapter.title, title, set_in(prose.size, chapter), None, tighter)
        )
    if glossary := book.glossary:
        title = section_title(glossary.title, form.frame.width, glossary.anchor)
        entries = glossary_strips(glossary, _list_prose(prose, form))
        sections.append(BookSection(glossary.title, title, entries, form.list_frame))
    if published:
        sections.append(_section(form, "Rulings", ruling_strips(published.values(), small)))
    return sections


def _list_prose(prose: Prose, form: PageFormat) -> Prose:
    return replace(prose, width=form.list_frame.column_width, size=prose.size - 0.6)


def _section(
    form: PageFormat, name: str, body: list[Strip], frame: TypeArea | None = None
) -> BookSection:
    return BookSection(name, section_title(name, form.frame.width, f"section {name}"), body, frame)


def _examples(
    published: dict[str, WorkedExample], prose: Prose, form: PageFormat, rule: RuleText
) -> list[Strip]:
    return [
        strip
        for example in examples_of(rule, published)
        for strip in example_strips(example, rule, prose, form.frame.height)
    ]


def _entries(strips: Iterable[Strip]) -> list[Bookmark]:
    return [mark for strip in strips for mark in strip.marks if mark.title and mark.level < 2]


def _add_notes(flow: Flow, form: PageFormat) -> None:
    """Fill the rest of the page with lines for notes, if more than a third of it is empty."""
    if flow.room > form.frame.height / 3:
        title = [replace(strip, marks=()) for strip in _section(form, "Notes", []).title]
        line = fused([Strip(21), band(form.frame.column_width, 0.4, LINE)])
        count = int((flow.room - height_of(title)) / line.height)
        flow.add_section("Notes", title, [line] * count * form.columns)
