"""Turns an ability with a Range, such as "Allies get +1 Move", into the passive that it seems."""

import re
from dataclasses import replace

from cards.counting import counted
from cards.language.entries import Entry
from cards.language.problems import MAX_QUOTED, Fix, quoted_words
from cards.language.understanding import understand
from cards.language.vocabulary import Vocabulary

_END_OF_SUBJECT = re.compile(
    r"(?: (?:in|within) range)?(?= (?:gets?|gains?|has|have|can['’]?t|cannot|takes?|deals?|may) )",
    re.IGNORECASE,
)


def as_passive(entry: Entry, vocabulary: Vocabulary) -> Fix | None:
    """The Range goes from the head of the line into its words."""
    if entry.is_spell or entry.uses or entry.instant or entry.range is None:
        return None
    hexes = counted(entry.range, "hex", "hexes")
    place = f" within {hexes}" if entry.range else " in this unit's hex"
    effect = _END_OF_SUBJECT.sub(place, entry.effect, count=1)
    program = understand(replace(entry, range=None, effect=effect), vocabulary).program
    line, column, length = entry.locate(0, len(entry.effect))
    on_one_line = line == entry.line and length == len(entry.effect)
    if not (program and program.timing == "passive" and on_one_line):
        return None
    start = entry.column + len(entry.name)
    label = f"Drop the Range, and write {quoted_words(effect, MAX_QUOTED)}"
    return Fix(label, line, start, column + length - start, f": {effect}")
