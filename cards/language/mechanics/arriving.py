"""Triggers on where a unit is: "enters this unit's hex", "any enemy that moves there"."""

from cards.language import nodes as n
from cards.language.drafts import (
    UNSAID,
    marked,
    opening,
)
from cards.language.mechanics.triggers import Verb, any_party, event
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, same_as, table


@phrase("ARRIVAL", "(enter~ | move~ (into|onto|to)) HEXES:hexes")
def enters(hexes: n.Ref) -> Tests:
    return (n.Near(marked(hexes, standing="aside"), 0, 0),)


@phrase("ARRIVAL", "(enter~ | move~ (into|onto|to)) A_HEX:kind")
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
    there = n.Each(n.Kind((n.Among(marked(who, part="actor")), *arrival, n.InPlay())))
    return n.Trigger("move", there)


table("BY_ATTACKS", {"hit by": Verb("hit"), "damaged by": Verb("damage", True)})
