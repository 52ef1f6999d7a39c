"""Moving units: to a hex, some hexes, away, toward, or into each other's places."""

from cards.language import tree as t
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    apart_from,
    filled,
    leaning,
    marked,
    named,
)
from cards.language.phrases.registry import phrase, same_as, table

same_as("DESTINATION", "(to|into|onto|in|on) (HEXES:it | CHOSEN_HEX:it)", "THERE:it")


@phrase("DESTINATION", "[so that it is] (adjacent|next) to ASIDE")
def beside(aside: t.Ref) -> t.Ref:
    return t.Chosen(t.Kind((t.Near(aside, 1, 1),), "hex"))


@phrase("ORDER", "(move|teleport|throw) OBJECT:who DESTINATION")
@phrase("ORDER", "(place|put|return|drop) GROUP:who DESTINATION")  # "Put a Goblin" may make one.
@phrase("PREDICATE", "(move~|teleport~|jump~|leap~) DESTINATION")
def move(destination: t.Ref, who: t.Ref = SUBJECT) -> Effects:
    return (t.Move(who, apart_from(who, marked(destination, single=True))),)


@phrase("ORDER", "(pull|drag) OBJECT:who DESTINATION")
def pull_to(who: t.Ref, destination: t.Ref) -> Effects:
    return move(filled(destination, UNSAID, t.This()), leaning(who, "other"))


_ANY_WAY = "in (any direction | (a|the|any) direction (of your choice|you choose))"
_HEXES = "[UP_TO] NUMBER (hex|hexes)"


@phrase("ORDER", f"(move|teleport) OBJECT:who {_HEXES} [{_ANY_WAY}]")
@phrase("ORDER", f"push OBJECT:who {_HEXES} {_ANY_WAY}")
@phrase("PREDICATE", f"(move~|teleport~|jump~|leap~) {_HEXES} [{_ANY_WAY}]")
def move_by(number: int, who: t.Ref = SUBJECT, up_to: bool = False) -> Effects | None:
    if isinstance(named(who), t.Chosen):
        return None
    one = marked(who, single=True)
    reach = t.Near(one, 0 if up_to else number, number)
    return (t.Move(one, t.Chosen(t.Kind((reach,), "hex"))),)


@phrase("ORDER", "(push|shove|knock) OBJECT:who (into|to) (an|any) adjacent hex [of your choice]")
def push_aside(who: t.Ref) -> Effects | None:
    return move_by(1, leaning(who, "other"))


_STRAIGHT = "[directly|straight]"
same_as("AWAY_FROM", f"{_STRAIGHT} away from ASIDE:it")
same_as("TOWARD", f"{_STRAIGHT} (toward|closer to) ASIDE:it")
table("AWAY_FROM", {f"{_STRAIGHT} (away [from you]|back|backward~)": UNSAID})
table("TOWARD", {"closer | toward you": UNSAID})
_LINE = "[in a straight line]"


@phrase(
    "ORDER",
    f"(push|shove|knock) OBJECT:who [back] {_HEXES} [AWAY_FROM:anchor] {_LINE}",
    f"move OBJECT:who {_HEXES} AWAY_FROM:anchor {_LINE}",
    f"(push|shove) OBJECT:who {_STRAIGHT} away from ASIDE:anchor by {_HEXES}",
)
@phrase(
    "PREDICATE",
    f"(is|are) (pushed|knocked) [back] {_HEXES} [AWAY_FROM:anchor]",
    f"move~ {_HEXES} AWAY_FROM:anchor",
)
def push(number: int, who: t.Ref = SUBJECT, anchor: t.Ref = UNSAID, up_to: bool = False) -> Effects:
    who = leaning(who, "other")
    return (t.Push(who, apart_from(who, marked(anchor, single=True)), number, False, up_to),)


@phrase(
    "ORDER",
    f"(pull|drag) OBJECT:who {_HEXES} [TOWARD:anchor] {_LINE}",
    f"(move|push) OBJECT:who {_HEXES} TOWARD:anchor {_LINE}",
)
@phrase("PREDICATE", f"(is|are) pulled {_HEXES} [TOWARD:anchor]", f"move~ {_HEXES} TOWARD:anchor")
def pull(number: int, who: t.Ref = SUBJECT, anchor: t.Ref = UNSAID, up_to: bool = False) -> Effects:
    who = leaning(who, "other")
    return (t.Push(who, apart_from(who, marked(anchor, single=True)), number, True, up_to),)


_PLACES = "(places|positions|hexes|locations)"


@phrase(
    "ORDER",
    f"(swap|switch|exchange) [the {_PLACES} of] WHO:first (and|with) (WHO:second|CHOSEN:second)",
    "(swap|switch|exchange) WHOSE:first (position|place|hex) with WHO:second ['s]",
)
@phrase("PREDICATE", f"(swap~|switch|switches|trade~) {_PLACES} with (WHO:second|CHOSEN:second)")
@phrase("STATEMENT", f"WHO:first and WHO:second (swap|switch|trade|exchange) {_PLACES}")
@phrase("PREDICATE", f"exchange~ {_PLACES} with (WHO:second|CHOSEN:second)")
def swap(second: t.Ref, first: t.Ref = SUBJECT) -> Effects:
    return (t.Swap(marked(first, single=True), apart_from(first, marked(second, single=True))),)


@phrase("ORDER", f"(swap|switch|exchange) the {_PLACES} of WHO:pair")
@phrase("STATEMENT", f"WHO:pair (swap|switch|trade|exchange) {_PLACES}")
def swap_pair(pair: t.Ref) -> Effects | None:
    """Two targets in one mention. They are parted once they have their numbers."""
    picked = named(pair)
    return (t.Swap(pair, pair),) if getattr(picked, "count", 0) == 2 else None
