"""Triggers on the turn: "At the end of your turn", "In 2 turns"."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import AS_IT_ENDS, Cue, marked, mention, opening
from cards.language.flaws import Rewrite, ambiguity
from cards.language.listings import add_examples, spell
from cards.language.mechanics.facts import is_so
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes

Whose = Literal["your", "opponent", "each"]

EVENTS["turn start"] = EVENTS["turn end"] = EventWords()


table("TURN_EDGE", {"starts|begins": "turn start", "ends": "turn end"})
table("MOMENT", {"at [the] start of": "turn start", "at [the] end of": "turn end"})
table(
    "TURNS",
    {
        "your turn~ | (each|every one) of your turns": "your",
        "(your|the|each) opponent 's turn | each of your opponent 's turns": "opponent",
        "each enemy turn | the enemy ['s] turn | an opponent 's turn": "opponent",
        "(each|every) turn (, yours (and|or) your opponent 's"
        " | < yours (and|or) your opponent 's >)": "each",
        "(each|every) [player 's] turn | each player 's turns | both players \" turns": "each",
        "(each|every) turn (, yours (and|or) your opponent 's [alike] [,]"
        " | < yours (and|or) your opponent 's >)": "each",
    },
)


@phrase("CUE", "MOMENT TURNS", "(when|whenever|as) TURNS TURN_EDGE:moment")
def each_turn(moment: n.Event, turns: Whose, at: Span) -> Cue:
    return Cue(n.Trigger(moment, whose=turns), at)


@phrase("CUE", "at the start of (your move phase|each of your move phases)")
def move_phase(at: Span) -> Cue:
    return Cue(n.Trigger("turn start"), at)


@phrase("CUE", "MOMENT (WHOSE:who [controller 's] turn | each of WHOSE:who turns)")
def its_turn(moment: n.Event, who: n.Ref, at: Span, text: str) -> Cue | None:
    if re.search(r"\bthe enemy.s turn", text, re.IGNORECASE):
        return None  # That is the other player, as `TURNS` has it.
    return Cue(n.Trigger(moment), at, turns_of=marked(who, standing="aside"))


@phrase("CUE", "at [the] end of (turn|the turn|this turn)")
def end_of_turn(at: Span) -> Cue:
    return Cue(n.Trigger("turn end", whose="each"), at, once=True)


@phrase("CUE", "at the start of your next turn")
def next_turn(at: Span) -> Cue:
    return Cue(n.Trigger("turn start"), at, once=True)


@phrase("CUE", "(in|after) NUMBER turn~")
def later(number: int, at: Span) -> Cue | None:
    """When an effect of that many turns would end."""
    return Cue(n.Trigger("turn end"), at, once=True, skip=number - 1) if number else None


@phrase(
    "CUE", "MOMENT TURNS (while (CONDITION|THIS_IS:condition) | [that|in which] RIDING:condition)"
)
def each_turn_while(moment: n.Event, turns: Whose, condition: n.Condition, at: Span) -> Cue:
    return replace(each_turn(moment, turns, at), condition=condition)


@phrase("CUE", "at the end of your next turn")
def end_of_next_turn(at: Span) -> Cue:
    return Cue(n.Trigger("turn end"), at, once=True, skip=1, next_turns=1)


@phrase("CUE", "at the start of (each of your next|your next) NUMBER turns")
@phrase("CUE", "at the start of [each of] WHOSE:who next (NUMBER turns | turn)")
def next_turns(at: Span, number: int = 1, who: n.Ref | None = None) -> Cue | None:
    whose = who and marked(who, standing="aside")
    cue = Cue(n.Trigger("turn start"), at, number == 1, next_turns=number, turns_of=whose)
    return cue if number else None


@phrase("CUE", "at the end of (each of your next|your next) NUMBER turns")
def next_turn_ends(number: int, at: Span) -> Cue | None:
    """The end of the turn of casting is let pass."""
    return Cue(n.Trigger("turn end"), at, skip=1, next_turns=number) if number > 1 else None


@phrase("CUE", "at the end of [each of] WHOSE:who next (NUMBER turns | turn)")
def its_next_turn_ends(who: n.Ref, at: Span, number: int = 1) -> Cue | None:
    whose = marked(who, standing="aside")
    return (
        Cue(n.Trigger("turn end"), at, number == 1, 1, number, turns_of=whose) if number else None
    )


@phrase("CUE", "MOMENT (your|the) opponent 's next turn")
def their_next_turn(moment: n.Event, at: Span) -> Cue:
    return Cue(n.Trigger(moment, whose="opponent"), at, once=True, next_turns=1)


@phrase(
    "CUE",
    "(when|once|after) (this [effect|spell|bonus] | (the|that) (effect|bonus))"
    " (ends|wears off|expires)",
)
def when_it_ends(at: Span) -> Cue:
    return Cue(n.Trigger("turn end"), at, once=True, skip=AS_IT_ENDS)


table("EDGE", {"end~ (its|their|a|your) turn": "turn end"})
table("EDGE", {"(start~|begin~) (its|their|a|your) turn": "turn start"})


@phrase("CUE", "(when|whenever|if) this unit EDGE (STATUS:state|SITUATION:state)")
def ends_turn(edge: n.Event, state: Tests, at: Span) -> Cue | None:
    condition = is_so(mention(n.This(), opening(at)), True, state)
    return Cue(n.Trigger(edge), at, condition=condition) if condition else None


@dataclass(frozen=True, slots=True)
class OnTurn(n.Test):
    """It is its controller's turn."""


@describes(OnTurn)
def _on_turn_words(test: OnTurn, say: Wording) -> str:
    return "on the side whose turn it is"


@phrase("CUE", "(each|every) turn | (on|during) each of your turns")
def some_time_each_turn(at: Span, text: str) -> Cue | None:
    moments = (Rewrite(at, f"At the {each} of your turn") for each in ("start", "end"))
    doubt = ambiguity("Say when in the turn this happens.", at, tuple(moments))
    return Cue(n.Trigger("turn start"), at, condition=doubt) if text[0].isupper() else None


table("RIDING", {"this unit (is|stays|remains) attached": n.Is(n.This(), (n.Status("attached"),))})


@phrase("CUE", "[just] before your turn ends")
def before_the_end(at: Span) -> Cue:
    return each_turn("turn end", "your", at)


@phrase("CUE", "(when|whenever|if) this unit ends (its|a|your) turn without (moving|having moved)")
def ends_unmoved(at: Span) -> Cue | None:
    return ends_turn("turn end", (n.Not(n.Status("moved")),), at)


@phrase("CUE", "at [the] start of ([the] combat [phase] (on|of|in) TURNS | COMBAT_PHASES:turns)")
def combat_starts(turns: Whose, at: Span) -> Cue:
    return Cue(n.Trigger("combat start", whose=turns), at)


@phrase(
    "CUE", "(at [the] end of | after) ([the] combat [phase] (on|of|in) TURNS | COMBAT_PHASES:turns)"
)
def combat_ends(turns: Whose, at: Span) -> Cue:
    return Cue(n.Trigger("combat end", whose=turns), at)


@phrase("CUE", "(at [the] (start|end) of | after) (combat | the combat phase)")
def some_combat(at: Span, text: str) -> Cue | None:
    moment = "start" if re.search("start|beginning", text) else "end"
    ways = (Rewrite(at, f"At the {moment} of {whose} combat phase") for whose in ("your", "each"))
    doubt = ambiguity("Say whose combat phase this is.", at, tuple(ways))
    return Cue(n.Trigger("combat start"), at, condition=doubt) if at[0] == 0 else None


table("COMBAT_PHASES", {"your combat [phase] | each of your combat phases": "your"})
table("COMBAT_PHASES", {"((your|the) opponent 's | the enemy ['s]) combat [phase]": "opponent"})
table("COMBAT_PHASES", {"(each|every) combat [phase]": "each"})


add_examples(
    1200,
    "Later effects",
    spell(
        "2 Uses -Venom; Range 3: Target enemy loses 1 Life at the end of each of your turns "
        "for 2 turns."
    ),
    spell(
        "1 Use -Fuse; Range 3: Choose target hex. In 2 turns, deal 4 DMG to each unit in that hex.",
        note="It goes off when an effect of 2 turns would end.",
    ),
    spell(
        "1 Use -Embers; Range 3: For 2 turns, units that end their turn in target hex take 2 DMG."
    ),
    note="A spell or a played ability can leave one trigger behind, in its last sentence.",
)
