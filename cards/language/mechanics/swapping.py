"""Two units that trade places. The node is in `movement`."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Pronoun, apart_from, marked, named
from cards.language.mechanics.movement import Swap
from cards.language.phrases.registry import phrase, same_as

_PLACES = "(places|positions|hexes|locations|spots|position|place)"
_SWAP = "(swap|switch|exchange|trade)"
_AND_SWAP = f"(and | . | , then) ({_SWAP} (them | their {_PLACES}) | they {_SWAP} {_PLACES})"

same_as("SWAPPED", "WHO:it", "CHOSEN:it")


@phrase(
    "ORDER",
    f"(swap|switch|exchange) [the {_PLACES} of] SWAPPED:first (and|with) SWAPPED:second",
    f"{_SWAP} WHOSE:first (position|place|hex) (with|and|for) (SWAPPED:second ['s [position|hex]]"
    " | that of SWAPPED:second)",
)
@phrase(
    "PREDICATE", f"(swap~|switch|switches|trade~|exchange~|change~) {_PLACES} with SWAPPED:second"
)
@phrase("PREDICATE", "(swap~|switches|is swapped) with SWAPPED:second")
@phrase("STATEMENT", f"SWAPPED:first and SWAPPED:second ({_SWAP}|change) [their] {_PLACES}")
def swap(second: n.Ref, first: n.Ref = SUBJECT) -> Effects:
    return (Swap(marked(first, single=True), apart_from(first, marked(second, single=True))),)


@phrase("ORDER", f"(swap|switch|exchange) ([the {_PLACES} of] WHO:pair | WHOSE:pair {_PLACES})")
@phrase("STATEMENT", f"WHO:pair ({_SWAP}|change) [their] {_PLACES} [with each other]")
def swap_pair(pair: n.Ref) -> Effects | None:
    """For "two target units". Both fields hold the pair until the targets are numbered."""
    picked = named(pair)
    is_pair = getattr(picked, "count", 0) == 2 and not isinstance(picked, Pronoun)
    return (Swap(pair, pair),) if is_pair else None


@phrase(
    "STATEMENT",
    f"(choose|pick) WHO:pair {_AND_SWAP}",
)
def choose_and_swap(pair: n.Ref) -> Effects | None:
    return swap_pair(pair)


@phrase(
    "ORDER",
    f"(swap|switch|exchange) [the {_PLACES} of] [any] NUMBER MANY [of your choice]",
    f"(choose|pick) NUMBER MANY {_AND_SWAP}",
)
def swap_any_two(number: int, many: n.Kind) -> Effects | None:
    first = n.Chosen(many)
    second = n.Chosen(n.Kind((*many.tests, n.Not(n.Among(n.Again(first))))))
    return (Swap(first, second),) if number == 2 else None
