"""Finds the sections of the guide that hold every word of a search."""

from dataclasses import dataclass

from cards.folding import fold
from ruin_site.help.guide import Page, Section, pages

MAX_QUERY = 200
WORDS_BEFORE, WORDS_SHOWN = 8, 36
# People type questions, and these words of a question say nothing about its subject.
COMMON_WORDS = frozenset({"a", "an", "can", "do", "how", "i", "is", "my", "the", "to", "what"})


@dataclass(frozen=True)
class Result:
    page: Page
    section: Section
    #: The words around the first match, each with whether it matches.
    excerpt: list[tuple[str, bool]]

    @property
    def url(self) -> str:
        return self.page.url + (f"#{self.section.anchor}" if self.section.anchor else "")


def search(query: str) -> list[Result]:
    """The best come first: a match in a heading counts for more than one in the text."""
    typed = {word.strip("?!.,\"'") for word in fold(query[:MAX_QUERY]).split()} - {""}
    words = typed - COMMON_WORDS or typed
    scored = []
    for page in pages().values():
        for section in page.sections:
            title, heading, text = fold(page.title), fold(section.heading), fold(section.text)
            if words and all(word in f"{title} {heading} {text}" for word in words):
                score = sum(10 * (word in heading) + min(text.count(word), 5) for word in words)
                scored.append((score, Result(page, section, _excerpt(section.text, words))))
    return [result for _, result in sorted(scored, key=lambda pair: -pair[0])]


def _excerpt(text: str, words: set[str]) -> list[tuple[str, bool]]:
    marked = [(each, any(word in fold(each) for word in words)) for each in text.split()]
    first = next((index for index, (_, matches) in enumerate(marked) if matches), 0)
    start = max(0, first - WORDS_BEFORE)
    end = start + WORDS_SHOWN
    before = [("…", False)] if start else []
    after = [("…", False)] if end < len(marked) else []
    return before + marked[start:end] + after
