"""Splits a line with several triggers into parts, each of which is read as a line of its own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from cards.language import tree as t
from cards.language.drafts import Cue, Mention, Permission, Pronoun, Sentences, is_passive
from cards.language.flaws import unclear
from cards.language.mechanics.counters import StartsWith
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.scope import ALLY, ENEMY, THIS
from cards.language.resolving.timing import opening_cue


class Part(NamedTuple):
    sentences: Sentences
    source: tuple[Mention, ...] = ()
    """An earlier part's "this unit", if that is all that an "it" here could look back at."""


def abilities_in(draft: Sentences, context: LineContext) -> list[Part]:
    """In an ability that works by itself, each sentence that opens with a trigger starts a part."""
    cues = [opening_cue(each[0]) if each else None for each in draft]
    # After "starts with 3 counters", nothing else could be waiting for a trigger that comes last.
    counts_down = len(draft) == 2 and bool(t.find(draft[0], StartsWith))
    starts = [at for at, cued in enumerate(cues) if at and cued and (cued.leads or counts_down)]
    if context.is_spell or not starts or t.find(draft, Permission):
        return [Part(draft)]
    opening = tuple(effect for sentence in draft[: starts[0]] for effect in sentence)
    if not (cues[0] or (context.bare and is_passive(opening))):
        return [Part(draft)]
    if sum(bool(cued and cued.cue.trigger.first_each_turn) for cued in cues) > 1:
        raise unclear("Only one trigger in a line can be limited to once a turn.", context.whole)
    bounds = zip([0, *starts], [*starts, len(draft)], strict=True)
    return [Part(draft[start:end], _only_source(draft[:start])) for start, end in bounds]


def _only_source(earlier: object) -> tuple[Mention, ...]:
    mentions = [each for each in t.find(earlier, Mention, False) if each.noun == "unit"]
    rivals = (
        each
        for each in mentions
        if each.ref != THIS and (each.part or not isinstance(each.ref, Pronoun | t.Each))
    )
    if any(not isinstance(each.ref, Pronoun) for each in rivals):
        return ()
    return tuple(replace(each, part=None) for each in mentions if each.ref == THIS)[:1]


def alternatives_in(part: Part) -> list[Part]:
    """One for each trigger of "when A or B"."""
    cue = next((each for each in t.find(part.sentences, Cue, False) if each.others), None)
    if cue is None:
        return [part]

    def with_only(one: Cue) -> Part:
        sentences = t.rewrite(part.sentences, lambda node: one if node is cue else None)
        named = any(each.ref == THIS for each in t.find(one, Mention))
        return Part(sentences, () if named else part.source or _only_source(cue))

    return [with_only(replace(cue, others=())), *map(with_only, cue.others)]


def merged(programs: Sequence[t.Program], context: LineContext) -> list[t.Program]:
    """The programs of one part's alternatives. Those that leave a trigger behind become one."""
    first = programs[0]
    if len(programs) == 1:
        return [first]
    watches = [each.effects[-1] for each in programs if isinstance(each.effects[-1], t.Watch)]
    triggers = [each.trigger for each in programs if each.trigger]
    if not triggers:
        rests = {replace(each, effects=each.effects[:-1]) for each in programs}
        if len(watches) < len(programs) or len(rests) > 1:
            raise unclear("It isn't clear what waits for these triggers.", context.whole)
        triggers = [each.trigger for each in watches if isinstance(each, t.Watch)]
        programs = [replace(first, effects=(*first.effects[:-1], *watches))]
    if any(_overlap(*pair) for pair in combinations(triggers, 2)):
        message = "One event could set off both triggers. Say whether it then happens twice."
        raise unclear(message, context.whole)
    return list(programs)


def _overlap(one: t.Trigger, other: t.Trigger) -> bool:
    if (one.event, one.about) != (other.event, other.about):
        return False
    if one.event in ("turn start", "turn end"):
        return {one.whose, other.whose} != {"your", "opponent"}
    if (one.actor, one.patient) == (other.patient, other.actor) != (one.patient,) * 2:
        return False
    pairs = ((one.actor, other.actor), (one.patient, other.patient))
    swapped = THIS in (one.actor, one.patient) and THIS in (other.actor, other.patient)
    swapped = swapped and (one.actor == THIS) != (other.actor == THIS)
    return not swapped and not any(_apart(a, b) or _apart(b, a) for a, b in pairs)


def _apart(one: t.Ref | None, other: t.Ref | None) -> bool:
    """Whether the words make sure that the second is never the first."""
    first, second = (each.kind.tests if isinstance(each, t.Each) else () for each in (one, other))
    if one != THIS:
        return ALLY in first and ENEMY in second
    return isinstance(other, t.Host) or bool({ALLY, ENEMY, t.Not(t.Among(THIS))} & {*second})
