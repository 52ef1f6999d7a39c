"""One line of card text, read against a small catalogue."""

from cards.language.read_back import read_back
from cards.language.record import CardRecord
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    ["Kaalik", "Magiloth"],
    ["Beast", "Construct", "Deep One", "Dwarf", "Elf", "Goblin", "Horror", "Undead", "Wolf"],
)


def spell(effect, hexes=3):
    return f"Spells:\n2 Uses -Test; Range {hexes}: {effect}"


def ability(effect, details=""):
    return f"Abilities:\n-Test{details}: {effect}"


def reading(text, vocabulary=VOCABULARY):
    (only,) = read_card(text, vocabulary)
    return only


def said(text):
    return " ".join(read_back(reading(text)))


def card(text, **fields):
    stats = {"life": 5, "move": 2, "atk": 0, "defense": 10, "dmg": 2, "armor": 0, "reach": 0}
    return CardRecord("Test", text=text, **stats | fields)
