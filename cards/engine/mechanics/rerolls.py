"""Rolling an attack again, once its roll is seen."""

from cards.engine.actions import Attack
from cards.engine.cards import Power
from cards.engine.combat import ROLL_CHANGES, AttackStats
from cards.engine.defined import power_named
from cards.engine.lasting import Effect
from cards.engine.passives import powers_of
from cards.engine.registry import add_rules
from cards.engine.scope import Origin
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.language.mechanics.rerolls import Reroll
from cards.language.stat_names import StatNames

add_rules("attack.reroll")

_RULE = "attack.reroll"


@handles(Reroll)
class RerollHandler(TraitHandler[Reroll]):
    is_gained = False

    def words(self, trait: Reroll, stats: StatNames) -> str:
        return trait.in_words()

    def rules(self, trait: Reroll) -> tuple[str, ...]:
        return (_RULE,)

    def topic(self, trait: Reroll) -> str:
        return "reroll against" if trait.against else "reroll"


@ROLL_CHANGES.register(10)
def reroll(table: Table, state: State, attack: Attack, stats: AttackStats, roll: int) -> int:
    """The new roll stands, so an attack is rerolled once at most. A forced reroll comes first."""
    own = state.effects_on(attack.unit, "reroll")
    against = state.effects_on(attack.target, "reroll against")
    if not (own or against):
        return roll
    result = "hit" if roll >= stats.needs(state.options, stats.defense) else "miss"
    offers = [
        (holder, effect, effect.trait)
        for holder, effects in ((attack.unit, own), (attack.target, against))
        for effect in effects
        if isinstance(effect.trait, Reroll)
        and effect.trait.when in ("any", result)
        and (effect.trait.at_most is None or roll <= effect.trait.at_most)
    ]
    name, dice = state.name(attack.unit), state.options.dice_for(stats.atk.value)
    for holder, effect, trait in sorted(offers, key=lambda each: each[2].decides != "nobody"):
        seen = f"{name} has rolled {roll}, a {result}, against {state.name(attack.target)}"
        if _is_taken(table, holder, effect, trait, seen):
            origin, player = Origin(*effect.origin[:2]), state.units[attack.unit].player
            question = f"{seen}. What does the reroll of {dice} show?"
            new: int = table.ask(origin, question, "die", dice.totals, _RULE, player=player)
            kept = {"new": new, "higher": max(roll, new), "lower": min(roll, new)}[trait.keep]
            table.say(f"{name}'s roll of {kept} stands.", *effect.rules)
            return kept
    return roll


def _is_taken(table: Table, holder: str, effect: Effect, trait: Reroll, seen: str) -> bool:
    """Offer the reroll if it isn't used up, and use it up if it is taken."""
    state, source = table.state, table.state.units[effect.origin.source]
    turn_key = (
        holder if trait.times in ("each turn", "its first") else source.id,
        effect.name,
        -1 - effect.serial,
    )
    power = _limited_passive(state, effect)
    used = trait.times == "once" and not any(e is effect for e in state.units[holder].effects)
    if used or turn_key in state.fired or (power and source.uses_left(power) == 0):
        return False
    player = state.units[holder].player if trait.decides == "its player" else source.player
    taken = trait.decides == "nobody" or table.ask(
        effect.origin, f"{seen}. Reroll it?", "yes-no", (True, False), _RULE, player=player
    )
    if "first" in trait.times or (taken and trait.times.endswith("turn")):
        table.update(fired=state.fired | {turn_key})
    if taken and trait.times == "once":
        table.put(state.units[holder].without(effect))
    if taken and power:
        table.put(spent := source.spending(power))
        text = f"{source.name} uses {power.name} (uses left: {spent.uses_left(power)})."
        table.say(text, _RULE, "spell.uses")
    return bool(taken)


def _limited_passive(state: State, effect: Effect) -> Power | None:
    """The passive ability that gives the reroll, if it has a number of uses."""
    power = power_named(powers_of(state, effect.origin.source), effect.name, "ability")
    return power if power and power.mode == "passive" and power.uses is not None else None
