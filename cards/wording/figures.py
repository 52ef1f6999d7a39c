"""The pictures that wording can call for with `{figure name}`. The rulebook draws them."""

from typing import NamedTuple


class FigureWords(NamedTuple):
    caption: str
    description: str


FIGURES = {
    "setup": FigureWords(
        "Ready to play. Each hex is named by its row and its diagonal.",
        "The board, with one team of four on its bottom edge and the other on its top edge.",
    ),
    "card": FigureWords(
        "The parts of a card.",
        "A card, with labels on its name, role and faction, stats, abilities, spells and footer.",
    ),
    "range": FigureWords(
        "Distances from a source. Range 2 covers all these hexes.",
        "Rings of hexes around a unit: its own is local, the six around it are adjacent.",
    ),
    "stack": FigureWords(
        "The stack in a combat phase, after one answer.",
        "Combat damage at the bottom, two spells above it, and an Instant ability on top.",
    ),
}
