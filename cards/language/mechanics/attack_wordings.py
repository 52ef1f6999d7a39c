"""Further things that are said of attacks: "misses its next attack", "+1 DMG for each ally"."""

from cards.language import nodes as n
from cards.language.draft_durations import FOR_ONE_ATTACK
from cards.language.drafts import SUBJECT, Effects, Traits, filled, named
from cards.language.mechanics.amounts import scaled
from cards.language.mechanics.attack_bonuses import (
    DEALS,
    SureMiss,
    attack_bonus,
    attacks_against,
    deals_more,
    deals_more_to,
    deals_signed,
)
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.distant_attacks import attacks_from_afar
from cards.language.mechanics.forbidding import Forbid, as_given
from cards.language.mechanics.granting import Give, give
from cards.language.mechanics.minimums import TO_A_LEAST, no_lower
from cards.language.mechanics.stats import StatChange, bonus, change
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.registry import CANT, phrase


@phrase(
    "OF_ATTACKS",
    "deal~ DMG_SHIFT:shift dmg FOR_EACH [CAP]",
)
def more_for_each(shift: int, for_each: n.Amount, cap: int | None = None) -> Traits | None:
    size = scaled(for_each, abs(shift))
    size = size if cap is None else n.at_most(size, cap)
    return attack_bonus(change(size, ("dmg",), 1 if shift > 0 else -1))


@phrase("OF_ATTACKS", "(get~|gain~|has|have) CHANGES FOR_EACH")
def bonus_for_each(changes: tuple[StatChange, ...], for_each: n.Amount) -> Traits | None:
    traits = bonus(changes, for_each)
    return traits and attack_bonus(traits)


@phrase("PREDICATE", "[automatically] (miss|misses) [with|on] (its|their) next attack")
def misses_next() -> Effects:
    return give((SureMiss(),), SUBJECT, "its next attack")


@phrase(
    "PREDICATE",
    "(roll~ [(its|their) attacks] | attack~) (with|at) SIGN NUMBER [atk | to hit] [DURATION]",
)
def rolls_with(sign: int, number: int, duration: n.Duration = None) -> Effects:
    return give(change(number, ("atk",), sign), SUBJECT, duration)


_LESS = f"{DEALS} (NUMBER (less|fewer) | - NUMBER) dmg"


@phrase("PREDICATE", f"{_LESS} (with|on) [its|their] attacks {TO_A_LEAST}")
@phrase("STATEMENT", f"ATTACKS_OF:who {_LESS} {TO_A_LEAST}")
def attacks_deal_down_to(
    number: int, least: int, who: n.Ref = SUBJECT, duration: n.Duration = None
) -> Effects | None:
    traits = no_lower(change(number, ("dmg",), -1), least)
    return give(traits, who, duration) if traits else None


@phrase("PREDICATE", f"{_LESS} {TO_A_LEAST}")
def deals_down_to(number: int, least: int, duration: n.Duration = None) -> Effects | None:
    traits = no_lower(change(number, ("dmg",), -1), least)
    others = () if duration in FOR_ONE_ATTACK else (Potency(-number, least=least),)
    return give(traits + others, SUBJECT, duration) if traits else None


@phrase("PREDICATE", f"{_LESS} (to|against) FOE [DURATION]")
def deals_less_to(number: int, foe: Tests, duration: n.Duration = None) -> Effects:
    return deals_more_to(-number, foe, duration)


@phrase("STATEMENT", "your attacks (against|on) WHO (get|have) + NUMBER (atk | to hit) [DURATION]")
def your_attacks(who: n.Ref, number: int, duration: n.Duration = None) -> Effects | None:
    """Every attack on an enemy is yours."""
    is_enemy = ENEMY in getattr(named(who), "kind", n.Kind()).tests
    return attacks_against(who, 1, number, duration) if is_enemy else None


@phrase("DEEDS", "the next time WHO attacks , (it|(that|the) attack) [automatically] misses")
def next_time_misses(who: n.Ref) -> Effects:
    return give((SureMiss(),), who, "its next attack")


@phrase("PREDICATE", f"{DEALS} DMG_SHIFT:shift dmg FOR_EACH [CAP] [DURATION]")
def deals_for_each(
    shift: int, for_each: n.Amount, cap: int | None = None, duration: n.Duration = None
) -> Effects:
    """With no word of attacks, it is all the DMG that the unit deals."""
    (more,) = n.find(more_for_each(shift, for_each, cap), StatChange)
    others = () if duration in FOR_ONE_ATTACK else (Potency(more.amount),)
    return give((StatChange("dmg", more.amount), *others), SUBJECT, duration)


@phrase("STATEMENT", "neither WHO:first nor WHO:second (can|may) ACTIONS [DURATION]")
def neither_can(
    first: n.Ref, second: n.Ref, actions: Traits, duration: n.Duration = None
) -> Effects:
    return give(actions, n.Several((first, second)), duration)


@phrase("STATEMENT", f"WHO:first and WHO:second {CANT} attack each other [DURATION]")
def truce(first: n.Ref, second: n.Ref, duration: n.Duration = None) -> Effects:
    return tuple(
        Give(one, (Forbid("attack", as_given((n.Among(other),))),), duration)
        for one, other in ((first, second), (second, first))
    )


@phrase("ORDER", "SHIFT:sign (the|all) DEALT_BY:who by NUMBER [DURATION]")
@phrase("STATEMENT", "[all] DEALT_BY:who is SHIFTED:sign by NUMBER [DURATION]")
def shift_dealt(sign: int, who: n.Ref, number: int, duration: n.Duration = None) -> Effects:
    return filled(deals_signed(sign * number, duration), SUBJECT, who)


@phrase("ORDER", "SHIFT:sign the dmg of ATTACKS_OF:who by NUMBER [DURATION]")
def shift_attacks(sign: int, who: n.Ref, number: int, duration: n.Duration = None) -> Effects:
    return give((StatChange("dmg", sign * number, ()),), who, duration)


@phrase("PREDICATE", "EXTRA_DMG:changes (to|against) FOE with [its|their] attacks [DURATION]")
def hits_some_harder(changes: Traits, foe: Tests, duration: n.Duration = None) -> Effects | None:
    return deals_more(changes, foe, duration)


_GET_TO_HIT = "(get|have|suffer) SIGN NUMBER (atk | to hit) [DURATION]"


@phrase("STATEMENT", f"attacks [made] (against|on) WHO (by|from) MANY {_GET_TO_HIT}")
def attacks_by_some(
    who: n.Ref, many: n.Kind, sign: int, number: int, duration: n.Duration = None
) -> Effects:
    return give((StatChange("def", -sign * number, many.tests),), who, duration)


@phrase("STATEMENT", f"NEAR_ATTACKS:afar (against|on) WHO {_GET_TO_HIT}")
@phrase("STATEMENT", f"(enemies|units) attacking WHO AFAR {_GET_TO_HIT}")
def attacks_from_there(
    who: n.Ref, afar: Tests, sign: int, number: int, duration: n.Duration = None
) -> Effects | None:
    """Of any unit but the source, "local" could be measured from either."""
    return attacks_from_afar(who, afar, sign, number, duration) if named(who) == n.This() else None
