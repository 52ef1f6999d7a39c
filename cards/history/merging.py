"""Puts together two edits of one card, where they touch different fields or lines."""

from difflib import SequenceMatcher

from cards.language.record import CardRecord

#: Comparing is quadratic, and no real card has this many lines.
MAX_LINES = 500

#: Lines `start` to `end` of the base, and what replaces them.
Hunk = tuple[int, int, tuple[str, ...]]


def merge(base: CardRecord, ours: CardRecord, theirs: CardRecord) -> tuple[CardRecord, list[str]]:
    """`base` with both edits applied, and the keys that both changed. For those, `ours` wins."""
    was, mine, other = base.as_dict(), ours.as_dict(), theirs.as_dict()
    taken, clashes = {}, []
    for key in was:
        if other[key] in (was[key], mine[key]):
            continue
        if mine[key] == was[key]:
            taken[key] = other[key]
        elif key == "text" and (text := _merge_lines(was[key], mine[key], other[key])) is not None:
            taken[key] = text
        else:
            clashes.append(key)
    return ours.updated(taken), clashes


def _merge_lines(base: str, ours: str, theirs: str) -> str | None:
    if max(text.count("\n") for text in (base, ours, theirs)) > MAX_LINES:
        return None
    lines = base.split("\n")
    hunks = sorted({*_hunks(lines, ours), *_hunks(lines, theirs)})
    merged: list[str] = []
    done, last_start = 0, -1
    for start, end, new in hunks:
        if start < done or start == last_start:
            return None
        merged += [*lines[done:start], *new]
        done, last_start = end, start
    return "\n".join(merged + lines[done:])


def _hunks(base: list[str], text: str) -> list[Hunk]:
    lines = text.split("\n")
    hunks: list[Hunk] = []
    matcher = SequenceMatcher(None, base, lines, autojunk=False)
    for tag, start, end, first, last in matcher.get_opcodes():
        if tag == "replace" and end - start == last - first:
            hunks += [(at, at + 1, (line,)) for at, line in enumerate(lines[first:last], start)]
        elif tag != "equal":
            hunks.append((start, end, tuple(lines[first:last])))
    return hunks
