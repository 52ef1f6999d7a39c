"""Hexes that a unit can't move into: "can't enter water hexes"."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    Traits,
    marked,
)
from cards.language.mechanics.granting import give
from cards.language.mechanics.movement import Barred
from cards.language.phrases.registry import phrase


@phrase("GROUND", "HEX:ref")
def one_hex(ref: n.Ref) -> tuple[n.Test, ...]:
    return (n.Near(marked(ref, standing="aside"), 0, 0),)


@phrase("GROUND", "HEXES_KIND:kind", "A_HEX:kind")
def some_hexes(kind: n.Kind) -> tuple[n.Test, ...] | None:
    return None if UNSAID in n.walk(kind) else kind.tests


@phrase("GROUND", "TERRAINS [terrain]")
def some_terrain(terrains: tuple[str, ...]) -> tuple[n.Test, ...]:
    return (n.OnTerrain(terrains),)


_ENTER = "(enter | move (into|onto|on)) [or [move|pass] through | or cross]"


@phrase("PREDICATE", "treats GROUND as impassable [DURATION]")
def impassable(ground: tuple[n.Test, ...], duration: n.Duration = None) -> Effects:
    return give(enter(ground), SUBJECT, duration)


@phrase("ACTION", f"{_ENTER} GROUND")
def enter(ground: tuple[n.Test, ...]) -> Traits:
    return (Barred(ground),)


@phrase(
    "PREDICATE",
    f"(can|may) (only ({_ENTER} | move through) | move only (into|onto|on|through))"
    " GROUND [DURATION]",
)
def enter_only(ground: tuple[n.Test, ...], duration: n.Duration = None) -> Effects | None:
    return give((Barred((n.Not(ground[0]),)),), SUBJECT, duration) if len(ground) == 1 else None
