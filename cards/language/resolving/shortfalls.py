"""A line that takes something from a unit, which may have too little of it."""

import re
from itertools import zip_longest

from cards.language import tree as t
from cards.language.drafts import Effects
from cards.language.flaws import Rewrite, unclear
from cards.language.mechanics.arithmetic import Extreme
from cards.language.mechanics.costs import Cost
from cards.language.mechanics.counters import (
    Carries,
    CountersOn,
    CountersRemoved,
    PutCounters,
    RemoveCounters,
)
from cards.language.mechanics.dispelling import EffectsEnded
from cards.language.mechanics.stat_trading import Taken
from cards.language.parsing.tokens import Span
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.rewrites import replacing
from cards.language.resolving.scope import THIS
from cards.language.resolving.surprises import warn

_COUNTERS_REMOVED = re.compile(r"counters? (\w+ ){0,2}(removed|spent|lost)\b", re.IGNORECASE)
_REMOVAL = re.compile(
    r"(?P<removal>\b(?:remove|take|this unit loses|it loses|lose) (?P<count>\w+)"
    r" (?P<name>(?:[\w+/-]+ ){1,2})counters?(?: (?:from|off) [^.,;:]+?)?)"
    r"(?P<link>,? and then |,? and |,? then |[.;] (?:then,? )?)(?P<next>\w+)",
    re.IGNORECASE,
)


def with_no_more_than_it_has(effects: Effects, timing: t.Timing, at: Span) -> Effects:
    """A passive can't be limited so, as the stat that it would read is the one that it lowers."""

    def limited(node: object) -> t.StatChange | None:
        match node:
            case t.StatChange(stat, Taken(int(most), giver)) if timing != "passive":
                return t.changed(node, amount=Extreme(most, t.StatOf(giver, stat), greater=False))
            case t.StatChange(_, Taken(amount)):
                message = "The whole amount is gained, even from a unit that has less to lose."
                warn("too-little", message, at)
                return t.changed(node, amount=amount)
        return None

    return t.rewrite(effects, limited)


def with_what_was_removed(effects: Effects, context: LineContext) -> Effects:
    """ "Each one removed" counts counters, or else the effects that the line ends on one unit."""
    ended = t.find(effects, t.Dispel, into_quotes=False)
    says_counters = _COUNTERS_REMOVED.search(context.text)
    removes = t.find(effects, RemoveCounters, into_quotes=False)
    if removes and (says_counters or not ended):
        return effects
    is_one_unit = len(ended) == 1 and {t.Each, t.Several}.isdisjoint(
        map(type, t.walk(ended[0].who))
    )
    if is_one_unit and not (removes or says_counters):
        return t.rewrite(effects, lambda e: EffectsEnded() if e == CountersRemoved() else None)
    raise unclear("It isn't clear what is counted as removed.", context.whole)


def check_counters_spent(program: t.Program, text: str) -> None:
    """In "remove a charge counter and deal 2 DMG", the counter may be the price of the DMG."""
    nodes, found = t.walk(program, into_quotes=False), _REMOVAL.search(text)
    if any(isinstance(node, Carries | CountersOn | CountersRemoved) for node in nodes):
        return
    steps = [e for e in nodes if isinstance(e, t.Effect) and not isinstance(e, t.Together)]
    prices = [cost.effects for cost in t.find(program, Cost)]
    prices += [offer.then[:1] for offer in t.find(program, t.May)]
    assured = t.find(tuple(prices), RemoveCounters)
    tied = t.find(tuple(t.find(program, t.Together)), RemoveCounters)
    for removal, after in zip_longest(steps, steps[1:]):
        if isinstance(removal, PutCounters):
            return
        if type(removal) is not RemoveCounters or removal in assured or type(after) is t.If:
            continue
        is_own, is_tied = removal.who == THIS, removal in tied
        if removal.amount is None or removal.up_to or removal.to:
            continue
        ways = _as_a_price(found, program) if found and is_own and after else ()
        if found and ways and is_tied:
            apart = Rewrite(found.span("link"), ", then ")
            message = "It isn't clear whether the rest happens with too few counters to remove."
            raise unclear(message, found.span("removal"), (*ways, apart))
        if ways or (is_tied and (is_own or after)):
            at = found.span("removal") if found else (0, len(text))
            warn("too-little", "The rest happens even with too few counters to remove.", at, ways)
        return


def _as_a_price(found: re.Match[str], program: t.Program) -> tuple[Rewrite, ...]:
    removal, word = found["removal"], found["next"]
    if program.trigger is None and not found.start() and removal.casefold().startswith("remove"):
        return (Rewrite((found.end("removal"), found.end()), f": {word[0].upper()}{word[1:]}"),)
    count = "1" if found["count"].casefold() in ("a", "an") else found["count"]
    asked = f"if this unit has {count} or more {found['name']}counters"
    words = f"{asked}, {removal[0].lower()}{removal[1:]} and {word.lower()}"
    return (replacing(found.span(), words, found.string),)
