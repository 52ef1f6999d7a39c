"""Reads back the rulebook and the kit, and adds the team's own wording."""

import io
from functools import cached_property

import pypdf
import pypdfium2

from cards.models import Chapter, Rule
from printing.rulebook import write_rulebook


def add_rule(word_id="house.mulligan", wording="Swap one assistant.", chapter="the-game", **more):
    more.setdefault("title", "Mulligan")
    chapter = Chapter.objects.get(slug=chapter) if isinstance(chapter, str) else chapter
    return Rule.objects.create(word_id=word_id, wording=wording, chapter=chapter, **more)


def rulebook(**how):
    write_rulebook(file := io.BytesIO(), **how)
    return Printed(file.getvalue())


def one_line(text):
    return " ".join(text.split())


class Printed:
    def __init__(self, data):
        self.data, self.reader = data, pypdf.PdfReader(io.BytesIO(data))
        self.document = pypdfium2.PdfDocument(data)

    @cached_property
    def pages(self):
        return [one_line(page.get_textpage().get_text_range()) for page in self.document]

    @property
    def text(self):
        return " ".join(self.pages)

    def within(self, page, left, bottom, right, top):
        return one_line(
            self.document[page].get_textpage().get_text_bounded(left, bottom, right, top)
        )

    def boxes(self, page):
        """Left, bottom, right and top of each run of text."""
        text = self.document[page].get_textpage()
        return [text.get_rect(index) for index in range(text.count_rects())]

    def find(self, page, words):
        """The box of each first letter of these words."""
        text, found = self.document[page].get_textpage(), []
        search = text.search(words, match_case=True, match_whole_word=True)
        while hit := search.get_next():
            found.append(text.get_charbox(hit[0]))
        return found

    def outline(self, entries=None):
        for entry in self.reader.outline if entries is None else entries:
            if isinstance(entry, list):
                yield from self.outline(entry)
            else:
                yield entry.title, self.reader.get_destination_page_number(entry)

    def links(self):
        for index, page in enumerate(self.reader.pages):
            yield from ((index, link.get_object()) for link in page.get("/Annots", []))

    def fonts(self):
        return [
            font.get_object()
            for page in self.reader.pages
            for font in page["/Resources"]["/Font"].values()
        ]
