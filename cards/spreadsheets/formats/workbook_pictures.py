"""The pictures in an XLSX workbook: those that lie over its cells, and those placed in one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from math import inf
from xml.etree.ElementTree import Element, ParseError

from cards.spreadsheets.formats.parts import Parts, find_all, link_id
from cards.spreadsheets.sheet import Embedded

_UNITS_TO_A_POINT = 12_700
_ANCHORS = ("oneCellAnchor", "twoCellAnchor")
# A damaged drawing is no reason to refuse the cards.
_DAMAGE = (ParseError, LookupError, StopIteration)


class WorkbookPictures:
    def __init__(self, parts: Parts, paths: dict[str, str]) -> None:
        self.parts = parts
        # The workbook's own parts, by their kinds.
        self.paths = {kind.casefold(): path for kind, path in paths.items()}

    def over_cells(
        self, sheet_part: str, heights: dict[int, float]
    ) -> Iterator[tuple[int, int, Embedded]]:
        """Each picture, with the row from 1 and the column from 0 that it lies over."""
        with suppress(*_DAMAGE):
            for kind, drawing in self.parts.links(sheet_part).values():
                if kind != "drawing":
                    continue
                links = self.parts.links(drawing)
                for name, anchor in self.parts.elements(drawing, *_ANCHORS):
                    for picture in (
                        anchor.iterfind(".//{*}pic//{*}blip") if name in _ANCHORS else ()
                    ):
                        if link := links.get(link_id(picture, "embed")):
                            column = _number(anchor, "{*}from/{*}col")
                            yield _row_under(anchor, heights), column, self._embedded(link[1])

    def in_cell(self, cell: Element) -> Embedded | None:
        """The picture that Excel's "Place in Cell" has put in a cell."""
        return self._placed.get(cell.attrib["vm"]) if "vm" in cell.attrib else None

    @cached_property
    def _placed(self) -> dict[str, Embedded]:
        """A cell names a piece of metadata, which names a rich value, which names a link."""
        placed = {}
        with suppress(*_DAMAGE):
            tree, paths = self.parts.tree, self.paths
            metadata = tree(paths["sheetmetadata"], "metadata")
            blocks = find_all(metadata, "rvb")
            values = find_all(tree(paths["rdrichvalue"], "rvData"), "rv")
            shapes = find_all(tree(paths["rdrichvaluestructure"], "rvStructures"), "s")
            ids = list(map(link_id, tree(paths["richvaluerel"], "richValueRels")))
            links = self.parts.links(paths["richvaluerel"])
            for number, entry in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk"), 1):
                value = values[int(blocks[int(entry[0].attrib["v"])].attrib["i"])]
                for key, content in zip(shapes[int(value.attrib["s"])], value, strict=False):
                    if key.get("n") == "_rvRel:LocalImageIdentifier":
                        placed[str(number)] = self._embedded(links[ids[int(content.text or 0)]][1])
        return placed

    def _embedded(self, part: str) -> Embedded:
        self.parts.tally.add(cells=1)
        archive = self.parts.archive
        if (path := archive.find(part)) is None:
            raise KeyError(part)
        return Embedded(f"{id(archive)}:{path}", partial(archive.read, path))


def _row_under(anchor: Element, heights: dict[int, float]) -> int:
    """A picture that was dragged into place often starts at the very foot of the row above."""
    row = _number(anchor, "{*}from/{*}row") + 1
    if anchor.find("{*}to") is not None and _number(anchor, "{*}to/{*}row") + 1 == row:
        return row
    size, row_height = anchor.find("{*}ext"), heights.get(row, 15)
    height = inf if size is None else _points(int(size.get("cy", 0)))
    covered = row_height - _points(_number(anchor, "{*}from/{*}rowOff"))
    return row if covered >= min(row_height, height) / 2 else row + 1


def _number(anchor: Element, path: str) -> int:
    return int(anchor.findtext(path) or 0)


def _points(length: int) -> float:
    return length / _UNITS_TO_A_POINT
