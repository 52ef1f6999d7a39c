"""Layouts, looks and crops as a card file lists them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cards.edition import Edition
from cards.edition.layout_reading import read_choice, read_layout, read_number, read_picture_name
from cards.edition.layouts import Layout
from cards.edition.looks import GROUPS, MAX_ZOOM, Crop, Look
from cards.edition.shipped_layouts import SHIPPED_LAYOUTS
from cards.errors import BadInput, did_you_mean, quoted
from cards.language.record_reading import read_value
from cards.names import ByName, name_key

Row = Mapping[str, Any]
LOOK_KEYS = ("group", "name", "layout", "back", "emblem")


class CroppedArt(NamedTuple):
    name: str
    crop: Crop

    @property
    def key(self) -> str:
        return self.name

    def as_dict(self) -> dict[str, Any]:
        return {"name": self.name, **self.crop._asdict()}


def layout_in(row: Row, edition: Edition) -> Layout:
    """A workbook's cell has one box on each line, as JSON."""
    if isinstance(boxes := row.get("boxes"), str):
        try:
            lines = [] if boxes == "none" else filter(str.strip, boxes.split("\n"))
            row = {**row, "boxes": [json.loads(line) for line in lines]}
        except (ValueError, RecursionError):
            raise BadInput(
                "Each line of the boxes must be one box, as an export writes it."
            ) from None
    layout = read_layout(row)
    if layout.key in map(name_key, SHIPPED_LAYOUTS):
        raise BadInput(f"The layout {layout.name} comes with Ruin. Give yours another name.")
    return layout


def look_in(row: Row, edition: Edition) -> Look:
    if unknown := row.keys() - set(LOOK_KEYS):
        raise BadInput(f"A look has no {quoted(min(unknown))}. It has: {', '.join(LOOK_KEYS)}.")
    group = read_choice("group", row.get("group") or "", GROUPS)
    name = "" if group == "all" else read_value("name", row.get("name"))
    layouts, typed = edition.looks.all_layouts, str(row.get("layout") or "")
    layout = ByName((each, each) for each in layouts).get(typed)
    if typed and not layout:
        raise BadInput(f"There is no layout called {quoted(typed)}.{did_you_mean(typed, layouts)}")
    back, emblem = (read_picture_name(key, row.get(key)) for key in ("back", "emblem"))
    return Look(group, name, layout or "", back, emblem)


def crop_in(row: Row, edition: Edition) -> CroppedArt:
    if not (art := read_picture_name("name", row.get("name"))):
        raise BadInput("A crop needs the name of its picture.")
    x, y = (read_number(key, row.get(key, 0.5), 0, 1) for key in "xy")
    return CroppedArt(art, Crop(x, y, read_number("zoom", row.get("zoom", 1), 1, MAX_ZOOM)))


def crops_of(edition: Edition) -> Iterator[CroppedArt]:
    return (CroppedArt(*each) for each in edition.looks.crops)


def with_layouts(edition: Edition, added: Sequence[Layout]) -> Edition:
    by_key = {each.key: each for each in (*edition.looks.layouts, *added)}
    return edition.with_parts(looks=replace(edition.looks, layouts=tuple(by_key.values())))


def with_looks(edition: Edition, added: Sequence[Look]) -> Edition:
    by_key = {each.key: each for each in (*edition.looks.chosen, *added)}
    chosen = tuple(each for each in by_key.values() if each.layout or each.back or each.emblem)
    return edition.with_parts(looks=replace(edition.looks, chosen=chosen))


def with_crops(edition: Edition, added: Sequence[CroppedArt]) -> Edition:
    crops = edition.looks.crop_of | dict(added)
    return edition.with_parts(looks=replace(edition.looks, crops=tuple(crops.items())))
