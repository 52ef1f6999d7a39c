"""Recognises, by their words, mechanics that designers reach for and the engine may not have."""

import re
from functools import cache
from typing import NamedTuple

from cards.language.guide import PHRASE_GUIDE


class Mechanic(NamedTuple):
    name: str
    """It completes "The engine has no …"."""
    words: str


# One that the phrase guide has an example of is not lacking, so a new mechanic needs no edit here.
_MECHANICS = (
    Mechanic("cards in hand, decks or discards", r"draws? (?:\w+ )?cards?|discards?|deck|hand"),
    Mechanic("mana, gold or other resources", r"mana|gold|energy|(?:victory|action) points?"),
    Mechanic("line of sight or cover", r"line of sight|can(?:'t|not)? see|cover|fog of war"),
    Mechanic("hidden information", r"secretly|face[- ]down|reveals?|guess(?:es)?"),
    Mechanic("facing", r"facing|from behind|flanks?|flanking"),
    Mechanic("height or flight", r"flying|fl(?:y|ies)|elevation|high ground"),
    Mechanic("walls or blocked hexes", r"walls?|impassable|obstacles?"),
    Mechanic("costs for entering a hex", r"costs?[\w ]{0,20} (?:move|movement)"),
    Mechanic(
        "way for a card to let a rider attack, which an established rule forbids",
        r"(?:can|may) attack (?:while|when|even while|as though)[\w' ]{0,20} attached",
    ),
    Mechanic(
        "way to hand a choice to the opponent",
        r"(?:opponent|its controller) (?:chooses|picks|decides|moves)|opponent's choice",
    ),
    Mechanic(
        "way to compel what a unit does in its own turn",
        r"(?<!n't )(?:must|has to|have to) (?:attack|stop|cast)|if able|"
        r"make[\w' ]{1,30} (?:decisions|move for)",
    ),
    Mechanic(
        "way to change a unit's faction or types",
        r"other types|(?:gains?|loses?|changes?) (?:\w+ ){1,3}(?:types?|faction)",
    ),
    Mechanic("way to act from another unit's hex", r"as (?:though|if) (?:it|they) (?:was|were) in"),
    Mechanic("rule about the edge of the board", r"edges? (?:of the board|hex)|board's edge"),
    Mechanic("way to split or merge units", r"split (?:it|this unit) into|merges?"),
    Mechanic(
        "way to lengthen or shorten an effect",
        r"(?:more|fewer) turns? left|lasts? \w+ (?:more|extra|fewer|additional) turns?",
    ),
    Mechanic("way to undo play", r"undo|rewind"),
    Mechanic(
        "extra or skipped turns",
        r"(?:extra|another|additional) turn|skips? (?:its|your|their|a) (?:next )?turn",
    ),
    Mechanic("way to copy a spell, an ability or a unit", r"cop(?:y|ies)|learns?"),
    Mechanic("way to turn one unit into another", r"transforms?|polymorphs?"),
    Mechanic("way to take abilities away", r"loses? (?:all )?(?:of )?(?:its )?abilities"),
    Mechanic("moment before the first turn", r"(?:start|beginning) of the game|during setup"),
    Mechanic("way to counter a spell", r"counter (?:target|that|it)"),
    Mechanic("way to change a spell's target", r"change the target|new target"),
    Mechanic("counters", r"(?!to )\w+ counters?(?! target)"),
    Mechanic("tokens", r"tokens?|summons?|creates?|into play"),
    Mechanic("way to return a unit to play", r"to play with|returns? [\w ]{1,30} to play|revive"),
    Mechanic("choice between effects", r"choose (?:one|two)(?= ?[:—–-])"),
    Mechanic("costs", r"pays?"),
    Mechanic("rerolls", r"re-?rolls?"),
    Mechanic("extra attacks", r"(?:additional|extra|free|second) attack|attacks? (?:again|twice)"),
    Mechanic("change of control", r"control(?:lers)? of"),
)


@cache
def _pattern(mechanic: Mechanic) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{mechanic.words})\b", re.IGNORECASE)


@cache
def is_lacking(mechanic: Mechanic) -> bool:
    lines = (example.line for topic in PHRASE_GUIDE for example in topic.examples)
    return not any(_pattern(mechanic).search(line.partition(":")[2]) for line in lines)


def lack_in(words: str) -> str:
    """A sentence about the mechanic that these words need and the engine lacks, if there is one."""
    words = words.replace("’", "'")
    for mechanic in _MECHANICS:
        if _pattern(mechanic).search(words) and is_lacking(mechanic):
            return f"The engine has no {mechanic.name}."
    return ""
