"""Triggers on the turn: "At the end of your turn", "In 2 turns"."""

from dataclasses import replace
from typing import Any

from cards.language import tree as t
from cards.language.drafts import Cue, Cued, Effects, marked, mention, opening, stand_in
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


table("EDGE", {"end~ (its|their|a|your) turn": "turn end"})
table("EDGE", {"(start~|begin~) (its|their|a|your) turn": "turn start"})


@phrase("CUE", "(when|whenever|if) this unit EDGE (STATUS:state|SITUATION:state)")
def ends_turn(edge: t.Event, state: Tests, at: Span) -> Cue | None:
    condition = is_so(mention(t.This(), opening(at)), True, state)
    return Cue(t.Trigger(edge), at, condition=condition) if condition else None


@phrase("LINGERERS", "WHOEVER:kind EDGE SITUATION")
def lingerers(kind: t.Kind, edge: t.Event, situation: Tests, at: Span) -> Cue:
    return Cue(t.Trigger(edge), at, turns_of=mention(t.Each(t.Kind(kind.tests + situation)), at))


@phrase("DEEDS", "LINGERERS:cue PREDICATES:effects")
def whoever_lingers(cue: Cue, effects: Effects) -> Any:
    return (Cued(cue, said_of(stand_in(cue.turns_of), effects).effects),)
