"""Sentences that change the Life before them: "it regains 4 instead"."""

from cards.language import nodes as n
from cards.language.drafts import (
    Amended,
    Effects,
)
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import MORE, phrase


@phrase("AMENDMENT", "WHO LIFE_CHANGE:change NUMBER instead")
def other_life(
    who: n.Ref, change: type[LoseLife | Regain], number: int, at: Span, text: str
) -> Effects | None:
    is_whole = "heal" in text.casefold()  # "It heals 4 instead" is read as a whole clause.
    return None if is_whole else (Amended("to", number, at, who, of=change.__name__),)


@phrase("AMENDMENT", f"WHO LIFE_CHANGE:change (NUMBER {MORE} | an {MORE} NUMBER) [life]")
def more_life(who: n.Ref, change: type[LoseLife | Regain], number: int, at: Span) -> Effects:
    return (Amended("by", number, at, who, of=change.__name__),)


@phrase("SENTENCE", "MANY LIFE_CHANGE:change NUMBER [life] instead")
def other_life_for_some(
    many: n.Kind, change: type[LoseLife | Regain], number: int, at: Span
) -> Effects:
    return (Amended("to", number, at, only=many.tests, of=change.__name__),)


@phrase("AMENDMENT", f"(heal|restore) [it] [for] (NUMBER {MORE} | an {MORE} NUMBER) [life]")
def heal_more(number: int, at: Span) -> Effects:
    return (Amended("by", number, at, of="Regain"),)


@phrase("AMENDMENT", "(restore NUMBER [life] | regain NUMBER) instead")
def restore_instead(number: int, at: Span) -> Effects:
    """With "regain", the order to the source is read too, and both have to agree."""
    return (Amended("to", number, at, of="Regain"),)


@phrase("OTHER_AMOUNT", "NUMBER life [instead]")
def other_life_amount(number: int, at: Span) -> Effects:
    return (Amended("to", number, at),)


@phrase("MORE_AMOUNT", f"(NUMBER {MORE} | an {MORE} NUMBER) life")
def more_life_amount(number: int, at: Span) -> Effects:
    return (Amended("by", number, at),)


@phrase(
    "CLAUSES",
    f"CLAUSE [,] (plus|increased by) (NUMBER [{MORE}] | an {MORE} NUMBER) [dmg|life] FOR_EACH",
)
def plus_for_each(clause: Clause, number: int, for_each: n.Amount) -> Clause | None:
    match clause.effects:
        case (Regain(_, int(base)) | LoseLife(_, int(base)) | Damage(_, int(base)) as effect,):
            more = n.changed(effect, amount=n.Sum((base, n.Scaled(for_each, number))))
            return clause._replace(effects=(more,))
    return None
