"""Saving rulings, running them again, and accepting an outcome that has changed."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from cards.edition import Edition
from cards.engine.options import Options
from cards.errors import BadInput
from cards.language.stat_names import StatNames
from cards.library import current_edition
from cards.models import Change, Citation, Ruling
from cards.rulings.account_names import with_present_names
from cards.rulings.outcomes import Difference, Outcome, all_differences, differences
from cards.rulings.pins import CurrentNames, Document, Pinned
from cards.rulings.replay import outcome_of

_RERUN_FIELDS = ("scenario", "pins", "outcome", "new_outcome", "changed_at")
# The parts of an outcome that no page shows as its account. They follow the game while it agrees.
_BESIDE_THE_ACCOUNT = ("version", "options", "happenings", "stack_items")


@dataclass(frozen=True)
class Rerun:
    """A ruling, and how it comes out now."""

    ruling: Ruling
    outcome: Outcome
    pinned: Pinned
    card_ids: tuple[int, ...]
    saved: Outcome
    """The ruling's own outcome, under today's names."""
    stats: StatNames

    @property
    def differences(self) -> list[Difference]:
        return differences(self.saved, self.outcome, self.stats)

    def differences_from(self, earlier: Outcome) -> list[Difference]:
        return all_differences(earlier, self.outcome, self.stats)

    @property
    def is_told_otherwise(self) -> bool:
        """Whether it agrees with the saved account, but with other numbers or words."""
        return not self.differences and self.saved["events"] != self.outcome["events"]


def fingerprint(shown: object) -> str:
    """Stands for what a page showed, so that a button can act on that and on nothing else."""
    return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:16]


def rerun(rulings: Iterable[Ruling], edition: Edition | None = None) -> list[Rerun]:
    """Play the rulings on an edition, by default the current one. Stores nothing."""
    rulings = list(rulings)
    if not rulings:
        return []
    names = CurrentNames(Pinned(ruling.scenario, ruling.pins) for ruling in rulings)
    edition = edition or current_edition()
    reruns = []
    for ruling in rulings:
        pinned = names.updated(ruling.scenario, ruling.pins)
        ids = tuple(names.by_uid[uid].pk for uid, _ in pinned.pins.values() if uid in names.by_uid)
        outcome, kept = outcome_of(pinned.scenario, edition), Pinned(ruling.scenario, ruling.pins)
        saved = with_present_names(ruling.outcome or {}, kept, outcome, names)
        reruns.append(Rerun(ruling, outcome, pinned, ids, saved, edition.stats))
    return reruns


def preview(options: Options) -> list[Rerun]:
    """The rulings that these options would change, beyond how they come out today."""
    return [
        each
        for each in rerun(Ruling.objects.all(), current_edition().with_options(options))
        if each.differences and each.differences_from(each.ruling.latest_outcome)
    ]


@transaction.atomic
def recheck(rulings: Iterable[Ruling] | None = None) -> list[Rerun]:
    """Rerun the rulings, by default all, mark those that differ, and return them."""
    reruns = rerun(Ruling.objects.all() if rulings is None else rulings)
    last_change = _last_change() if reruns else 0
    agreeing = [each.ruling.pk for each in reruns if not each.differences]
    _link_cards_and_rules([each for each in reruns if _store_findings(each)])
    Ruling.objects.filter(pk__in=agreeing).update(last_agreed_change=last_change)
    return [each for each in reruns if each.ruling.has_changed]


def accept_outcomes(rulings: Iterable[Ruling]) -> None:
    """Save the rulings, new or changed, with the outcome that they have now."""
    keep(rerun(rulings))


@transaction.atomic
def keep(reruns: list[Rerun]) -> None:
    last_change = _last_change()
    for each in reruns:
        ruling = each.ruling
        if each.outcome["verdict"] == "broken":
            raise BadInput(f"“{ruling.question}” can't be played. {each.outcome['fault']}")
        ruling.scenario, ruling.pins = each.pinned
        ruling.outcome, ruling.last_agreed_change = each.outcome, last_change
        ruling.new_outcome = ruling.changed_at = None
        ruling.save()
    _link_cards_and_rules(reruns)


@transaction.atomic
def replace_steps(ruling: Ruling, scenario: Document) -> bool:
    """Give a ruling other rolls, and return whether it then comes out as it was saved.

    If so, it takes the account with the new rolls. If not, it stays among the changed rulings.
    """
    ruling.scenario = scenario
    ruling.save(update_fields=["scenario"])
    [now] = rerun([ruling])
    if now.differences:
        recheck([ruling])
    else:
        keep([now])
    return not now.differences


def _store_findings(now: Rerun) -> bool:
    """Store what the rerun found, and return whether anything changed."""
    ruling = now.ruling
    before = [getattr(ruling, field) for field in _RERUN_FIELDS]
    if now.differences:
        if ruling.new_outcome is None or now.differences_from(ruling.new_outcome):
            ruling.changed_at = timezone.now()
        ruling.outcome, ruling.new_outcome = now.saved, now.outcome
    else:
        # The saved account stays, even if today's has other numbers, until somebody replaces it.
        ruling.outcome = now.saved | {key: now.outcome[key] for key in _BESIDE_THE_ACCOUNT}
        ruling.new_outcome = ruling.changed_at = None
    ruling.scenario, ruling.pins = now.pinned
    if before == [getattr(ruling, field) for field in _RERUN_FIELDS]:
        return False
    ruling.save(update_fields=_RERUN_FIELDS)
    return True


def _link_cards_and_rules(reruns: list[Rerun]) -> None:
    """Record which cards and rules each ruling involves, so that their pages can list it."""
    rulings, link = [each.ruling for each in reruns], Ruling.units.through
    link.objects.filter(ruling__in=rulings).delete()
    link.objects.bulk_create(
        link(ruling=each.ruling, unit_id=pk) for each in reruns for pk in each.card_ids
    )
    Citation.objects.filter(ruling__in=rulings).delete()
    Citation.objects.bulk_create(
        Citation(ruling=ruling, rule_id=rule) for ruling in rulings for rule in ruling.rule_ids
    )


def _last_change() -> int:
    return int(Change.objects.aggregate(last=Max("pk"))["last"] or 0)
