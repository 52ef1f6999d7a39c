"""Checks a layout that comes from a file or from the editor. Every value is a number or a word."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from cards.edition.layouts import (
    ALIGNMENTS,
    CARD_HEIGHT,
    CARD_WIDTH,
    COLOURS,
    CONTENTS,
    FONTS,
    LARGEST_TEXT,
    LEVELS,
    MAX_BOXES,
    SHAPES,
    SINGLE,
    SMALLEST_TEXT,
    UPLOADED_FONT,
    Layout,
    LayoutBox,
)
from cards.errors import BadInput, did_you_mean, quoted
from cards.names import MAX_NAME, without_controls

_PICTURE = re.compile(r"art/[0-9a-f]{32}\.[a-z]{3,4}")
_PLACE = ("shows", "x", "y", "width", "height")
_CHOICES = {"shows": CONTENTS, "font": FONTS, "align": ALIGNMENTS, "level": LEVELS, "shape": SHAPES}
_RANGES = {
    "x": (0, CARD_WIDTH),
    "y": (0, CARD_HEIGHT),
    "width": (0.2, CARD_WIDTH),
    "height": (0.2, CARD_HEIGHT),
    "size": (SMALLEST_TEXT, LARGEST_TEXT),
    "opacity": (0, 1),
}


def read_layout(values: Any) -> Layout:
    if not isinstance(values, Mapping) or not isinstance(values.get("boxes"), list):
        raise BadInput("A layout needs a name and a list of boxes.")
    _refuse_unknown(values, ("name", "background", "flows", "boxes"))
    if not (name := _words("name", values.get("name") or "")):
        raise BadInput("A layout needs a name.")
    if len(values["boxes"]) > MAX_BOXES:
        raise BadInput(f"A layout can have {MAX_BOXES} boxes at most.")
    boxes = []
    for number, box in enumerate(values["boxes"], 1):
        try:
            boxes.append(_box(box))
        except BadInput as fault:
            raise BadInput(f"Box {number} of {quoted(name)}: {fault}") from None
    for shows, count in Counter(box.shows for box in boxes).items():
        if count > 1 and shows in SINGLE:
            raise BadInput(f"{quoted(name)} has {count} {CONTENTS[shows]} boxes, and can have one.")
    background = values.get("background") or "classic"
    return Layout(
        name,
        tuple(boxes),
        background if background == "classic" else _colour("background", background),
        _flag("flows", values.get("flows", True)),
    )


def read_picture_name(key: str, value: Any) -> str:
    if value and not (isinstance(value, str) and _PICTURE.fullmatch(value)):
        raise BadInput(f"The {key} must be the name of an uploaded picture, such as art/3f….png.")
    return value or ""


def read_number(key: str, value: Any, least: float, most: float) -> float:
    try:
        number = round(float(value), 3)
    except (TypeError, ValueError, OverflowError):
        raise BadInput(f"The {key} must be a number.") from None
    if not least <= number <= most:
        raise BadInput(f"The {key} must be from {least:g} to {most:g}, not {number:g}.")
    return number


def read_choice(key: str, value: Any, choices: Collection[str]) -> str:
    if (word := _words(key, value).lower()) not in choices:
        raise BadInput(f"{quoted(key)} must be one of: {', '.join(filter(None, choices))}.")
    return word


def _box(values: Any) -> LayoutBox:
    if not isinstance(values, Mapping) or any(key not in values for key in _PLACE):
        raise BadInput(f"It needs all of these: {', '.join(_PLACE)}.")
    _refuse_unknown(values, LayoutBox.__slots__)
    box = LayoutBox(**{key: _value(key, value) for key, value in values.items()})
    if box.x + box.width > CARD_WIDTH + 0.01 or box.y + box.height > CARD_HEIGHT + 0.01:
        raise BadInput("It runs off the card.")
    return box


def _value(key: str, value: Any) -> Any:
    if key in _RANGES:
        return read_number(key, value, *_RANGES[key])
    if key == "font" and isinstance(value, str) and UPLOADED_FONT.fullmatch(value):
        return value
    if key in _CHOICES:
        return read_choice(key, value, _CHOICES[key])
    readers = {"picture": read_picture_name, "hugs": _flag, "field": _words, "words": _words}
    return readers.get(key, _colour)(key, value)


def _refuse_unknown(values: Mapping[Any, Any], known: Collection[str]) -> None:
    for key in map(str, values):
        if key not in known:
            raise BadInput(f"There is no option called {quoted(key)}.{did_you_mean(key, known)}")


def _words(key: str, value: Any) -> str:
    if not isinstance(value, str | int | float) or len(str(value)) > MAX_NAME:
        raise BadInput(f"{quoted(key)} must be text of {MAX_NAME} characters at most.")
    return " ".join(without_controls(str(value)).split())


def _colour(key: str, value: Any) -> str:
    colour = _words(key, value).lower()
    if colour and colour not in COLOURS and not re.fullmatch("#[0-9a-f]{6}", colour):
        raise BadInput(f"The {key} must be a colour like #8a3324, or one of: {', '.join(COLOURS)}.")
    return colour


def _flag(key: str, value: Any) -> bool:
    return read_choice(key, str(value), ("true", "false", "yes", "no")) in ("true", "yes")
