"""What can be seen to differ between a game with a line and the same game without it."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.staging.positions import SOURCE
from cards.staging.rehearsals import Rehearsal, View


class Shown(NamedTuple):
    """One sort of change. Two effects of a line seldom make the same sort."""

    fact: str
    """Such as "life" or "at"."""
    rises: bool = False
    of_source: bool = False


def differences(played: Rehearsal, without: Rehearsal) -> frozenset[Shown]:
    ends = len(played.views), len(without.views)
    if played.refused and (ends[0] >= ends[1] or played.script[-1].verb == "use"):
        return frozenset()
    pairs = zip(played.views, without.views, strict=False)
    shown = {each for ours, theirs in pairs for each in _between(ours, theirs)}
    # A step that is refused only because its unit has fallen shows nothing new.
    if ends[0] != ends[1] and not {each.fact for each in shown} & {"in_play", "at", "attached_to"}:
        shown.add(Shown("verdict"))
    elif played.refused:
        return frozenset()
    return frozenset(shown)


def _between(ours: View, theirs: View) -> Iterator[Shown]:
    for (unit, fact), value in ours.items():
        other, stays = theirs.get((unit, fact)), (unit, "in_play")
        if (unit, fact) not in theirs:
            yield Shown("arrival")
        # All else about a unit changes as it leaves play, and that is no further result.
        elif value != other and (fact == "in_play" or ours.get(stays) == theirs.get(stays)):
            rises = isinstance(value, int) and isinstance(other, int) and value > other
            yield Shown(fact, rises, unit == SOURCE and fact not in ("engaged", "effects"))
