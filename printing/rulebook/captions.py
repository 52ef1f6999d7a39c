"""The caption under a diagram: which token is which unit, and what became of it."""

from collections.abc import Iterator
from functools import partial

from cards.counting import counted
from cards.diagrams.statuses import status_words, statuses
from cards.diagrams.tokens import marks
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.language.stat_names import StatNames
from printing.colours import MUTED
from printing.fonts import BOLD
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.strips import Strip, indented, kept_with_next, overlaid, spaced
from printing.rulebook.tokens import draw_token

_SIZE, _INDENT = 7.5, 13


def caption(before: State, after: State, stats: StatNames, width: float) -> list[Strip]:
    letters = marks({unit.id: unit.card.name for unit in after.units.values()})
    strips = []
    for unit in {**after.units, **before.units}.values():
        facts = ", ".join([f" (player {unit.player})", *_changes(unit, before, after, stats)])
        first, *rest = indented(
            set_lines(
                [Run(unit.name, BOLD, MUTED), Run(facts, colour=MUTED)], width - _INDENT, _SIZE
            ),
            _INDENT,
        )
        token = partial(
            draw_token, at=(5, -5), radius=5, player=unit.player, letters=letters[unit.id]
        )
        strips += spaced([overlaid(first, Strip(0, token)), *rest], 0.8)
    return [*kept_with_next(strips[:-1]), *strips[-1:]]


def _changes(was: Unit, before: State, after: State, stats: StatNames) -> Iterator[str]:
    now = after.units[was.id]
    if not now.in_play:
        yield "leaves play"
        return
    if was.id not in before.units:
        yield f"enters play at {after.name(now.at)}"
        before = after
    if now.at != was.at:
        yield f"{before.name(was.at)}\xa0→\xa0{after.name(now.at)}"
    if now.host:
        yield f"{'rides on' if now.host == was.host else 'attaches to'} {after.name(now.host)}"
    elif was.host:
        yield f"comes off {before.name(was.host)}"
    for key, label in stats.items():
        old, new = stat(before, was.id, key), stat(after, was.id, key)
        if old != new:
            yield f"{label}\xa0{old}\xa0→\xa0{new}"
    had, has = (
        status_words(statuses(state, was.id) | {"player": state.units[was.id].player})
        for state in (before, after)
    )
    yield from (f"had {words}" for words in had if words not in has)
    yield from has
    for name, turns in now.turns_left().items():
        yield f"{counted(turns, 'turn')} of {name} left"
