"""Wording with no styling at all, for searching and for quoting in a message."""

from collections.abc import Iterable, Mapping

from cards.wording.markdown import Block, Citation, Heading, Items, Line, Paragraph, Quote, Table


def blocks_text(blocks: Iterable[Block], citations: Mapping[str, Citation]) -> str:
    return " ".join(filter(None, (_block_text(block, citations) for block in blocks)))


def line_text(spans: Line, citations: Mapping[str, Citation]) -> str:
    return "".join(span.shown(citations) for span in spans)


def _block_text(block: Block, citations: Mapping[str, Citation]) -> str:
    match block:
        case Paragraph(spans) | Heading(spans):
            return line_text(spans, citations)
        case Quote(blocks):
            return blocks_text(blocks, citations)
        case Items(items):
            return " ".join(blocks_text(item, citations) for item in items)
        case Table(rows):
            return " ".join(line_text(cell, citations) for row in rows for cell in row)
    return ""
