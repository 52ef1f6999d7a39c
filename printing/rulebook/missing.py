"""Finds the characters of the book that no font has."""

from collections.abc import Iterator

from cards.edition import Edition
from cards.rules.book import book_of
from cards.rules.examples import published_examples
from printing.faces import faces_in
from printing.fonts import unprintable
from printing.rulebook.back_matter import index_details


def missing_characters(edition: Edition) -> list[str]:
    """A sentence for each place in the book where a box prints in place of a character."""
    return [
        f"{place}: no font has {missing}, so a box is printed."
        for place, text in _texts(edition)
        if (missing := unprintable(text))
    ]


def _texts(edition: Edition) -> Iterator[tuple[str, str]]:
    for chapter in book_of(edition).all_chapters:
        yield chapter.title, f"{chapter.title} {chapter.teaching.source}"
        for rule in chapter.rules:
            yield rule.id, f"{rule.title} {rule.wording.source} {rule.fine_points.source}"
    for example in published_examples(edition=edition).values():
        question = example.ruling.question
        yield f"The ruling “{question}”", f"{question} {example.answer} {example.byline}"
    entries = (f"{face.name} {index_details(face)}" for face in faces_in(edition))
    yield "The card index", " ".join(entries)
