"""Effects that wait for one occasion: "its next spell", "the next attack against it"."""

from typing import Final, NamedTuple

from cards.language import nodes as n
from cards.language.draft_durations import FOR_ONE_ATTACK
from cards.language.drafts import SUBJECT, Effects, Traits
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.attack_bonuses import SureMiss, attack_bonus, attacks_against
from cards.language.mechanics.damage import Pierce
from cards.language.mechanics.granting import give
from cards.language.mechanics.stats import StatChange, change
from cards.language.phrases.registry import GRAMMAR, phrase, same_as, table

same_as(
    "NEXT_SPELL",
    "WHOSE:it next spell",
    "the next spell ([that] WHO:it casts | cast by WHO:it)",
)


@phrase("STATEMENT", "NEXT_SPELL:who ALL_OF_SPELLS:traits")
def next_spell(who: n.Ref, traits: Traits) -> Effects:
    return give(traits, who, "its next spell")


table(
    "SO_MANY_ATTACKS",
    {
        "next attack [roll]": "its next attack",
        "next attack [roll] this turn": "its next attack this turn",
        "next (hit | successful attack | attack that hits)": "its next hit",
    },
)


@phrase("SO_MANY_ATTACKS", "next NUMBER (attacks | attack rolls)")
def next_attacks(number: int) -> n.Duration:
    counts: dict[int, n.Duration] = {2: "its next 2 attacks", 3: "its next 3 attacks"}
    return counts.get(number)


same_as("DURATION", "(on|for|to|with|during) (its|their) SO_MANY_ATTACKS:it [only]")
same_as("DURATION", "(on|for|to|with) the SO_MANY_ATTACKS:it [that] (it makes | they make)")
table(
    "DURATION",
    {"(on|for|to|with) the next attack [that] it makes this turn": "its next attack this turn"},
)


class Attacks(NamedTuple):
    who: n.Ref
    until: n.Duration


@phrase(
    "NEXT_ATTACKS",
    "WHOSE:who SO_MANY_ATTACKS:until",
    "the SO_MANY_ATTACKS:until ([made] by WHO | [that] WHO makes)",
)
def attacks_to_come(who: n.Ref, until: n.Duration) -> Attacks:
    return Attacks(who, until)


@phrase("STATEMENT", "NEXT_ATTACKS:attacks [each] ALL_OF_ATTACKS:traits")
def next_attack(attacks: Attacks, traits: Traits) -> Effects:
    return give(traits, *attacks)


@phrase("ORDER", "add [+] NUMBER [CHANGEABLE:stats] to NEXT_ATTACKS:attacks")
def add_to_attack(
    number: int, attacks: Attacks, text: str, stats: tuple[str, ...] = ()
) -> Effects | None:
    stats = stats or ("atk",) * ("roll" in text.casefold())
    traits = attack_bonus(change(number, stats))
    return next_attack(attacks, traits) if traits else None


@phrase("ORDER", "give NEXT_ATTACKS:attacks CHANGES")
def give_attack(attacks: Attacks, changes: Traits) -> Effects | None:
    traits = attack_bonus(changes)
    return next_attack(attacks, traits) if traits else None


@phrase("PREDICATE", "ignore~ [NUMBER [point~ of]] armor DURATION")
def pierces_once(duration: n.Duration, number: int | None = None) -> Effects | None:
    return give((Pierce(number),), SUBJECT, duration) if duration in FOR_ONE_ATTACK else None


@phrase("PREDICATE", "HITS_HARDER:changes (for|on) (one|a single) attack")
def for_one_attack(changes: Traits) -> Effects | None:
    traits = attack_bonus(changes)
    is_rolled = all(each.stat != "reach" for each in n.find(changes, StatChange))
    return give(traits, SUBJECT, "its next attack") if traits and is_rolled else None


_ONE: Final = "next attack on it"
table("THIS_TURN", {"this turn": "next attack on it this turn"})
same_as("NEXT_AGAINST", "the next attack [made] (against|on|targeting|that targets) WHO:it")


@phrase("STATEMENT", "NEXT_AGAINST:who (gets|has|suffers) SIGN NUMBER (atk | to hit)")
@phrase(
    "STATEMENT", "NEXT_AGAINST:who THIS_TURN:until (gets|has|suffers) SIGN NUMBER (atk | to hit)"
)
def next_against(who: n.Ref, sign: int, number: int, until: n.Duration = _ONE) -> Effects:
    return attacks_against(who, sign, number, until)


@phrase(
    "STATEMENT",
    "NEXT_AGAINST:who [THIS_TURN:until] (automatically misses | misses [automatically])",
)
def next_misses(who: n.Ref, until: n.Duration = _ONE) -> Effects:
    return give((SureMiss(against=True),), who, until)


@phrase(
    "STATEMENT",
    "WHOSE:who next attack ALL_OF_ATTACKS:traits this turn",
    "the next attack [that] WHO makes this turn ALL_OF_ATTACKS:traits",
)
def next_attack_this_turn(who: n.Ref, traits: Traits) -> Effects:
    return give(traits, who, "its next attack this turn")


@phrase(
    "PREDICATE",
    "(gain~|get~|has|have) SIGN NUMBER def against the next attack"
    " [([made] (against|on) | that targets) it]"
    " [THIS_TURN:until]",
)
def guarded_once(sign: int, number: int, until: n.Duration = _ONE) -> Effects:
    return attacks_against(SUBJECT, -sign, number, until)


GRAMMAR.needed_words |= dict.fromkeys(("NEXT_SPELL", "NEXT_ATTACKS"), frozenset({"next"}))


add_examples(
    410,
    "How long",
    spell("2 Uses -Empower; Range 2: Target ally's next spell deals +2 DMG."),
    spell("2 Uses -Venom Oil; Range 2: Target ally's next two attacks deal +1 DMG."),
    spell("2 Uses -Bide; Range 2: Target ally's next hit deals double DMG."),
    ability("-Spot; Range 3: The next attack against target enemy gets +5 ATK."),
    spell("2 Uses -Blur; Range 2: The next attack against target ally misses."),
    ability("-Wind Up a Blow: This unit's next attack this turn deals +1 DMG."),
    ability("-Duck; Instant: This unit gets +6 DEF against the next attack this turn."),
    ability("2 Uses -Take Root: This unit gets +2 Armor until it moves."),
)
