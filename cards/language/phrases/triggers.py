"""Triggers: "At the end of your turn", "Whenever this unit is hit by an attack"."""

from dataclasses import replace
from typing import Any, NamedTuple

from cards.language import tree as t
from cards.language.drafts import UNSAID, Cue, marked, mention
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, same_as, table

# Moments of the turn.

table("MOMENT", {"at [the] start of": "turn start", "at [the] end of": "turn end"})
table(
    "TURNS",
    {
        "your turn | (each|every one) of your turns": "your",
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


# Events between units.

same_as("PARTY", "WHO:it")


@phrase("PARTY", "A_UNIT:kind")
def any_party(kind: t.Kind, at: Span) -> t.Ref:
    return mention(t.Each(kind), at)


class Verb(NamedTuple):
    event: t.Event
    by_attack: bool = False


table(
    "DOES_TO",
    {
        "attacks": Verb("attack"),
        "hits": Verb("hit"),
        "misses": Verb("miss"),
        "damages | deals dmg to": Verb("damage"),
        "deals (combat|attack) dmg to": Verb("damage", True),
        "kills | destroys | defeats": Verb("leave play"),
        "(attaches [itself]|becomes attached) to": Verb("attach"),
        "(detaches|is detached|is dislodged) from": Verb("detach"),
    },
)
table(
    "DOES",
    {
        "attacks | makes an attack": Verb("attack"),
        "hits | lands (a hit|an attack)": Verb("hit"),
        "misses [an attack]": Verb("miss"),
        "deals dmg": Verb("damage"),
        "deals (combat|attack) dmg": Verb("damage", True),
        "attaches | becomes attached": Verb("attach"),
        "(detaches | (is|becomes) (detached|dislodged) | falls off)": Verb("detach"),
        "moves": Verb("move"),
        "casts a spell": Verb("cast"),
    },
)
table(
    "UNDERGOES",
    {
        "is attacked": Verb("attack"),
        "(is|gets) hit": Verb("hit"),
        "is missed": Verb("miss"),
        "is damaged | is dealt dmg | takes dmg": Verb("damage"),
        "(is dealt|takes) (combat|attack) dmg": Verb("damage", True),
        "leaves play | dies | is (killed|destroyed|defeated)": Verb("leave play"),
        "(is|becomes) attached to": Verb("attach"),
    },
)
table("BY_ATTACK", {"(with|by|from|in) an attack | in combat": True})


@phrase(
    "EVENT",
    "PARTY:actor DOES:verb [BY_ATTACK]",
    "PARTY:actor DOES_TO:verb PARTY:patient [BY_ATTACK]",
    "PARTY:patient UNDERGOES:verb [(by|from) PARTY:actor | BY_ATTACK]",
)
def event(
    verb: Verb, actor: t.Ref | None = None, patient: t.Ref | None = None, by_attack: bool = False
) -> t.Trigger | None:
    if by_attack and verb.event in ("attach", "detach", "move", "cast"):
        return None
    if verb.event == "attach" and actor is None:
        return None
    return t.Trigger(
        verb.event,
        actor and marked(actor, part="actor"),
        patient and marked(patient, part="patient"),
        by_attack=(by_attack or verb.by_attack) and verb.event in ("damage", "leave play"),
    )


table("ATTACK_DOES", {"hits": Verb("hit"), "misses": Verb("miss")})


@phrase(
    "EVENT",
    "an attack ATTACK_DOES:verb PARTY:patient",
    "an attack (against|on) PARTY:patient ATTACK_DOES:verb",
    "WHOSE:actor attack ATTACK_DOES:verb [PARTY:patient]",
    "PARTY:actor attacks [PARTY:patient] and ATTACK_DOES:verb",
)
def attack_event(
    verb: Verb, actor: t.Ref | None = None, patient: t.Ref | None = None
) -> t.Trigger | None:
    return event(verb, actor, patient)


@phrase("ARRIVAL", "(enters | moves (into|onto|to)) HEXES:hexes")
def enters(hexes: t.Ref) -> Tests:
    return (t.Near(marked(hexes, standing="aside"), 0, 0),)


@phrase("ARRIVAL", "(enters | moves (into|onto|to)) A_HEX:kind")
def enters_any(kind: t.Kind) -> Tests | None:
    return kind.tests if not t.find(kind, t.Status) else None


same_as("ARRIVAL", "(moves | ends (its|a) move) SITUATION:it")


@phrase("EVENT", "A_UNIT:kind ARRIVAL")
@phrase("ARRIVING", "(A_UNIT:kind | each ONE:kind | MANY:kind) (that|who) ARRIVAL")
def arrives(kind: t.Kind, arrival: Tests, at: Span) -> t.Trigger | None:
    return event(Verb("move"), any_party(t.Kind(kind.tests + arrival), at))


@phrase("EVENT", "WHO ARRIVAL")
def named_arrives(who: t.Ref, arrival: Tests) -> t.Trigger | None:
    if any(isinstance(test, t.Near) and test.anchor is UNSAID for test in arrival):
        return None
    there = t.Each(t.Kind((t.Among(marked(who, part="actor")), *arrival, t.InPlay())))
    return t.Trigger("move", there)


@phrase(
    "CUE",
    "(when|whenever|each time|every time|any time|after) EVENT:trigger",
    "(when|whenever) EVENT:trigger (while|if) (CONDITION|THIS_IS:condition)",
)
def whenever(trigger: t.Trigger, at: Span, condition: t.Condition | None = None) -> Cue:
    return Cue(trigger, at, condition=condition)


@phrase("THIS_IS", "attached")
def this_is_attached() -> t.Condition:
    return t.Is(t.This(), (t.Status("attached"),))


@phrase("CUE", "MOMENT TURNS while (CONDITION|THIS_IS:condition)")
def each_turn_while(moment: t.Event, turns: Any, condition: t.Condition, at: Span) -> Cue:
    return replace(each_turn(moment, turns, at), condition=condition)


@phrase(
    "CUE",
    "the first time EVENT:trigger (each|in a|every) turn",
    "(the first time each turn [that] | once (per|each|a) turn , (when|whenever)) EVENT:trigger",
)
def first_each_turn(trigger: t.Trigger, at: Span) -> Cue:
    return Cue(replace(trigger, first_each_turn=True), at)


@phrase("CUE", "the next time EVENT:trigger")
def next_time(trigger: t.Trigger, at: Span) -> Cue:
    return Cue(trigger, at, once=True)
