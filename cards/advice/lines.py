"""A line on its card, and what its words make sure of: whose units it means, and when it acts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from cards.advice.moments import BOTH, OPPONENT, YOU, Moment, Phase, opponent_of
from cards.engine.options import Options
from cards.language import tree as t
from cards.language.entries import Entry
from cards.language.parsing.tokens import Span
from cards.language.record import CardRecord
from cards.language.stat_names import StatNames
from cards.language.vocabulary import Vocabulary

T = TypeVar("T")
Rewrite = tuple[Span, str]

# An Instant, or a trigger that an effect can set off, may come as early as this in any turn.
_ANY_TIME = [Moment(player, Phase.START) for player in sorted(BOTH)]
COMBAT_EVENTS = {"attack": Phase.DECLARE, **dict.fromkeys(("hit", "miss", "attacked"), Phase.ROLL)}
TURN_EVENTS = {"turn start": Phase.START, "turn end": Phase.END}
TURNS_OF = {"your": {YOU}, "opponent": {OPPONENT}, "each": set(BOTH)}


class Finding(NamedTuple):
    code: str
    message: str
    words: str
    """A pattern for the words to underline."""
    rewrites: Iterable[Rewrite] = ()
    """The first that is understood, and mends it, becomes the fix."""


@dataclass(frozen=True)
class Line:
    entry: Entry
    program: t.Program
    record: CardRecord
    card: tuple[tuple[Entry, t.Program], ...]
    """Every line of the card that is understood, this one included."""
    options: Options
    vocabulary: Vocabulary

    @property
    def stats(self) -> StatNames:
        return self.vocabulary.stats

    @cached_property
    def _nodes(self) -> list[object]:
        return t.walk(self.program, into_quotes=False)

    def find(self, wanted: type[T]) -> list[T]:
        """Its own nodes of a sort. The tree is walked once, as every check of every card asks."""
        return [node for node in self._nodes if isinstance(node, wanted)]

    def with_quoted(self) -> Iterator["Line"]:
        """Each part of it, then each ability that it quotes, as the unit gaining it has it."""
        if self.program.also:
            for part in (replace(self.program, also=()), *self.program.also):
                yield from replace(self, program=part).with_quoted()
            return
        yield self
        for granted in self.find(t.Granted):
            entry = replace(self.entry, instant=False)
            yield replace(
                self, entry=entry, program=granted.program, card=(), record=CardRecord("")
            )

    def rewrites(self, words: str, *instead: str) -> Iterator[Rewrite]:
        """Each way to put one of these in place of a match. They may name its groups."""
        for new in instead:
            for match in re.finditer(words, self.entry.effect, re.IGNORECASE):
                text = match.expand(new)
                yield match.span(), text[:1].upper() + text[1:] if match[0][:1].isupper() else text

    def reads(self, stat: str) -> bool:
        """Whether the card counts or tests the stat, which can make it matter at any moment."""
        nodes = t.walk((self.program, *(program for _, program in self.card)))
        return any(
            isinstance(each, t.StatOf | t.StatWithin) and each.stat == stat for each in nodes
        )

    def attachers(self) -> list[tuple["Line", t.Attach]]:
        """The card's lines that attach its own unit."""
        return [
            (replace(self, entry=entry, program=program, card=()), attach)
            for entry, program in self.card
            for attach in t.find(program, t.Attach, into_quotes=False)
            if plain(attach.rider) == t.This()
        ]

    def tests_of(self, who: t.Ref | None) -> tuple[t.Test, ...]:
        who = who and plain(who)
        named: object = self.program.targets[who.index] if isinstance(who, t.Target) else who
        return getattr(getattr(named, "kind", named), "tests", ())

    def players_of(self, who: t.Ref | None) -> set[int]:
        """Who may control the units that `who` stands for."""
        for test in self.tests_of(who):
            if isinstance(test, t.Side):
                return {OPPONENT if test.side == "enemy" else YOU}
        trigger = self.program.trigger
        match who and plain(who):
            case t.This():
                return {YOU}
            case t.Several(refs):
                return {player for ref in refs for player in self.players_of(ref)}
            case t.Host() if attachers := self.attachers():
                return {each for line, attach in attachers for each in line.players_of(attach.host)}
            case t.Involved(part) if trigger:
                return self._party(trigger, part)
        return set(BOTH)

    def _party(self, trigger: t.Trigger, part: str) -> set[int]:
        players = self.players_of(getattr(trigger, part))
        if trigger.event in COMBAT_EVENTS:
            other = trigger.patient if part == "actor" else trigger.actor
            return players & set(map(opponent_of, self.players_of(other))) or players
        if trigger.event == "attach" and part == "patient" and trigger.actor == t.This():
            return players & self.players_of(t.Host()) or players
        return players

    def beginnings(self) -> list[Moment]:
        """The moments after which its effects can begin."""
        if self.program.trigger:
            return self.moments_of(self.program.trigger)
        if self.program.timing == "spell":
            return [Moment(YOU, Phase.SPELLS)]
        played = self.program.timing == "played" and not self.entry.instant
        return [Moment(YOU, Phase.START)] if played else _ANY_TIME

    def moments_of(self, trigger: t.Trigger) -> list[Moment]:
        if trigger.event in TURN_EVENTS:
            return [Moment(each, TURN_EVENTS[trigger.event]) for each in TURNS_OF[trigger.whose]]
        if trigger.event in COMBAT_EVENTS:
            phase = COMBAT_EVENTS[trigger.event]
            return [Moment(each, phase) for each in self._party(trigger, "actor")]
        if trigger.event == "combat start":
            return [Moment(each, Phase.DECLARE) for each in TURNS_OF[trigger.whose]]
        if trigger.event == "cast":
            return [Moment(each, Phase.DECLARE) for each in self.players_of(trigger.actor)]
        if trigger.by_attack:
            return [Moment(each, Phase.DAMAGE) for each in self.players_of(trigger.actor)]
        if trigger.event == "attach" and trigger.actor == t.This():
            starts = [each for line, _ in self.attachers() for each in line.all_beginnings()]
            return starts or _ANY_TIME
        return _ANY_TIME

    def all_beginnings(self) -> list[Moment]:
        return [moment for _, moments in self.timed_effects() for moment in moments]

    def timed_effects(self) -> list[tuple[t.Effect, list[Moment]]]:
        """Each effect with its beginnings. One that waits for a later trigger has that one's."""
        effects = self.find(t.Effect)
        timed = dict.fromkeys(map(id, effects), self.beginnings())
        for watch in (each for each in effects if isinstance(each, t.Watch)):
            timed |= dict.fromkeys(map(id, t.walk(watch.effects)), self.moments_of(watch.trigger))
        return [(effect, timed[id(effect)]) for effect in effects]


def plain(ref: t.Ref) -> t.Ref:
    """What a pronoun stands for."""
    return plain(ref.ref) if isinstance(ref, t.Again) else ref
