"""What has happened to a ruling's cards, definitions and options since it last agreed."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from cards.catalogue.kinds import KINDS, filled
from cards.folding import fold
from cards.history.diffs import field_diffs, row_diffs
from cards.library import current_schema
from cards.models import Change, RowChange, Ruling
from cards.wording.options import CHOICES, LABELS, word_for

MOST_CHANGES = 5

_DEFINING = ("cards.keyword", "cards.counter", "cards.terrain", "cards.rule")
# A batch is dated when it begins, and the rulings are rerun at its end.
_LONGEST_SAVE = timedelta(minutes=2)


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
    # A change and its undoing cancel out, so neither is the cause.
    standing = changes.filter(batch__undone=False).exclude(
        batch__reverts__in=changes.values("batch")
    )
    latest = standing.select_related("batch")[:MOST_CHANGES]
    schema = current_schema()
    return [(change, field_diffs(change.old, change.new, schema)) for change in latest]


def definition_changes(ruling: Ruling) -> list[tuple[RowChange, Any]]:
    """The edits, since it began to differ, of the definitions that either outcome speaks of."""
    if ruling.changed_at is None:
        return []
    outcomes = (ruling.outcome, ruling.latest_outcome)
    texts = [fold(str(each.get(key))) for each in outcomes for key in ("events", "fault")]
    said = " ".join([*texts, *(fold(unit.text) for unit in ruling.units.all())])
    since = ruling.changed_at - _LONGEST_SAVE
    changes = RowChange.objects.filter(model__in=_DEFINING, batch__created_at__gte=since)
    found = []
    for change in changes.filter(batch__undone=False).select_related("batch"):
        kind = KINDS[change.model]
        old, new = (filled(kind.model(), s or {}).definition for s in (change.before, change.after))
        named = any(each.name and fold(each.word) in said for each in (old, new))
        if named and (old.text, old.verb) != (new.text, new.verb):
            found.append((change, row_diffs(kind, change.before, change.after)))
    return found[:MOST_CHANGES]


def option_changes(ruling: Ruling) -> list[OptionChange]:
    before, after = (each.get("options", {}) for each in (ruling.outcome, ruling.latest_outcome))
    return [
        OptionChange(name, word_for(before[name]), word_for(after[name]))
        for name in LABELS
        if name in before and name in after and before[name] != after[name]
    ]
