"""Triggers on coming and going: "enters this unit's hex", "leaves a water hex", "is pushed"."""

from cards.language import nodes as n
from cards.language.drafts import (
    UNSAID,
    Cue,
    Mention,
    marked,
    named,
    opening,
)
from cards.language.mechanics.trails import FormerHex
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import WHENEVER, any_party, event
from cards.language.mechanics.units import this_unit
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.qualifiers import any_anchor, near
from cards.language.phrases.registry import GRAMMAR, phrase, same_as, table
from cards.language.wording.registry import EVENTS, EventWords

_ENTERS = "(enter~ | (move~|step~|walk~|go|goes) (into|onto|to) | arrive~ in)"

GRAMMAR.needed_words["SUFFERING_IT"] = frozenset({"by"})
GRAMMAR.needed_words["EVENTS"] = frozenset({"or"})


@phrase("ARRIVAL", f"{_ENTERS} HEXES:hexes")
def enters(hexes: n.Ref) -> Tests:
    return (n.Near(marked(hexes, standing="aside"), 0, 0),)


@phrase("ARRIVAL", f"{_ENTERS} A_HEX:kind")
def enters_any(kind: n.Kind) -> Tests | None:
    return kind.tests if not n.find(kind, n.Status) else None


same_as("ARRIVAL", "(move~ | (end~|finish|finishes) (its|their|a) move) SITUATION:it")


@phrase("EVENT", "A_UNIT:kind ARRIVAL")
@phrase("ARRIVING", "WHOEVER:kind ARRIVAL")
def arrives(kind: n.Kind, arrival: Tests, at: Span) -> n.Trigger | None:
    return event(Verb("move"), any_party(n.Kind(kind.tests + arrival), at))


@phrase("ARRIVING", "WHOEVER:kind DOES_TO:verb WHO [BY_ATTACK]")
def whoever_does(
    kind: n.Kind, verb: Verb, who: n.Ref, at: Span, by_attack: bool = False
) -> n.Trigger | None:
    return event(verb, any_party(kind, opening(at)), who, by_attack)


@phrase(
    "SUFFERING_IT",
    "(A_UNIT:kind | MANY:kind) DONE_BY:verb WHO",
    "WHOEVER:kind (is|are) DONE_BY:verb WHO",
    "(A_UNIT:kind | MANY:kind) BY_ATTACKS:verb WHOSE:who attack~",
)
def whoever_suffers(kind: n.Kind, verb: Verb, who: n.Ref, at: Span) -> n.Trigger | None:
    return event(verb, who, any_party(kind, opening(at)))


@phrase("EVENT", "A_UNIT:kind (dies|is killed|is destroyed|leaves play) SITUATION")
def dies_there(kind: n.Kind, situation: Tests, at: Span) -> n.Trigger | None:
    return event(Verb("leave play"), None, any_party(n.Kind(kind.tests + situation), at))


@phrase("EVENT", "WHO ARRIVAL")
def named_arrives(who: n.Ref, arrival: Tests) -> n.Trigger | None:
    if any(isinstance(test, n.Near) and test.anchor is UNSAID for test in arrival):
        return None
    if not arrival:
        return event(Verb("move"), who)
    there = n.Each(n.Kind((n.Among(marked(who, part="actor")), *arrival, n.InPlay())))
    return n.Trigger("move", there)


table("BY_ATTACKS", {"hit by": Verb("hit"), "damaged by": Verb("damage", True)})


@phrase("ARRIVAL", "(enter~ | (move~|step~) (into|onto)) TERRAINS [terrain]")
def enters_terrain(terrains: tuple[str, ...]) -> Tests:
    return (n.OnTerrain(terrains),)


@phrase("ARRIVAL", f"{_ENTERS} (a hex with A_UNIT:kind | A_UNIT:kind 's hex)")
def joins(kind: n.Kind) -> Tests:
    return near((0, 0), any_anchor(kind))


@phrase("ARRIVAL", "(stop~|land~) PLACED:where", "come~ (adjacent|next) to ASIDE")
def stops_there(where: Tests = (), aside: n.Ref | None = None) -> Tests:
    return (n.Near(aside, 1, 1),) if aside else where


table("ARRIVAL", {"move~ adjacent": (n.Near(UNSAID, 1, 1),)})


@phrase("ARRIVING", "the ONE:kind (that|who) DOES_TO:verb WHO [BY_ATTACK]")
def the_one_that_does(
    kind: n.Kind, verb: Verb, who: n.Ref, at: Span, by_attack: bool = False
) -> n.Trigger | None:
    return whoever_does(kind, verb, who, at, by_attack) if at[0] == 0 else None


_LEAVES = "(leave~ | exit~ | (move~|step~) (out of|off [of]|from))"


@phrase("EVENT", f"PARTY:actor {_LEAVES} GROUND")
def leaves(actor: n.Ref, ground: Tests, at: Span) -> n.Trigger | None:
    """The unit is matched as it stood before it moved."""
    described = named(actor)
    if isinstance(described, n.Each):
        there = n.Each(n.Kind(tuple(dict.fromkeys((*described.kind.tests, *ground)))))
        return n.Trigger("depart", marked(actor, ref=there, part="actor", at=at))
    if n.find(ground, n.Near):
        return None
    mover = marked(actor, part="actor")
    where = n.Each(n.Kind((n.Among(mover), *ground, n.InPlay())))
    return n.Trigger("depart", where if ground else mover)


@phrase("EVENT", f"A_PARTY:actor {_LEAVES} (a|an) CLOSE:ground hex")
def leaves_nearby(actor: n.Ref, ground: Tests, at: Span) -> n.Trigger | None:
    return leaves(actor, ground, at)


@phrase("EVENT", "A_PARTY:actor disengages from this unit")
def disengages(actor: n.Ref, at: Span) -> n.Trigger | None:
    return leaves(actor, (n.Side("enemy"), n.Near(n.This(), 0, 0), n.Not(n.RidesOn(n.This()))), at)


@phrase(
    "EVENTS",
    "A_UNIT:kind (enters or (leaves|exits) | leaves or enters | moves (into|in) or out of) HEX",
)
def enters_or_leaves(kind: n.Kind, hex: n.Ref, at: Span) -> tuple[n.Trigger, ...]:
    there = marked(any_party(n.Kind(kind.tests + enters(hex)), at), part="actor")
    return n.Trigger("move", there), n.Trigger("depart", there)


@phrase("CUE", f"{WHENEVER} WHO moves from GROUND:start (to|into|onto) GROUND:end")
def crosses(who: n.Ref, start: Tests, end: Tests, at: Span) -> Cue | None:
    trigger = leaves(who, start, at) if named(who) == n.This() else None
    return Cue(trigger, at, condition=n.Is(n.This(), end)) if trigger else None


@phrase("CUE", f"{WHENEVER} A_UNIT:kind (comes|gets) within NUMBER (hex|hexes) [of this unit]")
def comes_near(kind: n.Kind, number: int, at: Span) -> Cue | None:
    """It was further off before."""
    trigger = arrives(kind, (n.Near(n.This(), 0, number),), at)
    before = n.Distance(FormerHex(n.Involved("actor")), n.This())
    return Cue(trigger, at, condition=n.Within(before, number + 1)) if trigger else None


# The actor's effect has taken the patient to another hex.
EVENTS["shove"] = EventWords(
    "moves", "is moved by an effect", "the unit that moved it", "the unit that was moved"
)
_PUSH = (n.Limit("pushed", 1, 1, "with a push"),)
_PULL = (n.Limit("pushed", 2, 2, "with a pull"),)
_EITHER = (n.Limit("pushed", 1, 2, "with a push or pull"),)
table(
    "FORCED",
    {
        "moved": (),
        "pushed | knocked back": _PUSH,
        "pulled": _PULL,
        "pushed or pulled | pulled or pushed": _EITHER,
    },
)
table(
    "FORCES",
    {
        "pushes": _PUSH,
        "pulls": _PULL,
        "pushes or pulls": _EITHER,
        "moves": (),
    },
)


@phrase(
    "EVENT",
    "PARTY:patient (is|gets) FORCED:limits [by (PARTY:actor | an effect | a spell or ability)]",
    "PARTY:actor FORCES:limits A_PARTY:patient",
    "A_PARTY:actor FORCES:limits THIS_ONE:patient",
)
def shoved(
    patient: n.Ref, limits: tuple[n.Limit, ...], actor: n.Ref | None = None
) -> n.Trigger | None:
    # In "pulls an enemy next to this unit", the place may be where it starts or where it ends.
    comes_last = isinstance(actor, Mention) and actor.at < getattr(patient, "at", actor.at)
    if comes_last and any(each.anchor is not UNSAID for each in n.find(patient, n.Near)):
        return None
    trigger = event(Verb("shove"), actor, patient)
    return trigger and n.changed(trigger, limits=limits)


@phrase(
    "EVENT",
    "PARTY:patient (is|gets) FORCED:limits by (a | FOES:actor | PARTY:actor 's) spell",
)
def shoved_by_a_spell(
    patient: n.Ref, limits: tuple[n.Limit, ...], actor: n.Ref | None = None
) -> n.Trigger | None:
    return shoved(patient, (*limits, n.Limit("by spell", 1, None, "from a spell")), actor)


@phrase("EVENT", "PARTY:patient (is|gets) FORCED:limits by FOES:actor (effect | spell or ability)")
def shoved_by_a_foe(patient: n.Ref, limits: tuple[n.Limit, ...], actor: n.Ref) -> n.Trigger | None:
    return shoved(patient, limits, actor)


@phrase("ARRIVING", f"WHOEVER:kind {_LEAVES} GROUND")
def whoever_leaves(kind: n.Kind, ground: Tests, at: Span) -> n.Trigger | None:
    return leaves(any_party(kind, at), ground, at)


@phrase("SUFFERING_IT", "(A_UNIT:kind | MANY:kind) FORCED:limits by this unit")
def whoever_is_shoved(kind: n.Kind, limits: tuple[n.Limit, ...], at: Span) -> n.Trigger | None:
    return shoved(any_party(kind, opening(at)), limits, n.This())


phrase("THIS_ONE", "this unit")(this_unit)
