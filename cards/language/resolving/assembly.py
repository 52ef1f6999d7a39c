"""Assembles one parsed line into a Program. Raises Flawed if it can't be sure of the meaning."""

import re
from dataclasses import dataclass, replace
from typing import Any

from cards.language import tree as t
from cards.language.drafts import (
    SAME_LINE,
    Cued,
    Dice,
    Effects,
    Flaw,
    Flawed,
    OnlyThis,
    Permission,
    Sentences,
    ThatMuch,
    WhereX,
    X,
    is_passive,
    stand_in,
    unclear,
)
from cards.language.parsing.tokens import Span
from cards.language.resolving.ambiguities import (
    NOT_AN_AURA,
    draft_ambiguities,
    program_ambiguities,
    sentence_ambiguities,
)
from cards.language.resolving.follow_ups import joined, with_rolls, with_that_much, with_x
from cards.language.resolving.group_conditions import narrowed
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.mentions import Mentions
from cards.language.resolving.pronouns import THIS
from cards.language.resolving.timing import TimingResolver, opening_cue

_OF_THE_GIVER = re.compile(r"\b(the caster|(with)?in range(?! *[0-9]))\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Assembled:
    program: t.Program
    target_spans: tuple[Span, ...]
    permissions: tuple[Permission, ...]


def assemble(draft: Sentences, context: LineContext) -> Assembled:
    nodes = t.walk(draft, into_quotes=False)
    present = {type(node) for node in nodes}
    for node in nodes if Flaw in present else ():
        if isinstance(node, Flaw):
            raise Flawed(node)
    mentions = Mentions(nodes, context.text, context.basic)
    sentences, permissions = _without_permissions(mentions.fill(draft))
    cued, sentences = _own_trigger(sentences, context, mentions)
    if present & {X, WhereX}:
        sentences = with_x(sentences)
    effects = joined(sentences)
    if ThatMuch in present:
        effects = with_that_much(effects)
    if Dice in present:
        effects = with_rolls(effects, context.whole)
    if t.Granted in present:
        effects = t.rewrite(effects, lambda node: _quoted(node, context))
    timing = _timing(effects, context, cued, permissions)
    _refuse(draft_ambiguities(nodes, timing, context), context)
    if not context.basic and len(effects) > 1:
        _refuse(sentence_ambiguities(effects, timing), context)
    attaches = t.Attach in present and any(
        each.rider == THIS for each in t.find(effects, t.Attach, into_quotes=False)
    )
    trigger = mentions.fill(mentions.trigger)
    resolver = TimingResolver(
        timing, context.instant, trigger, mentions.targets, attaches, context.whole
    )
    program = _program(effects, cued, permissions, resolver)
    if t.Is in present:
        program = t.rewrite(program, narrowed)
    if not context.basic:
        program = _with_lines(_with_pairs(program))
        if OnlyThis in present:
            program = _with_hosts_noted(program, context.whole)
        if program.targets and t.Role in present:
            program = t.rewrite(program, _explorer_anywhere)
        if any(isinstance(each.ref, t.Host) for each in mentions.resolved.values()):
            program = _with_old_host(program, context.whole)
    _refuse(program_ambiguities(program, resolver, context), context)
    spans = tuple(span for _, span in sorted(mentions.slot_spans.items()))
    return Assembled(program, spans, permissions)


def _refuse(ambiguities: Any, context: LineContext) -> None:
    for message in ambiguities:
        raise unclear(message, context.whole)


def _without_permissions(sentences: Sentences) -> tuple[Sentences, tuple[Permission, ...]]:
    parts: list[Any] = [sentence[0] for sentence in sentences if sentence]
    permissions = tuple(part for part in parts if isinstance(part, Permission))
    rest = (each for each in sentences if each and not isinstance(stand_in(each[0]), Permission))
    return tuple(rest), permissions


def _own_trigger(
    sentences: Sentences, context: LineContext, mentions: Mentions
) -> tuple[Cued | None, Sentences]:
    """Splits off a trigger that opens an ability. Any other must be in the last sentence."""
    cued = opening_cue(sentences[0][0]) if sentences and not context.is_spell else None
    if cued is not None and (cued.leads or (len(sentences) == 1 and not mentions.targets)):
        return cued, (cued.effects + sentences[0][1:], *sentences[1:])
    if mentions.trigger is not None:
        for later in t.find(sentences[:-1], Cued, into_quotes=False):
            raise unclear("It isn't clear how much of what follows waits for this.", later.cue.at)
        first: Any = sentences[0][0]
        if (
            isinstance(first, Cued)
            and first.cue.once
            and context.bare
            and first.cue.trigger.whose == "each"
        ):
            raise unclear("Say whose turn, as in “At the end of your turn,”.", first.cue.at)
    return None, sentences


def _quoted(node: object, context: LineContext) -> t.Granted | None:
    if not isinstance(node, t.Granted):
        return None
    inner = assemble(
        stand_in(node.program), replace(context, is_spell=False, bare=True, range=None)
    )
    start = context.text.find(node.text)
    if outer := _OF_THE_GIVER.search(node.text):
        message = (
            "A quoted ability belongs to the unit that gains it, and has no caster or Range. "
            "Write “this unit”, or “within 2 hexes”."
        )
        raise unclear(message, (start + outer.start(), start + outer.end()))
    for at in inner.target_spans:
        message = "A quoted ability is passive or triggered, so nobody chooses a target for it."
        raise Flawed(Flaw("error", "target-not-chosen", message, at))
    if inner.program.timing == "played" or inner.permissions:
        message = (
            "A quoted ability must be passive or triggered, as in “This unit gains +1 ATK”. "
            "A duration goes after the closing quotation mark."
        )
        raise unclear(message, (start, start + len(node.text)))
    opening = next(
        index for index, char in enumerate(node.text) if not char.isalpha() and char != " "
    )
    return t.Granted(inner.program, node.text[opening + 1 : -1].strip())


def _timing(
    effects: Effects, context: LineContext, cued: Cued | None, permissions: tuple[Permission, ...]
) -> t.Timing:
    if not effects:
        raise unclear("This line doesn't say what happens.", context.whole)
    if context.is_spell:
        return "spell"
    if cued is not None:
        return "triggered"
    if context.bare and not permissions and is_passive(effects):
        return "passive"
    if context.bare and not context.basic and is_passive(effects[:1]) and not permissions:
        message = "Part of this is passive and part is not. Make them two abilities."
        raise unclear(message, context.whole)
    standing = not (context.basic or context.instant or permissions) and is_passive(effects)
    if standing and not t.find(effects, t.Target) and not any(map(t.wears_out, t.walk(effects))):
        raise unclear(NOT_AN_AURA, context.whole)
    return "played"


def _program(
    effects: Effects,
    cued: Cued | None,
    permissions: tuple[Permission, ...],
    resolver: TimingResolver,
) -> t.Program:
    effects = resolver.resolved(effects)
    needs = tuple(each.requires for each in permissions if each.requires is not None)
    if needs and cued is not None:
        raise unclear("A triggered ability isn't played. Write “if” instead.", permissions[0].at)
    return t.Program(
        resolver.timing,
        resolver.guarded(cued.cue, effects) if cued else effects,
        resolver.targets,
        resolver.trigger_of(cued.cue) if cued else None,
        next((each.when_attached for each in permissions if each.when_attached), "never"),
        t.Joined("and", needs) if len(needs) > 1 else next(iter(needs), None),
    )


def _with_pairs(program: t.Program) -> t.Program:
    def parted(node: object) -> t.Swap | None:
        match node:
            case t.Swap(t.Several((first, second))):
                return t.Swap(first, second)
        return None

    return t.rewrite(program, parted) if len(program.targets) > 1 else program


def _with_lines(program: t.Program) -> t.Program:
    lines = t.find(program, t.InLine, into_quotes=False)
    if len(lines) < 2:
        return program
    return t.rewrite(program, lambda node: lines[0] if node == t.InLine(SAME_LINE) else None)


def _with_hosts_noted(program: t.Program, at: Span) -> t.Program:
    """A target's host is the one that it had at first, though the line may dislodge or kill it."""
    hosts = dict.fromkeys(t.find(program.effects, t.HostOf, into_quotes=False))
    if hosts and t.find(program, t.Attach):
        raise unclear("It isn't clear whether this is its old host or its new one.", at)
    return replace(program, effects=(*map(t.Choose, hosts), *program.effects))


def _explorer_anywhere(node: object) -> t.Each | None:
    """In a line with a target the Range is for that target, so "your explorer" may be anywhere."""
    if isinstance(node, t.Each) and t.is_one(node.kind) and len(node.kind.tests) == 2:
        return t.Each(t.Kind((*node.kind.tests, t.InPlay())))
    return None


def _with_old_host(program: t.Program, at: Span) -> t.Program:
    """In "detach this unit and deal 2 DMG to its host", the host is the one that it has left."""
    trigger = program.trigger
    parted = trigger is not None and (
        (trigger.event == "detach" and trigger.actor == THIS)
        or (trigger.event == "leave play" and isinstance(trigger.patient, t.Host))
    )

    def in_order(node: object) -> t.Ref | None:
        nonlocal parted
        if isinstance(node, t.Detach | t.Destroy) and node.who == THIS:
            parted = True
        elif isinstance(node, t.Attach) and node.rider == THIS:
            parted = False
        host = node.ref if isinstance(node, t.Again) else node
        if not (parted and isinstance(host, t.Host)):
            return None
        if host.tests and program.requires != t.Is(t.Host(), host.tests):
            raise unclear("This unit has left its host by then. Write “its former host”.", at)
        return t.OldHost()

    return replace(program, effects=t.rewrite(program.effects, in_order))
