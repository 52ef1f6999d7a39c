"""Finding words in the book, blind to case, accents and the style of apostrophe."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.safestring import SafeString

from cards.folding import fold
from cards.rules.book import Book, ChapterText, RuleText
from cards.rules.html import blocks_html
from cards.wording.plain_text import blocks_text

MAX_QUERY = 200
# A rule's number as the book prints it or as people cite it: "4.2*", "rule 4.2", "(§4.2)".
_CITED = re.compile(r"[(\[]? ?(?:see )?(?:rules?|r\.?|§|#)? ?([0-9]+\.[0-9]+)[ *.,;:)\]]*")


@dataclass(frozen=True)
class Passage:
    """A paragraph, list or table of a chapter's prose."""

    chapter: ChapterText
    html: SafeString


def rules_matching(book: Book, query: str) -> list[RuleText]:
    """The rules that hold every word. Those with the words in their title or id come first."""
    words = _words(query)

    def heading(rule: RuleText) -> str:
        return f"{rule.title} {rule.id}"

    cited = _CITED.fullmatch(" ".join(words))
    numbered = [rule for rule in book.rules.values() if cited and rule.number == cited[1]]
    found = [
        rule
        for rule in book.rules.values()
        if _holds(f"{heading(rule)} {rule.status} {rule.text} {rule.fine_points.text}", words)
    ]
    return numbered or sorted(found, key=lambda rule: not _holds(heading(rule), words))


def passages_matching(book: Book, query: str) -> Iterator[Passage]:
    words = _words(query)
    for chapter in filter(None, (book.glossary, *book.chapters, book.reference)):
        for block in chapter.teaching.blocks:
            if _holds(blocks_text([block], book.citations), words):
                yield Passage(chapter, blocks_html([block], book.citations))


def _words(query: str) -> list[str]:
    return fold(query[:MAX_QUERY]).replace('"', " ").split()


def _holds(text: str, words: list[str]) -> bool:
    folded = fold(text)
    return bool(words) and all(word in folded for word in words)
