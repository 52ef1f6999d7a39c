"""Asks a condition of each unit in turn, where both it and its effect are about the same group.

"Deal 1 DMG to each enemy. If it is engaged, it loses 1 Life" costs the engaged ones the Life.
"""

from cards.language import tree as t


def narrowed(node: object) -> t.Effect | None:
    """For `rewrite`: turns an `If` about a group into an effect on the members that pass."""
    match node:
        case t.If(t.Is(who, (t.Near(t.This()),)) as asked) if other := _partner(who):
            return t.changed(node, condition=t.changed(asked, who=other))
        case t.If(t.Unless(t.Is(t.Again(t.Each(kind)) as who, (test,))), then, ()) if not t.is_one(
            kind
        ):
            opposite = test.test if isinstance(test, t.Not) else t.Not(test)
            return narrowed(t.If(t.Is(who, (opposite,)), then))
        case t.If(
            t.Is(t.Again(t.Each() as group), (test,)), (t.Give() as one,), (t.Give() as other,)
        ):
            return _in_two(group, test, one, other)
        case t.If(t.Is(t.Again(t.Each() as group), tests), then, ()) if not t.is_one(group.kind):
            pass
        case _:
            return None
    parts = then[0].effects if len(then) == 1 and isinstance(then[0], t.Together) else then
    subjects = [getattr(part, "who", None) for part in parts]
    if not all(who in (group, t.Again(group)) for who in subjects):
        return None
    if subjects[0] == group:
        ranged = () if group.kind.placed else (t.InRange(),)
        passing = t.Each(t.Kind((*group.kind.tests, *ranged, *tests)))
    else:
        passing = t.Each(t.Kind((t.Among(t.Again(group)), *tests, t.InPlay())))
    first, *rest = parts
    effects = (_about(first, passing), *(_about(part, t.Again(passing)) for part in rest))
    return t.Together(effects) if rest else effects[0]


def _partner(pair: t.Ref) -> t.Ref | None:
    """Of the source and another unit, "while they are adjacent" asks where that other is."""
    match pair.ref if isinstance(pair, t.Again) else pair:
        case t.Several((t.This(), other)) | t.Several((other, t.This())):
            return other
    return None


def _in_two(group: t.Each, test: t.Test, one: t.Give, other: t.Give) -> t.Effect | None:
    """ "Allies get +1 DEF, or +2 if they are on sand." Neither gift may change what is asked."""
    subjects = {one.who, other.who}
    is_steady = all(each.stat == "life" for each in t.find(test, t.StatWithin))
    if t.is_one(group.kind) or group not in subjects or subjects - {group, t.Again(group)}:
        return None
    opposite = test.test if isinstance(test, t.Not) else t.Not(test)
    parts = [
        narrowed(t.If(t.Is(t.Again(group), (asked,)), (_about(gift, group),)))
        for asked, gift in ((test, one), (opposite, other))
    ]
    return t.Together(tuple(filter(None, parts))) if is_steady else None


def _about(effect: t.Effect, who: t.Ref) -> t.Effect:
    return t.changed(effect, who=who)
