"""The pictures that print shops ask for."""

from typing import NamedTuple


class Shop(NamedTuple):
    label: str
    pixels: dict[str, tuple[int, int]]
    """For each card size, the whole picture at 300 dpi, with the shop's bleed."""


USUAL_SHOP = "the-game-crafter"
SHOPS = {
    USUAL_SHOP: Shop(
        "The Game Crafter", {"poker": (825, 1125), "63x88": (825, 1125), "tarot": (900, 1500)}
    ),
    "makeplayingcards": Shop(
        "MakePlayingCards", {"poker": (822, 1122), "63x88": (816, 1110), "tarot": (897, 1497)}
    ),
}
