"""A deck for Tabletop Simulator: sheets of faces, a back, and the saved object that joins them.

The format is at https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

import hashlib
import io
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import IO, Any
from zipfile import ZipFile

from PIL import Image

from cards.errors import BadInput
from printing.art import DPI
from printing.box import Pile
from printing.exports.addresses import folder_address
from printing.exports.archive import add
from printing.face import Face, Style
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

    `addresses` takes its place: the back's address, and then each sheet's.
    """
    check_addresses(addresses, len(pile))
    folder = "" if addresses else folder_address(place)
    style = replace(style, bleed=0)
    faces = [face for face, _ in pile]
    width = _cell_width(style, *_shape(len(faces)))
    pictures = on_threads(lambda f: card_picture(f, width, style), faces, "Drawing cards", progress)
    sheets: dict[str, Json] = {}
    with ZipFile(file, "w") as archive:
        back = card_picture(None, width, style)
        back_name = _add_picture(archive, "back", back)
        for start in range(0, len(faces), _PER_SHEET):
            number, (columns, rows) = len(sheets) + 1, _shape(len(faces) - start)
            name = _add_picture(archive, f"faces-{number}", _sheet(pictures, back, columns, rows))
            sheets[str(number)] = {
                "FaceURL": addresses[number] if addresses else folder + name,
                "BackURL": addresses[0] if addresses else folder + back_name,
                "NumWidth": columns,
                "NumHeight": rows,
                # Otherwise a sheet's last cell is what the other player sees of a card in hand.
                "BackIsHidden": True,
                "UniqueBack": False,
            }
        saved = {"SaveName": "Ruin", "ObjectStates": [_deck(pile, sheets)]}
        add(archive, "Ruin.json", json.dumps(saved, indent=2).encode())
        add(archive, "Ruin.png", png_of(card_picture(faces[0], 256, style)))


def _shape(cards: int) -> tuple[int, int]:
    """Columns and rows for a sheet of the next cards. The simulator needs 2 × 2 or more."""
    cards = min(cards, _PER_SHEET)
    columns = min(max(math.ceil(math.sqrt(cards * MAX_COLUMNS / MAX_ROWS)), 2), MAX_COLUMNS)
    return columns, max(math.ceil(cards / columns), 2)


def _cell_width(style: Style, columns: int, rows: int) -> int:
    width = min(MAX_PIXELS // columns, round(style.size.width * DPI / INCH))
    while pixels_of(style.size, width)[1] * rows > MAX_PIXELS:
        width -= 1
    return width


def _sheet(faces: Iterator[Image.Image], back: Image.Image, columns: int, rows: int) -> Image.Image:
    sheet = Image.new("RGB", (columns * back.width, rows * back.height))
    for index, picture in enumerate(islice(faces, columns * rows)):
        row, column = divmod(index, columns)
        sheet.paste(picture, (column * back.width, row * back.height))
    return sheet


def _add_picture(archive: ZipFile, stem: str, picture: Image.Image) -> str:
    """The name includes a hash, because the simulator never reloads an address it has cached."""
    picture.save(data := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    name = f"ruin-{stem}-{hashlib.sha256(data.getvalue()).hexdigest()[:16]}.jpg"
    add(archive, name, data.getvalue())
    return name


def check_addresses(addresses: Sequence[str], cards: int) -> None:
    sheets = math.ceil(cards / _PER_SHEET)
    if addresses and len(addresses) != 1 + sheets:
        raise BadInput(
            f"This deck needs {1 + sheets} addresses, not {len(addresses)}: one for the back, "
            f"and then one for each sheet of faces, of which it has {sheets}."
        )


def _deck(pile: Pile, sheets: dict[str, Json]) -> Json:
    cards = [
        _card(face, *divmod(index, _PER_SHEET), sheets)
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
