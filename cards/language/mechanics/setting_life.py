"""Bringing Life to a number: setting it, swapping it, reducing or restoring it to so much."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    apart_from,
    marked,
)
from cards.language.mechanics.amounts import measured, scaled
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class SetLife(n.Effect):
    """Each unit loses or regains what it takes to have that much Life."""

    who: n.Ref
    amount: n.Amount

    def search_words(self) -> tuple[str, ...]:
        return ("drain", "heal")


@describes(SetLife)
def _set_life_words(effect: SetLife, say: Wording) -> str:
    life = say.much(effect.amount, "Life")
    return f"{say.subject(effect.who)} loses or regains Life until it has {life}"


@phrase(
    "STATEMENT",
    "WHOSE:who life (becomes|is set to) (NUMBER:amount | EQUAL:amount | LIFE_OF:amount)",
)
@phrase("ORDER", "set WHOSE:who life to (NUMBER:amount | TERM:amount)")
def set_life(who: n.Ref, amount: n.Amount) -> Effects:
    return (SetLife(who, amount),)


@phrase(
    "ORDER",
    "(swap|switch|exchange) the [current] life [total~] of WHO:first and WHO:second",
    "(swap|switch|exchange) WHOSE:first life [total] (with|and) WHOSE:second [life [total]]",
)
@phrase("PREDICATE", "(swap~|exchange~|trade~) life [total~] with WHO:second")
def swap_life(second: n.Ref, first: n.Ref = SUBJECT) -> Effects:
    one, other = marked(first, single=True), apart_from(first, marked(second, single=True))
    return (SwapLife(one, other),)


@dataclass(frozen=True, slots=True)
class SwapLife(n.Effect):
    """Each loses or regains what it takes to have the other's Life. Both must be in play."""

    first: n.Ref
    second: n.Ref
    needs_one_subject = True

    def search_words(self) -> tuple[str, ...]:
        return ("drain", "heal")


@describes(SwapLife)
def _swap_life_words(effect: SwapLife, say: Wording) -> str:
    pair = f"{say.ref(effect.first)} and {say.ref(effect.second)}"
    return f"{pair} each lose or regain Life until they have what the other had"


@phrase("STATEMENT", "WHO:first and WHO:second (swap|exchange|trade|switch) [their] life [total~]")
def both_swap_life(first: n.Ref, second: n.Ref) -> Effects:
    return swap_life(second, first)


def _own_life(who: n.Ref) -> n.Amount:
    return n.StatOf(who if who is SUBJECT else n.Again(measured(who)), "life")


@phrase("ORDER", "(reduce|drop|lower) (WHO to NUMBER life | WHOSE:who life to NUMBER [life])")
@phrase("STATEMENT", "WHOSE:who life (is reduced|drops) to NUMBER")
@phrase("PREDICATE", "((is|are) reduced|drop~) to NUMBER life | lose~ all but NUMBER [of its] life")
def reduce_life(number: int, who: n.Ref = SUBJECT) -> Effects:
    return (LoseLife(marked(who, single=True), n.Sum((_own_life(who), -number))),)


@phrase("ORDER", "((restore|heal) WHO [back [up]] | bring WHO [back] up) to NUMBER life")
@phrase("ORDER", "(raise|restore) WHOSE:who life to NUMBER")
@phrase("STATEMENT", "WHOSE:who life is (restored|raised) to NUMBER")
@phrase("PREDICATE", "(heal~ | (is|are) (healed|restored)) [back [up]] to NUMBER life")
def restore_to(number: int, who: n.Ref = SUBJECT) -> Effects:
    return (Regain(marked(who, single=True), n.Sum((number, n.Scaled(_own_life(who), -1)))),)


@phrase("ORDER", "(halve WHOSE:who [current] life | cut WHOSE:who [current] life in half) ROUNDING")
@phrase("STATEMENT", "WHOSE:who [current] life is (halved|cut in half) ROUNDING")
def halve_life(who: n.Ref, rounding: str) -> Effects:
    """What is left is rounded as it says, so what is lost is rounded the other way."""
    return (LoseLife(marked(who, single=True), n.Scaled(_own_life(who), 1, 2, rounding != "up")),)


@phrase(
    "STATEMENT",
    "WHOSE:who life becomes (NUMBER:amount | EQUAL:amount | LIFE_OF:amount) [,] if that is HIGHER",
)
def set_life_if(who: n.Ref, amount: n.Amount, higher: bool) -> Effects:
    life = _own_life(who)
    if higher:
        return (Regain(marked(who, single=True), n.Sum((amount, n.Scaled(life, -1)))),)
    return (LoseLife(marked(who, single=True), n.Sum((life, scaled(amount, -1)))),)


@phrase("LIFE_OF", "(equal to | the same as) WHO 's", "the same as WHOSE:who life")
def life_of(who: n.Ref) -> n.Amount:
    return n.StatOf(measured(who), "life")
