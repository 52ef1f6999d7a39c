"""What is said of a unit's attacks: "its next attack deals +2 DMG and ignores Armor"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.draft_durations import FOR_ONE_ATTACK, THAT_ATTACK
from cards.language.drafts import SUBJECT, UNSAID, Cue, Cued, Effects, Traits, filled
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.granting import give
from cards.language.mechanics.stats import (
    ATTACKING,
    Bearer,
    StatChange,
    change,
    narrowed,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import CANT, MORE, list_of, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

DEALS = "(deal~|does|do|inflict~)"
_EXTRA = f"{DEALS} (+ NUMBER | NUMBER ({MORE}|bonus) | an {MORE} [+] NUMBER) dmg"
_IN_ATTACKS = (
    "((when|while) attacking | (with|on) [all [of]] [its|their] attacks | in combat"
    " | (when|whenever) they (attack|hit) | on [a|each|every] hit | (with|on) (each|every) attack)"
)


@phrase("HARDER", f"(+ NUMBER | NUMBER {MORE} | an {MORE} NUMBER) [dmg]")
@phrase("EXTRA_DMG", _EXTRA)
def extra_damage(number: int) -> Traits:
    return change(number, ("dmg",))


@phrase(
    "OF_ATTACKS",
    "(EXTRA_DMG:changes | (get~|gain~|has|have|suffer~|(is|are) [made] (at|with)) CHANGES)"
    " [(to|against) FOE]",
)
def attack_bonus(changes: Traits, foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, ATTACKING)


list_of("ALL_OF_ATTACKS", "OF_ATTACKS", "and")
same_as(
    "ATTACKS_OF",
    "[all [of]] WHOSE:it (attacks|attack rolls)",
    "[all] attacks [made] (by|from) WHO:it",
    "[all] attacks [that] WHO:it make~",
)


@phrase("STATEMENT", "ATTACKS_OF:who ALL_OF_ATTACKS:traits [DURATION]")
def attacks(who: n.Ref, traits: Traits, duration: n.Duration = None) -> Effects:
    return give(traits, who, duration)


@phrase(
    "PREDICATE",
    "EXTRA_DMG:changes ((when|while) attacking | with [its|their] attacks (against|on)) FOE"
    " [DURATION]",
    f"EXTRA_DMG:changes {_IN_ATTACKS} [DURATION]",
    "hit~ for HARDER:changes [DURATION]",
)
def deals_more(changes: Traits, foe: Tests = (), duration: n.Duration = None) -> Effects | None:
    traits = attack_bonus(changes, foe)
    return give(traits, SUBJECT, duration) if traits else None


@phrase("PREDICATE", f"{_EXTRA} (to|against) FOE [DURATION]")
def deals_more_to(number: int, foe: Tests, duration: n.Duration = None) -> Effects:
    """With no word of attacks, it is all the DMG that the unit deals."""
    return give((StatChange("dmg", number, foe), Potency(number, foe)), SUBJECT, duration)


@phrase("OF_ATTACKS", f"{DEALS} (NUMBER (less|fewer) | - NUMBER) dmg [(to|against) FOE]")
def less_damage(number: int, foe: Tests = ()) -> Traits | None:
    return attack_bonus(change(number, ("dmg",), -1), foe)


@phrase("DMG_SHIFT", f"+ NUMBER | NUMBER ({MORE}|bonus) | an {MORE} [+] NUMBER")
def more(number: int) -> int:
    return number


@phrase("DMG_SHIFT", "- NUMBER | NUMBER (less|fewer)")
def less(number: int) -> int:
    return -number


@phrase("PREDICATE", f"{DEALS} DMG_SHIFT:shift dmg [DURATION]")
def deals_signed(shift: int, duration: n.Duration = None) -> Effects:
    for_an_attack = duration in FOR_ONE_ATTACK
    traits = (StatChange("dmg", shift), *(() if for_an_attack else (Potency(shift),)))
    return give(traits, SUBJECT, duration)


@phrase("STATEMENT", f"WHOSE:who attacks and spells {DEALS} DMG_SHIFT:shift dmg [DURATION]")
@phrase("STATEMENT", f"WHOSE:who spells and attacks {DEALS} DMG_SHIFT:shift dmg [DURATION]")
def both_deal(who: n.Ref, shift: int, duration: n.Duration = None) -> Effects:
    return give((StatChange("dmg", shift), Potency(shift, spells_only=True)), who, duration)


@phrase("STATEMENT", "ATTACKS_OF:who against FOE ALL_OF_ATTACKS:traits [DURATION]")
def attacks_on(
    who: n.Ref, foe: Tests, traits: Traits, duration: n.Duration = None
) -> Effects | None:
    aimed = narrowed(traits, foe, ATTACKING)
    return give(aimed, who, duration) if aimed else None


@dataclass(frozen=True, slots=True)
class SureHit(n.Trait):
    """Its attacks on units that pass hit whatever the roll."""

    foes: Tests = ()

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("buff",)


@describes(SureHit)
def _sure_hit_words(trait: SureHit, say: Wording) -> str:
    return f"hits {say.whoever(trait.foes)} whatever it rolls".replace("  ", " ")


@dataclass(frozen=True, slots=True)
class SureMiss(n.Trait):
    """Its attacks, or those `against` it, miss whatever the roll."""

    against: bool = False
    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped" if self.against else "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",) if self.against else ("debuff",)


@describes(SureMiss)
def _sure_miss_words(trait: SureMiss, say: Wording) -> str:
    return "is missed whatever is rolled" if trait.against else "misses whatever it rolls"


_MISS = "([always|automatically] (miss|misses) | (miss|misses) automatically)"
table("OF_ATTACKS", {_MISS: (SureMiss(),)})


@phrase("STATEMENT", f"[all] attacks (against|on|targeting) WHO {_MISS} DURATION")
def all_miss(who: n.Ref, duration: n.Duration) -> Effects:
    return give((SureMiss(against=True),), who, duration)


_SURE = (
    "((always|automatically) hit~ | hit~ automatically | (is|are) (guaranteed|sure) to hit"
    f" | {CANT} miss | never (miss|misses))"
)
table("OF_ATTACKS", {_SURE: (SureHit(),)})


@phrase("OF_ATTACKS", f"{_SURE} [against] VICTIMS:many")
def sure_to_hit(many: n.Kind) -> Traits:
    return (SureHit(filled(many.tests, UNSAID, Bearer())),)


@phrase("PREDICATE", f"{_SURE} [[against] VICTIMS:many] [DURATION]")
def sure_hit(many: n.Kind | None = None, duration: n.Duration = None) -> Effects:
    return give(sure_to_hit(many) if many else (SureHit(),), SUBJECT, duration)


@phrase("STATEMENT", "(that|the|this) attack ALL_OF_ATTACKS:traits")
def that_attack(traits: Traits) -> Effects:
    return give(traits, n.Involved("actor"), THAT_ATTACK)


@phrase("PREDICATE", f"{DEALS} (NUMBER (less|fewer) | - NUMBER) dmg {_IN_ATTACKS} [DURATION]")
def deals_less(number: int, duration: n.Duration = None) -> Effects:
    return give(change(number, ("dmg",), -1), SUBJECT, duration)


@phrase(
    "STATEMENT",
    "[all|enemy] (attacks|attack rolls) [made] (against|on|targeting) WHO"
    " (get|have|suffer|take|are [made] (at|with))"
    " SIGN NUMBER (atk | to hit | to (the|their) roll~) [DURATION]",
    "(units attacking | (anyone|anything) attacking"
    " | (any|each|every) attack [made] (against|on)) WHO"
    " (get~|has|have|suffer~) SIGN NUMBER (atk | to hit) [DURATION]",
    "attackers (get|have|suffer) SIGN NUMBER (atk | to hit) against WHO [DURATION]",
)
def attacks_against(who: n.Ref, sign: int, number: int, duration: n.Duration = None) -> Effects:
    """To the roll, less ATK for the attacker and more DEF for the defender are the same."""
    return give((StatChange("def", -sign * number, ()),), who, duration)


@phrase(
    "DEEDS",
    "(the first attack this unit makes | this unit 's first attack)"
    " (each|of the|in a|in the|every) game ALL_OF_ATTACKS:traits",
)
def first_of_the_game(traits: Traits, at: Span) -> Effects:
    cue = Cue(n.Trigger("attack", n.This(), once=True), at)
    return (Cued(cue, give(traits, n.This(), THAT_ATTACK)),)


add_examples(
    310,
    "Stats",
    ability("-Ambusher: This unit gets +2 DMG when attacking from a forest hex."),
    ability("-True Shot: This unit's attacks can't miss."),
    ability("-Keen Edge: This unit's attacks ignore Armor."),
    spell(
        "1 Use -Hatred; Range 0: This unit deals +2 DMG to Horrors for 3 turns.",
        note="“Deals” counts its spells and abilities too. “Gets +2 DMG” is for attacks only.",
    ),
)
