"""What has happened to a ruling's cards and options since it last came out as saved."""

from dataclasses import dataclass
from typing import Any

from cards.history.diffs import field_diffs
from cards.library import current_schema
from cards.models import Change, Ruling
from cards.wording.options import CHOICES, LABELS, word_for

MOST_CHANGES = 5


@dataclass(frozen=True)
class OptionChange:
    name: str
    before: str
    after: str

    def __str__(self) -> str:
        words = CHOICES.get(self.name, {})
        before, after = (words.get(value, value) for value in (self.before, self.after))
        return f"{LABELS[self.name]}: was “{before}”, now “{after}”"


def card_changes(ruling: Ruling) -> list[tuple[Change, Any]]:
    """The latest first, each with its differences."""
    uids = [uid for uid, _ in ruling.pins.values()]
    changes = Change.objects.filter(uid__in=uids, pk__gt=ruling.last_agreed_change)
    latest = changes.select_related("batch")[:MOST_CHANGES]
    schema = current_schema()
    return [(change, field_diffs(change.old, change.new, schema)) for change in latest]


def option_changes(ruling: Ruling) -> list[OptionChange]:
    before, after = (each.get("options", {}) for each in (ruling.outcome, ruling.latest_outcome))
    return [
        OptionChange(name, word_for(before[name]), word_for(after[name]))
        for name in LABELS
        if name in before and name in after and before[name] != after[name]
    ]
