"""What a unit can't do, or can't have done to it: "can't move", "can't be targeted by enemies"."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.forbidding import PROHIBITIONS, Prohibition
from cards.engine.passives import COUNTS_AGAINST
from cards.engine.registry import add_rules
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import REFERENCES, TESTS, Found, fits, units_in
from cards.engine.state import State
from cards.engine.traits import TraitHandler, handles
from cards.engine.words import kind_words
from cards.language import tree
from cards.language.mechanics.forbidding import GiversSide
from cards.language.mechanics.stats import Bearer
from cards.language.stat_names import StatNames

add_rules("effect.protect")
PROHIBITIONS.add("move", Prohibition("move", "effect.forbid"))
PROHIBITIONS.add("attack", Prohibition("attack", "effect.forbid"))
PROHIBITIONS.add("cast", Prohibition("cast spells", "effect.forbid"))
PROHIBITIONS.add("play", Prohibition("play abilities"))
PROHIBITIONS.add("be attacked", Prohibition("be attacked"))
PROHIBITIONS.add("be targeted", Prohibition("be targeted"))


@handles(tree.Forbid)
class ForbidHandler(TraitHandler[tree.Forbid]):
    adds_up = True
    is_gained = False

    def words(self, trait: tree.Forbid, stats: StatNames) -> str:
        if trait.only == "instants":
            return "can't play Instant abilities"
        words = f"can't {PROHIBITIONS[trait.action].words}"
        if trait.by:
            joiner = "" if trait.action == "attack" else " by"
            words += f"{joiner} any {kind_words(tree.Kind(trait.by), stats)}"
        return f"{words} with {trait.only}" if trait.only not in (None, "away") else words

    def rules(self, trait: tree.Forbid) -> tuple[str, ...]:
        return (PROHIBITIONS[trait.action].rule,)

    def topic(self, trait: tree.Forbid) -> str:
        return f"can't {trait.action}"

    def refers_to_others(self, trait: tree.Forbid) -> bool:
        return bool(trait.by)


@COUNTS_AGAINST.register(tree.Forbid)
def counts_against(
    state: State, trait: tree.Forbid, origin: Origin, unit_id: str, other: str | None
) -> bool:
    if not trait.by:
        return True
    # In "can't be attacked by enemies", the enemies are those of the unit that has the effect.
    scope = Scope(origin._replace(source=unit_id, giver=origin.source), immunities=False)
    scope.mentioned[Bearer()] = (unit_id,)
    return other is not None and fits(state, scope, other, trait.by)


@REFERENCES.register(tree.Giver)
def giver(state: State, scope: Scope, ref: tree.Giver, mention: bool) -> Found:
    return (scope.origin.giver or scope.origin.source,)


@TESTS.register(GiversSide)
def on_givers_side(
    state: State, scope: Scope, pool: Iterable[Target], test: GiversSide
) -> list[Target]:
    source = state.units[scope.origin.giver or scope.origin.source]
    side = (unit for unit in units_in(state, pool) if unit.player == source.player)
    return [unit.id for unit in side if not (test.is_ally and unit.id == source.id)]
