"""Life that passes from one unit to another: "drain 2 Life from it", "give it 2 of your Life"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, OnlyThis, ThatMuch, apart_from, hinted, marked
from cards.language.flaws import Rewrite, ambiguity
from cards.language.mechanics.arithmetic import UpTo
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table

same_as("LIFE_MOVED", "AMOUNT:it life", "UP_TO_SO_MUCH:it life", "life EQUAL:it")


@phrase(
    "ORDER", "(drain|steal|siphon|leech|absorb|suck) LIFE_MOVED:amount (from|out of) OBJECT:who"
)
@phrase("ORDER", "(drain|leech) OBJECT:who (for|of) AMOUNT [life]")
def drain(amount: n.Amount, who: n.Ref) -> Effects:
    return transfer(amount, hinted(who, "other"), n.This())


@phrase(
    "SENTENCE",
    "(drain|steal|siphon) NUMBER life from WHO [.] < (it|that unit) loses NUMBER:lost life [,] and"
    " (this unit|the caster) (regains|gains) NUMBER:regained [life] [.] >",
)
def drain_explained(number: int, who: n.Ref, lost: int, regained: int) -> Effects | None:
    effects = LoseLife(who, lost), Regain(n.This(), regained)
    return together(effects) if number == lost == regained else None


@phrase(
    "PREDICATE",
    "(drains|steals|siphons|leeches|absorbs) LIFE_MOVED:amount from OBJECT:who",
    "drains OBJECT:who (for|of) AMOUNT [life]",
)
def drains(amount: n.Amount, who: n.Ref) -> Effects:
    return transfer(amount, apart_from(SUBJECT, who), SUBJECT)


@phrase(
    "ORDER",
    "(transfer|move|siphon) LIFE_MOVED:amount from WHO to OBJECT:to",
    "(transfer|move|give) (AMOUNT|UP_TO_SO_MUCH:amount) of WHOSE:who life to OBJECT:to",
    "(drain|steal|siphon|take) LIFE_MOVED:amount from OBJECT:who [,]"
    " and give (it|that life) to OBJECT:to",
)
def transfer(amount: n.Amount, who: n.Ref, to: n.Ref) -> Effects:
    """What is regained is the Life that was really lost."""
    return LoseLife(who, amount), Regain(marked(to, single=True), n.Fact("damage"))


@phrase(
    "PREDICATE",
    "(gives|transfers) (AMOUNT|UP_TO_SO_MUCH:amount) of its [own] life to OBJECT:to",
    "transfers LIFE_MOVED:amount to OBJECT:to",
)
def gives_life(amount: n.Amount, to: n.Ref) -> Effects:
    return transfer(amount, SUBJECT, apart_from(SUBJECT, to))


@phrase("ORDER", "take NUMBER life [away] from OBJECT:who")
def take_life(number: int, who: n.Ref, at: Span, text: str) -> Effects:
    if "away" in text.casefold().split():
        return (LoseLife(who, number),)
    verb = at[0], at[0] + len("take")
    ways = (Rewrite(verb, e.capitalize() if text[0].isupper() else e) for e in ("remove", "drain"))
    return (ambiguity("It isn't clear whether this unit regains that Life.", verb, tuple(ways)),)


table("LIFE_VERB", {"lose~": LoseLife, "gain~": Regain})


@phrase(
    "CLAUSES", "CLAUSE ([,] (and|but|while) | ,) GROUP:who [each] LIFE_VERB:change SO_MUCH:amount"
)
def and_so_much(
    clause: Clause, who: n.Ref, change: type[LoseLife | Regain], amount: n.Amount
) -> Clause | None:
    """In "it loses 3 Life and this unit gains as much", that is Life too."""
    if not isinstance(clause.effects[-1], LoseLife | Regain):
        return None
    effect = change(hinted(who, "helped" if change is Regain else "harmed"), amount)
    return Clause(together((*clause.effects, effect)))


@phrase(
    "CLAUSES", "CLAUSE ([,] and WHO (gains|regains) (it|that life) | , which WHO (gains|regains))"
)
def and_gains_it(clause: Clause, who: n.Ref) -> Clause | None:
    is_loss = isinstance(clause.effects[-1], LoseLife)
    return and_so_much(clause, who, Regain, n.Fact("damage")) if is_loss else None


@dataclass(frozen=True, slots=True)
class Unnamed(n.Draft, n.Quantity):
    """The 1 of "it loses 1", which is Life if that is all that the line has spoken of."""

    number: int
    at: Span


@phrase("PREDICATE", "LIFE_VERB:change NUMBER [each|apiece]")
def so_many(change: type[LoseLife | Regain], number: int, at: Span) -> Effects:
    return (change(SUBJECT, Unnamed(number, at)),)


@phrase("SO_MUCH", "that much | as much | the same [amount]")
def that_much(at: Span) -> n.Amount:
    return ThatMuch(at)


@phrase("PREDICATE", "lose~ (UP_TO_SO_MUCH:amount | any amount of) life")
def loses_by_choice(at: Span, amount: n.Amount | None = None) -> Effects:
    """Of another unit, it isn't said who picks the number."""
    lost = amount or UpTo(n.StatOf(n.This(), "life"))
    return (OnlyThis(SUBJECT, LoseLife(n.This(), lost), at),)


@phrase("PREDICATE", "(regain~|recover~|heal~) as much [life] | gain~ as much life")
def regains_as_much(at: Span) -> Effects:
    return (Regain(SUBJECT, ThatMuch(at)),)
