"""Gives each unit of a group its own answer: "each enemy loses half its Life"."""

from dataclasses import replace
from typing import TypeGuard

from cards.language import tree as t
from cards.language.drafts import OneOf
from cards.language.flaws import Flawed, unclear
from cards.language.mechanics.counters import CountersOn, EachInTurn, UnitInTurn
from cards.language.parsing.tokens import Span


def one_by_one(program: t.Program, at: Span) -> t.Program:
    program = t.rewrite(program, _taken_in_turn)
    for left in t.find(program, OneOf, into_quotes=False):
        raise Flawed(left.flaw)
    if any(_is_a_group(count.who) for count in t.find(program, CountersOn, into_quotes=False)):
        raise unclear("It isn't clear whether this is each unit's own count, or the total.", at)
    return program


def _is_a_group(who: t.Ref) -> bool:
    """Whether it is a pronoun for several units."""
    group = who.ref if isinstance(who, t.Again) else None
    several = isinstance(group, t.Each) and not t.is_one(group.kind)
    return several or isinstance(group or who, t.Several)


def _group(who: t.Ref) -> t.Ref:
    return _group(who.group if isinstance(who, OneOf) else who.ref) if _wraps(who) else who


def _wraps(who: t.Ref) -> TypeGuard[OneOf | t.Again]:
    return isinstance(who, OneOf | t.Again)


def _taken_in_turn(node: object) -> t.Effect | None:
    offer = node if isinstance(node, t.May) and len(node.then) == 1 else None
    effect = offer.then[0] if offer and not offer.otherwise else node
    who = getattr(effect, "who", None)
    if not (isinstance(effect, t.Effect) and isinstance(who, t.Ref)):
        return None
    group, asked_of_each = _group(who), offer is not None and bool(t.find(who, OneOf))

    def own(part: object) -> t.Node | None:
        if isinstance(part, CountersOn) and _is_a_group(part.who) and _group(part.who) == group:
            return CountersOn(UnitInTurn(), part.name)
        one = isinstance(part, t.Again | OneOf) and _group(part) == group and t.find(part, OneOf)
        return UnitInTurn() if one else None

    alone = t.changed(effect, who=UnitInTurn())
    each = t.rewrite(alone, own)
    if (each == alone and not t.find(who, OneOf)) or (offer and not asked_of_each):
        return None
    everyone = t.rewrite(who, lambda part: part.group if isinstance(part, OneOf) else None)
    return EachInTurn(everyone, replace(offer, then=(each,)) if offer else each)
