"""An effect with no duration lasts the game. Where its writer may not mean that, it must say."""

import re
from collections.abc import Iterator

from cards.language import tree as t
from cards.language.drafts import (
    FOR_GOOD,
    Amended,
    Mention,
    Pronoun,
    Rewrite,
    While,
    unclear,
)
from cards.language.parsing.tokens import Span
from cards.language.resolving.mentions import Mentions, again

_TURNS = ("this turn", "for 2 turns")
_CLAUSE_END = re.compile(r'"[^"]*"|“[^”]*”|(?P<end>[.;]|,? (?:and )?then\b|, where\b|\s*$)', re.I)


def check_lifetimes(mentions: Mentions) -> None:
    """For a line that isn't passive. Each duration that may be meant is offered as a rewrite."""
    nodes = mentions.nodes
    if any(type(node) is Amended and node.how == "lasts" for node in nodes):
        return
    governed = t.find(tuple(node.effects for node in nodes if type(node) is While), t.Give)
    for give in (node for node in nodes if type(node) is t.Give and node not in governed):
        if give.duration is not None or all(map(t.wears_out, give.traits)):
            continue
        if durations := dict.fromkeys(_likely_durations(give, mentions)):
            at = _words_of(give, mentions.text)
            typed = mentions.text[slice(*at)]
            rewrites = (Rewrite(at, f"{typed} {each}") for each in (*durations, "permanently"))
            raise unclear("It isn't clear how long this lasts.", at, tuple(rewrites))


def _words_of(give: t.Give, text: str) -> Span:
    """From the first unit that it names to the end of its clause."""
    spans = [each.at for each in t.find(give, Mention, into_quotes=False)] or [(0, 0)]
    ends = (each for each in _CLAUSE_END.finditer(text, max(spans)[1]) if each.lastgroup)
    return min(spans)[0], next(ends).start()


def _likely_durations(give: t.Give, mentions: Mentions) -> Iterator[str]:
    nodes, who = mentions.nodes, again(mentions.fill(give.who))
    scope = mentions.scope_at((len(mentions.text), 0))
    stats = {each.stat for each in give.traits if isinstance(each, t.StatChange)}
    forbids = any(isinstance(each, t.Forbid) for each in give.traits)
    by_pronoun = isinstance(give.who, Mention) and _is_pronoun(give.who.ref)
    on_host = any(each.referent == who and scope.is_host(each) for each in scope.named)
    names_host = by_pronoun or (on_host and len(scope.parties) == 2)
    attaches = any(type(node) is t.Attach for node in nodes)
    if (attaches and (on_host or by_pronoun or forbids)) or (
        scope.is_event("attach") and (forbids or (names_host and who != t.This()))
    ):
        joined = any(give in node.effects for node in nodes if type(node) is t.Together)
        yield "until this unit detaches" if joined else "while this unit is attached"
    if scope.is_event("attack"):
        yield from ("for that attack", *_TURNS)
    if (
        (scope.is_event("hit") and stats & {"atk", "dmg"})
        or (scope.is_event("turn start") and "move" in stats)
        or scope.is_event("move")
        or (forbids and scope.trigger is not None and not scope.is_event("leave play"))
        or any(each.needs_duration and not each.matters_only_in_own_turn() for each in give.traits)
    ):
        own_turn_ahead = scope.trigger is None or scope.is_event("turn start", "attack", "move")
        yield from _TURNS if own_turn_ahead else ("for 2 turns",)
    # In "It gets +1 ATK for 2 turns. It also gets +1 DEF", one duration may be meant for both.
    timed = [
        node
        for node in nodes
        if isinstance(node, t.Lasting) and node.duration not in (None, FOR_GOOD)
    ]
    for other in timed:
        if type(other) is not t.Give or by_pronoun or again(mentions.fill(other.who)) == who:
            count = other.duration
            yield f"for {count} turns" if isinstance(count, int) and count > 1 else "this turn"


def _is_pronoun(ref: t.Ref) -> bool:
    return isinstance(ref, Pronoun) and ref.word != "its host"
