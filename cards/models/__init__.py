from cards.models.comments import Comment
from cards.models.definitions import Counter, Keyword
from cards.models.entries import Ability, AttachAbility, Spell, UnitSpell
from cards.models.history import Batch, Change, Rename, RowChange
from cards.models.icons import Icon
from cards.models.inbox import Question
from cards.models.lab import LabFigure, LabRun
from cards.models.looks import ArtCrop, ChosenLook, TeamLayout
from cards.models.maps import Map
from cards.models.nights import Night
from cards.models.playtests import Appearance, CardNote, Playtest, Side
from cards.models.rules import Chapter, Example, GameOptions, Rule, ShippedWording
from cards.models.rulings import CardRename, Citation, Ruling
from cards.models.schema import CardField, CardRole
from cards.models.search import SearchBasis, SearchEntry
from cards.models.targets import Target
from cards.models.teams import Team, TeamSlot
from cards.models.units import Unit
from cards.models.versions import StoredEdition, Version
from cards.models.vocabulary import CardSet, CreatureType, Faction, Terrain

__all__ = [
    "Ability",
    "Appearance",
    "ArtCrop",
    "AttachAbility",
    "Batch",
    "CardField",
    "CardNote",
    "CardRename",
    "CardRole",
    "CardSet",
    "Change",
    "Chapter",
    "ChosenLook",
    "Citation",
    "Comment",
    "Counter",
    "CreatureType",
    "Example",
    "Faction",
    "GameOptions",
    "Icon",
    "Keyword",
    "LabFigure",
    "LabRun",
    "Map",
    "Night",
    "Playtest",
    "Question",
    "Rename",
    "RowChange",
    "Rule",
    "Ruling",
    "SearchBasis",
    "SearchEntry",
    "ShippedWording",
    "Side",
    "Spell",
    "StoredEdition",
    "Target",
    "Team",
    "TeamLayout",
    "TeamSlot",
    "Terrain",
    "Unit",
    "UnitSpell",
    "Version",
]
