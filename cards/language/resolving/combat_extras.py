"""When rerolls, extra actions, control and facts about this turn hold, if a line doesn't say."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import Effects, While
from cards.language.flaws import unclear
from cards.language.mechanics.answering_attacks import AnswerAttack
from cards.language.mechanics.control import Controlled
from cards.language.mechanics.extra_actions import ExtraActions, MakeAttack, MakeMove
from cards.language.mechanics.rerolls import Reroll
from cards.language.mechanics.this_turn import Did, Tally
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.scope import ATTACK_EVENTS, ENEMY

_ONE_MORE = re.compile(r"\b(additional|extra|second|again|another)\b", re.IGNORECASE)
_AT_ONCE = re.compile(r"\b(immediate(ly)?|at once|right (away|now))\b", re.IGNORECASE)
_NAMES_THE_TURN = re.compile(r"\b(this|each|every|last|previous) turn\b", re.IGNORECASE)
_IN_PLACE_OF = re.compile(r"\b(instead of|skip|give up|forgo)\b", re.IGNORECASE)
_JUST_ONE = re.compile(r"\b(roll one|next time)\b", re.IGNORECASE)


def is_standing_reroll(effects: Effects, context: LineContext) -> bool:
    """Such an ability isn't played, even if it has uses or a Range: the attack step offers it."""
    if context.is_spell or context.instant or t.find(effects, t.Target):
        return False
    traits = t.find(effects, t.Trait, into_quotes=False)
    only_rerolls = bool(traits) and all(isinstance(each, Reroll) for each in traits)
    return only_rerolls and all(each.can_be_passive() for each in effects)


def with_rerolls_timed(effects: Effects, timing: t.Timing, context: LineContext) -> Effects:
    def timed(node: object) -> t.Node | None:
        if timing == "passive" and isinstance(node, Reroll) and node.times == "once":
            if context.bare and _JUST_ONE.search(context.text):
                raise unclear("Say how often: add “each turn”, or give it uses.", context.whole)
            return replace(node, times="always")
        if timing != "passive" and isinstance(node, t.Give) and node.duration is None:
            rerolls = t.find(node.traits, Reroll, into_quotes=False)
            if any(each.times != "once" for each in rerolls):
                raise unclear("Say how long this lasts, as in “for 2 turns”.", context.whole)
            if rerolls and context.instant:
                return replace(node, duration="end of turn")
        return None

    return t.rewrite(effects, timed)


def combat_ambiguities(
    program: t.Program, draft: list[object], present: set[type], context: LineContext
) -> Iterator[str]:
    if ExtraActions in present and program.timing != "passive":
        yield from _about_extra_actions(program, draft)
    if present & {MakeAttack, MakeMove} and program.timing == "played":
        unsaid = _ONE_MORE.search(context.text) or (context.bare and not _has_cost(program))
        if unsaid and not _AT_ONCE.search(context.text) and not context.instant:
            yield "Say when: add “immediately”, “this turn” or “each turn”."
    for give in t.find(program, t.Give, False) if Controlled in present else ():
        if give.duration in ("end of its next turn", "its next attack") and t.find(
            give, Controlled
        ):
            yield "It isn't clear whose turn that is once the unit has changed sides."
    if Did in present:
        yield from _about_this_turn(program)
        at_the_end = program.trigger and program.trigger.event == "turn end"
        if (
            not at_the_end
            and not _IN_PLACE_OF.search(context.text)
            and not _NAMES_THE_TURN.search(context.text)
        ):
            yield "Say since when: add “this turn”."
    if MakeAttack in present and Controlled not in present:
        yield from _about_attacks_by_enemies(program)
    if AnswerAttack in present and not context.instant:
        yield "Only an Instant can be played while an attack is waiting. Add “; Instant”."


def _about_attacks_by_enemies(program: t.Program) -> Iterator[str]:
    def sides(ref: t.Ref | None) -> list[t.Side]:
        named = program.targets[ref.index] if isinstance(ref, t.Target) else ref
        return t.find(named, t.Side)

    for attack in t.find(program, MakeAttack, into_quotes=False):
        victims = sides(attack.victim)
        picked = isinstance(attack.victim, t.Chosen)
        if ENEMY in sides(attack.who) and (ENEMY in victims or (picked and victims)):
            yield "A unit attacks only its own enemies. To turn it on its side, gain control first."


def _has_cost(program: t.Program) -> bool:
    return "cost" in program.effects[0].search_words()


def _about_extra_actions(program: t.Program, draft: list[object]) -> Iterator[str]:
    trigger = program.trigger
    governed = t.find(tuple(node for node in draft if isinstance(node, While)), t.Give)
    too_late = program.timing == "spell" or bool(
        trigger and (trigger.event in (*ATTACK_EVENTS, "cast", "turn end", "leave play", "damage"))
    )
    for give in draft:
        if isinstance(give, t.Give) and any(type(each) is ExtraActions for each in give.traits):
            if give.duration is None and give not in governed:
                yield "Say how long this lasts, as in “for 2 turns”."
            elif too_late and give.duration in ("end of turn", 1):
                yield (
                    "By then it is too late in the turn to declare an attack or to move. Write "
                    "“immediately attacks again” or “immediately moves again”, or “for 2 turns”."
                )


def _about_this_turn(program: t.Program) -> Iterator[str]:
    """A line that asks about an event after causing it would always get the same answer."""
    caused = {program.trigger.event} if program.trigger else set()
    if caused & {"hit", "miss"}:
        caused.add("attacked")
    for node in t.walk(program.effects, into_quotes=False):
        if isinstance(node, t.Damage):
            caused.add("own damage")
        if isinstance(node, t.If):
            counted = [each.did for each in t.find(node.condition, Tally) if each.of != "units"]
            asked = (e for e in t.find(node.condition, Did) if not e.when.startswith("last"))
            for did in (each for each in asked if each not in counted):
                own = did.event == "damage" and "own damage" in caused
                if own or (did.event in caused and _same_part(program.trigger, did)):
                    yield "It isn't clear whether what has only just happened counts. Ask first."


def _same_part(trigger: t.Trigger | None, did: Did) -> bool:
    return trigger is not None and getattr(trigger, did.part) is not None
