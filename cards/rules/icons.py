"""Icons in the rules' wording, which names them in braces as card text does."""

from collections.abc import Iterator
from dataclasses import replace

from cards.edition.notation import Notation
from cards.wording.markdown import Block, Items, Line, Paragraph, Quote, Span, Table


def with_icons(blocks: tuple[Block, ...], notation: Notation) -> tuple[Block, ...]:
    def line(spans: Line) -> Line:
        return tuple(piece for span in spans for piece in _pieces(span, notation))

    def block(old: Block) -> Block:
        match old:
            case Paragraph(spans):
                return Paragraph(line(spans))
            case Quote(inner):
                return Quote(with_icons(inner, notation))
            case Items(items, start):
                return Items(tuple(with_icons(item, notation) for item in items), start)
            case Table(rows):
                return Table(tuple(tuple(map(line, row)) for row in rows))
        return old

    return tuple(map(block, blocks))


def _pieces(span: Span, notation: Notation) -> Iterator[Span]:
    if span.code or "{" not in span.text:
        yield span
    else:
        for piece in notation.with_icons(span.text):
            yield replace(span, text=piece.text, icon=piece.icon)
