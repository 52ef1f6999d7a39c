"""One effect with several triggers: "Whenever this unit attacks or is attacked"."""

from dataclasses import replace
from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import Cue, Cued, Effects, Sentences
from cards.language.listings import ability, add_examples
from cards.language.mechanics.choices import May
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import WHENEVER, event, moves
from cards.language.mechanics.turn_triggers import Whose
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import OR, list_of, phrase, table

Triggers = tuple[n.Trigger, ...]


class Deed(NamedTuple):
    """What a trigger says of its subject."""

    verb: Verb
    passive: bool
    other: n.Ref | None = None
    by_attack: bool = False
    is_open: bool = False
    """The unit that a later verb names could be meant for this one too."""


@phrase("OWN_DEED", "DOES:verb [BY_ATTACK]", "DOES_TO:verb PARTY:other [BY_ATTACK]")
def active(
    verb: Verb, text: str, other: n.Ref | None = None, by_attack: bool = False
) -> tuple[Deed]:
    return (Deed(verb, False, other, by_attack, text.casefold() in ("attacks", "hits", "misses")),)


@phrase("OWN_DEED", "UNDERGOES:verb [(by|from) PARTY:other | BY_ATTACK]")
def passive(
    verb: Verb, text: str, other: n.Ref | None = None, by_attack: bool = False
) -> tuple[Deed]:
    return (Deed(verb, True, other, by_attack, text.casefold().startswith("is ") and not other),)


table(
    "OWN_DEED",
    {
        "moves": (Deed(Verb("move"), False),),
        "deals or (takes|is dealt) dmg | takes or deals dmg": (
            Deed(Verb("damage"), False),
            Deed(Verb("damage"), True),
        ),
        "enters or leaves play": (Deed(Verb("enter play"), True), Deed(Verb("leave play"), True)),
    },
)
table("OWN_DEED", {"is targeted by a spell": (Deed(Verb("target"), True),)})
table(
    "OWN_DEED",
    {
        "(is targeted by | (is|becomes) the target of) an enemy ['s] spell": (
            Deed(Verb("target"), True, n.Each(n.Kind((n.Side("enemy"), n.InPlay())))),
        ),
        "casts a spell or (is targeted by | (is|becomes) the target of) one": (
            Deed(Verb("cast"), False),
            Deed(Verb("target"), True),
        ),
    },
)
table(
    "OWN_DEED",
    {
        "is attacked or targeted by a spell"
        " | is (targeted by|the target of) (a spell or [an] attack | an attack or [a] spell)": (
            Deed(Verb("attack"), True),
            Deed(Verb("target"), True),
        ),
    },
)
table(
    "PARTICIPLE",
    {
        "attacked": Verb("attack"),
        "hit": Verb("hit"),
        "missed": Verb("miss"),
        "damaged | dealt dmg": Verb("damage"),
        "healed": Verb("regain"),
        "killed | destroyed": Verb("leave play"),
    },
)


@phrase("OWN_DEED", "is PARTICIPLE:first or PARTICIPLE:second")
def either_done(first: Verb, second: Verb) -> tuple[Deed, ...]:
    return Deed(first, True), Deed(second, True)


@phrase("TEXT", "SENTENCE:first [,] (and|but) TEXT:rest")
def and_whenever(first: Effects, rest: Sentences) -> Sentences | None:
    """Two triggers, each with its own effect, that are written as one sentence."""
    opening = (each[0] if each else None for each in (first, rest[0]))
    both = all(isinstance(e, Cued) and e.leads and not (e.cue.once or e.duration) for e in opening)
    return (first, *rest) if both else None


list_of("OWN_DEEDS", "OWN_DEED", OR)


def _trigger(subject: n.Ref, deed: Deed, at: Span) -> n.Trigger | None:
    if deed.verb.event == "move":
        return moves(subject, at)
    actor, patient = (deed.other, subject) if deed.passive else (subject, deed.other)
    return event(deed.verb, actor, patient, deed.by_attack)


def _all(triggers: list[n.Trigger | None]) -> Triggers | None:
    found = tuple(filter(None, triggers))
    return found if len(found) == len(triggers) > 1 else None


@phrase("EVENTS", "PARTY:subject OWN_DEEDS:deeds")
def one_subject(subject: n.Ref, deeds: tuple[Deed, ...], at: Span, text: str) -> Triggers | None:
    last = deeds[-1]
    if " or " not in text.casefold():
        return None
    if last.by_attack and any(each.verb.event in ("damage", "leave play") for each in deeds[:-1]):
        return None
    is_shared = last.verb.event != "target"  # "By an enemy spell" can't be said of an attack.
    shared = [e._replace(other=last.other) if e.is_open and is_shared else e for e in deeds]
    return _all([_trigger(subject, each, at) for each in shared])


@phrase("EVENTS", "PARTY:first or PARTY:second OWN_DEED:deeds")
def two_subjects(first: n.Ref, second: n.Ref, deeds: tuple[Deed, ...], at: Span) -> Triggers | None:
    return _all([_trigger(who, each, at) for who in (first, second) for each in deeds])


@phrase("EVENTS", "EVENT:first [,] or EVENT:second")
def two_events(first: n.Trigger, second: n.Trigger) -> Triggers:
    return first, second


@phrase("CUE", f"{WHENEVER} EVENTS:triggers")
def any_of(triggers: Triggers, at: Span) -> Cue:
    return Cue(triggers[0], at, others=tuple(Cue(each, at) for each in triggers[1:]))


@phrase(
    "CUE",
    "the first time EVENTS:triggers (each|in a|every) turn",
    "(the first time each turn [that] | once (per|each|a) turn , (when|whenever)) EVENTS:triggers",
)
def first_of(triggers: Triggers, at: Span) -> Cue:
    return any_of(tuple(replace(each, first_each_turn=True) for each in triggers), at)


@phrase("CUE", "at [both] [the] start (and|or) [at] [the] end of TURNS")
def both_ends(turns: Whose, at: Span) -> Cue:
    return any_of((n.Trigger("turn start", whose=turns), n.Trigger("turn end", whose=turns)), at)


@phrase("DEEDS", "CUE:first [,] (and|or) [also|again] CUE:second [DURATION] , DEEDS")
def two_cues(
    first: Cue, second: Cue, deeds: Effects, duration: n.Duration = None
) -> Effects | None:
    if any(
        each.once or each.next_turns or each.trigger.first_each_turn for each in (first, second)
    ):
        return None
    others = (*first.others, replace(second, others=()), *second.others)
    return (Cued(replace(first, others=others), deeds, duration),)


_ONCE = "(only once | once | at most once) (each|per|a) turn"


@phrase(
    "SENTENCE",
    f"BODY (. (this [ability|effect] ([can] (triggers|trigger|happens|happen|works) {_ONCE}"
    f" | can only (trigger|happen) {_ONCE}) | {_ONCE}) | , {_ONCE} | < {_ONCE} >)",
)
def only_once_a_turn(body: Effects) -> Effects | None:
    match body:
        case (Cued(cue, _, None, True) as cued,) if cue.trigger.actor or cue.trigger.patient:
            first, *others = (
                replace(each, trigger=replace(each.trigger, first_each_turn=True))
                for each in (cue, *cue.others)
            )
            # An offer that is turned down would use up the one time.
            return (
                None
                if n.find(cued, May)
                else (replace(cued, cue=replace(first, others=tuple(others))),)
            )
    return None


@phrase("EVENTS", "PARTY:actor DOES_TO:first or DOES_TO:second PARTY:patient")
def two_verbs(actor: n.Ref, first: Verb, second: Verb, patient: n.Ref) -> Triggers | None:
    return _all([event(verb, actor, patient) for verb in (first, second)])


@phrase("SENTENCE", "BODY . this [ability] (works|happens|triggers) [only] once [(per|a) game]")
def only_once(body: Effects) -> Effects | None:
    match body:
        case (Cued(cue, _, None, True) as cued,) if not (cue.others or n.find(cued, May)):
            return (replace(cued, cue=replace(cue, trigger=replace(cue.trigger, once=True))),)
    return None


add_examples(
    1110,
    "Triggers",
    ability(
        "-Parting Shot; Range 2: When this unit dies, deal 2 DMG to target enemy.",
        note="A trigger with a target needs a Range. You pick it as the trigger goes on the stack.",
    ),
    ability("-Blood Scent: Whenever this unit attacks or is attacked, it regains 1 Life."),
    ability(
        "-Tides: At the end of your turn, this unit loses 1 Life. Whenever this unit hits, it "
        "regains 3 Life."
    ),
)
