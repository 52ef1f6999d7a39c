"""Which attacks a bonus is for, said before it or after: "when attacking from a forest, …"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits, While, marked, mention
from cards.language.mechanics.attack_bonuses import attack_bonus, deals_more, deals_more_to
from cards.language.mechanics.foes import against, against_with_armor
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import said_of
from cards.language.mechanics.stats import DEFENDING, StatChange, narrowed
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, same_as

same_as("GETS_MORE", "(gain~|get~|has|have|suffer~) CHANGES:it")
same_as("HITS_HARDER", "GETS_MORE:it", "EXTRA_DMG:it")
_ATTACKING = "(when|while) attacking"
_FROM = "from [a|an] TERRAINS [hex|hexes]"


@phrase("PREDICATE", f"HITS_HARDER:changes ({_ATTACKING} | (when|if) it attacks) {_FROM}")
def attacking_from(changes: Traits, terrains: tuple[str, ...], at: Span) -> Effects | None:
    traits = attack_bonus(changes)
    there = n.Is(SUBJECT, (n.OnTerrain(terrains),))
    return (While(there, give(traits), at),) if traits else None


@phrase("BONUS", f"CHANGES:changes {_ATTACKING} into [a|an] TERRAINS [hex|hexes]")
def attacking_into(changes: Traits, terrains: tuple[str, ...]) -> Traits | None:
    return attack_bonus(changes, (n.OnTerrain(terrains),))


@phrase("DEEDS", f"{_ATTACKING} {_FROM} , WHO HITS_HARDER:changes")
def ground_first(
    terrains: tuple[str, ...], who: n.Ref, changes: Traits, at: Span
) -> Effects | None:
    effects = attacking_from(changes, terrains, at)
    return said_of(who, effects).effects if effects else None


@phrase("DEEDS", f"{_ATTACKING} [FOE | AFAR:foe] , WHO HITS_HARDER:changes")
def foe_first(who: n.Ref, changes: Traits, foe: Tests = ()) -> Effects | None:
    traits = attack_bonus(changes, foe)
    return give(traits, who) if traits else None


@phrase("DEEDS", "against FOE , WHO GETS_MORE:changes")
def against_first(foe: Tests, who: n.Ref, changes: tuple[StatChange, ...]) -> Effects | None:
    traits = against(changes, foe) or against_with_armor(changes, foe)
    return give(traits, who) if traits else None


@phrase("DEEDS", "against FOE , WHO deal~ DMG_SHIFT:shift dmg")
def victim_first(foe: Tests, who: n.Ref, shift: int) -> Effects:
    return said_of(who, deals_more_to(shift, foe)).effects


@phrase("DEEDS", "(when|while) defending [against FOE] , WHO GETS_MORE:changes")
@phrase("DEEDS", "against ATTACKERS:foe , WHO GETS_MORE:changes")
def attacker_first(who: n.Ref, changes: Traits, foe: Tests = ()) -> Effects | None:
    traits = narrowed(changes, foe, DEFENDING)
    return give(traits, who) if traits else None


@phrase("PREDICATE", "EXTRA_DMG:changes (if|when|while) it (is attacking|attacks) FOE")
@phrase("PREDICATE", f"EXTRA_DMG:changes ({_ATTACKING} | (when|if) it attacks) AFAR:foe")
def deals_more_if(changes: Traits, foe: Tests) -> Effects | None:
    return deals_more(changes, foe)


@phrase("STATEMENT", "MANY attacking FOE HITS_HARDER:changes [DURATION]")
def those_attacking(
    many: n.Kind, foe: Tests, changes: Traits, at: Span, duration: n.Duration = None
) -> Effects | None:
    """ "Units attacking" is read as a change to the DEF of the unit that they attack."""
    traits = attack_bonus(changes, foe)
    who = marked(mention(n.Each(many), at), generic=True)
    return give(traits, who, duration) if traits and many.tests else None
