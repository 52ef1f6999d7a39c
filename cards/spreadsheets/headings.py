"""The names that teams give their columns."""

import re
import unicodedata
from difflib import SequenceMatcher
from enum import IntEnum, auto
from functools import lru_cache

from cards.errors import nearest
from cards.language.schema import BUILT_IN_SCHEMA, Schema
from cards.language.stat_names import BUILT_IN_STATS
from cards.spreadsheets.sheet import Row

# Columns that each hold one section of a card's text. A sheet may have several of each.
SECTION_KEYS = ("abilities", "spells")
TEXT_KEYS = ("text", *SECTION_KEYS)

_OTHER_NAMES = {
    "name": "card name, unit name, card title",
    "role": "unit role, card role",
    "faction": "factions, faction name",
    "types": "creature type, creature types, subtype, subtypes",
    "life": "hp, health, hit points, health points, life points, max hp, max life, max health",
    "move": "movement, mv, mov",
    "atk": "attack, att, attack bonus, atk bonus, to hit",
    "def": "defense, defence",
    "dmg": "damage, dam",
    "armor": "armour, arm",
    "reach": "attack range",
    "text": "rules text, card text, rule text, game text, spells and abilities, "
    "abilities and spells, spells abilities, abilities spells",
    "attach_kind": "attach type, attachment kind, attachment type",
    "flavor": "flavour, flavor text, flavour text",
    "set": "card set, set name, expansion",
    "status": "card status",
    "copies": "qty, quantity, number of copies, no of copies, of copies, print qty",
    "art": "image, picture, artwork, art file, image file, art path, image path",
    "notes": "note, design notes, designer notes",
    "abilities": "ability, ability text, abilities text",
    "spells": "spell, spell text, spells text",
}
# Names that could be something else, so they count only where no column has a plainer one.
_VAGUE_NAMES = {
    "name": "card, unit, title",
    "types": "type, unit type, card type",
    "move": "speed, move speed, movement speed, move range, movement range",
    "reach": "range, rng",
    "text": "rules, effect, effects",
    "attach_kind": "attach, attachment",
    "copies": "count",
    "art": "illustration",
    "notes": "comments, comment",
}
# Names that are too often something else to be assumed, so they are only offered.
_POSSIBLE_NAMES = {
    "faction": "tribe, clan, army, team, allegiance",
    "types": "race, species, class, creature, traits, keywords",
    "life": "toughness, wounds, hits",
    "def": "ac, armor class, armour class, evasion",
    "text": "description, special, special rules, powers, skills",
    "flavor": "lore, quote, fluff, story",
    "status": "state, stage",
    "copies": "in deck, amount, number in deck",
}
# Around a stat's name, as in "Base HP" and "Attack modifier".
_QUALIFIED = re.compile(r"(?:base|starting)?(.+?)(?:value|stat|score|points|mod|modifier|bonus)?")
_NOTE = re.compile(r"(?<=.)[(\[].*", re.DOTALL)


class Plainness(IntEnum):
    """How surely a heading means its key. Of several columns for one key, the plainest is read."""

    WITH_A_NOTE = auto()
    VAGUE = auto()
    OTHER_NAME = auto()
    THE_KEY = auto()


@lru_cache(maxsize=4096)
def squeezed(heading: str) -> str:
    """A heading without what doesn't change its meaning: case, spaces, signs, a closing note."""
    letters = unicodedata.normalize("NFKC", heading).casefold().replace("&", "and")
    return "".join(filter(str.isalnum, re.sub(r"(?<=.)\((?:s|optional|required)\)", "", letters)))


def _by_heading(names: dict[str, str]) -> dict[str, str]:
    return {squeezed(name): key for key, listed in names.items() for name in listed.split(",")}


_VAGUE = _by_heading(_VAGUE_NAMES)
_KEYS = {squeezed(key): key for key in _OTHER_NAMES} | _by_heading(_OTHER_NAMES) | _VAGUE
_POSSIBLE = _by_heading(_POSSIBLE_NAMES)


def column_labels(schema: Schema) -> dict[str, str]:
    """All that a column can be read as, by key."""
    return schema.labels | {"abilities": "Abilities", "spells": "Spells"}


def key_of(heading: object, schema: Schema = BUILT_IN_SCHEMA) -> str | None:
    """The key that a heading names, if any. "Life (HP)" is Life. The team's words come first."""
    if not isinstance(heading, str) or len(heading) > 100:
        return None
    own = schema.find(heading) or schema.find(_NOTE.sub("", heading)) if schema.fields else None
    return own.key if own and own in schema.fields else _key_of(heading)


# The search for the header asks this of every cell in the top rows, several times over.
@lru_cache(maxsize=4096)
def _key_of(heading: str) -> str | None:
    heading = _NOTE.sub("", heading)
    # "Card #" is a number, whatever "Card" is.
    if re.search(r".[#%]", heading):
        return None
    letters = squeezed(heading)
    numbered = _KEYS.get(letters.rstrip("0123456789"))
    return numbered if numbered in SECTION_KEYS else _KEYS.get(letters) or _stat_in(letters)


def _stat_in(letters: str) -> str | None:
    bare = _QUALIFIED.fullmatch(letters)
    key = _KEYS.get(bare[1]) if bare else None
    return key if key in BUILT_IN_STATS else None


def plainness(heading: str, key: str) -> Plainness:
    letters = squeezed(heading)
    if letters == squeezed(key):
        return Plainness.THE_KEY
    if letters != squeezed(_NOTE.sub("", heading)):
        return Plainness.WITH_A_NOTE
    return Plainness.VAGUE if letters in _VAGUE or letters not in _KEYS else Plainness.OTHER_NAME


def likely_key(heading: str) -> str | None:
    """The key that an unknown heading may stand for. It is offered, and never assumed."""
    letters, (first_word, _, rest) = squeezed(heading[:100]), heading.partition(" ")
    if letters in _POSSIBLE:
        return _POSSIBLE[letters]
    if rest and key_of(first_word):  # "Spell name" is no slip for "Set name"
        return None
    match = nearest(letters, (name for name in _KEYS if len(name) > 3 and name[0] == letters[:1]))
    return _KEYS[match] if match and _is_one_slip(letters, match) else None


def _is_one_slip(typed: str, known: str) -> bool:
    """Further off is another word, as Illustrator is. So is Mode, among words as short as Move."""
    if len(typed) == len(known) <= 4:
        return sorted(typed) == sorted(known)
    shared = sum(block.size for block in SequenceMatcher(None, typed, known).get_matching_blocks())
    return max(len(typed), len(known)) - shared <= 1


def header_score(row: Row) -> int:
    """How much a row looks like the header: one point for each key named, two for the name."""
    keys = {key_of(cell) for cell in row.cells.values()} - {None}
    return len(keys) + ("name" in keys)
