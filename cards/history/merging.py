"""Puts together two edits of one thing, where they touch different fields or lines."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from cards.language.record import CardRecord

#: Comparing is quadratic, and no real text has this many lines.
MAX_LINES = 500
#: Past this many pairs of lines, a rewritten passage is compared line for line.
MAX_PAIRS = 400
#: The share of its words that a line must keep to count as the same line, reworded.
ALIKE = 0.4


def merge(base: CardRecord, ours: CardRecord, theirs: CardRecord) -> tuple[CardRecord, list[str]]:
    """`base` with both edits applied, and the keys where they clash. There, `ours` wins."""
    # A record has no key for one of the team's fields that is blank.
    mine = dict.fromkeys(key for key, _ in (*base.extra, *theirs.extra)) | ours.as_dict()
    merged, clashes = merge_values(base.as_dict(), mine, theirs.as_dict(), by_line=["text"])
    return ours.updated({key: new for key, new in merged.items() if new != mine[key]}), clashes


def merge_values(
    base: Mapping[str, Any],
    ours: Mapping[str, Any],
    theirs: Mapping[str, Any],
    by_line: Collection[str] = (),
) -> tuple[dict[str, Any], list[str]]:
    """The same for each key of `ours`. The keys in `by_line` hold texts of several lines."""
    merged, clashes = dict(ours), []
    for key, mine in ours.items():
        was, other = base.get(key), theirs.get(key)
        if other in (was, mine):
            continue
        clashed = mine != was
        if not clashed:
            merged[key] = other
        elif key in by_line:
            merged[key], clashed = merge_lines(was or "", mine or "", other or "")
        if clashed:
            clashes.append(key)
    return merged, clashes


def merge_lines(base: str, ours: str, theirs: str) -> tuple[str, bool]:
    """The text with both edits, and whether both changed one line. That line is then `ours`."""
    if max(text.count("\n") for text in (base, ours, theirs)) > MAX_LINES:
        return ours, True
    lines = _lines(base)
    mine, other = _edit_of(lines, _lines(ours)), _edit_of(lines, _lines(theirs))
    merged, clashed = _both_added(other.added[0], mine.added[0]), False
    for at, was in enumerate(lines):
        changes = [now for now in (mine.became[at], other.became[at]) if now != was]
        clashed |= len(set(changes)) > 1
        now = changes[0] if changes else was
        # One person emptied a section and took its heading away, and the other added to it.
        if now is None and (mine.adds_under(at) or other.adds_under(at)):
            now = was
        merged += [] if now is None else [now]
        merged += _both_added(other.added[at + 1], mine.added[at + 1])
    return "\n".join(merged), clashed


@dataclass
class _LineEdit:
    became: list[str | None]
    """What each line of the base reads now. None if it was deleted."""
    added: list[list[str]]
    """The new lines before each line of the base, and after the last."""

    def adds_under(self, at: int) -> bool:
        """Whether line `at` is a heading that this edit keeps, and adds a line under."""
        if not _is_heading(self.became[at]):
            return False
        for after in range(at + 1, len(self.added)):
            if self.added[after]:
                return not _is_heading(self.added[after][0])
            if after < len(self.became) and _is_heading(self.became[after]):
                break
        return False


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _is_heading(line: str | None) -> bool:
    return line is not None and line.rstrip().endswith(":")


def _edit_of(base: list[str], lines: list[str]) -> _LineEdit:
    edit = _LineEdit([None] * len(base), [[] for _ in range(len(base) + 1)])
    origins: dict[int, int] = {}
    matcher = SequenceMatcher(None, base, lines, autojunk=False)
    for tag, start, end, first, last in matcher.get_opcodes():
        old, new = range(start, end), range(first, last)
        same = tag == "equal"
        origins.update(zip(new, old, strict=True) if same else _reworded(base, old, lines, new))
    gap = 0
    for at, line in enumerate(lines):
        if at in origins:
            edit.became[origins[at]], gap = line, origins[at] + 1
        else:
            edit.added[gap].append(line)
    return edit


def _reworded(
    base: list[str], old: range, lines: list[str], new: range
) -> Iterator[tuple[int, int]]:
    """Within a changed passage: the place of each line, and of the line that it rewords."""

    def likeness(pair: tuple[int, int]) -> float:
        return SequenceMatcher(None, base[pair[0]].split(), lines[pair[1]].split()).quick_ratio()

    if 0 < len(old) * len(new) <= MAX_PAIRS:
        was, now = best = max(product(old, new), key=likeness)
        if likeness(best) >= ALIKE:
            yield from _reworded(base, range(old.start, was), lines, range(new.start, now))
            yield now, was
            yield from _reworded(base, range(was + 1, old.stop), lines, range(now + 1, new.stop))
            return
    yield from zip(new, old, strict=False)


def _both_added(first: list[str], second: list[str]) -> list[str]:
    """Lines added at one place. Each stays under its own heading, and none is said twice."""
    if not first or not second or first == second:
        return [*(first or second)]
    sections: dict[str, list[str]] = {"": []}
    for lines in (first, second):
        earlier = {heading: set(section) for heading, section in sections.items()}
        heading = ""
        for line in lines:
            if _is_heading(line):
                heading = line
                sections.setdefault(heading, [line])
            elif not line.strip() or line not in earlier.get(heading, ()):
                sections[heading].append(line)
    return [line for section in sections.values() for line in section]
