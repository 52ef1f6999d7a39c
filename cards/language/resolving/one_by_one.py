"""Gives each unit of a group its own amount: "each enemy loses 1 Life for each counter on it"."""

from cards.language import tree as t
from cards.language.drafts import unclear
from cards.language.mechanics.counters import CountersOn, EachInTurn, UnitInTurn
from cards.language.parsing.tokens import Span


def one_by_one(program: t.Program, at: Span) -> t.Program:
    program = t.rewrite(program, _taken_in_turn)
    if any(_is_a_group(count.who) for count in t.find(program, CountersOn, into_quotes=False)):
        raise unclear("It isn't clear whether this is each unit's own count, or the total.", at)
    return program


def _is_a_group(who: t.Ref) -> bool:
    """Whether it is a pronoun for several units."""
    group = who.ref if isinstance(who, t.Again) else None
    several = isinstance(group, t.Each) and not t.is_one(group.kind)
    return several or isinstance(group or who, t.Several)


def _taken_in_turn(node: object) -> t.Effect | None:
    who = getattr(node, "who", None)
    if not (isinstance(node, t.Effect) and isinstance(who, t.Ref)):
        return None
    pronoun = who if isinstance(who, t.Again | t.Several) else t.Again(who)
    counts = [each for each in t.find(node, CountersOn, into_quotes=False) if each.who == pronoun]
    if not (counts and _is_a_group(pronoun)):
        return None
    own = t.rewrite(node, lambda n: CountersOn(UnitInTurn(), n.name) if n in counts else None)
    return EachInTurn(who, t.changed(own, who=UnitInTurn()))
