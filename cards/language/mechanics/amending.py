"""Sentences that change the DMG before them: "deal 4 instead", "Horrors take 1 more"."""

from cards.language import nodes as n
from cards.language.drafts import (
    Amended,
    Effects,
)
from cards.language.mechanics.amounts import scaled
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import MORE, phrase

_DEAL = "(deal [it] | (it|this) deals)"


@phrase("AMENDMENT", f"{_DEAL} AMOUNT [dmg] instead", f"instead {_DEAL} AMOUNT dmg")
@phrase("AMENDMENT", "(the dmg is | increase (the|that|this) dmg to) AMOUNT [instead]")
@phrase(
    "AMENDMENT", "WHO takes AMOUNT instead", f"({_DEAL} | WHO takes) only AMOUNT [dmg] [instead]"
)
@phrase("OTHER_AMOUNT", "AMOUNT dmg [instead]")
def other_amount(amount: n.Amount, at: Span, who: n.Ref | None = None) -> Effects:
    return (Amended("to", amount, at, who, of="Damage"),)


@phrase("OTHER_AMOUNT", "AMOUNT [instead]")
def other_number(amount: n.Amount, at: Span) -> Effects:
    return (Amended("to", amount, at),)


@phrase("MORE_AMOUNT", f"AMOUNT {MORE} | an {MORE} AMOUNT | another AMOUNT")
def more_of_it(amount: n.Amount, at: Span) -> Effects:
    return (Amended("by", amount, at),)


@phrase("MORE_AMOUNT", f"(AMOUNT {MORE} | an {MORE} AMOUNT | another AMOUNT) dmg")
@phrase(
    "AMENDMENT",
    f"{_DEAL} (AMOUNT {MORE} | an {MORE} AMOUNT)",
    "increase (the|that|this) dmg by AMOUNT",
)
def more_dmg(amount: n.Amount, at: Span) -> Effects:
    return more_damage(amount, at)


@phrase("SENTENCE", f"{_DEAL} (NUMBER {MORE} | an {MORE} NUMBER | + NUMBER) dmg FOR_EACH")
@phrase("SENTENCE", "increase (the|that|this) dmg by NUMBER FOR_EACH")
def more_for_each(number: int, for_each: n.Amount, at: Span) -> Effects:
    return more_damage(scaled(for_each, number), at)


@phrase(
    "SENTENCE",
    "(VICTIMS:many take double dmg | (deal|[this] deals) double dmg"
    " (to|against) VICTIMS:many) [instead]",
)
def double_for_some(many: n.Kind, at: Span) -> Effects:
    return (Amended("times", 2, at, only=many.tests, of="Damage"),)


@phrase("SENTENCE", "VICTIMS:many take no dmg from (this [spell|ability] | it)")
def none_for_some(many: n.Kind, at: Span) -> Effects:
    return other_for_some(many, 0, at)


@phrase(
    "AMENDMENT",
    f"{_DEAL} (AMOUNT {MORE} | an {MORE} AMOUNT | + AMOUNT) dmg [to WHO]",
    f"WHO takes (AMOUNT {MORE} | an {MORE} AMOUNT) dmg",
)
def more_damage(amount: n.Amount, at: Span, who: n.Ref | None = None) -> Effects:
    return (Amended("by", amount, at, who, of="Damage"),)


@phrase(
    "SENTENCE",
    f"VICTIMS:many take (AMOUNT {MORE} | an {MORE} AMOUNT) dmg [from (this [spell] | it)]",
)
@phrase(
    "SENTENCE",
    f"(deal|[this] deals) (AMOUNT {MORE} | an {MORE} AMOUNT"
    " | + AMOUNT) dmg (to|against) VICTIMS:many",
)
def more_for_some(many: n.Kind, amount: n.Amount, at: Span) -> Effects:
    return (Amended("by", amount, at, only=many.tests, of="Damage"),)


@phrase("SENTENCE", "(VICTIMS:many take AMOUNT [dmg] | deal AMOUNT [dmg] to VICTIMS:many) instead")
def other_for_some(many: n.Kind, amount: n.Amount, at: Span) -> Effects:
    return (Amended("to", amount, at, only=many.tests, of="Damage"),)


@phrase(
    "AMENDMENT",
    f"{_DEAL} double dmg [instead]",
    "double (the|that|this) dmg",
    "(the|that|this) dmg is doubled",
)
def double_damage(at: Span) -> Effects:
    return (Amended("times", 2, at, of="Damage"),)
