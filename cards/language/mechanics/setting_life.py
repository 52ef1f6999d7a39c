"""Bringing Life to a number: setting it, swapping it, reducing or restoring it to so much."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    apart_from,
    marked,
)
from cards.language.mechanics.amounts import measured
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


@phrase("STATEMENT", "WHOSE:who life (becomes|is set to) (NUMBER:amount | EQUAL:amount)")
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


@phrase("ORDER", "reduce (WHO | WHOSE:who life) to NUMBER [life]")
def reduce_life(who: n.Ref, number: int, text: str) -> Effects | None:
    excess = n.Sum((n.StatOf(n.Again(measured(who)), "life"), -number))
    return (LoseLife(marked(who, single=True), excess),) if "life" in text.casefold() else None


@phrase("ORDER", "(restore|heal) WHO to NUMBER life")
def restore_to(who: n.Ref, number: int) -> Effects:
    lacking = n.Sum((number, n.Scaled(n.StatOf(n.Again(measured(who)), "life"), -1)))
    return (Regain(marked(who, single=True), lacking),)
