"""Carries an edit of wording, made as it reads today, back into wording that follows options."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import accumulate

from cards.wording.placeholders import Piece, filled, pieces

#: With less in common than this it is a new text, and the old one's other branches wouldn't fit.
MIN_ALIKE = 0.5

_WORD = re.compile(r"\s*(?:\w+|[^\w\s])|\s+")

#: A start and an end in the wording as it reads, and the words that take their place.
Edit = tuple[int, int, str]


def reworded(source: str, typed: str, options: Mapping[str, object]) -> str:
    """Wording that reads as `typed` under these options, and follows them where it still can.

    An edit inside one branch of an `{if}` leaves the other. One across its edge removes the `{if}`.
    """
    shown = filled(source, options)
    if shown.strip() == typed.strip():
        return source
    old, new = _WORD.findall(shown), _WORD.findall(typed)
    matcher = SequenceMatcher(None, old, new)
    if shown == source or filled(typed, options) != typed or matcher.ratio() < MIN_ALIKE:
        return typed
    parts = list(pieces(source, options))
    for edit in reversed(list(_edits(matcher, old, new))):
        parts = _edited(parts, *edit)
    merged = "".join(part.source for part in parts)
    return merged if filled(merged, options) == typed else typed


def _edits(matcher: "SequenceMatcher[str]", old: list[str], new: list[str]) -> Iterator[Edit]:
    starts = [0, *accumulate(map(len, old))]
    for action, first, last, first_new, last_new in matcher.get_opcodes():
        if action != "equal":
            before, words = "".join(old[first:last]), "".join(new[first_new:last_new])
            # The space before a word often stands outside the branch that the word is in.
            kept = int(before[:1].isspace() and before[:1] == words[:1])
            yield starts[first] + kept, starts[last], words[kept:]


def _edited(parts: list[Piece], start: int, end: int, words: str) -> list[Piece]:
    parts = _cut(_cut(parts, start), end)
    places = [0, *accumulate(len(part.shown) for part in parts)]
    placed = list(zip(places, parts, strict=False))
    crossed = {part.block for at, part in placed if not part.shown and start < at < end} - {0}
    depths = [0, *(part.depth for part in parts)]
    if start < end:
        spot = next(index for index, (at, part) in enumerate(placed) if part.shown and at == start)
    else:
        # Words that are added at the edge of a branch hold under every option.
        spots = (index for index, at in enumerate(places) if at == start)
        spot = min(spots, key=lambda index: (depths[index], -index))
    kept: list[Piece] = []
    for index, (at, part) in enumerate([*placed, (end, Piece("", ""))]):
        if index == spot and words:
            kept.append(Piece(words, words, 0, depths[index]))
        replaced = start <= at < end if part.shown else part.block in crossed
        if part.source and not replaced:
            kept.append(part)
    return kept


def _cut(parts: list[Piece], place: int) -> list[Piece]:
    """With a boundary at this place. An option's value that is cut becomes plain words."""
    at = 0
    for index, part in enumerate(parts):
        if at < place < at + len(part.shown):
            halves = part.shown[: place - at], part.shown[place - at :]
            cut = [part._replace(source=half, shown=half) for half in halves]
            return [*parts[:index], *cut, *parts[index + 1 :]]
        at += len(part.shown)
    return parts
