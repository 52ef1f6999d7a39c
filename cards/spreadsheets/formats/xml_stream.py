"""XML as a stream of elements, in little memory."""

from collections.abc import Iterator
from xml.parsers import expat

_MAX_DEPTH = 50

# An element that has ended: its parent's name, its own, its attributes and its text.
Element = tuple[str, str, dict[str, str], str]


def xml_elements(chunks: Iterator[bytes]) -> Iterator[Element]:
    """Each element of an XML document as it ends, with no tree kept."""
    opened: list[tuple[str, dict[str, str]]] = [("", {})]
    ended: list[Element] = []
    text: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        opened.append((tag.rpartition(":")[2], attributes))
        text.clear()

    def end(_: str) -> None:
        tag, attributes = opened.pop()
        ended.append((opened[-1][0], tag, attributes, "".join(text)))
        text.clear()

    def refuse_entities(*_: object) -> None:
        raise ValueError("No spreadsheet program writes a document type.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text.append
    parser.StartDoctypeDeclHandler = refuse_entities
    for chunk in chunks:
        parser.Parse(chunk)
        if len(opened) > _MAX_DEPTH:
            raise ValueError("Nested too deeply.")
        yield from ended
        ended.clear()
    parser.Parse(b"", True)
    yield from ended
