"""Doing the same again: "do it again", "so does this unit", "then deal 2 more"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Amended, Cue, Cued, Effects, hinted
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, table


@dataclass(frozen=True, slots=True)
class Likewise(n.Draft, n.Effect):
    """The line's one earlier effect once more, for `who` if that is given."""

    at: Span
    who: n.Ref | None = None
    amount: int | None = None
    """The 2 of "then deal 2 more". Other effects may then have come between."""
    of: str = ""
    """The name of the sort of effect, if the words say."""


def as_a_further_step(effects: Effects) -> Effects | None:
    """ "Deal 2 more", where it comes too late to be part of the first amount."""
    match effects:
        case (Amended("by", int(amount), at, who, None, of),) if amount > 0:
            return (Likewise(at, who, amount, of),)
    return None


@phrase("SO_MUCH_MORE", "MORE_OR_LESS:change")
def so_much_more(change: Amended) -> Effects:
    return (change,)


@phrase("CLAUSES", "CLAUSE [,] [and] then (AMENDMENT:effects | SO_MUCH_MORE:effects)")
def then_more(clause: Clause, effects: Effects) -> Clause | None:
    step = as_a_further_step(effects)
    return Clause((*together(clause.effects), *step)) if step else None


@phrase("DEEDS", "CUE , AMENDMENT:effects")
@phrase("DEEDS", "AMENDMENT:effects CUE")
def more_later(cue: Cue, effects: Effects, at: Span) -> Effects | None:
    step = as_a_further_step(effects)
    return (Cued(cue, step, leads=cue.at[0] == at[0]),) if step and cue.once and at[0] else None


@phrase("ORDER", "do (it|this|that) again", "repeat (this|that|it) [once]")
@phrase("ORDER", "(do (the same | (it|this|that) again) | repeat this) (to|on|for) OBJECT:who")
@phrase("STATEMENT", "(so|as) (does|do) GROUP:who")
def likewise(at: Span, who: n.Ref | None = None) -> Effects:
    return (Likewise(at, who),)


@phrase("SENTENCE", "do this REPEATS")
def so_many_times(repeats: int, at: Span) -> Effects:
    return (Likewise(at),) * (repeats - 1)


MAX_REPEATS = 6


@phrase("REPEATS", "NUMBER [separate] times")
def times(number: int) -> int | None:
    return number if 1 < number <= MAX_REPEATS else None


table("REPEATS", {"twice": 2})


@phrase("ORDER", "deal BLOW [,] REPEATS")
def repeated(blow: Effects, repeats: int) -> Effects | None:
    return None if n.find(blow, n.Chosen) else blow * repeats


@phrase("ORDER", "deal NUMBER dmg REPEATS to WHO", "HIT WHO REPEATS for NUMBER [dmg] [each [time]]")
@phrase("PREDICATE", "take~ NUMBER dmg REPEATS")
def hit_repeatedly(number: int, repeats: int, who: n.Ref = SUBJECT, hit: bool = False) -> Effects:
    return (Damage(hinted(who, "other"), number),) * repeats
