"""Assembles one parsed line into a Program. Raises Flawed if it can't be sure of the meaning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cards.language import tree as t
from cards.language.drafts import (
    SAME_LINE,
    Cued,
    Dice,
    Effects,
    OnlyThis,
    Permission,
    Quotation,
    Sentences,
    ThatMuch,
    WhereX,
    While,
    X,
    is_passive,
)
from cards.language.flaws import Flaw, Flawed, unclear
from cards.language.mechanics.costs import Cost
from cards.language.mechanics.counters import CountersOn, CountersRemoved, RemoveCounters
from cards.language.mechanics.draining import Unnamed
from cards.language.mechanics.excess import Excess
from cards.language.mechanics.modes import Mode, Modes, TypedMode, in_modes
from cards.language.mechanics.repeating import Likewise
from cards.language.mechanics.rerolls import Reroll
from cards.language.mechanics.results import LifeRegained, Reached
from cards.language.mechanics.spells import ThatSpell
from cards.language.mechanics.stat_trading import Taken
from cards.language.mechanics.stats import Bearer
from cards.language.parsing.tokens import Span
from cards.language.resolving.afterthoughts import check_afterthoughts
from cards.language.resolving.already import check_not_just_undone, with_already_asked_first
from cards.language.resolving.ambiguities import (
    NOT_AN_AURA,
    check_riders_placed,
    draft_ambiguities,
    sentence_ambiguities,
)
from cards.language.resolving.combat_extras import (
    combat_ambiguities,
    is_standing_reroll,
    with_rerolls_timed,
)
from cards.language.resolving.declaring import (
    cost_first,
    declaring_ambiguities,
    with_chosen_x,
    with_modes,
    with_the_spell,
)
from cards.language.resolving.double_meanings import check_double_meanings
from cards.language.resolving.follow_ups import joined, with_rolls, with_that_much, with_x
from cards.language.resolving.group_conditions import narrowed
from cards.language.resolving.hosts import with_host_required, with_hosts_noted, with_old_host
from cards.language.resolving.lifetimes import check_lifetimes
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.looking_back import (
    check_who_is_healed,
    with_instead_unsaid,
    with_life_unsaid,
    with_repeats,
    with_results,
)
from cards.language.resolving.mentions import Mentions
from cards.language.resolving.one_by_one import one_by_one
from cards.language.resolving.parts import Part, abilities_in, alternatives_in, merged
from cards.language.resolving.program_doubts import program_ambiguities
from cards.language.resolving.scope import THIS
from cards.language.resolving.shortfalls import (
    check_counters_spent,
    with_no_more_than_it_has,
    with_what_was_removed,
)
from cards.language.resolving.standing import with_own_bearer, with_scalings
from cards.language.resolving.surprises import warn
from cards.language.resolving.timing import TimingResolver, opening_cue
from cards.language.resolving.trails import with_hexes_moved

_UNTIL_ITS_DEED = re.compile(r"^this unit .* until it (attacks|moves|takes|is)\b", re.IGNORECASE)
_OF_THE_GIVER = re.compile(r"\b(the caster|(with)?in range(?! *[0-9]))\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Assembled:
    program: t.Program
    target_spans: tuple[Span, ...]
    permissions: tuple[Permission, ...]
    others: tuple["Assembled", ...] = ()
    """One for each of `program.also`."""


def assemble(draft: Sentences, context: LineContext) -> Assembled:
    found: list[Assembled] = []
    for ability in abilities_in(draft, context):
        ways = [_assemble_part(each, context) for each in alternatives_in(ability)]
        programs = merged([each.program for each in ways], context)
        found += [replace(way, program=each) for way, each in zip(ways, programs, strict=False)]
    first, *others = found
    if not others:
        return first
    if any(each.program.timing not in ("passive", "triggered") for each in found):
        raise unclear("Part of this is played and part is not. Make two abilities.", context.whole)
    program = replace(first.program, also=tuple(each.program for each in others))
    return replace(first, program=program, others=tuple(others))


def _assemble_part(part: Part, context: LineContext) -> Assembled:
    draft = part.sentences
    nodes = t.walk(draft, into_quotes=False)
    present = {type(node) for node in nodes}
    for node in nodes if Flaw in present else ():
        if isinstance(node, Flaw):
            raise Flawed(node)
    mentions = Mentions([*part.source, *nodes], context.text)
    sentences, permissions = _without_permissions(mentions.fill(draft))
    cued, sentences = _own_trigger(sentences, context, mentions)
    if Unnamed in present:
        sentences = with_life_unsaid(sentences)
    if ThatSpell in present:
        sentences = with_the_spell(sentences, mentions)
    if present >= {X, Cost}:
        sentences = with_chosen_x(sentences)
    if TypedMode in present:
        sentences = with_modes(sentences, mentions)
    if present & {X, WhereX}:
        sentences = with_x(sentences)
    effects = cost_first(joined(sentences))
    if Likewise in present:
        effects = with_repeats(effects)
    if len(effects) > 1:
        effects = with_instead_unsaid(effects, context.text)
        check_afterthoughts(effects, mentions)
    if present & {Reached, LifeRegained, Excess}:
        effects = with_results(effects, mentions.trigger, context.whole)
    if t.Regain in present and "heal " in context.text.casefold():
        check_who_is_healed(nodes, context.text)
    if CountersRemoved in present:
        effects = with_what_was_removed(effects, context)
    if ThatMuch in present:
        effects = with_that_much(effects)
    if Dice in present:
        effects = with_rolls(effects, context.whole)
    if len(effects) > 1:
        effects = with_already_asked_first(effects, context.text)
    check_not_just_undone(effects, context.whole)
    if Quotation in present:
        effects = t.rewrite(effects, lambda node: _quoted(node, context))
    timing = _timing(effects, context, cued, permissions)
    if Taken in present:
        effects = with_no_more_than_it_has(effects, timing, context.whole)
    if Reroll in present:
        effects = with_rerolls_timed(effects, timing, context)
    _refuse(draft_ambiguities(nodes, mentions, timing, context), context)
    check_double_meanings(mentions, timing)
    if context.range is None:
        check_riders_placed(nodes, context.text)
    if timing != "passive" and t.Give in present:
        check_lifetimes(mentions)
    if len(effects) > 1:
        _refuse(sentence_ambiguities(effects, timing), context)
    attaches = t.Attach in present and any(
        each.rider == THIS for each in t.find(effects, t.Attach, into_quotes=False)
    )
    trigger = mentions.fill(mentions.trigger)
    resolver = TimingResolver(
        timing, context.instant, trigger, mentions.targets, attaches, context.whole
    )
    program = _program(effects, cued, permissions, resolver)
    if timing == "passive" and t.StatOf in present:
        program = with_scalings(program)
    if Bearer in present or present >= {t.Give, t.Near}:
        program = with_own_bearer(program)
    if t.Is in present:
        program = t.rewrite(program, narrowed)
    if CountersOn in present or mentions.has_groups_as_one:
        program = one_by_one(program, context.whole)
    if "moved" in context.text:
        program = with_hexes_moved(program, context.text)
    program = _with_lines(_with_pairs(program))
    if OnlyThis in present or "host" in context.text.casefold():
        program = with_hosts_noted(program, context.whole)
    if any(isinstance(each.ref, t.Host) for each in mentions.resolved.values()):
        program = with_host_required(with_old_host(program, context.whole), context.text)
    if RemoveCounters in present:
        check_counters_spent(program, context.text)
    _refuse(declaring_ambiguities(program, present, context), context)
    _refuse(combat_ambiguities(program, nodes, present, context), context)
    modes = t.find(program, Mode, into_quotes=False) if Modes in present else []
    for one in [in_modes(program, (n + 1,)) for n in range(len(modes))] or [program]:
        _refuse(program_ambiguities(one, replace(resolver, targets=one.targets), context), context)
    spans = tuple(span for _, span in sorted(mentions.slot_spans.items()))
    return Assembled(program, spans, permissions)


def _refuse(ambiguities: Iterable[str], context: LineContext) -> None:
    for message in ambiguities:
        raise unclear(message, context.whole)


def _without_permissions(sentences: Sentences) -> tuple[Sentences, tuple[Permission, ...]]:
    permissions = tuple(each[0] for each in sentences if each and isinstance(each[0], Permission))
    rest = (each for each in sentences if each and not isinstance(each[0], Permission))
    return tuple(rest), permissions


def _own_trigger(
    sentences: Sentences, context: LineContext, mentions: Mentions
) -> tuple[Cued | None, Sentences]:
    """Splits off a trigger that opens an ability. Any other must be in the last sentence."""
    cued = opening_cue(sentences[0][0]) if sentences and not context.is_spell else None
    if cued is not None and (cued.leads or (len(sentences) == 1 and not mentions.targets)):
        sentences = (cued.effects + sentences[0][1:], *sentences[1:])
        _check_waits_last(sentences)
        return cued, sentences
    if mentions.trigger is not None:
        _check_waits_last(sentences)
        first = sentences[0][0]
        first = first.then[0] if isinstance(first, t.If) else first
        if (
            isinstance(first, Cued)
            and first.cue.once
            and context.bare
            and first.cue.trigger.whose == "each"
        ):
            raise unclear("Say whose turn, as in “At the end of your turn,”.", first.cue.at)
    return None, sentences


def _check_waits_last(sentences: Sentences) -> None:
    for later in t.find(sentences[:-1], Cued, into_quotes=False):
        raise unclear("It isn't clear how much of what follows waits for this.", later.cue.at)


def _quoted(node: object, context: LineContext) -> t.Granted | None:
    if not isinstance(node, Quotation):
        return None
    inner = assemble(node.sentences, replace(context, is_spell=False, bare=True, range=None))
    start = context.text.find(node.text)
    if outer := _OF_THE_GIVER.search(node.text):
        message = (
            "A quoted ability belongs to the unit that gains it, and has no caster or Range. "
            "Write “this unit”, or “within 2 hexes”."
        )
        raise unclear(message, (start + outer.start(), start + outer.end()))
    for at in (at for each in (inner, *inner.others) for at in each.target_spans):
        message = "A quoted ability has no Range, so it can't have a target."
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
    if not permissions and is_standing_reroll(effects, context):
        return "passive"
    if context.bare and not permissions and _opens_as_a_passive(effects):
        if any(isinstance(node, Cued | While) for node in t.walk(effects, into_quotes=False)):
            message = "Part of this is passive and part is not. Make them two abilities."
            raise unclear(message, context.whole)
        message = "This must be played, as part of it acts. For a passive, make two abilities."
        warn("played", message, context.whole)
    nodes = t.walk(effects, into_quotes=False)
    standing = not (context.instant or permissions) and is_passive(effects)
    if standing and t.InRange() in nodes and not t.find(effects, t.Target):
        raise unclear(NOT_AN_AURA, context.whole)
    gifts = t.find(effects, t.Give, into_quotes=False)
    if standing and not context.has_uses and all(isinstance(e.who, t.Each) for e in gifts):
        warn("played", NOT_AN_AURA, context.whole)
    if context.bare and _UNTIL_ITS_DEED.search(context.text) and list(effects) == list(gifts):
        message = "This doesn't hold from the start. It must be played, and can be each turn."
        warn("played", message, context.whole)
    return "played"


def _opens_as_a_passive(effects: Effects) -> bool:
    """A plain gain may be the first step of a played ability. A condition or a "can't" isn't."""
    first = effects[0]
    plain = isinstance(first, t.Give) and first.who == THIS and not t.find(first, t.Forbid)
    return is_passive((first,)) and (not plain or bool(t.find(effects, Cued, into_quotes=False)))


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
