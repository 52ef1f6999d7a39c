"""Assembles one parsed line into a Program. Raises Flawed if it can't be sure of the meaning."""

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
    Permission,
    Sentences,
    ThatMuch,
    WhereX,
    X,
    stand_in,
    unclear,
)
from cards.language.parsing.tokens import Span
from cards.language.settling.doubts import draft_doubts, program_doubts
from cards.language.settling.mentions import Mentions
from cards.language.settling.narrowing import narrowed
from cards.language.settling.pronouns import THIS
from cards.language.settling.sequels import joined, with_rolls, with_that_much, with_x
from cards.language.settling.timing import Clock, is_passive, opening_cue


@dataclass(frozen=True, slots=True)
class Setting:
    """What the rest of the line says about an effect."""

    text: str
    is_spell: bool
    bare: bool
    instant: bool
    basic: bool
    """It keeps to the basic sentences, whose rules for pronouns are fixed."""

    @property
    def whole(self) -> Span:
        return 0, len(self.text)


@dataclass(frozen=True, slots=True)
class Assembled:
    program: t.Program
    target_spans: tuple[Span, ...]
    permissions: tuple[Permission, ...]


def assemble(draft: Sentences, setting: Setting) -> Assembled:
    nodes = t.walk(draft, into_quotes=False)
    present = {type(node) for node in nodes}
    for node in nodes if Flaw in present else ():
        if isinstance(node, Flaw):
            raise Flawed(node)
    mentions = Mentions(nodes, setting.text, setting.basic)
    sentences, permissions = _without_permissions(mentions.fill(draft))
    cued, sentences = _own_trigger(sentences, setting, mentions)
    if present & {X, WhereX}:
        sentences = with_x(sentences)
    effects = joined(sentences)
    if ThatMuch in present:
        effects = with_that_much(effects)
    if Dice in present:
        effects = with_rolls(effects, setting.whole)
    if t.Granted in present:
        effects = t.rewrite(effects, lambda node: _quoted(node, setting))
    timing = _timing(effects, setting, cued, permissions)
    _refuse(draft_doubts(nodes, timing, setting.basic), setting)
    attaches = t.Attach in present and any(
        each.rider == THIS for each in t.find(effects, t.Attach, into_quotes=False)
    )
    trigger = mentions.fill(mentions.trigger)
    clock = Clock(timing, setting.instant, trigger, mentions.targets, attaches, setting.whole)
    program = _program(effects, cued, permissions, clock)
    if t.Is in present:
        program = t.rewrite(program, narrowed)
    if not setting.basic:
        program = _with_lines(_with_pairs(program))
        if any(isinstance(each.ref, t.Host) for each in mentions.settled.values()):
            program = _with_old_host(program, setting.whole)
    _refuse(program_doubts(program, clock, setting.basic), setting)
    spans = tuple(span for _, span in sorted(mentions.slot_spans.items()))
    return Assembled(program, spans, permissions)


def _refuse(doubts: Any, setting: Setting) -> None:
    for message in doubts:
        raise unclear(message, setting.whole)


def _without_permissions(sentences: Sentences) -> tuple[Sentences, tuple[Permission, ...]]:
    parts: list[Any] = [sentence[0] for sentence in sentences if sentence]
    permissions = tuple(part for part in parts if isinstance(part, Permission))
    rest = (each for each in sentences if each and not isinstance(stand_in(each[0]), Permission))
    return tuple(rest), permissions


def _own_trigger(
    sentences: Sentences, setting: Setting, mentions: Mentions
) -> tuple[Cued | None, Sentences]:
    """A trigger that opens an ability governs all of it. Any other must come last."""
    cued = opening_cue(sentences[0][0]) if sentences and not setting.is_spell else None
    if cued is not None and (cued.leads or (len(sentences) == 1 and not mentions.targets)):
        return cued, (cued.effects + sentences[0][1:], *sentences[1:])
    if mentions.trigger is not None:
        for later in t.find(sentences[:-1], Cued, into_quotes=False):
            raise unclear("It isn't clear how much of what follows waits for this.", later.cue.at)
        first: Any = sentences[0][0]
        if (
            isinstance(first, Cued)
            and first.cue.once
            and setting.bare
            and first.cue.trigger.whose == "each"
        ):
            raise unclear("Say whose turn, as in “At the end of your turn,”.", first.cue.at)
    return None, sentences


def _quoted(node: object, setting: Setting) -> t.Granted | None:
    if not isinstance(node, t.Granted):
        return None
    inner = assemble(stand_in(node.program), replace(setting, is_spell=False, bare=True))
    start = setting.text.find(node.text)
    for at in inner.target_spans:
        message = "A quoted ability is passive or triggered, so nobody chooses a target for it."
        raise Flawed(Flaw("error", "target-not-chosen", message, at))
    if inner.program.timing == "played" or inner.permissions:
        message = "A quoted ability must be passive or triggered."
        raise unclear(message, (start, start + len(node.text)))
    opening = next(
        index for index, char in enumerate(node.text) if not char.isalpha() and char != " "
    )
    return t.Granted(inner.program, node.text[opening + 1 : -1].strip())


def _timing(
    effects: Effects, setting: Setting, cued: Cued | None, permissions: tuple[Permission, ...]
) -> t.Timing:
    if not effects:
        raise unclear("This line doesn't say what happens.", setting.whole)
    if setting.is_spell:
        return "spell"
    if cued is not None:
        return "triggered"
    if setting.bare and not permissions and is_passive(effects):
        return "passive"
    if setting.bare and not setting.basic and is_passive(effects[:1]) and not permissions:
        message = "Part of this is passive and part is not. Make them two abilities."
        raise unclear(message, setting.whole)
    return "played"


def _program(
    effects: Effects, cued: Cued | None, permissions: tuple[Permission, ...], clock: Clock
) -> t.Program:
    effects = clock.settled(effects)
    needs = tuple(each.requires for each in permissions if each.requires is not None)
    if needs and cued is not None:
        raise unclear("A triggered ability isn't played. Write “if” instead.", permissions[0].at)
    return t.Program(
        clock.timing,
        clock.guarded(cued.cue, effects) if cued else effects,
        clock.targets,
        clock.trigger_of(cued.cue) if cued else None,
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
