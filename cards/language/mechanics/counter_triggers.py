"""Triggers on counters: getting one, having so many, and losing the last."""

from cards.language import nodes as n
from cards.language.drafts import Cue, Cued, Effects, is_passive, marked, named
from cards.language.mechanics.counter_phrases import carried
from cards.language.mechanics.counters import ANY
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase


@phrase(
    "EVENT",
    "PARTY:patient (gets|gains|receives) (a|an|one or more) COUNTER:name",
    "(a|an|one or more) COUNTER:name (is|are) (put|placed) on PARTY:patient",
)
def gets_counter(patient: n.Ref, name: str) -> n.Trigger:
    return n.Trigger("counter", None, marked(patient, part="patient"), about=name)


@phrase(
    "DEEDS",
    "(when|whenever|once) WHO (has|reaches) (NUMBER [or more]"
    " | at least NUMBER) CARRIED_COUNTER:name [on it] , DEEDS",
)
def when_so_many(who: n.Ref, number: int, name: str, deeds: Effects, at: Span) -> Effects | None:
    """It is asked each time that the unit gets such counters. A passive is read as "while"."""
    if is_passive(deeds) or name == ANY:
        return None
    trigger = n.Trigger("counter", patient=marked(who, part="patient"), about=name)
    enough = n.Is(
        n.This() if named(who) == n.This() else n.Involved("patient"), carried(name, (number, None))
    )
    return (Cued(Cue(trigger, at, condition=enough), deeds),)


@phrase(
    "EVENT",
    "the last COUNTER:name is (removed from | taken off) PARTY:patient",
    "PARTY:patient (loses its last | runs out of) COUNTER:name",
)
def loses_the_last(patient: n.Ref, name: str) -> n.Trigger:
    return n.Trigger("no counter", None, marked(patient, part="patient"), about=name)


@phrase(
    "DEEDS",
    "(when|once) (WHO has no (CARRIED_COUNTER:name left | more CARRIED_COUNTER:name)"
    " | there are no (COUNTER:name left | more COUNTER:name) on WHO) , DEEDS",
)
def when_none_are_left(who: n.Ref, name: str, deeds: Effects, at: Span) -> Effects | None:
    """A passive is read as "while"."""
    if is_passive(deeds) or name == ANY:
        return None
    return (Cued(Cue(loses_the_last(who, name), at), deeds),)
