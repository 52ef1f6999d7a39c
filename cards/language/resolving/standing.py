"""Traits that mean one thing in a passive ability, which is asked all the time, and another when
they are given once."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import Mention, OneOf, Traits
from cards.language.mechanics.stats import Bearer, StatScaled


def with_scalings(program: t.Program) -> t.Program:
    """A passive can't add a stat to itself, so "its Armor is doubled" multiplies it."""

    def scaled(node: object) -> t.Give | None:
        if not isinstance(node, t.Give):
            return None
        traits = tuple(scaling(each, node.who) or each for each in node.traits)
        return None if traits == node.traits else t.Give(_whole(node.who), traits)

    return replace(program, effects=t.rewrite(program.effects, scaled))


def scaling(trait: t.Trait, who: t.Ref) -> StatScaled | None:
    """The doubling or halving that a change by a share of the unit's own stat comes to."""
    if not isinstance(trait, t.StatChange) or trait.against is not None or trait.least is not None:
        return None
    share = trait.amount if isinstance(trait.amount, t.Scaled) else t.Scaled(trait.amount)
    own = share.amount
    if not (isinstance(own, t.StatOf) and own.stat == trait.stat and _unit(own.who) == _unit(who)):
        return None
    if (share.times, share.per) == (-1, 2):
        return StatScaled(trait.stat, 1, 2, not share.round_up)
    return StatScaled(trait.stat, share.times + 1) if share.per == 1 and share.times > 0 else None


def with_own_bearer(program: t.Program) -> t.Program:
    """What the source gives itself is measured from the source, and a group's from each member."""

    def plain(node: object) -> t.Give | None:
        if isinstance(node, t.Give) and isinstance(node.who, t.Each):
            return replace(node, traits=_from_each(node.traits, t.Again(node.who)))
        if not (isinstance(node, t.Give) and node.who == t.This()):
            return None
        traits = t.rewrite(node.traits, lambda part: t.This() if part == Bearer() else None)
        return replace(node, traits=traits)

    return t.rewrite(program, plain)


def _from_each(traits: Traits, group: t.Ref) -> Traits:
    """The "them" of "allies get +1 ATK against enemies adjacent to them"."""

    def own(node: object) -> t.Node | None:
        if isinstance(node, t.Near) and node.anchor in (group, t.HexOf(group)):
            return replace(node, anchor=Bearer())
        return node if isinstance(node, t.Quantity) else None

    return t.rewrite(traits, own)


def _whole(who: t.Ref) -> t.Ref:
    return t.rewrite(who, lambda part: part.group if isinstance(part, OneOf) else None)


def _unit(who: t.Ref) -> t.Ref:
    if isinstance(who, OneOf):
        return _unit(who.group)
    return _unit(who.ref) if isinstance(who, Mention | t.Again) else who
