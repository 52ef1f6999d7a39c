"""Which host a line means when it changes hosts, and what hangs on there being one."""

import re
from dataclasses import replace
from itertools import pairwise

from cards.language import tree as t
from cards.language.drafts import Effects
from cards.language.flaws import Rewrite, unclear
from cards.language.parsing.tokens import Span
from cards.language.resolving.scope import THIS, subject_of
from cards.language.resolving.surprises import warn

_ATTACHED = t.Status("attached")
_AFTER_THE_HOST = re.compile(r"host\b[^.;]*?(?P<link>[.;] (then,? )?(?=this unit)|\bthen\b)", re.I)


def with_hosts_noted(program: t.Program, at: Span) -> t.Program:
    """A target's host is the one that it had at first, though the line may dislodge or kill it."""
    hosts = dict.fromkeys(t.find(program.effects, t.HostOf, into_quotes=False))
    if hosts and t.find(program, t.Attach):
        raise unclear("It isn't clear whether this is its old host or its new one.", at)
    return replace(program, effects=(*map(t.Choose, hosts), *program.effects))


def with_old_host(program: t.Program, at: Span) -> t.Program:
    """In "detach this unit and deal 2 DMG to its host", the host is the one that it has left."""
    trigger = program.trigger
    parted = trigger is not None and (
        (trigger.event == "detach" and trigger.actor == THIS)
        or (trigger.event == "leave play" and isinstance(trigger.patient, t.Host))
        or (trigger.event == "leave play" and t.Among(THIS) in t.walk(trigger.patient))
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


def with_host_required(program: t.Program, text: str) -> t.Program:
    """In "its host loses 1 Life and this unit regains 1 Life", nothing happens with no host."""
    trigger = program.trigger
    told = trigger is not None and (trigger.event == "attach" or t.find(trigger, t.Host))
    if told or program.when_attached == "only":
        return program
    return replace(program, effects=_guarded(_with_then_tied(program.effects, text)))


def _with_then_tied(effects: Effects, text: str) -> Effects:
    """ "Then" ties an exchange with the host as "and" does. A full stop doesn't."""
    found = _AFTER_THE_HOST.search(text)
    for at, pair in enumerate(pairwise(effects)):
        host, is_own = _host_of(pair[0]), subject_of(pair[1]) == THIS
        if not (found and host and is_own and _is_exchange(pair)) or t.find(pair[1], t.Fact):
            continue
        if found["link"].casefold() == "then":
            return (*effects[:at], t.If(_has(host), pair), *effects[at + 2 :])
        message = "This happens with no host too. For it to need one, join the two with “and”."
        warn("in-order", message, found.span("link"), (Rewrite(found.span("link"), " and "),))
    return effects


def _is_exchange(parts: Effects) -> bool:
    return {"harmed", "helped"} <= {part.hint() for part in parts}


def _has(host: t.Host) -> t.Condition:
    return t.Is(t.Host(), host.tests) if host.tests else t.Is(THIS, (_ATTACHED,))


def _guarded(effects: Effects) -> Effects:
    return t.rewrite(effects, _guard)


def _guard(node: object) -> t.Effect | None:
    match node:
        case t.If(t.Is(t.This(), (t.Status("attached"),) | (t.RidesOn(),)) | t.Is(t.Host())):
            return replace(node, otherwise=_guarded(node.otherwise))
        case t.Give(t.This(), traits) if _is_set_by_the_host(traits):
            return t.If(t.Is(THIS, (_ATTACHED,)), (node,))
        case t.Together(parts) if not all(map(_host_of, parts)):
            pays = any(part.hint() == "harmed" and subject_of(part) == THIS for part in parts)
            trades = (_host_of(part) for part in parts if pays or part.hint() == "harmed")
            traded_with = next(filter(None, trades), None) if _is_exchange(parts) else None
            if host := _host_of(parts[0]) or traded_with:
                return t.If(_has(host), (node,))
    return None


def _is_set_by_the_host(traits: tuple[t.Trait, ...]) -> bool:
    """With no host, a stat that is set to the host's would be 0."""
    setters = tuple(each for each in traits if type(each) is not t.StatChange)
    return any(isinstance(each.who, t.Host) for each in t.find(setters, t.StatOf, False))


def _host_of(effect: t.Effect) -> t.Host | None:
    who = subject_of(effect)
    who = who.ref if isinstance(who, t.Again) else who
    return who if isinstance(who, t.Host) else None
