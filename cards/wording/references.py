"""Cross-references in wording: `[[attach.carry]]`, or a link to `#attach.carry`."""

import re
from collections.abc import Collection, Iterator

from cards.errors import did_you_mean

REFERENCE = re.compile(r"\[\[([^\[\]\n]{1,100})\]\]")
_ANCHOR_LINK = re.compile(r"\]\(#([^()\s]{1,100})\)")


def referred_to(source: str) -> list[str]:
    """The rule ids that some wording names, under any options."""
    found = REFERENCE.findall(source) + _ANCHOR_LINK.findall(source)
    return list(dict.fromkeys(rule_id.strip() for rule_id in found))


def reference_faults(source: str, known: Collection[str]) -> Iterator[str]:
    for rule_id in referred_to(source):
        if rule_id not in known:
            yield f"There is no rule with the id {rule_id}.{did_you_mean(rule_id, known)}"
