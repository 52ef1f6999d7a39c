"""Finds parts of a line that could never matter. Some get a warning; some stay unread."""

from collections.abc import Iterator
from itertools import takewhile

from cards.language import tree as t
from cards.language.mechanics.counters import RemoveCounters
from cards.language.mechanics.returning import Return
from cards.language.parsing.tokens import Span
from cards.language.resolving.scope import ALLY, ENEMY
from cards.language.resolving.surprises import warn

_WOUNDED = t.Status("wounded")
_STAYS_GONE = "Nothing can be done to a unit that has left play. Return it to play first."


def pointless_parts(program: t.Program, nodes: list[object], at: Span) -> Iterator[str]:
    """Why the line is unread. It warns of what the rules settle."""
    for node in nodes:
        match node:
            case t.Is(who, tests) if any(
                _is_same_or_several(each, who) for each in _anchors(tests)
            ):
                yield "It isn't clear which two units this compares. Name them both."
            case t.Damage(who, t.Sum(parts), ignores_armor=False) if _less_armor(who) in parts:
                yield "Armor would be taken off twice. Leave it out, or add “ignoring Armor”."
            case t.If(t.Is(t.This(), (t.Status("attached"),)), _, otherwise) if t.find(
                otherwise, t.Host
            ):
                yield "There is no host then. If this unit is meant, write “this unit”."
            case t.Kind(tests) if {ALLY, ENEMY} <= set(tests):
                yield "No unit is both an ally and an enemy. Give each its own sentence."
            case t.If(t.Is(who, (t.Status("gone" | "slain"),)), then):
                yield from _about_removed_unit(who, then)
            case t.Program(trigger=t.Trigger("leave play", _, dead)) | t.Watch(
                t.Trigger("leave play", _, dead)
            ):
                for gone in (dead, t.Involved("patient")):
                    for message in _about_removed_unit(gone, node.effects):
                        warn("left-play", message, at)
    for place, node in enumerate(nodes):
        if type(node) is t.Destroy and _is_acted_on(node.who, _after(place, nodes)):
            yield _STAYS_GONE
    yield from _about_wounds(program.effects)
    yield from _about_skipped_rolls(program.effects)
    if any(map(_undoes_its_condition, program.effects, program.effects[1:])):
        message = "Both of these can happen, one after the other. For just one, write “Otherwise”."
        warn("in-order", message, at)


def _less_armor(victim: t.Ref) -> t.Amount:
    return t.Scaled(t.StatOf(victim, "armor"), -1)


def _plain(ref: t.Ref) -> t.Ref:
    return ref.ref if isinstance(ref, t.Again) else ref


def _anchors(node: object) -> list[t.Ref]:
    places = t.walk(node, into_quotes=False)
    near = [each.anchor for each in places if isinstance(each, t.Near)]
    return near + [each.host for each in places if isinstance(each, t.RidesOn)]


def _is_same_or_several(anchor: t.Ref, who: t.Ref) -> bool:
    match anchor:
        case t.Again(t.Each(kind)) if kind.noun == "unit" and not t.is_one(kind):
            return True
    return _plain(anchor) == _plain(who) and not isinstance(anchor, t.Each)


def _about_removed_unit(dead: t.Ref | None, effects: tuple[t.Effect, ...]) -> Iterator[str]:
    nodes = t.walk(effects, into_quotes=False)
    if dead is None or isinstance(dead, t.Each):
        return
    if _is_acted_on(dead, nodes):
        yield _STAYS_GONE
    asked = t.walk(tuple(n.tests for n in nodes if isinstance(n, t.Is) and n.who == dead))
    if (
        t.StatOf(dead, "life") in nodes
        or t.Status("engaged") in asked
        or t.Status("attached") in asked
    ):
        yield "A unit that has left play has no Life, and is neither attached nor engaged."
    if t.RidesOn(dead) in nodes:
        yield "Nothing is attached to a unit that has left play. Write “in its hex”."


def _after(place: int, nodes: list[object]) -> list[object]:
    """What follows a node, leaving out the other side of its condition."""
    branches = [node for node in nodes[:place] if isinstance(node, t.If | t.May)]
    skipped = {id(node) for node in t.walk(tuple(each.otherwise for each in branches))}
    return [node for node in nodes[place + 1 :] if id(node) not in skipped]


def _is_acted_on(who: t.Ref, nodes: list[object]) -> bool:
    """Whether something is done to it before any return to play. Its counters can still move."""
    until_back = takewhile(lambda node: not (type(node) is Return and node.fallen == who), nodes)
    effects = [node for node in until_back if isinstance(node, t.Effect)]
    effects = [each for each in effects if not (isinstance(each, RemoveCounters) and each.to)]
    return any(who in (getattr(each, "who", 0), getattr(each, "rider", 0)) for each in effects)


def _about_wounds(effects: tuple[t.Effect, ...]) -> Iterator[str]:
    hurt: list[t.Ref] = []
    for effect in effects:
        match effect:
            case t.If(t.Is(who, tests)) if who in hurt and _WOUNDED in t.walk(tests):
                yield "This is asked once the DMG is dealt. To ask first, put this sentence first."
            case t.Damage(who) | t.LoseLife(who):
                hurt.append(who)


def _undoes_its_condition(first: t.Effect, second: t.Effect) -> bool:
    """Whether the first could make the second true: "If it is attached, dislodge it. If not…"."""
    match first, second:
        case t.If(t.Is(who, (test,)), then), t.If(t.Is(same, (other,))):
            opposed = _plain(who) == _plain(same) and (t.Not(test) == other or t.Not(other) == test)
            changes = any(isinstance(node, t.Status | t.OnTerrain) for node in t.walk(test))
            return opposed and changes and not all(type(each) is t.Give for each in then)
    return False


def _about_skipped_rolls(effects: tuple[t.Effect, ...]) -> Iterator[str]:
    """A die that isn't rolled counts as 0, which would wrongly pass "3 or lower" or "otherwise"."""
    skippable = False
    for effect in effects:
        match effect:
            case t.If(t.Within(t.Fact("roll"), least), _, otherwise) if skippable:
                if otherwise or not least:
                    yield "It isn't clear what happens if no die is rolled. Write “on a 1-3”."
            case t.If() | t.May():
                skippable |= bool(t.find(effect, t.Roll))
