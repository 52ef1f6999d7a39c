"""Hexes and distances: "target unoccupied dirt hex", "the distance between"."""

from cards.language import nodes as n
from cards.language.drafts import Pick, Pronoun, Unsaid, marked, mention, named
from cards.language.flaws import Flaw
from cards.language.mechanics.amounts import measured
from cards.language.mechanics.choices import MAX_CHOSEN, ChosenSeveral, choose
from cards.language.mechanics.lines import Between
from cards.language.mechanics.units import MAX_TARGETS
from cards.language.parsing.tokens import Span
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import OR, list_of, phrase, same_as, table


@phrase("COUNTED", "(hex|hexes) between WHO:start and WHO:end")
def hexes_between(start: n.Ref, end: n.Ref, at: Span) -> Flaw:
    message = (
        "The hexes between two units may be counted in two ways. Write “the distance between”."
    )
    return Flaw("unread", "unclear", message, at)


@phrase("BASE", "the distance [in hexes] (between ASIDE:start and | from ASIDE:start to) ASIDE:end")
@phrase("BASE", "WHOSE:start distance (from|to) ASIDE:end")
def distance(start: n.Ref, end: n.Ref) -> n.Amount:
    return n.Distance(measured(start), measured(end))


list_of("TERRAINS", "ONE_TERRAIN", OR)
list_of("HEX_ADJECTIVES", "HEX_ADJECTIVE", "[,]")
list_of("HEX_POSITIONS", "HEX_POSITION", "")
same_as("HEX_POSITION", "[that (is|are)] POSITION:it", "HOLDING:it")
same_as("HEX_ADJECTIVE", "CLOSE:it")
table(
    "HEX_ADJECTIVE",
    {
        "unoccupied | empty | vacant": (n.Not(n.Status("occupied")),),
        "occupied": (n.Status("occupied"),),
    },
)


@phrase("ONE_TERRAIN", "TERRAIN")
def one_terrain(terrain: str) -> tuple[str, ...]:
    return (terrain,)


@phrase("HEX_ADJECTIVE", "non [-] TERRAIN")
def not_terrain(terrain: str) -> Tests:
    return (n.Not(n.OnTerrain((terrain,))),)


@phrase("HEX_KIND", "[HEX_ADJECTIVES:before] [TERRAINS] hex [HEX_POSITIONS:after]")
@phrase("HEXES_KIND", "[HEX_ADJECTIVES:before] [TERRAINS] hexes [HEX_POSITIONS:after]")
def hex_kind(
    before: Tests = (), terrains: tuple[str, ...] = (), after: Tests = ()
) -> n.Kind | None:
    if n.find(after, Between):  # Counting those is refused above.
        return None
    return n.Kind(before + ((n.OnTerrain(terrains),) if terrains else ()) + after, "hex")


same_as("A_HEX", "(a|an|any [one]) HEX_KIND:it")


@phrase("HEX", "[a] target HEX_KIND:kind")
@phrase("HEXES", "[UP_TO] NUMBER target HEXES_KIND:kind")
def target_hex(kind: n.Kind, at: Span, number: int = 1, up_to: bool = False) -> n.Ref | None:
    # Only a bare "local" or "adjacent" replaces the range of a target hex.
    if kind.placed and not any(_is_bare(test) for test in kind.tests):
        kind = n.Kind((*kind.tests, n.InRange()), "hex")
    return mention(Pick(kind, number, up_to), at, "hex") if 1 <= number <= MAX_TARGETS else None


def _is_bare(test: n.Test) -> bool:
    return isinstance(test, n.Near) and isinstance(test.anchor, Unsaid) and test.most < 2


@phrase(
    "HEX",
    "WHOSE:who [current|own] hex",
    "the hex [that] WHO (is in|is on|occupies|is standing (in|on)|stands (in|on))",
    "the hex (under|beneath|of|containing|occupied by) WHO",
    "the hex where WHO (is|stands)",
)
def hex_of(who: n.Ref, at: Span) -> n.Ref:
    return mention(n.HexOf(marked(who, standing="aside")), at, "hex")


@phrase("HEX", "(this|your) hex")
def own_hex(at: Span) -> n.Ref:
    return mention(n.HexOf(n.This()), at, "hex")


@phrase("ASIDE", "where WHO (is|stands|is standing) [now]")
def where_it_is(who: n.Ref, at: Span) -> n.Ref:
    return marked(who, standing="aside")


@phrase("COUNTED", "(hex|hexes) [that] WHO:start is [away] from ASIDE:end")
@phrase("COUNTED", "hex of distance between WHO:start and WHO:end")
def hexes_away(start: n.Ref, end: n.Ref) -> n.Amount:
    return distance(start, end)


@phrase("HEX", "that [same] hex | the hex")
@phrase("THERE", "there")
def that_hex(at: Span) -> n.Ref:
    return mention(Pronoun("that"), at, "hex")


@phrase("HEX", "the [ORDINAL] (target|chosen) hex")
def the_target_hex(at: Span, ordinal: int = 0) -> n.Ref:
    return mention(Pronoun("the target", place=ordinal), at, "hex")


@phrase("HEXES", "it")
def hex_it(at: Span) -> n.Ref:
    return mention(Pronoun("it"), at, "hex")


@phrase("HEXES", "those hexes")
def those_hexes(at: Span) -> n.Ref:
    return mention(Pronoun("they"), at, "hex")


same_as("HEXES", "HEX:it")
same_as("AREA", "HEXES:it", "CHOSEN_HEX:it", "EACH_HEX:it")


@phrase("CHOSEN_HEX", "A_HEX:kind [of your choice]", "one HEX_KIND:kind [of your choice]")
@phrase("CHOSEN_HEX", "A_HEX:kind [that] you (choose|pick)")
def chosen_hex(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Chosen(kind), at, "hex")


@phrase("EACH_HEX", "(each|every) HEX_KIND:kind", "[all [the]] HEXES_KIND:kind")
def each_hex(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Each(kind), at, "hex")


@phrase(
    "EACH_HEX",
    "(each|every|all [the]) TERRAIN:first and TERRAIN:second (hex|hexes) [HEX_POSITIONS:after]",
)
def of_both_terrains(first: str, second: str, at: Span, after: Tests = ()) -> n.Ref | None:
    """No hex has two terrains, so this is each hex that has either."""
    kind = hex_kind((), (first, second), after)
    return each_hex(kind, at) if kind else None


@phrase("AREA", "HEX and (all|each|every|the) (adjacent (hex|hexes)|(hex|hexes) around it)")
@phrase("AREA", "HEX and the (hexes (adjacent to|next to|surrounding) it | surrounding hexes)")
def hex_and_ring(hex: n.Ref, at: Span) -> n.Ref:
    return each_hex(n.Kind((n.Near(hex, 0, 1),), "hex"), at)


@phrase("AREA", "HEX and EACH_HEX:others")
def hex_and_others(hex: n.Ref, others: n.Ref, at: Span) -> n.Ref | None:
    if n.find(named(others), Unsaid):
        return None
    return mention(n.Several((hex, others)), at, "hex")


@phrase(
    "HOLDING", "(not occupied by | that (doesn't|does not) contain | without) A_UNIT:kind [in it]"
)
def free_of(kind: n.Kind) -> Tests | None:
    return holding((kind, (0, 0)))


@phrase("CHOSEN_HEX", "a random HEX_KIND:kind", "(a|an) HEX_KIND:kind [chosen] at random")
def random_hex(kind: n.Kind, at: Span) -> n.Ref:
    return mention(n.Chosen(kind, at_random=True), at, "hex")


@phrase("CHOSEN_HEX", "A_HEX:kind of your choice HEX_POSITIONS:positions")
def chosen_there(kind: n.Kind, positions: Tests, at: Span) -> n.Ref:
    return chosen_hex(n.Kind(kind.tests + positions, "hex"), at)


@phrase("HEX", "ANOTHER target HEX_KIND:kind")
def another_target_hex(another: Tests, kind: n.Kind, at: Span) -> n.Ref | None:
    return target_hex(n.Kind(another + kind.tests, "hex"), at)


@phrase("CHOSEN_HEX", "(ANOTHER | (any|some) OTHERS:another) HEX_KIND:kind [of your choice]")
def another_hex(another: Tests, kind: n.Kind, at: Span) -> n.Ref:
    return chosen_hex(n.Kind(another + kind.tests, "hex"), at)


@phrase(
    "HOLDING",
    "(with|that (has|have)) SOME [in (it|them)]",
    "(containing|that contain~|occupied by) SOME",
)
def holding(some: tuple[n.Kind, Bounds]) -> Tests | None:
    kind, bounds = some
    kind = n.Kind(tuple(test for test in kind.tests if test != n.InPlay()), kind.noun)
    if kind.placed or kind.noun == "hex" or bounds not in ((0, 0), (1, None)):
        return None
    there = n.Near(anywhere(kind), 0, 0)
    return (n.Not(there),) if bounds == (0, 0) else (there, n.InRange())


@phrase("SITUATION", "[standing] (in|on) (a hex|hexes) HOLDING")
def in_a_hex_holding(holding: Tests) -> Tests:
    return holding


@phrase("SOME", "(A_HEX:kind | BOUNDS (HEX_KIND:kind|HEXES_KIND:kind))")
def some_hexes(kind: n.Kind, bounds: Bounds = (1, None)) -> tuple[n.Kind, Bounds]:
    return kind, bounds


@phrase("CHOSEN_HEXES", "[UP_TO] NUMBER [different] HEXES_KIND:kind [of your choice]")
def chosen_hexes(number: int, kind: n.Kind, at: Span, up_to: bool = False) -> n.Ref | None:
    several = ChosenSeveral(kind, number=number, up_to=up_to)
    return mention(several, at, "hex") if 1 < number <= MAX_CHOSEN else None


phrase("ORDER", "(choose|pick|select) CHOSEN_HEXES:ref")(choose)
