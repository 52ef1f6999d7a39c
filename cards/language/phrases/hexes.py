"""Hexes, and changing their terrain: "target unoccupied dirt hex", "its hex becomes sand"."""

from cards.language import tree as t
from cards.language.drafts import (
    SAME_LINE,
    Effects,
    Pick,
    Pronoun,
    Unsaid,
    marked,
    mention,
    named,
    stand_in,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import OR, list_of, phrase, same_as, table
from cards.language.phrases.units import MAX_TARGETS

list_of("TERRAINS", "ONE_TERRAIN", OR)
list_of("HEX_ADJECTIVES", "HEX_ADJECTIVE", "[,]")
list_of("POSITIONS", "POSITION", "")
same_as("HEX_ADJECTIVE", "CLOSE:it")
table(
    "HEX_ADJECTIVE",
    {
        "unoccupied | empty | vacant": (t.Not(t.Status("occupied")),),
        "occupied": (t.Status("occupied"),),
    },
)


@phrase("ONE_TERRAIN", "TERRAIN")
def one_terrain(terrain: str) -> tuple[str, ...]:
    return (terrain,)


@phrase("HEX_ADJECTIVE", "non [-] TERRAIN")
def not_terrain(terrain: str) -> Tests:
    return (t.Not(t.OnTerrain((terrain,))),)


@phrase("HEX_KIND", "[HEX_ADJECTIVES:before] [TERRAINS] hex [POSITIONS:after]")
@phrase("HEXES_KIND", "[HEX_ADJECTIVES:before] [TERRAINS] hexes [POSITIONS:after]")
def hex_kind(before: Tests = (), terrains: tuple[str, ...] = (), after: Tests = ()) -> t.Kind:
    return t.Kind(before + ((t.OnTerrain(terrains),) if terrains else ()) + after, "hex")


same_as("A_HEX", "(a|an|any [one]) HEX_KIND:it")


@phrase("HEX", "[a] target HEX_KIND:kind")
@phrase("HEXES", "[UP_TO] NUMBER target HEXES_KIND:kind")
def target_hex(kind: t.Kind, at: Span, number: int = 1, up_to: bool = False) -> t.Ref | None:
    # Only a bare "local" or "adjacent" replaces the range of a target hex.
    if kind.placed and not any(_is_bare(test) for test in kind.tests):
        kind = t.Kind((*kind.tests, t.InRange()), "hex")
    return mention(Pick(kind, number, up_to), at, "hex") if 1 <= number <= MAX_TARGETS else None


def _is_bare(test: t.Test) -> bool:
    return isinstance(test, t.Near) and isinstance(stand_in(test.anchor), Unsaid) and test.most < 2


@phrase(
    "HEX",
    "WHOSE:who [current|own] hex",
    "the hex [that] WHO (is in|is on|occupies|is standing (in|on)|stands (in|on))",
    "the hex (under|beneath) WHO",
)
def hex_of(who: t.Ref, at: Span) -> t.Ref:
    return mention(t.HexOf(marked(who, standing="aside")), at, "hex")


@phrase("HEX", "that hex | the (target|chosen) hex")
@phrase("THERE", "there")
def that_hex(at: Span) -> t.Ref:
    return mention(Pronoun("that"), at, "hex")


@phrase("HEXES", "it")
def hex_it(at: Span) -> t.Ref:
    return mention(Pronoun("it"), at, "hex")


@phrase("HEXES", "those hexes")
def those_hexes(at: Span) -> t.Ref:
    return mention(Pronoun("they"), at, "hex")


same_as("HEXES", "HEX:it")
same_as("AREA", "HEXES:it", "CHOSEN_HEX:it", "EACH_HEX:it")


@phrase("CHOSEN_HEX", "A_HEX:kind [of your choice]", "one HEX_KIND:kind [of your choice]")
def chosen_hex(kind: t.Kind, at: Span) -> t.Ref:
    return mention(t.Chosen(kind), at, "hex")


@phrase("EACH_HEX", "(each|every) HEX_KIND:kind", "[all [the]] HEXES_KIND:kind")
def each_hex(kind: t.Kind, at: Span) -> t.Ref:
    return mention(t.Each(kind), at, "hex")


@phrase("AREA", "HEX and (all|each|every|the) (adjacent (hex|hexes)|(hex|hexes) around it)")
def hex_and_ring(hex: t.Ref, at: Span) -> t.Ref:
    return each_hex(t.Kind((t.Near(hex, 0, 1),), "hex"), at)


@phrase("AREA", "HEX and EACH_HEX:others")
def hex_and_others(hex: t.Ref, others: t.Ref, at: Span) -> t.Ref | None:
    if t.find(named(others), Unsaid):
        return None
    return mention(t.Several((hex, others)), at, "hex")


same_as("NEW_TERRAIN", "[a|an] TERRAIN:it [hex|hexes|terrain]")


@phrase(
    "ORDER",
    "(turn|change|transform|convert) [the terrain of] AREA (into|to) NEW_TERRAIN [DURATION]",
    "make AREA NEW_TERRAIN [DURATION]",
)
@phrase("STATEMENT", "AREA (become~ | turn~ (into|to)) NEW_TERRAIN [DURATION]")
def set_terrain(area: t.Ref, new_terrain: str, duration: t.Duration = None) -> Effects:
    return (t.SetTerrain(area, new_terrain, duration),)


@phrase("ORDER", "(choose|pick) (HEX:ref | CHOSEN_HEX:ref | WHO:ref | CHOSEN:ref)")
def choose(ref: t.Ref) -> Effects | None:
    return (t.Choose(ref),) if isinstance(named(ref), Pick | t.Chosen) else None


# A straight line asks for its direction when it is first used, so choosing one does nothing yet.
table("SENTENCE", {"(choose|pick) a direction": ()})
_FROM = "[from (this unit|the caster)]"


@phrase(
    "POSITION",
    f"in a [straight] line {_FROM} [[,] (out to|up to|for) NUMBER hexes [long|away]]",
    f"in a [straight] line (of NUMBER hexes|NUMBER hexes long) {_FROM}",
    f"in a NUMBER [-] hex [straight] line {_FROM}",
)
def in_line(number: int | None = None) -> Tests:
    return (t.InLine(number),)


@phrase("POSITION", "in that line")
def in_that_line() -> Tests:
    return (t.InLine(SAME_LINE),)
