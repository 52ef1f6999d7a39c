"""Which keywords a unit has: those printed on it and those granted, less those that it has lost."""

from collections.abc import Sequence

from cards.engine.lasting import Effect
from cards.engine.state import Unit
from cards.language.mechanics.keywords import BarsKeyword, Keyword, LacksKeyword

#: The topic of every trait that gives a keyword, takes one away or keeps one off.
KEYWORDS = "keyword"

Keywords = dict[str, int | None]
"""By the definition's word: the keyword's number, or None if it takes none."""


def is_silenced(unit: Unit) -> bool:
    """Whether it has lost the abilities that are printed on it."""
    return bool(unit.effects) and "silenced" in [effect.topic for effect in unit.effects]


def keywords_held(unit: Unit, passive: Sequence[Effect] = ()) -> Keywords:
    """`passive` is what passive abilities give the unit on this topic."""
    effects = [*passive, *(effect for effect in unit.effects if effect.topic == KEYWORDS)]
    if not (effects or unit.card.keywords):
        return {}
    printed = () if is_silenced(unit) else unit.card.keywords
    offered = [(each.name, each.number, 0) for each in printed]
    barred = {effect.trait.name for effect in effects if isinstance(effect.trait, BarsKeyword)}
    lost: dict[str, float] = {}
    for effect in effects:
        trait = effect.trait
        if isinstance(trait, Keyword) and (effect.serial or trait.name not in barred):
            number = trait.number if isinstance(trait.number, int) else None
            offered.append((trait.name, number, effect.serial))
        elif isinstance(trait, LacksKeyword):
            # A lasting loss gives way to a later grant. A passive one gives way to nothing.
            lost[trait.name] = max(lost.get(trait.name, 0), effect.serial or float("inf"))
    held: Keywords = {}
    for name, number, serial in offered:
        if serial > lost.get(name, -1):
            held[name] = None if number is None else max(number, held.get(name) or 0)
    return held
