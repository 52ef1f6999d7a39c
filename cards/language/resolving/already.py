"""Words that ask how things stood before the line did anything, such as "already" and "had"."""

import re
from itertools import pairwise

from cards.language import tree as t
from cards.language.drafts import Cued, Effects, While, is_passive
from cards.language.flaws import unclear
from cards.language.mechanics.costs import Cost
from cards.language.mechanics.counters import CountersOn, RemoveCounters
from cards.language.mechanics.results import Reached
from cards.language.parsing.tokens import Span
from cards.language.resolving.surprises import warn

# What a unit has done by itself is the same before the line and after it.
_BEFOREHAND = re.compile(
    r"(?P<opening>\b(if|unless|that|who)\b)((?!\b(if|that)\b)[^.,;])*?"
    r"\b(?P<word>already|had)\b(?! (moved|attacked|cast|acted))",
    re.IGNORECASE,
)
_FROM_THE_LINE = t.Again | t.Fact | Reached


def with_already_asked_first(effects: Effects, text: str) -> Effects:
    """In "Stun it. If it is already stunned, …", the stunning doesn't count."""
    paid = sum(isinstance(each, Cost) for each in effects)
    costs, steps = effects[:paid], effects[paid:]
    found = list(_BEFOREHAND.finditer(text))
    if len(steps) < 2 or not found or is_passive(effects):
        return effects
    if not re.search(r"[.;]|\bthen\b", text[: found[-1].start()].rpartition(":")[2]):
        return effects
    branches = [each for each in steps[1:] if isinstance(each, t.If)]
    if len(found) == len(branches) == 1 and found[0]["opening"].casefold() in ("if", "unless"):
        at, branch = steps.index(branches[0]), branches[0]
        first, asked = steps[:at], branch.condition
        needs_them = any(isinstance(node, _FROM_THE_LINE) for node in t.walk(asked))
        waits = any(isinstance(node, Cued | While) for node in t.walk(first, into_quotes=False))
        if not (needs_them or waits or t.asks_about_death(asked)):
            hoisted = t.If(asked, first + branch.then, first + branch.otherwise)
            return (*costs, hoisted, *steps[at + 1 :])
    message = "This would be asked after what comes before it. To ask first, put it first."
    raise unclear(message, found[-1].span("word"))


def check_not_just_undone(effects: Effects, at: Span) -> None:
    """In "remove all its counters and deal 1 DMG for each counter on it", there are none left."""
    steps = [part for e in effects for part in (e.effects if type(e) is t.Together else (e,))]
    if any(_asks_for_what_is_gone(*pair) for pair in pairwise(steps)):
        raise unclear("The step before has changed this by then. Put the two the other way.", at)
    for pair in pairwise(steps):
        match pair:
            case t.Move(one, t.HexOf(other)), t.Move(mover, t.HexOf(place)):
                if (mover, place) == (other, one):
                    warn(
                        "in-order", "Both end in one hex. To trade hexes, write “swap places”.", at
                    )


def _asks_for_what_is_gone(first: t.Effect, second: t.Effect) -> bool:
    match first, second:
        case RemoveCounters(who, name, None), _:
            return CountersOn(who, name) in t.walk(second)
        case t.Give(who, (t.StatSet(stat, 0),)), _:
            return t.StatOf(who, stat) in t.walk(second)
    return False
