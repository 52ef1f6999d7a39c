"""Applies words such as "deal 4 instead" and "this ignores Armor" to the effect before them."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import WHOLE_LINE, Amended, Dice, FollowUp, ThatMuch
from cards.language.flaws import unclear
from cards.language.mechanics.amounts import scaled
from cards.language.mechanics.arithmetic import Extreme
from cards.language.mechanics.comparing import BelowHalf
from cards.language.mechanics.counters import EachInTurn, UnitInTurn
from cards.language.resolving.scope import THIS, subject_of

Sized = t.Damage | t.LoseLife | t.Regain

_WHICH_AMOUNT = "It isn't clear which amount this changes."


def amended(before: t.Effect, change: Amended) -> t.Effect:
    if change.of == "Give" and isinstance(before, Sized) and change.how == "to" and not change.who:
        change = replace(change, how="by", of="")  # After "deal 2 DMG", "+2" adds to it.
    if change.of == "Give":
        return _other_gift(before, change)
    if change.how == "piercing":
        return _piercing(before, change)
    if is_two_amounts(before) and isinstance(before, t.If):
        then, otherwise = (amended(each[0], change) for each in (before.then, before.otherwise))
        return then if then == otherwise else t.If(before.condition, (then,), (otherwise,))
    if change.how == "spares" and change.only and not isinstance(before, Sized):
        return _sparing(before, change, change.only)
    if isinstance(before, t.Together) and change.only is None:
        steps = before.effects
        named = [each for each in steps if type(each).__name__ == change.of]
        if len(named) == 1:
            return t.Together(tuple(amended(e, change) if e in named else e for e in steps))
    if not isinstance(before, Sized) or change.who not in (None, before.who, t.Again(before.who)):
        raise unclear(_WHICH_AMOUNT, change.at)
    if change.only is not None:
        return _for_some(before, change, change.only)
    is_aimed = change.who or (change.of == "Damage" and isinstance(before.who, t.Target))
    if is_aimed and (opposite := _opposite(before, change)):
        return opposite
    if before.amount is None or change.of not in ("", type(before).__name__):
        raise unclear(_WHICH_AMOUNT, change.at)
    if change.how == "unstoppable":
        return t.changed(before, unstoppable=True)
    if change.how == "leaves 1":
        return _not_fatal(before, change)
    return replace(before, amount=_resized(before.amount, change))


def before_the_last(effects: list[t.Effect], change: Amended, sentence: int) -> list[t.Effect]:
    """The line's earlier effects, which it may cover too. The last sentence began at `sentence`."""
    if change.of == WHOLE_LINE:
        return [_piercing(e, change) if t.find(e, t.Damage, False) else e for e in effects]
    rivals = {"piercing": effects[sentence:], "unstoppable": effects, "leaves 1": effects}
    is_doubtful = any(t.find(each, t.Damage, False) for each in rivals.get(change.how, ()))
    if is_doubtful or (change.how == "spares" and not all(type(e) is t.Choose for e in effects)):
        raise unclear("It isn't clear which of the effects before it this is about.", change.at)
    return effects


def _resized(amount: t.Amount, change: Amended) -> t.Amount:
    if change.how == "up to" and not (
        isinstance(amount, int) and isinstance(change.amount, int) and change.amount > amount
    ):
        raise unclear("It isn't clear whether this is more, or instead. Say which.", change.at)
    if change.how in ("to", "up to"):
        return change.amount
    if change.how == "times" and isinstance(change.amount, int):
        return scaled(amount, change.amount)
    if change.how in ("half up", "half down"):
        is_up = change.how == "half up"
        return (amount + is_up) // 2 if isinstance(amount, int) else t.Scaled(amount, 1, 2, is_up)
    if isinstance(amount, int) and isinstance(change.amount, int):
        return max(amount + change.amount, 0)
    return t.Sum((amount, change.amount))


def _piercing(before: t.Effect, change: Amended) -> t.Effect:
    """A loss of Life ignores Armor already."""
    if not t.find(before, t.Damage, into_quotes=False) and not isinstance(before, t.LoseLife):
        raise unclear("It isn't clear which DMG ignores Armor.", change.at)
    armor = change.amount if isinstance(change.amount, int) and change.amount else True
    return t.rewrite(before, lambda node: node.pierced(armor) if type(node) is t.Damage else None)


def _not_fatal(before: Sized, change: Amended) -> t.Effect:
    if isinstance(before, t.Damage):
        return replace(before, spares=True)
    if type(before) is t.LoseLife and isinstance(before.who, t.Target | t.This | t.Host):
        spare = t.Sum((t.StatOf(before.who, "life"), -1))
        return replace(before, amount=Extreme(before.amount, spare, greater=False))
    raise unclear("It isn't clear which unit is left with Life.", change.at)


def _for_some(before: Sized, change: Amended, only: tuple[t.Test, ...]) -> t.Effect:
    """For "Horrors take 4 DMG instead": splits the units into Horrors and the rest."""
    changed = None
    if change.how != "spares":
        changed = _opposite(before, change) or amended(before, replace(change, only=None))
    # A place can narrow DMG only if both are measured from the source.
    anchors = {each.anchor for each in t.find((before.who, only), t.Near)}
    is_narrower = not t.Kind(only).placed or (changed is None and anchors == {t.This()})
    if only and is_narrower and not t.find(before, Dice):
        if isinstance(before.who, t.Target) and changed:
            return t.If(t.Is(before.who, only), (changed,), (before,))
        if isinstance(before.who, t.Target):
            return t.If(t.Unless(t.Is(before.who, only)), (before,))
        everyone = before.who.kind.tests if isinstance(before.who, t.Each) else only
        if len(extra := [test for test in only if test not in everyone]) == 1:
            some, rest = (t.Each(t.Kind((*everyone, each))) for each in (extra[0], t.Not(extra[0])))
            others = replace(before, who=rest)
            if changed is None:
                return others
            return _in_order(t.changed(changed, who=some), others, extra[0], change)
    raise unclear("It isn't clear which DMG this changes.", change.at)


def _sparing(before: t.Effect, change: Amended, only: tuple[t.Test, ...]) -> t.Effect:
    """For "Giants are unaffected", after a change or a push."""
    who = before.who if isinstance(before, t.Give | t.Push) else None
    if len(only) == 1 and not t.Kind(only).placed:
        if isinstance(who, t.Target):
            return t.If(t.Unless(t.Is(who, only)), (before,))
        if isinstance(who, t.Each) and t.Again(who) not in t.walk(before):
            return t.changed(before, who=t.Each(t.Kind((*who.kind.tests, t.Not(only[0])))))
    raise unclear("It isn't clear what these units are spared.", change.at)


def _in_order(some: t.Effect, others: t.Effect, test: t.Test, change: Amended) -> t.Effect:
    """A unit whose Life the first part changes must not become one that the second covers."""
    is_low = _is_low_on_life(test)
    if is_low is None and not any(map(_is_about_life, t.walk(test))):
        return t.Together((some, others))
    heals = isinstance(some, t.Regain)
    if is_low is None or heals != isinstance(others, t.Regain):
        raise unclear("It isn't clear whether this is its Life before or after.", change.at)
    return t.Together((others, some) if is_low == heals else (some, others))


def _is_low_on_life(test: t.Test) -> bool | None:
    """True if a unit can only come to pass the test by losing Life, False if by regaining it."""
    match test:
        case t.Not(inner):
            is_low = _is_low_on_life(inner)
            return None if is_low is None else not is_low
        case t.Status("wounded") | BelowHalf():
            return True
        case t.StatWithin("life" | "missing life" as stat, least, most) if None in (least, most):
            return (least is None) == (stat == "life")
    return None


def _is_about_life(node: object) -> bool:
    return node == t.Status("wounded") or getattr(node, "stat", "") in ("life", "missing life")


def _opposite(before: Sized, change: Amended) -> t.Effect | None:
    """ "Undead take 2 DMG instead" can stand in for healing, and healing for harm."""
    sorts = {each.__name__: each for each in (t.Damage, t.LoseLife, t.Regain)}
    is_opposite = change.of in sorts and (change.of == "Regain") != isinstance(before, t.Regain)
    size = before.amount if isinstance(change.amount, ThatMuch) else change.amount
    if change.how != "to" or not is_opposite or size is None:
        return None
    effect: t.Effect = sorts[change.of](before.who, size)
    return effect


def is_two_amounts(effect: t.Effect) -> bool:
    """Whether it is one effect whose amount an earlier "instead" has made depend on a condition."""
    match effect:
        case t.If(_, (one,), (other,)) if isinstance(one, Sized):
            return t.changed(one, amount=0) == t.changed(other, amount=0)
    return False


def _other_gift(before: t.Effect, change: Amended) -> t.Effect:
    """For "it gets +2 instead" and "or 3 turns"."""
    if isinstance(before, t.Give) and change.who in (None, before.who, t.Again(before.who)):
        if change.how == "lasts" and isinstance(before.duration, int):
            return t.changed(before, duration=change.amount)
        match before.traits:
            case (t.StatChange(_, int()) as bonus,) if change.how == "to":
                return replace(before, traits=(replace(bonus, amount=change.amount),))
    raise unclear("It isn't clear which amount this changes.", change.at)


def for_each_unit(choice: t.If) -> t.Effect:
    """In "each ally regains 1 Life, or 2 if it is a Beast", each is asked in turn."""
    match choice:
        case t.If(t.Is(t.Again(t.Each(kind) as group), tests), (one,), (other,)) if not t.is_one(
            kind
        ):
            ways = (one, other)
            if all(isinstance(e, Sized) and e.who in (group, t.Again(group)) for e in ways):
                first, second = (t.changed(each, who=UnitInTurn()) for each in ways)
                return EachInTurn(group, t.If(t.Is(UnitInTurn(), tests), (first,), (second,)))
    return choice


def a_move_can_change(condition: t.Condition) -> bool:
    """False only where it is sure that none can, as with "if it is a Beast"."""
    fixed = (t.Is, t.Joined, t.Not, t.Tribe, t.Role, t.Side, t.Ref)
    nodes = (each for each in t.walk(condition) if isinstance(each, t.Test | t.Condition))
    return not all(isinstance(each, fixed) for each in nodes)


def if_paid(before: t.Effect, offer: t.Effect, part: FollowUp | Amended) -> t.Effect | None:
    """For "Deal 2 DMG to it. You may pay 1 Life. If you do, deal 4 instead"."""
    match offer, part:
        case t.May(price, ()), FollowUp("if you do", (Amended() as change,)):
            if not t.find(price, t.Fact):
                return replace(offer, then=(*price, amended(before, change)), otherwise=(before,))
    return None


def asked_first(part: FollowUp | Amended) -> FollowUp | Amended:
    """In "deal 2 DMG to it, plus 1 if it has 3 or less Life", it is the Life before the DMG."""
    match part:
        case FollowUp("instead", (Amended("by") as change,)):
            return replace(part, effects=(replace(change, how="by, at once"),))
    return part


def skips_recoil(effects: list[t.Effect], part: FollowUp | Amended) -> bool:
    """After "Deal 2 DMG to it. This unit takes 1", "deal 4 instead" is hardly about the 1."""
    change = part.effects[0] if isinstance(part, FollowUp) else part
    is_recoil = isinstance(effects[-1], t.Damage) and effects[-1].who == THIS
    is_unnamed = isinstance(change, Amended) and change.of == "Damage" and change.who is None
    return is_recoil and is_unnamed and bool(t.find(tuple(effects[:-1]), t.Damage))


def rolled_first(effects: list[t.Effect], part: FollowUp | Amended) -> list[t.Effect] | None:
    """In "Deal 2 DMG to it and roll a die. On a 6, deal 4 instead", the roll has to come first."""
    if not isinstance(part, FollowUp) or t.Fact("roll") not in t.walk(part.condition):
        return None
    last = effects[-1]
    steps = [*effects[:-1], *(last.effects if isinstance(last, t.Together) else (last,))]
    is_late = len(steps) > 1 and isinstance(steps[-1], t.Roll) and hasattr(steps[-2], "amount")
    return [*steps[:-2], steps[-1], steps[-2]] if is_late and len(steps) == 2 else None


def another_row(before: t.Effect, change: Amended, condition: t.Condition) -> t.Effect | None:
    """For "On a 1-3, deal 1 DMG to it. On a 4-6, deal 3"."""
    match before, condition:
        case t.If(t.Within(t.Fact("roll")), (effect,)), t.Within(t.Fact("roll")):
            if change.how in ("to", "up to") and subject_of(effect) != THIS:
                return t.If(condition, (amended(effect, replace(change, how="to")),), (before,))
    return None
