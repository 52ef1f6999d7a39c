"""The XML files inside a workbook, each behind a check of size, and the links between them."""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from openpyxl.xml.constants import SHEET_MAIN_NS

from cards.spreadsheets.formats.archive import Archive
from cards.spreadsheets.sheet import Tally

#: Goes before a tag's name. Strict workbooks use other namespaces, which openpyxl doesn't know.
MAIN = f"{{{SHEET_MAIN_NS}}}"
_MAX_DEPTH = 50
_MAX_HELD = 500_000
# A document type can define entities that unpack without bound. No spreadsheet program writes one.
_NO_DOCUMENT_TYPE = re.compile(rb"[^<]*(?:<\?.*?\?>\s*|<!--.*?-->\s*)*+<[^!?]", re.DOTALL)


class Parts:
    def __init__(self, archive: Archive, tally: Tally) -> None:
        self.archive = archive
        self.tally = tally

    def elements(self, part: str, *whole: str) -> Iterator[tuple[str, Element]]:
        """Each element and its name as it ends. Only those named in `whole` keep their children."""
        path = self.archive.find(part)
        if path is None:
            raise KeyError(part)
        self.tally.add(unpacked=self.archive.size(path))
        opened: list[Element] = []
        kept, held = None, 0
        with self.archive.open(path) as file:
            if not _NO_DOCUMENT_TYPE.match(file.read(4096).replace(b"\0", b"")):
                raise ValueError("It has a document type.")
            file.seek(0)
            for event, element in iterparse(file, ("start", "end")):
                name = element.tag.rpartition("}")[2]
                if event == "start":
                    element.tag = MAIN + name
                    opened.append(element)
                    if kept is not None:
                        held += 1
                    elif name in whole:
                        kept, held = element, 0
                    if len(opened) > _MAX_DEPTH or held > _MAX_HELD:
                        raise ValueError("No real workbook is so involved.")
                elif opened.pop() is kept or kept is None:
                    kept = None
                    yield name, element
                    if opened:
                        opened[-1].remove(element)

    def tree(self, part: str, name: str) -> Element:
        """The first element of that name, whole."""
        return next(element for found, element in self.elements(part, name) if found == name)

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one uses, by the link's id."""
        folder, name = posixpath.split(part)
        listing = f"{folder}/_rels/{name}.rels"
        return {
            link.attrib["Id"]: (
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in (self.tree(listing, "Relationships") if self.archive.find(listing) else ())
        }


def find_all(element: Element, name: str) -> list[Element]:
    return list(element.iter(MAIN + name))


def link_id(element: Element, name: str = "id") -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")
