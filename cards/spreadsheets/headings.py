"""The names that teams give their columns."""

import re
import unicodedata
from functools import lru_cache

from cards.language.faults import nearest
from cards.language.record_reading import KEY_LABELS
from cards.spreadsheets.sheet import Row

# Columns that each hold one section of a card's text. A sheet may have several of each.
SECTION_KEYS = ("abilities", "spells")
COLUMN_LABELS = KEY_LABELS | {"abilities": "Abilities", "spells": "Spells"}

_OTHER_NAMES = {
    "name": "card name, unit name, card, unit, title, card title",
    "role": "unit role, card role",
    "faction": "factions, faction name",
    "types": "type, creature type, creature types, unit type, card type, subtype, subtypes",
    "life": "hp, health, hit points, health points, life points",
    "move": "movement, mv, mov, speed",
    "atk": "attack, att, attack bonus",
    "def": "defense, defence",
    "dmg": "damage",
    "armor": "armour, arm",
    "reach": "attack range, range",
    "text": "rules text, card text, rule text, rules, effect, effects, spells and abilities, "
    "abilities and spells, spells abilities, abilities spells",
    "attach_kind": "attach, attach type, attachment, attachment kind, attachment type",
    "flavor": "flavour, flavor text, flavour text",
    "set": "card set, set name, expansion",
    "status": "card status",
    "copies": "qty, quantity, count, number of copies",
    "art": "image, picture, artwork, art file, image file, art path, image path, illustration",
    "notes": "note, comments, comment, design notes, designer notes",
    "abilities": "ability, ability text, abilities text",
    "spells": "spell, spell text, spells text",
}


@lru_cache(maxsize=4096)
def squeezed(heading: str) -> str:
    """A heading without what doesn't change its meaning: case, spaces, signs, a closing note."""
    letters = unicodedata.normalize("NFKC", heading).casefold().replace("&", "and")
    return "".join(filter(str.isalnum, re.sub(r"(?<=.)\((?:s|optional|required)\)", "", letters)))


_KEYS = {
    squeezed(name): key for key, names in _OTHER_NAMES.items() for name in (key, *names.split(","))
}


def key_of(heading: object) -> str | None:
    """The key that a heading names, if it names one."""
    if not isinstance(heading, str) or len(heading) > 100:
        return None
    # "Card #" is a number, whatever "Card" is.
    if re.search(r".[#%]", heading):
        return None
    letters = squeezed(heading)
    numbered = _KEYS.get(letters.rstrip("0123456789"))
    return numbered if numbered in SECTION_KEYS else _KEYS.get(letters)


def likely_key(heading: str) -> str | None:
    """The key that an unknown heading may have meant. It is offered, and never assumed."""
    if bare := key_of(re.sub(r"[(\[].*", "", heading[:100])):
        return bare
    known = (name for name in _KEYS if len(name) > 3)
    match = nearest(squeezed(heading[:100]), known) if len(heading) > 3 else None
    return _KEYS[match] if match else None


def header_score(row: Row) -> int:
    """How much a row looks like the header: one point for each key named, two for the name."""
    keys = {key_of(cell) for cell in row.cells.values()} - {None}
    return len(keys) + ("name" in keys)
