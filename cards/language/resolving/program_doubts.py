"""Reasons to leave a line unread that show only once its pronouns and durations are resolved."""

from collections.abc import Iterator

from cards.language import tree as t
from cards.language.drafts import (
    Amended,
    FollowUp,
)
from cards.language.mechanics.company import has_doubtful_company
from cards.language.mechanics.comparing import BelowHalf, stats_read
from cards.language.mechanics.immunity import Unaffected
from cards.language.mechanics.keywords import Keyword, LacksKeyword
from cards.language.mechanics.this_turn import Attacking, Did
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.pointless_parts import pointless_parts
from cards.language.resolving.surprises import warn
from cards.language.resolving.timing import TimingResolver
from cards.language.resolving.trails import trail_ambiguities

_OURS = ("ally", "yours")
_YOURS = t.Side("yours")
_ENGAGED = t.Status("engaged")


def program_ambiguities(
    program: t.Program, resolver: TimingResolver, context: LineContext
) -> Iterator[str]:
    nodes = t.walk(program, into_quotes=False)
    if any(map(_asks_of_several, nodes)):
        yield "It isn't clear whether this is asked of each unit, or of all together."
    if context.range == 0 and any(map(_keeps_to_range_unsaid, nodes)):
        message = "At Range 0 this covers only this unit's own hex. Write “local” or “in play”."
        warn("own-hex", message, context.whole)
    yield from pointless_parts(program, nodes, context.whole)
    if any(type(node) in (FollowUp, Amended) for node in nodes):
        yield "It isn't clear which effect this changes."
    yield from _about_targets(program)
    yield from trail_ambiguities(program, nodes, context)
    for node in nodes:
        if type(node) is t.Choose and type(node.ref) is not t.HostOf and _is_unused(node, nodes):
            yield "Nothing is done with what is chosen. Name it in what follows."
    if any(type(node) is t.Kind and has_doubtful_company(node) for node in nodes):
        yield "It isn't clear whose allies or enemies these are. Write “adjacent to an ally”."
    yield from _about_facts(nodes)
    yield from _about_effects(nodes, resolver)
    if program.timing == "passive":
        yield from _about_passives(nodes)
    for trigger in (node for node in nodes if type(node) is t.Trigger):
        yield from _about_trigger(trigger, nodes)


def _keeps_to_range_unsaid(node: object) -> bool:
    """Range 0 is often written only because a spell must have a Range."""
    if not isinstance(node, t.Each | t.Chosen):
        return False
    if isinstance(node, t.Each) and node.kind.noun == "unit" and _YOURS not in node.kind.tests:
        return False
    return not node.kind.placed and t.InRange() not in node.kind.tests


def _asks_of_several(node: object) -> bool:
    match node:
        case t.Is(t.Again(t.Each(kind))):
            return not t.is_one(kind)
    return isinstance(node, t.Is) and isinstance(node.who, t.Several)


def _about_targets(program: t.Program) -> Iterator[str]:
    optional = [slot.optional for slot in program.targets]
    if optional != sorted(optional):
        yield "Targets that may be left out (“up to two”) must come after all the others."
    declared = t.walk((program.targets, program.requires))
    if any(isinstance(node, t.Chosen | t.Again | t.InLine | t.Fact) for node in declared):
        yield "Targets are chosen on declaring, before this could be known."


def _about_facts(nodes: list[object]) -> Iterator[str]:
    """A line can use the DMG dealt, a roll or the hexes moved only after there has been one."""
    events = {node.event for node in nodes if type(node) is t.Trigger}
    harmed, rolled = bool(events & {"damage", "regain", "drop"}), None
    for node in nodes:
        match node:
            case t.Damage(amount=amount) | t.LoseLife(amount=amount):
                if not harmed and t.Fact("damage") in t.walk(amount):
                    yield "It isn't clear how much this is: no DMG has been dealt."
                harmed = True
            case t.Roll(dice, sides):
                rolled = dice * sides
            case t.Fact("damage") | t.Status("gone" | "slain") if not harmed:
                yield "This asks about DMG that the line hasn't dealt. For a death, write “When…”."
            case t.Within(t.Fact("damage")) if not _hurts_one_unit(nodes[: nodes.index(node)]):
                yield "It isn't clear which DMG this asks about."
            case t.Fact("roll") if rolled is None:
                yield "No die has been rolled. Put “Roll a die.” first."
            case t.Within(t.Fact("roll"), least) if rolled and (least or 0) > rolled:
                yield "The die can't show this. A die has six sides, unless it is a “d20”, say."
            case t.Fact("hexes moved") if not events & {"move", "depart"}:
                yield "Hexes moved can be counted only after “Whenever … moves,”."
            case t.InLine(length) if length is not None and length < 1:
                yield "It isn't clear which line this is."


def _hurts_one_unit(nodes: list[object]) -> bool:
    blows = [node for node in nodes if isinstance(node, t.Damage | t.LoseLife)]
    is_sure = not any(isinstance(node, t.If | t.May) for node in nodes[:-1])
    return is_sure and len(blows) == 1 and isinstance(blows[0].who, t.Target | t.Host | t.Involved)


def _about_effects(nodes: list[object], resolver: TimingResolver) -> Iterator[str]:
    hosts = [node.host for node in nodes if type(node) is t.Attach]
    for node in nodes:
        match node:
            case t.Watch(effects=effects) | t.May(then=effects):
                if any(each.who in hosts for each in t.find(effects, t.Detach)):
                    yield "It isn't clear which unit is detached. Write “detach this unit”."
            case t.Attach(rider, _, int()) if _is_detached_at_once(rider, nodes):
                yield "An attachment ends by itself when its turns run out. Leave out “detach”."
            case t.Push(who, anchor) if who == anchor or t.Again(who) == anchor:
                yield "It isn't clear which way this unit goes."
            case t.Give(who, traits):
                # "Ally" and "enemy" in `by` are relative to the affected unit, not to the source.
                by = t.walk(tuple(e.by for e in traits if isinstance(e, t.Forbid | Unaffected)))
                if any(type(each) is t.Side for each in by) and resolver.side_of(who) not in _OURS:
                    yield "It isn't clear whose allies or enemies these are."
                if who != t.This() and any(type(each) is t.Host for each in by):
                    yield "It isn't clear which units this keeps away."


def _is_detached_at_once(rider: t.Ref, nodes: list[object]) -> bool:
    """Whether the line's last effect detaches it, with no trigger or condition to wait for."""
    effects = [node for node in nodes if isinstance(node, t.Effect)]
    waits = any(isinstance(each, t.Watch | t.If | t.May) for each in effects)
    return not waits and effects[-1] in (t.Detach(rider), t.Detach(t.Again(rider)))


def _about_passives(nodes: list[object]) -> Iterator[str]:
    if read := stats_read(nodes[0]):
        if any(isinstance(node, t.Granted | Keyword | LacksKeyword) for node in nodes):
            yield "A passive ability that gives an ability can depend on Life, but no other stat."
        if _changes_what_it_reads(nodes, read):
            yield "A passive ability can't depend on a stat that it changes."
    for node in nodes:
        match node:
            case Attacking():
                yield "For a bonus in attacks, write it as in “gets +1 DMG when attacking”."
            case t.Chosen() | t.InLine():
                yield "A passive ability has no moment at which to choose. Write “each”."
            case _ if t.wears_out(node):
                yield "Say when this starts, as in “At the start of your turn, prevent …”."
            case t.Forbid("be engaged") if _ENGAGED in nodes:
                yield "Being engaged can't depend on being engaged."


def _changes_what_it_reads(nodes: list[object], read: set[str]) -> bool:
    """Reading the source's stat to change that of its host, or of its allies, is no circle."""
    readers = {node.who for node in nodes if isinstance(node, t.StatOf | t.Is)}
    of_source = readers == {t.This()} and not any(
        isinstance(node, t.Each) and stats_read(node) for node in nodes
    )
    if readers == {t.Host()} and {each.who for each in nodes if type(each) is t.Give} == {t.This()}:
        return False
    return any(
        getattr(trait, "stat", "") in read and not (of_source and _spares_source(give.who))
        for give in nodes
        if type(give) is t.Give
        for trait in give.traits
    )


def _spares_source(who: t.Ref) -> bool:
    who = who.ref if isinstance(who, t.Again) else who
    tests = who.kind.tests if isinstance(who, t.Each) else ()
    apart = (t.Side("ally"), t.Side("enemy"), t.RidesOn(t.This()), t.Not(t.Among(t.This())))
    return isinstance(who, t.Host) or any(test in apart for test in tests)


def _about_trigger(trigger: t.Trigger, nodes: list[object]) -> Iterator[str]:
    if trigger.event == "would die" and any(type(node) is t.If for node in nodes):
        yield "A unit is saved at once, so this can't depend on a condition."
    if trigger.event == "turn start" and any(
        (type(n) is Did and n.when == "this turn") or n == t.Status("moved") for n in nodes
    ):
        yield "Nothing has happened yet as a turn starts. Write “last turn”."
    for party in (trigger.actor, trigger.patient):
        for group in t.find(party, t.Again):
            acted_on = any(getattr(node, "who", None) in (group, group.ref) for node in nodes)
            if acted_on and _asks_of_several(t.Is(group, ())):
                yield "It isn't clear whether this is for all of them. Write “Whenever an enemy …”."
    struck = (trigger.patient, t.Involved("patient"))
    for node in nodes if trigger.event in ("hit", "attacked") else ():
        asks = type(node) is t.Is and any(map(_is_about_life, t.walk(node.tests)))
        if (asks or type(node) is t.Regain) and getattr(node, "who", None) in struck:
            yield "This comes before the attack's DMG. For after it, write “When … takes DMG,”."


def _is_about_life(test: object) -> bool:
    by_share = isinstance(test, BelowHalf)
    return by_share or test == t.Status("wounded") or getattr(test, "stat", "") == "life"


def _is_unused(choice: t.Choose, nodes: list[object]) -> bool:
    """Two targets may be named together, or one at a time."""
    parts = getattr(choice.ref, "refs", (choice.ref,))
    return nodes.count(choice.ref) < 2 and any(nodes.count(each) < 2 for each in parts)
