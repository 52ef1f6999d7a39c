"""Sentences that depend on the one before: "Otherwise…", "If you do…", "… instead"."""

from cards.language import nodes as n
from cards.language.drafts import Amended, Cued, Effects, FollowUp, Traits, While
from cards.language.listings import add_examples, spell
from cards.language.mechanics.choices import May
from cards.language.mechanics.conditions import If
from cards.language.mechanics.granting import Give
from cards.language.mechanics.redirecting import Redirect
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as


@phrase("SENTENCE", "DEEDS WHERE_X , [and] then CLAUSES:clause")
def then_after_x(deeds: Effects, where_x: Effects, clause: Clause) -> Effects | None:
    governed = any(isinstance(effect, If | May | While | Cued) for effect in deeds)
    return None if governed else deeds + clause.effects + where_x


@phrase("BODY", "(otherwise | if not) [,] DEEDS")
def otherwise(deeds: Effects, at: Span) -> Effects:
    return (FollowUp("otherwise", deeds, at),)


@phrase("BODY", "if you do , DEEDS")
def if_you_do(deeds: Effects, at: Span) -> Effects:
    return (FollowUp("if you do", deeds, at),)


@phrase("BODY", "if you (don't|do not) , DEEDS")
def if_you_dont(deeds: Effects, at: Span) -> Effects:
    return (FollowUp("if you don't", deeds, at),)


same_as("REPLACEMENT", "AMENDMENT:it")


@phrase("REPLACEMENT", "CLAUSES:clause instead", "instead [,] CLAUSES:clause")
def replacement(clause: Clause) -> Effects | None:
    return None if n.find(clause.effects, Redirect) else clause.effects


@phrase("BODY", "if CONDITION , REPLACEMENT:effects", "REPLACEMENT:effects if CONDITION")
def instead(condition: n.Condition, effects: Effects, at: Span) -> Effects:
    return (FollowUp("instead", effects, at, condition),)


@phrase("DEEDS", "CLAUSE [,] or OTHER_AMOUNT:effects if CONDITION")
@phrase("DEEDS", "CLAUSE < [or] OTHER_AMOUNT:effects if CONDITION >")
@phrase("DEEDS", "CLAUSE [,] (and|plus) MORE_AMOUNT:effects if CONDITION")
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


def _stats(traits: Traits) -> list[tuple[str | None, object]]:
    return [(getattr(each, "stat", None), getattr(each, "against", None)) for each in traits]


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
