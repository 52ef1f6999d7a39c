from cards.models.entries import Ability, Spell, UnitSpell
from cards.models.history import Batch, Change
from cards.models.units import Unit
from cards.models.vocabulary import CardSet, CreatureType, Faction, Terrain

__all__ = [
    "Ability",
    "Batch",
    "CardSet",
    "Change",
    "CreatureType",
    "Faction",
    "Spell",
    "Terrain",
    "Unit",
    "UnitSpell",
]
