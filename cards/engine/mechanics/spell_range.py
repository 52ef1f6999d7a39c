"""Changing the Range of a unit's spells. `targeting.range_of` reads it."""

from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.spell_range import SpellRange
from cards.language.stat_names import StatNames


@handles(SpellRange)
class SpellRangeHandler(TraitHandler[SpellRange]):
    adds_up = True

    def words(self, trait: SpellRange, stats: StatNames) -> str:
        return trait.in_words()

    def rules(self, trait: SpellRange) -> tuple[str, ...]:
        return ("term.range",)
