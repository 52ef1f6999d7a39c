"""Effects that wait for one occasion: "its next spell", "the next attack against it"."""

from typing import Final

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.attack_bonuses import SureMiss, attacks_against
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.granting import give
from cards.language.mechanics.spell_range import SpellRange
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, same_as, table

same_as(
    "NEXT_SPELL",
    "WHOSE:it next spell",
    "the next spell ([that] WHO:it casts | cast by WHO:it)",
)


@phrase("STATEMENT", "NEXT_SPELL:who deals DMG_SHIFT:shift dmg [(to|against) FOE]")
def next_spell_deals(who: n.Ref, shift: int, foe: Tests = ()) -> Effects:
    return give((Potency(shift, foe, spells_only=True),), who, "its next spell")


@phrase("STATEMENT", "NEXT_SPELL:who (has|gets|gains) SIGN NUMBER range")
def next_spell_reaches(who: n.Ref, sign: int, number: int) -> Effects:
    return give((SpellRange(sign * number),), who, "its next spell")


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
    "WHOSE:who next attack (this turn ALL_OF_ATTACKS:traits | ALL_OF_ATTACKS:traits this turn)",
    "the next attack [that] WHO makes this turn ALL_OF_ATTACKS:traits",
)
def next_attack_this_turn(who: n.Ref, traits: Traits) -> Effects:
    return give(traits, who, "its next attack this turn")


@phrase(
    "PREDICATE",
    "(gain~|get~|has|have) SIGN NUMBER def against the next attack [against it] [THIS_TURN:until]",
)
def guarded_once(sign: int, number: int, until: n.Duration = _ONE) -> Effects:
    return attacks_against(SUBJECT, -sign, number, until)


add_examples(
    410,
    "How long",
    spell("2 Uses -Empower; Range 2: Target ally's next spell deals +2 DMG."),
    ability("-Spot; Range 3: The next attack against target enemy gets +5 ATK."),
    spell("2 Uses -Blur; Range 2: The next attack against target ally misses."),
    ability("-Wind Up a Blow: This unit's next attack this turn deals +1 DMG."),
    ability("-Duck; Instant: This unit gets +6 DEF against the next attack this turn."),
    ability("-Take Root: This unit gets +2 Armor until it moves."),
)
