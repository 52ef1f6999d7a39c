"""Units that spells do nothing to. `subjects.subjects` reads it."""

from cards.engine.mechanics.stats import trait_scope
from cards.engine.passives import COUNTS_AGAINST
from cards.engine.registry import add_rules
from cards.engine.scope import Origin
from cards.engine.selecting import fits
from cards.engine.state import State
from cards.engine.traits import TraitHandler, handles
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.immunity import Unaffected
from cards.language.stat_names import StatNames

add_rules("spell.immunity")


@handles(Unaffected)
class UnaffectedHandler(TraitHandler[Unaffected]):
    def words(self, trait: Unaffected, stats: StatNames) -> str:
        whose = f" cast by any {kind_words(tree.Kind(trait.by), stats)}" if trait.by else ""
        return f"immunity to spells{whose}"

    def rules(self, trait: Unaffected) -> tuple[str, ...]:
        return ("spell.immunity",)

    def refers_to_others(self, trait: Unaffected) -> bool:
        return bool(trait.by)


@COUNTS_AGAINST.register(Unaffected)
def counts_against(
    state: State, trait: Unaffected, origin: Origin, unit_id: str, caster: str | None
) -> bool:
    scope = trait_scope(origin, unit_id)
    return not trait.by or (caster is not None and fits(state, scope, caster, trait.by))
