"""Finds the sections of the guide that hold every word of a search."""

import re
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
    patterns = _patterns(query[:MAX_QUERY])
    scored = []
    for page in pages().values():
        for section in page.sections:
            title, heading, text = fold(page.title), fold(section.heading), fold(section.text)
            if patterns and all(each.search(f"{title} {heading} {text}") for each in patterns):
                in_heading = sum(bool(each.search(heading)) for each in patterns)
                in_text = sum(min(len(each.findall(text)), 5) for each in patterns)
                result = Result(page, section, _excerpt(section.text, patterns))
                scored.append((10 * in_heading + in_text, result))
    return [result for _, result in sorted(scored, key=lambda pair: -pair[0])]


def _patterns(query: str) -> list[re.Pattern[str]]:
    """A word matches the start of a word, so "art" misses "start". "Backups" finds "backup"."""
    typed = set(re.findall(r"\w+", fold(query)))
    singular = {re.sub(r"(?<=\w{3})s$", "", word) for word in typed - COMMON_WORDS or typed}
    return [re.compile(rf"\b{word}") for word in singular]


def _excerpt(text: str, patterns: list[re.Pattern[str]]) -> list[tuple[str, bool]]:
    marked = [(word, any(each.search(fold(word)) for each in patterns)) for word in text.split()]
    first = next((index for index, (_, matches) in enumerate(marked) if matches), 0)
    start = max(0, first - WORDS_BEFORE)
    end = start + WORDS_SHOWN
    before = [("…", False)] if start else []
    after = [("…", False)] if end < len(marked) else []
    return before + marked[start:end] + after
