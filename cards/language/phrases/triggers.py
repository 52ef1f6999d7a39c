"""Triggers on what units do: "Whenever this unit is hit by an attack"."""

from dataclasses import replace
from typing import NamedTuple

from cards.language import tree as t
from cards.language.drafts import UNSAID, Cue, doubt, leaning, marked, mention, named, opening
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, same_as, table

_ENGAGED = t.Status("engaged")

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
        "attack~": Verb("attack"),
        "[successfully] hit~": Verb("hit"),
        "miss|misses": Verb("miss"),
        "dmg | damages | deal~ dmg to": Verb("damage"),
        "deals (combat|attack) dmg to": Verb("damage", True),
        "kill~ | destroy~ | defeat~": Verb("leave play"),
        "(attach|attaches [itself]|become~ attached) to": Verb("attach"),
        "(detaches|is detached|is dislodged) from": Verb("detach"),
    },
)
table(
    "DOES",
    {
        "attacks | makes an attack": Verb("attack"),
        "hits | lands (a hit|an attack) | makes a successful attack": Verb("hit"),
        "misses [an attack]": Verb("miss"),
        "deals dmg": Verb("damage"),
        "deals (combat|attack) dmg": Verb("damage", True),
        "attaches [itself] | becomes attached": Verb("attach"),
        "(detaches | (is|becomes) (detached|dislodged) | falls off)": Verb("detach"),
        "casts a spell": Verb("cast"),
    },
)
table(
    "UNDERGOES",
    {
        "is attacked": Verb("attack"),
        "(is|gets) hit": Verb("hit"),
        "is missed": Verb("miss"),
        "(regains|gains) life | is healed": Verb("regain"),
        "is damaged | is dealt dmg | takes dmg": Verb("damage"),
        "(is dealt|takes) (combat|attack) dmg": Verb("damage", True),
        "leaves play | dies | is (killed|destroyed|defeated)": Verb("leave play"),
        "(is|becomes) attached to": Verb("attach"),
    },
)
table("BY_ATTACK", {"(with|by|from|in) (an|its) attack | in combat": True})
table("DONE_BY", {"hit by": Verb("hit"), "damaged by | dealt dmg by": Verb("damage")})
same_as("WHOEVER", "(A_UNIT:it | each ONE:it | MANY:it) (that|who)")


@phrase(
    "EVENT",
    "PARTY:actor DOES:verb [BY_ATTACK]",
    "PARTY:actor DOES_TO:verb PARTY:patient [BY_ATTACK]",
    "PARTY:patient UNDERGOES:verb [(by|from) PARTY:actor | BY_ATTACK]",
)
def event(
    verb: Verb, actor: t.Ref | None = None, patient: t.Ref | None = None, by_attack: bool = False
) -> t.Trigger | None:
    if by_attack and verb.event in ("attach", "detach", "move", "cast", "regain"):
        return None
    if verb.event == "regain" and actor is not None:
        return None
    if verb.event == "attach" and actor is None:
        return None
    if verb.event == "detach":
        actor = actor and leaning(actor, "rider")
    return t.Trigger(
        verb.event,
        actor and marked(actor, part="actor"),
        patient and marked(patient, part="patient"),
        by_attack=(by_attack or verb.by_attack) and verb.event in ("damage", "leave play"),
    )


@phrase("EVENT", "PARTY:actor moves")
def moves(actor: t.Ref, at: Span) -> t.Trigger | None:
    tests = getattr(named(actor), "kind", t.Kind()).tests
    if any(isinstance(test, t.Near | t.OnTerrain) or test == _ENGAGED for test in tests):
        message = "It isn't clear whether this is where the move starts or where it ends."
        actor = marked(actor, ref=doubt(f"{message} For the end, write “ends its move”.", at))
    return event(Verb("move"), actor)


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


@phrase("ARRIVAL", "(enter~ | move~ (into|onto|to)) HEXES:hexes")
def enters(hexes: t.Ref) -> Tests:
    return (t.Near(marked(hexes, standing="aside"), 0, 0),)


@phrase("ARRIVAL", "(enter~ | move~ (into|onto|to)) A_HEX:kind")
def enters_any(kind: t.Kind) -> Tests | None:
    return kind.tests if not t.find(kind, t.Status) else None


same_as("ARRIVAL", "(move~ | end~ (its|their|a) move) SITUATION:it")


@phrase("EVENT", "A_UNIT:kind ARRIVAL")
@phrase("ARRIVING", "WHOEVER:kind ARRIVAL")
def arrives(kind: t.Kind, arrival: Tests, at: Span) -> t.Trigger | None:
    return event(Verb("move"), any_party(t.Kind(kind.tests + arrival), at))


@phrase("ARRIVING", "WHOEVER:kind DOES_TO:verb WHO")
def whoever_does(kind: t.Kind, verb: Verb, who: t.Ref, at: Span) -> t.Trigger | None:
    return event(verb, any_party(kind, opening(at)), who)


@phrase(
    "SUFFERING_IT",
    "(A_UNIT:kind | MANY:kind) DONE_BY:verb WHO",
    "WHOEVER:kind (is|are) DONE_BY:verb WHO",
)
def whoever_suffers(kind: t.Kind, verb: Verb, who: t.Ref, at: Span) -> t.Trigger | None:
    return event(verb, who, any_party(kind, opening(at)))


@phrase("EVENT", "A_UNIT:kind (dies|is killed|is destroyed|leaves play) SITUATION")
def dies_there(kind: t.Kind, situation: Tests, at: Span) -> t.Trigger | None:
    return event(Verb("leave play"), None, any_party(t.Kind(kind.tests + situation), at))


@phrase("EVENT", "WHO ARRIVAL")
def named_arrives(who: t.Ref, arrival: Tests) -> t.Trigger | None:
    if any(isinstance(test, t.Near) and test.anchor is UNSAID for test in arrival):
        return None
    there = t.Each(t.Kind((t.Among(marked(who, part="actor")), *arrival, t.InPlay())))
    return t.Trigger("move", there)


@phrase(
    "CUE",
    "(when|whenever|each time|every time|any time) EVENT:trigger",
    "(when|whenever) EVENT:trigger (while|if) (CONDITION|THIS_IS:condition)",
)
def whenever(trigger: t.Trigger, at: Span, condition: t.Condition | None = None) -> Cue:
    return Cue(trigger, at, condition=condition)


@phrase("CUE", "if EVENT:trigger")
def if_ever(trigger: t.Trigger, at: Span) -> Cue | None:
    """Only to open a line, and not in words that could be a state: "if this unit is damaged"."""
    is_deed = trigger.event in ("attack", "hit", "miss", "leave play", "cast", "move")
    return Cue(trigger, at) if at[0] == 0 and is_deed else None


@phrase("CUE", "after EVENT:trigger")
def after(trigger: t.Trigger, at: Span) -> Cue | None:
    if trigger.event == "cast":  # A trigger on casting resolves before the spell does.
        return None
    return Cue(replace(trigger, event="attacked") if trigger.event == "attack" else trigger, at)


@phrase("THIS_IS", "attached")
def this_is_attached() -> t.Condition:
    return t.Is(t.This(), (t.Status("attached"),))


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
