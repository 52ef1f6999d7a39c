"""Joins a line's sentences: X to its definition, "otherwise" and "instead" to what they follow."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import (
    Amended,
    Cued,
    Dice,
    Effects,
    FollowUp,
    Quotation,
    Sentences,
    ThatMuch,
    WhereX,
    While,
    X,
)
from cards.language.flaws import Flaw, Flawed, unclear
from cards.language.mechanics.comparing import BelowHalf
from cards.language.mechanics.costs import Sacrifice
from cards.language.mechanics.counters import CountersOn, CountersRemoved, RemoveCounters
from cards.language.parsing.tokens import Span
from cards.language.resolving.amendments import (
    a_move_can_change,
    amended,
    another_row,
    asked_first,
    before_the_last,
    for_each_unit,
    if_paid,
    is_two_amounts,
    rolled_first,
    skips_recoil,
)
from cards.language.resolving.scope import THIS, subject_of

_WHICH_CONDITION = "It isn't clear which condition this is the other side of."


def with_x(sentences: Sentences) -> Sentences:
    """Each sentence may define its own X. A lone definition serves the whole line."""
    defined = [[part for part in sentence if type(part) is WhereX] for sentence in sentences]
    definitions = [each for found in defined for each in found]
    bodies = tuple(tuple(part for part in each if type(part) is not WhereX) for each in sentences)
    if len(definitions) == 1:
        return _define(bodies, definitions[0])
    return tuple(
        _define((body,), found[0])[0] if found else _undefined(body)
        for body, found in zip(bodies, defined, strict=True)
    )


def _undefined(body: Effects) -> Effects:
    for x in t.find(body, X, into_quotes=False):
        message = "X isn't defined. Add “, where X is the number of …” to this sentence."
        raise Flawed(Flaw("error", "x-undefined", message, x.at))
    return body


def _define(sentences: Sentences, where: WhereX) -> Sentences:
    users = [index for index, each in enumerate(sentences) if t.find(each, X, into_quotes=False)]
    if not users:
        _undefined(
            tuple(
                part
                for quote in t.find(sentences, Quotation)
                for each in quote.sentences
                for part in each
            )
        )
        raise unclear("This says what X is, but nothing uses X.", where.at)
    leaves = [node for node in t.walk(sentences, False) if hasattr(node, "who")]
    shared = sum(bool(t.find(leaf, X, into_quotes=False)) for leaf in leaves) > 1
    value = t.Fact("x") if shared else where.amount
    filled = list(t.rewrite(sentences, lambda node: value if type(node) is X else None))
    if shared:
        filled[users[0]] = (t.Reckon(where.amount), *filled[users[0]])
    return tuple(filled)


def joined(sentences: Sentences) -> Effects:
    effects: list[t.Effect] = []
    previous = 0
    for sentence in sentences:
        start = len(effects)
        for index, part in enumerate(sentence):
            if isinstance(part, FollowUp | Amended):
                if not effects:
                    raise unclear(
                        "This refers to a sentence before it, and there is none.", part.at
                    )
                if getattr(part, "link", "") == "otherwise" and _ends_in_two_ifs(effects):
                    raise unclear(_WHICH_CONDITION, part.at)
                if isinstance(part, Amended) and part.how == "lasts":
                    effects = _lasting(effects, part)
                    continue
                if len(effects) > 1 and (paid := if_paid(effects[-2], effects[-1], part)):
                    effects[-2:] = [paid]
                    start = len(effects) - 1
                    continue
                if isinstance(part, Amended) and len(effects) > 1:
                    effects[:-1] = before_the_last(effects[:-1], part, previous)
                if not index and skips_recoil(effects, part):
                    raise unclear("It isn't clear which DMG this changes. Name its unit.", part.at)
                if rolled := rolled_first(effects, part):
                    effects, previous = rolled, len(rolled) - 1
                part = asked_first(part) if index else part
                alone = _is_alone(effects[start if index else previous :], part)
                effects[-1] = _followed(effects[-1], part, alone)
                start = len(effects) - 1
            else:
                effects.append(part)
        previous = start if sentence else previous
    return tuple(effects)


def _is_alone(sentence: list[t.Effect], part: FollowUp | Amended) -> bool:
    """Whether the sentence's last effect is the only one that "instead" could replace."""
    is_resized = isinstance(part, FollowUp) and isinstance(part.effects[0], Amended)
    has_one_amount = not any(hasattr(each, "amount") for each in t.walk(tuple(sentence[:-1])))
    return len(sentence) == 1 or (is_resized and has_one_amount)


def _ends_in_two_ifs(effects: list[t.Effect]) -> bool:
    """In "On a 1, …. On a 2, …. Otherwise, …", "otherwise" could answer one or both."""
    return [type(effect) for effect in effects[-2:]] == [t.If, t.If]


def _followed(before: t.Effect, follow_up: FollowUp | Amended, alone: bool) -> t.Effect:
    if isinstance(follow_up, Amended):
        return amended(before, follow_up)
    match follow_up.link, before:
        case "otherwise", t.If() | t.May():
            return _otherwise(before, follow_up)
        case "otherwise", While(condition) if not t.find(before.effects, While):
            return t.Together((before, While(t.Unless(condition), follow_up.effects, follow_up.at)))
        case "if it does" | "if it doesn't", t.If(t.Is(_, (test,))) if _is_a_denial(test) is (
            follow_up.link == "if it does"
        ):
            return _otherwise(before, follow_up)
        case "if you don't", t.May(otherwise=()):
            return replace(before, otherwise=follow_up.effects)
        case "if you can't", _ if alone and (possible := _needs_of(before)):
            return t.If(possible, (before,), follow_up.effects)
        case "if you do", t.May():
            return replace(before, then=before.then + follow_up.effects)
        case "instead", _ if alone and follow_up.condition is not None:
            return _instead(before, follow_up, follow_up.condition)
    raise unclear("It isn't clear what this follows on from.", follow_up.at)


def _needs_of(effect: t.Effect) -> t.Condition | None:
    """What must be so for it to be done in full, where nothing else can stop it."""
    match effect:
        case Sacrifice(t.Chosen(kind), number):
            return t.Within(t.Count(t.Each(kind)), number)
        case RemoveCounters(t.This() | t.Target() as who, name, 1, False, None):
            return t.Within(CountersOn(who, name), 1)
    return None


def _is_a_denial(test: t.Test) -> bool | None:
    """None for the likes of "not wounded", which "undamaged" says with no denial."""
    inner = test.test if isinstance(test, t.Not) else test
    has_two_wordings = isinstance(inner, t.Status) and inner.status != "moved"
    return None if has_two_wordings and inner is not test else inner is not test


def _otherwise(before: t.If | t.May, follow_up: FollowUp) -> t.Effect:
    if before.otherwise or any(isinstance(effect, t.If | t.May) for effect in before.then):
        raise unclear(_WHICH_CONDITION, follow_up.at)
    match before.then, follow_up.effects:
        case (then,), (Amended("to" | "up to") as change,) if (
            subject_of(then) != THIS
        ):  # "Otherwise, deal 2".
            return replace(before, otherwise=(amended(then, replace(change, how="to")),))
    return replace(before, otherwise=follow_up.effects)


def _instead(before: t.Effect, follow_up: FollowUp, condition: t.Condition) -> t.Effect:
    """The condition is asked first, so it can't be about what the replaced effect does."""
    if type(picked := getattr(before, "who", None)) is t.Chosen:
        known = t.changed(before, who=t.Again(picked))
        return t.Together((t.Choose(picked), _instead(known, follow_up, condition)))
    nodes = t.walk(t.rewrite(before, lambda node: t.This() if type(node) is t.Again else None))
    first = follow_up.effects[0]
    if isinstance(first, Amended) and (row := another_row(before, first, condition)):
        return row
    is_resized = isinstance(first, Amended) and t.Fact("roll") not in t.walk(condition)
    asks = any(
        (type(node) is Dice and not is_resized) or isinstance(node, t.Chosen) for node in nodes
    )
    branches = isinstance(before, t.If | t.May) and not (is_resized and is_two_amounts(before))
    if asks or branches or t.asks_about_death(condition):
        raise unclear("It isn't clear what this replaces.", follow_up.at)
    about_place = any(isinstance(each, t.OnTerrain | t.Near) for each in t.walk(condition))
    moves = any(each.moves_units for each in t.find(before, t.Effect))
    if (before.moves_units and about_place) or (
        moves and is_resized and a_move_can_change(condition)
    ):
        raise unclear(
            "It isn't clear whether this is asked before the move or after.", follow_up.at
        )
    if isinstance(first, Amended):
        on_life = any(s.stat == "life" for s in t.find(condition, t.StatWithin))
        # The source's Life is no different after DMG to its target.
        is_victims = {each.who for each in t.find(condition, t.Is)} != {THIS} or THIS in t.walk(
            before
        )
        if first.how == "by" and is_victims and (on_life or t.find(condition, BelowHalf)):
            message = "It isn't clear whether this is its Life before the DMG or after."
            raise unclear(f"{message} For before, write “deal 3 DMG instead”.", follow_up.at)
        then = (amended(before, first), *follow_up.effects[1:])
        return for_each_unit(t.If(condition, then, (before,)))
    partly = isinstance(before, t.Give) and len(before.traits) > max(
        len(getattr(first, "traits", ())), 1
    )
    if partly or isinstance(before, t.Together | t.Roll | t.Choose):
        raise unclear("It isn't clear which effect this replaces.", follow_up.at)
    effects = follow_up.effects
    if isinstance(before, t.Give) and isinstance(first, t.Give) and first.duration is None:
        effects = (replace(first, duration=before.duration), *effects[1:])
    if isinstance(before, t.Damage) and isinstance(first, t.Damage) and first.who == before.who:
        effects = (
            first.pierced(before.ignores_armor or first.pierces or before.pierces),
            *effects[1:],
        )
    return for_each_unit(t.If(condition, effects, (before,)))


def _lasting(effects: list[t.Effect], change: Amended) -> list[t.Effect]:
    """ "This lasts 2 turns" is said of each change before it, or else an attachment or token."""
    sort = t.Lasting if t.find(tuple(effects), t.Lasting, False) else t.WithDuration

    def timed(node: object) -> t.Effect | None:
        is_open = isinstance(node, sort) and node.duration is None
        return (
            t.changed(node, duration=change.until or change.amount)
            if is_open and isinstance(node, t.Effect)
            else None
        )

    result = list(t.rewrite(tuple(effects), timed))
    if result == effects or t.find(tuple(effects), Cued):
        raise unclear("It isn't clear what lasts this long.", change.at)
    return result


def with_that_much(effects: Effects) -> Effects:
    """ "That much" is the roll, the DMG or the removal of all counters that came last before it."""
    facts: dict[Span, t.Quantity] = {}
    last: t.Quantity = t.Fact("damage")
    spread = False
    for node in t.walk(effects, into_quotes=False):
        if isinstance(node, t.Roll):
            last, spread = t.Fact("roll"), False
        elif isinstance(node, t.Damage | t.LoseLife) and not t.find(node, ThatMuch):
            last, spread = t.Fact("damage"), isinstance(node.who, t.Each | t.Several)
        elif isinstance(node, RemoveCounters) and (node.amount is None or node.up_to):
            last, spread = CountersRemoved(), isinstance(node.who, t.Each | t.Several)
        elif isinstance(node, ThatMuch):
            if spread:
                message = "Is this one unit's share, or the sum? For the sum, write “equal to the"
                raise unclear(f"{message} DMG dealt”.", node.at)
            facts[node.at] = last
    return t.rewrite(effects, lambda node: facts[node.at] if type(node) is ThatMuch else None)


def with_rolls(effects: Effects, at: Span) -> Effects:
    """ "Deal 1d4 DMG" is a roll, and then that much DMG."""
    return tuple(part for effect in effects for part in _rolled(effect, at))


def _rolled(effect: t.Effect, at: Span) -> Effects:
    blocks = [name for name in ("effects", "then", "otherwise") if hasattr(effect, name)]
    if blocks:
        return (
            t.changed(effect, **{name: with_rolls(getattr(effect, name), at) for name in blocks}),
        )
    dice = t.find(effect, Dice, into_quotes=False)
    if len(dice) > 1:
        raise unclear("One effect can roll only once.", at)
    rolled = t.rewrite(effect, lambda node: t.Fact("roll") if type(node) is Dice else None)
    return (*(t.Roll(each.dice, each.sides) for each in dice), rolled)
