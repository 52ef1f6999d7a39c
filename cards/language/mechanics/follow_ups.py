"""Sentences that depend on the one before: "Otherwise…", "If you do…", "… instead"."""

import re

from cards.language import nodes as n
from cards.language.drafts import (
    Amended,
    Cued,
    Effects,
    FollowUp,
    Pronoun,
    Sentences,
    Traits,
    While,
    mention,
    opening,
)
from cards.language.listings import add_examples, spell
from cards.language.mechanics.choices import May
from cards.language.mechanics.conditions import If
from cards.language.mechanics.granting import Give
from cards.language.mechanics.redirecting import Redirect
from cards.language.mechanics.sequences import Clause, together
from cards.language.mechanics.stats import StatChange
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table


@phrase("SENTENCE", "DEEDS WHERE_X , [and] then CLAUSES:clause")
def then_after_x(deeds: Effects, where_x: Effects, clause: Clause) -> Effects | None:
    governed = any(isinstance(effect, If | May | While | Cued) for effect in deeds)
    return None if governed else deeds + clause.effects + where_x


@phrase("BODY", "(otherwise | (if|while) not) [,] DEEDS")
@phrase("BODY", "(otherwise | if not) [,] AMENDMENT:deeds")
@phrase("BODY", "on (anything else | any other (roll|result|number)) [,] (DEEDS | AMENDMENT:deeds)")
def otherwise(deeds: Effects, at: Span) -> Effects:
    return (FollowUp("otherwise", deeds, at),)


@phrase("BODY", "if you do [so] , (DEEDS | AMENDMENT:deeds)")
def if_you_do(deeds: Effects, at: Span) -> Effects:
    return (FollowUp("if you do", deeds, at),)


@phrase("BODY", "if you can't , DEEDS")
def if_you_cant(deeds: Effects, at: Span) -> Effects:
    return (FollowUp("if you can't", deeds, at),)


@phrase("TEXT", "SENTENCE , (and|or|but) FAILING:deeds [.]")
def and_if_you_cant(sentence: Effects, deeds: Effects) -> Sentences:
    return sentence, deeds


phrase("FAILING", "if you can't , DEEDS")(if_you_cant)


@phrase("BODY", "if you (don't|do not) , DEEDS")
def if_you_dont(deeds: Effects, at: Span) -> Effects:
    return (FollowUp("if you don't", deeds, at),)


# These are amendments: "heal 4 instead" is for the unit that was to be healed, not for the source.
_ONLY_AN_AMOUNT = re.compile(
    r"^(instead,? )?heal (for )?\w+( life| dmg| damage)?(?(1)$| instead$)"
    r"|\b(takes|loses|gains) \w+ instead$"
    r"|^it (takes|loses) that much \w+ instead$",
    re.IGNORECASE,
)

same_as("REPLACEMENT", "AMENDMENT:it")


@phrase("REPLACEMENT", "AMENDMENT:effects [,] and CLAUSES:clause")
def amended_and(effects: Effects, clause: Clause, text: str) -> Effects | None:
    return effects + clause.effects if " instead" in text.partition(" and ")[0] else None


@phrase("REPLACEMENT", "CLAUSES:clause instead", "instead [,] CLAUSES:clause")
def replacement(clause: Clause, text: str) -> Effects | None:
    is_other = _ONLY_AN_AMOUNT.search(text) or n.find(clause.effects, Redirect)
    return None if is_other else clause.effects


@phrase("BODY", "if CONDITION , REPLACEMENT:effects", "REPLACEMENT:effects if CONDITION")
@phrase("BODY", "ON_ROLL:condition [,] REPLACEMENT:effects")
def instead(condition: n.Condition, effects: Effects, at: Span) -> Effects:
    return (FollowUp("instead", effects, at, condition),)


@phrase("MORE_AMOUNT", "[+] NUMBER [dmg]")
def so_much_on_top(number: int, at: Span, text: str) -> Effects:
    return (Amended("by", number, at, of="" if text.split()[-1][-1].isdigit() else "Damage"),)


@phrase("OTHER_AMOUNT", "[for] NUMBER turns [instead]")
def other_duration(number: int, at: Span) -> Effects | None:
    return (Amended("lasts", number, at, of="Give"),) if number else None


@phrase("AMENDMENT", "(it|this [effect]) lasts [for] NUMBER turns instead")
def lasts_instead(number: int, at: Span) -> Effects | None:
    return other_duration(number, at)


@phrase("AMENDMENT", "WHO (get~|gain~|has) SIGN NUMBER instead")
@phrase("AMENDMENT", "(the|this) (bonus|penalty) (is|becomes|increases to) SIGN NUMBER [instead]")
@phrase("AMENDMENT", "increase (the|this) (bonus|penalty) to SIGN NUMBER")
@phrase("OTHER_AMOUNT", "SIGN NUMBER [instead]")
def other_bonus(sign: int, number: int, at: Span, who: n.Ref | None = None) -> Effects:
    return (Amended("to", sign * number, at, who, of="Give"),)


@phrase("SENTENCE", "VICTIMS:kind (get|gain|have) SIGN NUMBER instead")
def other_bonus_for_some(kind: n.Kind, sign: int, number: int, at: Span) -> Effects | None:
    """Of the units that the sentence before is about, those of this faction, type or role."""
    if not kind.tests or not all(isinstance(test, n.Tribe | n.Role) for test in kind.tests):
        return None
    those = n.Is(mention(Pronoun("it"), opening(at)), kind.tests)
    return instead(those, other_bonus(sign, number, at), at)


@phrase("DEEDS", "CLAUSE [,] or [for] OTHER_AMOUNT:effects (if|while|when) CONDITION")
@phrase("DEEDS", "CLAUSE < [or] OTHER_AMOUNT:effects if CONDITION >")
@phrase("DEEDS", "CLAUSE [,] (and|plus) MORE_AMOUNT:effects if CONDITION")
@phrase("DEEDS", "CLAUSE [,] but ONLY_SO_MUCH:effects if CONDITION")
@phrase("DEEDS", "CLAUSE ([,] or OTHER_AMOUNT:effects ON_ROLL:condition)")
@phrase("DEEDS", "CLAUSE (,|;|.) BARE_AMOUNT:effects if CONDITION")
def or_else(clause: Clause, effects: Effects, condition: n.Condition, at: Span) -> Effects:
    return (*together(clause.effects), FollowUp("instead", effects, at, condition))


@phrase("DEEDS", "CLAUSE [,] doubled if CONDITION")
def or_double(clause: Clause, condition: n.Condition, at: Span) -> Effects:
    return or_else(clause, (Amended("times", 2, at),), condition, at)


@phrase("DEEDS", "CLAUSE [,] or CHANGES [instead] if CONDITION")
def or_more(clause: Clause, changes: Traits, condition: n.Condition, at: Span) -> Effects | None:
    match clause.effects:
        case (Give(who, traits, duration) as gift,) if _stats(traits) == _stats(changes):
            other = Give(n.Again(who), changes, duration)
            return gift, FollowUp("instead", (other,), at, condition)
    return None


@phrase("DEEDS", "CLAUSE [,] or SIGN NUMBER [of|to] (each|both) [instead] if CONDITION")
def or_more_of_each(
    clause: Clause, sign: int, number: int, condition: n.Condition, at: Span
) -> Effects | None:
    traits = getattr(clause.effects[0], "traits", ())
    if not all(isinstance(each, StatChange) and each.against is None for each in traits):
        return None
    return or_more(clause, tuple(n.changed(e, amount=sign * number) for e in traits), condition, at)


_ON_TOP = "[,] (and|plus) (another | an (additional|extra) | a further) SIGN NUMBER"


@phrase("DEEDS", f"CLAUSE {_ON_TOP} if CONDITION")
def more_on_top(
    clause: Clause, sign: int, number: int, condition: n.Condition, at: Span
) -> Effects | None:
    match getattr(clause.effects[0], "traits", ()):
        case (StatChange(_, int(size)) as bonus,) if size * sign > 0:
            more = n.changed(bonus, amount=size + sign * number)
            return or_more(clause, (more,), condition, at)
    return None


def _stats(traits: Traits) -> list[tuple[str | None, object]]:
    return [(getattr(each, "stat", None), getattr(each, "against", None)) for each in traits]


table("DOES_IT", {"is | does | did | has | was": True})
table(
    "DOES_IT", {"isn't | doesn't | didn't | hasn't | wasn't | (is|'s|does|did|has|was) not": False}
)


@phrase("BODY", "if (it|there) DOES_IT:is_so [one|any] , DEEDS")
def the_other_way(is_so: bool, deeds: Effects, at: Span) -> Effects:
    return (FollowUp("if it does" if is_so else "if it doesn't", deeds, at),)


add_examples(
    610,
    "Conditions",
    spell(
        "2 Uses -Smite; Range 2: Deal 2 DMG to target enemy. If it is a Horror, deal 4 DMG instead."
    ),
    spell("1 Use -Holy Rain; Range 2: Deal 1 DMG to each enemy. Horrors take 3 DMG instead."),
    spell(
        "2 Uses -Judge; Range 2: If target unit is an ally, it regains 2 Life. Otherwise, it "
        "loses 2 Life."
    ),
)
