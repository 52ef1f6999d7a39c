"""A deck for Tabletop Simulator: sheets of faces, their backs, and a saved object that joins them.

The format is at https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

import hashlib
import io
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import IO, Any
from zipfile import ZipFile

from PIL import Image

from cards.errors import BadInput
from printing.art import DPI
from printing.box import Pile
from printing.exports.addresses import folder_address
from printing.exports.archive import add
from printing.face import Face, Style, backs_of
from printing.paper import INCH
from printing.pictures import card_picture, pixels_of
from printing.progress import Progress, on_threads
from printing.raster import png_of

MAX_COLUMNS, MAX_ROWS, MAX_PIXELS = 10, 7, 4096
_PER_SHEET = MAX_COLUMNS * MAX_ROWS
_FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}
# The save format has no defaults for these, so every card and deck states them.
_AS_CARDS = {
    "Transform": _FACE_DOWN,
    "ColorDiffuse": {"r": 0.71, "g": 0.71, "b": 0.71},
    "HideWhenFaceDown": True,
    "SidewaysCard": False,
}

Json = dict[str, Any]


def write_deck(
    file: IO[bytes],
    pile: Pile,
    style: Style,
    place: str,
    progress: Progress,
    addresses: Sequence[str] = (),
) -> None:
    """`place` is the web address or the folder that the pictures will be put in.

    `addresses` takes its place: each back's address, and then each sheet's.
    """
    faces = [face for face, _ in pile]
    check_addresses(addresses, faces)
    folder = "" if addresses else folder_address(place)
    style = replace(style, bleed=0)
    groups = _by_sheet(faces)
    width = min(_cell_width(style, *_shape(len(group))) for group in groups)
    in_order = [faces[index] for group in groups for index in group]
    draw = partial(card_picture, width=width, style=style)
    pictures = on_threads(draw, in_order, "Drawing cards", progress)
    sheets: dict[str, Json] = {}
    given = iter(addresses)
    with ZipFile(file, "w") as archive:

        def address(stem: str, picture: Image.Image) -> str:
            return next(given, folder + _add_picture(archive, stem, picture))

        backs = {
            back: address("back" if number == 1 else f"back-{number}", draw(back))
            for number, back in enumerate(backs_of(faces), 1)
        }
        for number, group in enumerate(groups, 1):
            columns, rows = _shape(len(group))
            cells = islice(pictures, len(group))
            sheet = _sheet(cells, pixels_of(style.size, width), columns, rows)
            sheets[str(number)] = {
                "FaceURL": address(f"faces-{number}", sheet),
                "BackURL": backs[faces[group[0]].back],
                "NumWidth": columns,
                "NumHeight": rows,
                # Otherwise a sheet's last cell is what the other player sees of a card in hand.
                "BackIsHidden": True,
                "UniqueBack": False,
            }
        saved = {"SaveName": "Ruin", "ObjectStates": [_deck(pile, groups, sheets)]}
        add(archive, "Ruin.json", json.dumps(saved, indent=2).encode())
        add(archive, "Ruin.png", png_of(card_picture(faces[0], 256, style)))


def _by_sheet(faces: Sequence[Face]) -> list[list[int]]:
    """The places in the pile of each sheet's cards. A sheet has one back for all of them."""
    alike = ([at for at, face in enumerate(faces) if face.back == back] for back in backs_of(faces))
    return [each[at : at + _PER_SHEET] for each in alike for at in range(0, len(each), _PER_SHEET)]


def _shape(cards: int) -> tuple[int, int]:
    """Columns and rows for a sheet of so many cards. The simulator needs 2 × 2 or more."""
    columns = min(max(math.ceil(math.sqrt(cards * MAX_COLUMNS / MAX_ROWS)), 2), MAX_COLUMNS)
    return columns, max(math.ceil(cards / columns), 2)


def _cell_width(style: Style, columns: int, rows: int) -> int:
    width = min(MAX_PIXELS // columns, round(style.size.width * DPI / INCH))
    while pixels_of(style.size, width)[1] * rows > MAX_PIXELS:
        width -= 1
    return width


def _sheet(
    faces: Iterator[Image.Image], cell: tuple[int, int], columns: int, rows: int
) -> Image.Image:
    sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]))
    for index, picture in enumerate(faces):
        row, column = divmod(index, columns)
        sheet.paste(picture, (column * cell[0], row * cell[1]))
    return sheet


def _add_picture(archive: ZipFile, stem: str, picture: Image.Image) -> str:
    """The name includes a hash, because the simulator never reloads an address it has cached."""
    picture.save(data := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    name = f"ruin-{stem}-{hashlib.sha256(data.getvalue()).hexdigest()[:16]}.jpg"
    add(archive, name, data.getvalue())
    return name


def check_addresses(addresses: Sequence[str], faces: Sequence[Face]) -> None:
    backs, sheets = len(backs_of(faces)), len(_by_sheet(faces))
    if addresses and len(addresses) != backs + sheets:
        first = "the back" if backs == 1 else f"each of its {backs} backs"
        raise BadInput(
            f"This deck needs {backs + sheets} addresses, not {len(addresses)}: one for {first}, "
            f"and then one for each sheet of faces, of which it has {sheets}."
        )


def _deck(pile: Pile, groups: list[list[int]], sheets: dict[str, Json]) -> Json:
    cells = {at: (sheet, cell) for sheet, each in enumerate(groups) for cell, at in enumerate(each)}
    cards = [
        _card(face, *cells[index], sheets)
        for index, (face, copies) in enumerate(pile)
        for _ in range(copies)
    ]
    if len(cards) == 1:
        # Tabletop Simulator has no decks of one card.
        return cards[0]
    return {
        "Name": "DeckCustom",
        **_AS_CARDS,
        "Nickname": "Ruin",
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }


def _card(face: Face, sheets_before: int, cell: int, sheets: dict[str, Json]) -> Json:
    sheet = sheets_before + 1
    return {
        "Name": "Card",
        **_AS_CARDS,
        "Hands": True,
        "Nickname": face.name,
        "Description": face.record.text,
        "CardID": 100 * sheet + cell,
        "CustomDeck": {str(sheet): sheets[str(sheet)]},
    }
