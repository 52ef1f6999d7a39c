from cards.models.entries import Ability, Spell, UnitSpell
from cards.models.history import Batch, Change
from cards.models.rulings import CardRename, Citation, Ruling, TerrainRename
from cards.models.units import Unit
from cards.models.vocabulary import CardSet, CreatureType, Faction, Terrain

__all__ = [
    "Ability",
    "Batch",
    "CardRename",
    "CardSet",
    "Change",
    "Citation",
    "CreatureType",
    "Faction",
    "Ruling",
    "Spell",
    "Terrain",
    "TerrainRename",
    "Unit",
    "UnitSpell",
]
