"""Where a unit is moved to: "target hex", "another stone hex", "next to your explorer"."""

from cards.language import nodes as n
from cards.language.drafts import Other, Pronoun, marked, mention, named, opening
from cards.language.mechanics.movement import MOVER, Nearest
from cards.language.mechanics.places import chosen_hex
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.qualifiers import any_anchor, near
from cards.language.phrases.registry import phrase, same_as, table

_TO = "(to|into|onto|in|on)"

same_as("DESTINATION", f"{_TO} (HEXES:it | CHOSEN_HEX:it | NEAREST_HEX:it)", "THERE:it")


@phrase("DESTINATION", "(to|into|in) the same hex as WHO", "to where WHO (is|stands|is standing)")
def alongside(who: n.Ref) -> n.Ref:
    return n.HexOf(marked(who, standing="aside", single=True))


@phrase("DESTINATION", "to WHO")
def to_a_unit(who: n.Ref) -> n.Ref | None:
    """Units share hexes, so to go to one is to go to its hex. "It" is read as a hex elsewhere."""
    is_plain = named(who) != Pronoun("it") and not getattr(who, "generic", False)
    return n.HexOf(marked(who, single=True)) if is_plain else None


table("DESTINATION", {"to you | here": n.HexOf(n.This())})


@phrase("DESTINATION", "(to [anywhere] | anywhere) within NUMBER (hex|hexes) of ASIDE")
def close_to(number: int, aside: n.Ref) -> n.Ref:
    return n.Chosen(n.Kind((n.Near(aside, 0, number),), "hex"))


@phrase("DESTINATION", "[to] anywhere (in|within) range")
def anywhere_in_range(at: Span) -> n.Ref:
    return chosen_hex(n.Kind((n.InRange(),), "hex"), at)


@phrase("DESTINATION", "[to] anywhere on the (board|battlefield|map)")
def anywhere_at_all(at: Span) -> n.Ref:
    return chosen_hex(n.Kind((n.InPlay(),), "hex"), at)


@phrase("DESTINATION", "[(so [that]|until) it (is|'s)] (adjacent to|next to|beside) ASIDE")
def beside(aside: n.Ref, text: str) -> n.Ref | None:
    if " away" in text:  # In "each unit next to it 1 hex away", these words describe the units.
        return None
    return n.Chosen(n.Kind((n.Near(aside, 1, 1),), "hex"))


@phrase("DESTINATION", f"{_TO} (a|any) hex with A_UNIT:kind")
def hex_with(kind: n.Kind, at: Span) -> n.Ref:
    return chosen_hex(n.Kind(holding(kind), "hex"), at)


@phrase("DESTINATION", f"{_TO} (the hex of A_UNIT:kind | A_UNIT:kind 's hex)")
def hex_of_any(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.HexOf(mention(n.Chosen(kind), (at[0] + 1, at[1]))), at, "hex")


@phrase("POSITION", "(with | (that|which) [already] (has|holds)) A_UNIT:kind (in|on) it")
def holding(kind: n.Kind) -> Tests:
    return near((0, 0), any_anchor(kind))


@phrase("NEAREST_HEX", "the (nearest|closest) HEX_KIND:kind")
def nearest_hex(kind: n.Kind, at: Span) -> n.Ref:
    """The controller breaks a tie."""
    return mention(n.Chosen(n.Kind((*kind.tests, Nearest(MOVER)), "hex")), at, "hex")


@phrase("DESTINATION", "to (within|anywhere within) NUMBER (hex|hexes) of where it (was|started)")
@phrase(
    "DESTINATION",
    f"{_TO} A_HEX:kind [of your choice] within NUMBER (hex|hexes) of"
    " (where it (was|started) | its (current|original) (position|location))",
)
def close_by(number: int, at: Span, kind: n.Kind | None = None) -> n.Ref:
    return chosen_hex(n.Kind((*(kind.tests if kind else ()), n.Near(MOVER, 0, number)), "hex"), at)


@phrase("A_UNIT", "another [one] of your MANY")
def another_of_yours(many: n.Kind, at: Span) -> n.Kind:
    return n.Kind((Other(opening(at)), n.Side("yours"), *many.tests))
