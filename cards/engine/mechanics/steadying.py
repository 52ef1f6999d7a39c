"""Stats that effects can't change. `stats.stat` reads it."""

from cards.engine.traits import TraitHandler, handles
from cards.engine.words import series
from cards.language.mechanics.steadying import Steady
from cards.language.stat_names import StatNames


@handles(Steady)
class SteadyHandler(TraitHandler[Steady]):
    is_gained = False

    def words(self, trait: Steady, stats: StatNames) -> str:
        return trait.in_words(series([stats[each] for each in trait.stats]))

    def rules(self, trait: Steady) -> tuple[str, ...]:
        return ("effect.protect",)
