"""A layout: the boxes on a card's front, as plain data. `printing.card` draws them."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from cards.names import name_key

#: Boxes are measured in points, from the top left corner of a poker card.
CARD_WIDTH, CARD_HEIGHT = 180.0, 252.0
SMALLEST_TEXT, LARGEST_TEXT = 6.5, 72.0
MAX_BOXES = 60

#: What a box can show, with the designers' word for it. Those with words are in reading order.
CONTENTS = {
    "name": "Name",
    "life": "Life medallion",
    "type_line": "Type line",
    "field": "One field",
    "fields": "Other fields",
    "words": "Fixed words",
    "text": "Text",
    "stats": "Stats",
    "footer": "Footer",
    "art": "Art",
    "picture": "Picture",
    "emblem": "Emblems",
    "panel": "Shape",
}
WORDLESS = ("art", "picture", "emblem", "panel")
#: A layout has at most one box of each of these.
SINGLE = ("name", "life", "type_line", "fields", "text", "stats", "footer", "art")
#: The parts of every record that a box of its own can show, beside the stats and the team's fields.
RECORD_FIELDS = ("faction", "role", "types", "attach_kind", "flavor", "set")
FONTS = {
    "regular": "Regular",
    "bold": "Bold",
    "italic": "Italic",
    "bold_italic": "Bold italic",
    "title": "Title",
}
UPLOADED_FONT = re.compile(r"fonts/[0-9a-f]{32}\.(ttf|otf|ttc)")
SHAPES = {
    "": "None",
    "classic": "Classic",
    "square": "Square",
    "round": "Rounded",
    "cut": "Cut corners",
    "hexagon": "Hexagon",
    "circle": "Circle",
    "fade_up": "Fading upwards",
    "fade_down": "Fading downwards",
}
#: A colour is one of these, or is written like "#8a3324". The first five follow the faction.
COLOURS = {
    "faction": "Faction",
    "accent": "Faction, dark",
    "deep": "Faction, near black",
    "tint": "Faction, pale",
    "glow": "Faction, light",
    "paper": "Paper",
    "gold": "Gold",
    "white": "White",
    "black": "Black",
}
ALIGNMENTS = {"left": "Left", "centre": "Centre", "right": "Right"}
LEVELS = {"top": "Top", "middle": "Middle", "bottom": "Bottom"}


@dataclass(frozen=True, slots=True)
class LayoutBox:
    shows: str
    x: float
    y: float
    width: float
    height: float
    field: str = ""
    """The key of the field shown or, for emblems, whose emblem it is."""
    words: str = ""
    """Fixed words, or what stands before a field's value."""
    picture: str = ""
    """A stored picture's name, which is made from its content."""
    font: str = "regular"
    """One of `FONTS`, or an uploaded font's stored name, which is made from its content."""
    size: float = 9
    """The largest size. Words that need it are set smaller, down to `SMALLEST_TEXT`."""
    colour: str = ""
    """Of the words. With none, they are black or white, whichever reads better."""
    align: str = "left"
    level: str = "middle"
    shape: str = ""
    """What is drawn behind the box's contents."""
    fill: str = ""
    line: str = ""
    opacity: float = 1
    hugs: bool = False
    """The shape is only as tall as the text in it."""

    def as_dict(self, *, with_defaults: bool = False) -> dict[str, Any]:
        """Defaults are left out, so a new option changes no stored layout's digest."""
        values = ((each.name, getattr(self, each.name), each.default) for each in fields(self))
        return {
            name: _plain(value)
            for name, value, default in values
            if with_defaults or value != default
        }


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


@dataclass(frozen=True)
class Layout:
    name: str
    boxes: tuple[LayoutBox, ...]
    """From the back to the front. Words are drawn last, so that no box can cover them."""
    background: str = "classic"
    """A colour, or "classic" for the faction's honeycomb border."""
    flows: bool = True
    """Boxes grow to hold what they show, and long text takes room from art that is above it."""

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def key(self) -> str:
        return name_key(self.name)

    @cached_property
    def digest(self) -> str:
        """The same for two layouts that print alike, whatever their names."""
        drawn = json.dumps(self.as_dict() | {"name": ""}, sort_keys=True)
        return hashlib.sha256(drawn.encode()).hexdigest()[:16]

    @cached_property
    def places(self) -> dict[str, int]:
        """Where in `boxes` each sort of box first is."""
        return {box.shows: index for index, box in reversed(list(enumerate(self.boxes)))}

    @cached_property
    def own_boxes(self) -> frozenset[str]:
        """The keys of the fields that have a box to themselves."""
        return frozenset(box.field for box in self.boxes if box.shows == "field")

    @cached_property
    def fixed_words(self) -> str:
        return "".join(box.words for box in self.boxes)

    @cached_property
    def uploaded_fonts(self) -> tuple[str, ...]:
        worded = (box for box in self.boxes if box.shows not in WORDLESS)
        return tuple(dict.fromkeys(box.font for box in worded if box.font not in FONTS))

    def shows_field(self, key: str, is_stat: bool) -> bool:
        if key in self.own_boxes or (key == "life" and "life" in self.places):
            return True
        return ("stats" if is_stat else "fields") in self.places

    def with_other_fields(self) -> "Layout":
        """With a line for the team's fields, which takes its room from the foot of the text."""
        if "fields" in self.places:
            return self
        boxes = list(self.boxes)
        line = LayoutBox("fields", 9, 197, 162, 11, size=7.5, align="centre")
        if (at := self.places.get("text")) is not None and boxes[at].height > 30:
            text = boxes[at] = replace(boxes[at], height=round(boxes[at].height - 12.5, 3))
            line = replace(line, x=text.x, y=round(text.y + text.height + 1.5, 3), width=text.width)
        return replace(self, boxes=(*boxes, replace(line, shape="cut", fill="tint"))[:MAX_BOXES])

    def pictures(self) -> Iterator[str]:
        return (box.picture for box in self.boxes if box.picture)

    def files(self) -> tuple[str, ...]:
        return (*self.pictures(), *self.uploaded_fonts)

    def as_dict(self) -> dict[str, Any]:
        """Plain JSON. `cards.edition.layout_reading.read_layout` is the inverse."""
        boxes = [box.as_dict() for box in self.boxes]
        return {
            "name": self.name,
            "background": self.background,
            "flows": self.flows,
            "boxes": boxes,
        }
