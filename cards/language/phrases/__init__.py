"""The phrases of card text, by subject. Importing a module adds its phrases to the grammar."""

from cards.language.phrases import (
    amounts,
    attaching,
    clauses,
    conditions,
    durations,
    harm,
    hexes,
    kinds,
    movement,
    protection,
    sentences,
    stats,
    triggers,
    units,
)
from cards.language.phrases.registry import GRAMMAR

__all__ = [
    "GRAMMAR",
    "amounts",
    "attaching",
    "clauses",
    "conditions",
    "durations",
    "harm",
    "hexes",
    "kinds",
    "movement",
    "protection",
    "sentences",
    "stats",
    "triggers",
    "units",
]
