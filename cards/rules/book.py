"""The rules as they stand: numbered, marked, and worded for the options in force."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from django.urls import reverse
from django.utils.safestring import SafeString

from cards.edition import Edition
from cards.edition.rules import ChapterSource, RuleSource
from cards.engine.options import OPTION_RULES, Options
from cards.language.markup import emphases
from cards.language.schema import Schema
from cards.library import current_edition
from cards.rules.glossary import with_definitions
from cards.rules.html import blocks_html
from cards.rules.icons import with_icons
from cards.rules.stats import with_shown_stats
from cards.wording.markdown import Block, Citation, read_markdown
from cards.wording.placeholders import filled
from cards.wording.plain_text import blocks_text
from cards.wording.stats import with_stat_names

_MARKUP = re.compile(r"[][\\`*_{}()<>#+\-.!|&~=]")


@dataclass(frozen=True)
class Wording:
    """Markdown with its options filled in. It is parsed only when it is shown."""

    source: str
    citations: dict[str, Citation] = field(repr=False, compare=False)
    #: The edition whose icons it shows.
    edition: Edition | None = field(default=None, repr=False, compare=False)
    #: The edition's definitions stand among its entries.
    is_glossary: bool = False
    #: For a chapter's teaching: the stats that its table or its entries should describe.
    schema: Schema | None = field(default=None, repr=False, compare=False)

    def __bool__(self) -> bool:
        return bool(self.source.strip())

    @property
    def blocks(self) -> tuple[Block, ...]:
        blocks = read_markdown(self.source)
        if self.schema and self.schema.fields:
            blocks = with_shown_stats(blocks, self.schema, is_glossary=self.is_glossary)
        if self.edition and "{" in self.source:
            blocks = with_icons(blocks, self.edition.notation)
        if self.edition and self.is_glossary:
            blocks = with_definitions(blocks, self.edition)
        return blocks

    def ending_with(self, card_text: str) -> "Wording":
        """A house rule's wording quotes its card text, in which only emphasis and icons count."""
        lines = [_as_markdown(line.strip()) for line in card_text.splitlines()]
        if quoted := "\n>\n".join(f"> {line}" for line in lines if line):
            return replace(self, source=f"{self.source}\n\nEvery unit has this text:\n\n{quoted}")
        return self

    @property
    def html(self) -> SafeString:
        return blocks_html(self.blocks, self.citations)

    @property
    def text(self) -> str:
        return blocks_text(self.blocks, self.citations)


@dataclass(frozen=True)
class RuleText:
    source: RuleSource
    number: str
    wording: Wording
    fine_points: Wording
    #: The team says that it means something other than what the engine plays.
    is_reworded: bool = False

    @property
    def id(self) -> str:
        return self.source.id

    @property
    def title(self) -> str:
        return self.source.title

    @property
    def status(self) -> str:
        return self.source.status

    @property
    def provisional(self) -> bool:
        return self.status == "provisional"

    @property
    def fine_points_provisional(self) -> bool:
        """Fine points are provisional until confirmed, even under an established rule."""
        return bool(self.fine_points) and not self.source.confirmed_at

    @property
    def option(self) -> str | None:
        return next(iter(self.options), None)

    @property
    def options(self) -> list[str]:
        """The options that change this rule."""
        return [option for option, rule_id in OPTION_RULES.items() if rule_id == self.id]

    @property
    def url(self) -> str:
        return f"{reverse('rules')}#{self.id}"

    @property
    def example_keys(self) -> tuple[str, ...]:
        return self.source.example_keys

    @property
    def html(self) -> SafeString:
        return self.wording.html

    @property
    def text(self) -> str:
        return self.wording.text


@dataclass(frozen=True)
class ChapterText:
    """The glossary and the reference have no number and no rules."""

    source: ChapterSource
    number: str
    teaching: Wording
    rules: tuple[RuleText, ...]

    @property
    def title(self) -> str:
        return self.source.title

    @property
    def anchor(self) -> str:
        return self.source.anchor

    @property
    def url(self) -> str:
        return f"{reverse('rules')}#{self.anchor}"


@dataclass(frozen=True)
class Book:
    options: Options
    chapters: tuple[ChapterText, ...]
    glossary: ChapterText | None
    reference: ChapterText | None
    rules: dict[str, RuleText]
    citations: dict[str, Citation]

    @property
    def all_chapters(self) -> list[ChapterText]:
        return [*self.chapters, *filter(None, (self.glossary, self.reference))]


def current_book(options: Options | None = None) -> Book:
    """The current edition's book, under the options in force unless others are given."""
    edition = current_edition()
    return book_of(edition.with_options(options) if options else edition)


def book_of(edition: Edition) -> Book:
    citations: dict[str, Citation] = {}
    chapters = list(_chapter_texts(edition, citations))
    rules = {rule.id: rule for chapter in chapters for rule in chapter.rules}
    for rule in rules.values():
        citations[rule.id] = Citation(rule.number, rule.title, rule.provisional, edition.version)
    by_kind = {chapter.source.kind: chapter for chapter in chapters}
    return Book(
        options=edition.options,
        chapters=tuple(chapter for chapter in chapters if chapter.number),
        glossary=by_kind.get("glossary"),
        reference=by_kind.get("reference"),
        rules=rules,
        citations=citations,
    )


def wording_in(edition: Edition, citations: dict[str, Citation]) -> Callable[[str], Wording]:
    """Words any Markdown under the edition's options, and in its names for the stats."""
    values = edition.options.as_dict()

    def worded(source: str) -> Wording:
        return Wording(with_stat_names(filled(source, values), edition.schema), citations, edition)

    return worded


def _as_markdown(line: str) -> str:
    marks = {
        at
        for start, end, stars in emphases(line)
        for at in (*range(start - stars, start), *range(end, end + stars))
    }
    return _MARKUP.sub(lambda found: "\\" * (found.start() not in marks) + found[0], line)


def _chapter_texts(edition: Edition, citations: dict[str, Citation]) -> Iterator[ChapterText]:
    worded = wording_in(edition, citations)

    def titled(rule: RuleSource) -> RuleSource:
        return replace(rule, title=with_stat_names(rule.title, edition.schema))

    count = 0
    for chapter in edition.chapters:
        numbered = chapter.kind == "rules"
        count += numbered
        rules = tuple(
            RuleText(
                titled(rule),
                f"{count}.{place}",
                worded(rule.wording).ending_with(rule.card_text),
                worded(rule.fine_points),
                rule.id in edition.reworded,
            )
            for place, rule in enumerate(chapter.rules, 1)
        )
        teaching = replace(
            worded(chapter.teaching), schema=edition.schema, is_glossary=chapter.kind == "glossary"
        )
        yield ChapterText(chapter, str(count) if numbered else "", teaching, rules)
