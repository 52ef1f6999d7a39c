"""Triggers on the turn: "At the end of your turn", "In 2 turns"."""

from dataclasses import replace
from typing import Any

from cards.language import tree as t
from cards.language.drafts import Cue, Cued, Effects, marked, mention
from cards.language.parsing.tokens import Span
from cards.language.phrases.clauses import said_of
from cards.language.phrases.conditions import is_so
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table

table("MOMENT", {"at [the] start of": "turn start", "at [the] end of": "turn end"})
table(
    "TURNS",
    {
        "your turn~ | (each|every one) of your turns": "your",
        "(your|the|each) opponent 's turn | each of your opponent 's turns": "opponent",
        "each enemy turn": "opponent",
        "(each|every) [player 's] turn": "each",
    },
)


@phrase("CUE", "MOMENT TURNS")
def each_turn(moment: t.Event, turns: Any, at: Span) -> Cue:
    return Cue(t.Trigger(moment, whose=turns), at)


@phrase("CUE", "at the start of (your move phase|each of your move phases)")
def move_phase(at: Span) -> Cue:
    return Cue(t.Trigger("turn start"), at)


@phrase("CUE", "MOMENT (WHOSE:who [controller 's] turn | each of WHOSE:who turns)")
def its_turn(moment: t.Event, who: t.Ref, at: Span) -> Cue:
    return Cue(t.Trigger(moment), at, turns_of=marked(who, standing="aside"))


@phrase("CUE", "at [the] end of (turn|the turn|this turn)")
def end_of_turn(at: Span) -> Cue:
    return Cue(t.Trigger("turn end", whose="each"), at, once=True)


@phrase("CUE", "at the start of your next turn")
def next_turn(at: Span) -> Cue:
    return Cue(t.Trigger("turn start"), at, once=True)


@phrase("CUE", "(in|after) NUMBER turn~")
def later(number: int, at: Span) -> Cue | None:
    """When an effect of that many turns would end."""
    return Cue(t.Trigger("turn end"), at, once=True, skip=number - 1) if number else None


@phrase("CUE", "MOMENT TURNS while (CONDITION|THIS_IS:condition)")
def each_turn_while(moment: t.Event, turns: Any, condition: t.Condition, at: Span) -> Cue:
    return replace(each_turn(moment, turns, at), condition=condition)


@phrase("CUE", "at the end of your next turn")
def end_of_next_turn(at: Span) -> Cue:
    return Cue(t.Trigger("turn end"), at, once=True, skip=1, next_turns=1)


@phrase("CUE", "at the start of (each of your next|your next) NUMBER turns")
@phrase("CUE", "at the start of [each of] WHOSE:who next (NUMBER turns | turn)")
def next_turns(at: Span, number: int = 1, who: t.Ref | None = None) -> Cue | None:
    whose = who and marked(who, standing="aside")
    cue = Cue(t.Trigger("turn start"), at, number == 1, next_turns=number, turns_of=whose)
    return cue if number else None


_ENDS_TURN = "end~ (its|their|a|your) turn"


@phrase("CUE", f"(when|whenever|if) this unit {_ENDS_TURN} (STATUS:state|SITUATION:state)")
def ends_turn(state: Tests, at: Span) -> Cue | None:
    condition = is_so(mention(t.This(), (at[0], at[0] + 1)), True, state)
    return condition and Cue(t.Trigger("turn end"), at, condition=condition)


@phrase(
    "DEEDS",
    "ENDERS:who PREDICATES:effects",
)
def whoever_ends_turn(who: t.Ref, effects: Effects, at: Span) -> Any:
    cue = Cue(t.Trigger("turn end"), at, turns_of=who)
    return (Cued(cue, said_of(who, effects).effects),)


@phrase("ENDERS", f"WHOEVER:kind {_ENDS_TURN} SITUATION")
def enders(kind: t.Kind, situation: Tests, at: Span) -> t.Ref:
    return mention(t.Each(t.Kind(kind.tests + situation)), at)
