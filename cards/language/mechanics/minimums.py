"""A penalty that stops at some number: "-2 Move, to a minimum of 1"."""

from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits
from cards.language.mechanics.granting import give
from cards.language.mechanics.stats import StatChange
from cards.language.phrases.registry import CANT, GRAMMAR, phrase, same_as

_LEAST = (
    "([down] to a (minimum|min) of | minimum [of] | min [.] | [but] (not|never) (below|less than)"
    " | to no (less|lower) than)"
)
same_as("LEAST", f"[,] {_LEAST} NUMBER:it [,]", f"< {_LEAST} NUMBER:it >")
same_as("LEAST", f". this {CANT} (reduce|lower|take|bring) (it|them) below NUMBER:it")
TO_A_LEAST = "(LEAST [DURATION] | DURATION LEAST)"


def no_lower(changes: Traits, least: int) -> Traits | None:
    """For one penalty. No stat but ATK goes below 0 in any case."""
    match changes:
        case (StatChange(stat, int(size) | n.Scaled(times=size)) as penalty,) if size < 0:
            return (replace(penalty, least=least),) if least or stat == "atk" else changes
    return None


@phrase("PREDICATE", f"(gain~|get~|has|have|suffer~) BONUS:changes {TO_A_LEAST}")
@phrase("PREDICATE", f"LOSS:changes {TO_A_LEAST}")
def lose_down_to(changes: Traits, least: int, duration: n.Duration = None) -> Effects | None:
    traits = no_lower(changes, least)
    return give(traits, SUBJECT, duration) if traits else None


GRAMMAR.needed_words["LEAST"] = frozenset({"minimum", "min", "below", "than"})
