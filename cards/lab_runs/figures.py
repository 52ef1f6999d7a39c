"""The figure that a card's page shows, and whether it still speaks of that card."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cards.edition import Edition
from cards.lab_runs.plans import Plan
from cards.library import current_edition
from cards.models import LabFigure, LabRun, Unit
from cards.teams.as_played import Comparer, Snapshots

_RUNS_CONSIDERED = 20


class Figure(NamedTuple):
    run: LabRun
    finding: dict[str, Any]
    #: What has changed in play since. With any, the figure is stale.
    changes: list[str]


def figures_of(run: LabRun, results: Mapping[str, Any]) -> list[LabFigure]:
    """A trial is of cards that don't exist, and two fixed teams can't tell their cards apart."""
    plan = Plan(**run.plan)
    if plan.is_trial or plan.teams:
        return []
    cards = {card.record.name: card for card in run.edition.cards.listed()}
    snapshots = Snapshots(run.edition)
    beside = {"rules": _rules(run.edition)}
    return [
        LabFigure(run=run, card_uid=uid, finding=each, played={**snapshots.of(record), **beside})
        for each in results["cards"]
        for record, uid, *_ in [cards[each["name"]]]
        if uid and each["games"]
    ]


def figure_for(unit: Unit) -> Figure | None:
    """The latest. One of today's card goes before a stale one, and a whole run before a part."""
    stored = LabFigure.objects.filter(card_uid=unit.uid).select_related("run")
    latest = list(stored.defer("run__results").order_by("-run_id")[:_RUNS_CONSIDERED])
    if not latest:
        return None
    edition, comparer = current_edition(), Comparer()
    now, rules = Snapshots(edition).of(unit.record), _rules(edition)

    def changes(then: Any) -> list[str]:
        is_alike = comparer.key(then) == comparer.key(now)
        found = [] if is_alike else comparer.differences(then, now)
        return found + ["An option or a house rule has changed"] * (then["rules"] != rules)

    figures = (Figure(each.run, each.finding, changes(each.played)) for each in latest)
    return min(figures, key=lambda f: (bool(f.changes), f.run.ending != LabRun.Ending.FINISHED))


def _rules(edition: Edition) -> dict[str, Any]:
    house_rules = sorted(each.text for each in edition.definitions.of("house rule"))
    return {"options": edition.options.as_dict(), "house_rules": house_rules}
