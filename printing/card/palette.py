"""A card's colours, from its faction's. Text is always near black on light, or white on dark."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from printing.face import NO_FACTION_COLOUR

Colour = tuple[float, float, float]

WHITE: Colour = (1, 1, 1)
BLACK: Colour = (0, 0, 0)
ALARM: Colour = (0.75, 0.05, 0.05)
_NIGHT: Colour = (0.06, 0.055, 0.07)
_PARCHMENT: Colour = (0.992, 0.976, 0.937)
_GOLD: Colour = (0.93, 0.77, 0.38)

ICON_COLOURS: dict[str, Colour] = {
    "life": (0.72, 0.11, 0.15),
    "move": (0.15, 0.45, 0.24),
    "atk": (0.62, 0.33, 0.05),
    "def": (0.13, 0.35, 0.62),
    "dmg": (0.76, 0.2, 0.08),
    "armor": (0.3, 0.33, 0.39),
    "reach": (0.42, 0.24, 0.6),
}


@dataclass(frozen=True, slots=True, eq=False)
class Palette:
    name: str
    """Unique to the palette. It goes in the names of drawings that a PDF stores once and reuses."""
    ink_saver: bool
    faction: Colour
    frame: Colour
    base: Colour
    """The band under the stats."""
    on_base: Colour
    keyline: Colour
    plate: Colour
    """The plate behind the card's name."""
    on_plate: Colour
    ribbon: Colour
    paper: Colour
    accent: Colour
    """The faction's colour, dark enough for text."""


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """`first`, with this share of `second`."""
    (r, g, b), (to_r, to_g, to_b) = first, second
    return r + (to_r - r) * share, g + (to_g - g) * share, b + (to_b - b) * share


def lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def at_lightness(colour: Colour, wanted: float) -> Colour:
    """The colour darkened or paled until, in greyscale, it is this light."""
    light = lightness(colour)
    if light > wanted:
        return mixed(colour, BLACK, 1 - wanted / light)
    return mixed(colour, WHITE, (wanted - light) / (1 - light))


@lru_cache(maxsize=256)
def palette_of(colour: str, explorer: bool = False, ink_saver: bool = False) -> Palette:
    digits = (colour if re.fullmatch("#[0-9a-fA-F]{6}", colour) else NO_FACTION_COLOUR)[1:]
    faction = _from_digits(digits)
    deep, accent = mixed(_NIGHT, faction, 0.17), at_lightness(faction, 0.25)
    palette = Palette(
        name=digits + "e" * explorer + "i" * ink_saver,
        ink_saver=ink_saver,
        faction=faction,
        frame=faction,
        base=deep,
        on_base=WHITE,
        keyline=deep,
        plate=_PARCHMENT,
        on_plate=deep,
        ribbon=mixed(_PARCHMENT, faction, 0.24),
        paper=mixed(_PARCHMENT, faction, 0.03),
        accent=accent,
    )
    if ink_saver:
        blank = dict.fromkeys(("frame", "base", "plate", "ribbon", "paper"), WHITE)
        return replace(palette, **blank, on_base=BLACK, on_plate=BLACK, keyline=accent)  # type: ignore[arg-type]
    if explorer:
        frame = at_lightness(faction, 0.22)
        return replace(palette, frame=frame, keyline=_GOLD, plate=deep, on_plate=WHITE)
    return palette


@lru_cache(maxsize=1024)
def named_colour(name: str, palette: Palette) -> Colour:
    """One of a layout's colours."""
    named = {
        "faction": palette.faction,
        "accent": palette.accent,
        "deep": palette.base,
        "tint": palette.ribbon,
        "glow": at_lightness(palette.faction, 0.8),
        "paper": palette.paper,
        "gold": _GOLD,
        "white": WHITE,
        "black": BLACK,
    }
    return named.get(name) or _from_digits(name[1:])


def _from_digits(digits: str) -> Colour:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(digits))
    return red, green, blue
