"""How far off a unit or hex is: "2 to 3 hexes away", "in a radius of 2"."""

from cards.language import nodes as n
from cards.language.drafts import UNSAID
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import Tests
from cards.language.phrases.qualifiers import Anchor, within
from cards.language.phrases.registry import phrase, same_as


@phrase("POSITION", "up to NUMBER (hex|hexes) [away] from ANCHOR")
def up_to_from(number: int, anchor: Anchor) -> Tests:
    return within(number, anchor)


@phrase("POSITION", "up to NUMBER (hex|hexes) away")
def up_to_away(number: int) -> Tests:
    return within(number)


same_as("DISTANCE", "BOUNDS:it (hex|hexes)")
_AWAY = "(away | [away] from ASIDE)"


@phrase("DISTANCE", "(farther|further) than NUMBER (hex|hexes)")
def farther_than(number: int) -> Bounds:
    return number + 1, None


@phrase("DISTANCE", "(closer|nearer) than NUMBER hexes")
def closer_than(number: int) -> Bounds | None:
    return (0, number - 1) if number else None


@phrase("POSITION", "at (exactly (range|distance) | a distance of [exactly]) NUMBER [from ASIDE]")
def at_just(number: int, aside: n.Ref = UNSAID) -> Tests | None:
    return so_far_away((number, number), aside)


@phrase("DISTANCE", "between NUMBER:least and NUMBER:most hexes")
@phrase("DISTANCE", "NUMBER:least [(-|to|or) NUMBER:most] (hex|hexes)")
def so_many_hexes(least: int, most: int | None = None) -> Bounds | None:
    return (least, least if most is None else most) if most is None or most > least else None


@phrase("POSITION", f"DISTANCE {_AWAY}")
def so_far_away(distance: Bounds, aside: n.Ref = UNSAID) -> Tests | None:
    least, most = distance
    if most is None:
        return (n.Not(n.Near(aside, 0, least - 1)),) if least else None
    return (n.Near(aside, least or 0, most),)


@phrase(
    "POSITION",
    f"NUMBER (hex|hexes) {_AWAY} or (closer|less|nearer)",
    f"NUMBER (hex|hexes) or less {_AWAY}",
)
@phrase(
    "POSITION",
    "(in|within) a (NUMBER [-] hex radius | radius of NUMBER [hexes]) [(of|around) ASIDE]",
)
def in_a_radius(number: int, aside: n.Ref = UNSAID) -> Tests | None:
    return so_far_away((0, number), aside)


@phrase("POSITION", f"NUMBER (hex|hexes) ({_AWAY} or (more|further|farther) | or more {_AWAY})")
def so_far_or_more(number: int, aside: n.Ref = UNSAID) -> Tests | None:
    return so_far_away((number, None), aside)
