"""The rules' prose, in the team's words for the stats."""

import re

from cards.language.schema import Schema
from cards.language.stat_names import BUILT_IN_STATS

#: It stands for the list of every stat that isn't hidden.
STATS = "{stats}"

# Prose gives a stat its capital. "Move" is a verb at the start of a sentence, and names a phase.
_STAT = re.compile(
    r"\b(?:Life|ATK|DEF|DMG|Armor|Reach)\b"
    r"|(?:(?<=[\w,][ \n])|(?<=\*\*))Move\b(?![* ]+phase)"
)


def with_stat_names(source: str, schema: Schema) -> str:
    if any(field.renames for field in schema.fields):
        names = {BUILT_IN_STATS[key]: schema.stats[key] for key in BUILT_IN_STATS}
        source = _STAT.sub(lambda found: names[found[0]], source)
    *others, last = list(schema.shown_stats.values()) or ["no stats"]
    return source.replace(STATS, f"{', '.join(others)} and {last}" if others else last)
