"""What came of trying to understand one line of a card."""

import re
from dataclasses import dataclass, field

from cards.language.entries import Entry, KeywordUse
from cards.language.problems import Problem
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.tree import Attach, Program, This, find

_OPENS_LIKE_A_TRIGGER = re.compile(
    r"\W*(?:when(?:ever)?|at|after|before|(?:each|every|any|the first) time|(?:each|every) turn"
    r"|once (?:per|each|a) turn, when(?:ever)?|if\b[^,.]*\bwould)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Reading:
    entry: Entry
    program: Program | None
    """None if the line is unread, or has an error that leaves its meaning in doubt."""
    problems: tuple[Problem, ...] = ()
    stats: StatNames = field(default=BUILT_IN_STATS, repr=False)
    """The stats of the vocabulary that it was read with, for wording it."""
    keyword: KeywordUse | None = None
    """Set if this is one keyword of a line of keywords. The entry's effect is then its reminder."""

    @property
    def might_act_by_itself(self) -> bool:
        """An ability that isn't understood and might be passive or triggered."""
        entry = self.entry
        if self.program is not None or (entry.is_spell and not entry.heading_missing):
            return False
        return is_bare(entry) or bool(_OPENS_LIKE_A_TRIGGER.match(entry.effect))

    @property
    def attaches(self) -> bool:
        """Whether its effect attaches its own unit."""
        if "attach" not in self.entry.effect.casefold():
            return False
        attachings = find(self.program, Attach, into_quotes=False)
        return any(attach.rider == This() for attach in attachings)


def is_bare(entry: Entry) -> bool:
    """An ability with no Range, uses or Instant: the only sort that can be passive."""
    return not entry.is_spell and entry.range is None and entry.uses is None and not entry.instant
