"""Words that change the Life before them: "it regains 4 instead"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Amended, Effects, Pick, ThatMuch, filled, named
from cards.language.mechanics.amounts import scaled
from cards.language.mechanics.conditions import If
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import said_of
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as

Change = type[LoseLife | Regain]

same_as("OTHER_LIFE", "(NEW_SIZE:it [life] | HALF_SIZE:it) [instead]", "PLAIN_SIZE:it instead")
same_as("OTHER_LIFE", "THAT_MUCH:it life instead")


@phrase("THAT_MUCH", "that much")
def that_much(at: Span) -> Amended:
    return Amended("to", ThatMuch(at), at)


@phrase("AMENDMENT", "WHO LIFE_CHANGE:change OTHER_LIFE:size")
def other_life(who: n.Ref, change: Change, size: Amended, at: Span, text: str) -> Effects | None:
    # "It heals 4 instead" is read as a whole clause.
    is_whole = size.how == "to" and "heal" in text.casefold()
    return None if is_whole else (n.changed(size, at=at, who=who, of=change.__name__),)


@phrase(
    "AMENDMENT",
    "(heal [for] | restore) (OTHER_LIFE:size | PLAIN_SIZE:size (life|dmg) instead)",
    "heal WHO (for|by) NEW_SIZE:size [life] [instead]",
    "instead [,] (heal [for] | restore) PLAIN_SIZE:size [life]",
    "heal it (NEW_SIZE:size [life] | PLAIN_SIZE:size instead) | regain PLAIN_SIZE:size instead",
)
def other_healing(size: Amended, at: Span, who: n.Ref | None = None) -> Effects:
    """With no unit named, it is for the unit that was to be healed.

    "Regain 4 instead" is read as an order to the source too, and both have to agree.
    """
    return (n.changed(size, at=at, who=who, of="Regain"),)


@phrase("AMENDMENT", "WHO gain~ OTHER_LIFE:size")
@phrase("SENTENCE", "VICTIMS:many gain (OTHER_LIFE:size | PLAIN_SIZE:size life instead)")
def other_gain(
    size: Amended, at: Span, text: str, who: n.Ref | None = None, many: n.Kind | None = None
) -> Effects | None:
    """With a sign, it is a bonus to a stat."""
    change = n.changed(size, at=at, who=who, only=many and many.tests, of="Regain")
    return None if "+" in text or "-" in text else (change,)


@phrase(
    "SENTENCE", "VICTIMS:many are healed (for|by) (OTHER_LIFE:size | PLAIN_SIZE:size life instead)"
)
def some_are_healed(many: n.Kind, size: Amended, at: Span) -> Effects:
    return (n.changed(size, at=at, only=many.tests, of="Regain"),)


@phrase(
    "DEEDS",
    "WHO PREDICATE:first if CONDITION [,] (or|and) PREDICATE:second"
    " (if CONDITION:other | if it (isn't | is not | 's not) | if not | otherwise)",
)
def one_or_the_other(
    who: n.Ref,
    first: Effects,
    condition: n.Condition,
    second: Effects,
    text: str,
    other: n.Condition | None = None,
) -> Effects | None:
    """With "and" and a second condition, both could happen."""
    is_life = all(isinstance(each, Damage | LoseLife | Regain) for each in first + second)
    is_either = other is None or " or " in text.casefold()
    if not (is_life and is_either and isinstance(named(who), Pick | n.This)):
        return None
    rest = filled(second, SUBJECT, n.Again(who))
    return (If(condition, said_of(who, first).effects, (If(other, rest),) if other else rest),)


@phrase("AMENDMENT", "double the healing | the healing is doubled")
def double_healing(at: Span) -> Effects:
    return other_healing(Amended("times", 2, at), at)


@phrase(
    "SENTENCE",
    "SOME_VICTIMS:many LIFE_CHANGE:change [for] (OTHER_LIFE:size | PLAIN_SIZE:size life instead)",
)
def other_life_for_some(many: n.Kind, change: Change, size: Amended, at: Span) -> Effects:
    return (n.changed(size, at=at, only=many.tests, of=change.__name__),)


@phrase("SENTENCE", "WHO LIFE_CHANGE:change MORE_OR_LESS:size [life] FOR_EACH")
def more_life_for_each(
    who: n.Ref, change: Change, size: Amended, for_each: n.Amount, at: Span
) -> Effects | None:
    if not isinstance(size.amount, int):
        return None
    return (Amended("by", scaled(for_each, size.amount), at, who, of=change.__name__),)


@phrase("OTHER_AMOUNT", "(PLAIN_SIZE:size | NEW_SIZE:size) life [instead]")
@phrase("MORE_AMOUNT", "MORE_OR_LESS:size life")
def other_life_amount(size: Amended) -> Effects:
    return (size,)
