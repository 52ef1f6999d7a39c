"""A "while" in an effect that has a duration: the unit gains it as a passive ability."""

from cards.language import tree as t
from cards.language.drafts import is_passive
from cards.language.mechanics.granting import Granter
from cards.language.resolving.scope import THIS

_STEADY_TESTS = (t.OnTerrain, t.Status, t.Not, t.Near, t.Side, t.Tribe, t.Role, t.InPlay)


def as_own(
    condition: t.Condition, traits: tuple[t.Trait, ...], who: t.Ref, side: str | None
) -> t.Granted | None:
    """ "It gains +2 DEF for 3 turns while it is in a forest". `side` is that of `who`."""

    def from_the_bearer(node: object) -> t.Node | None:
        return THIS if node in (who, t.Again(who)) else Granter() if node == THIS else None

    own = t.rewrite(condition, from_the_bearer)
    if not all(_keeps_its_meaning(node, side) for node in t.walk(own)):
        return None
    if any(isinstance(node, t.Ref | t.Test | t.Quantity | t.Granted) for node in t.walk(traits)):
        return None
    if any(each.wears_out() for each in traits):
        return None
    given = (t.Give(THIS, traits),)
    return t.Granted(t.Program("passive", (t.If(own, given),)), "") if is_passive(given) else None


def _keeps_its_meaning(node: object, side: str | None) -> bool:
    """A passive ability has no Range or targets, and sees the sides as its own unit does."""
    match node:
        case t.Side(which):
            return side in ("ally", "yours") and which != "ally"
        case t.StatWithin(stat):
            return stat == "life"
        case t.Test():
            return isinstance(node, _STEADY_TESTS)
        case t.Each(kind):
            return kind.placed
        case t.Ref():
            return isinstance(node, t.This | Granter | t.HexOf)
        case t.Quantity():
            return isinstance(node, t.Count)
        case t.Condition():
            return isinstance(node, t.Is | t.Within | t.Joined)
    return True
