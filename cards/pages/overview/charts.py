"""Stats by faction, worked out as positions in percent for the template's SVG."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Avg, Count, Max, Min

from cards.language.record import ATTRIBUTES
from cards.language.stat_names import BUILT_IN_STATS
from cards.models import Faction
from cards.pages.overview.figures import in_the_game

MAX_FACTIONS = 12


@dataclass(frozen=True)
class Spread:
    """One stat of one faction's cards, and the ends of the scale that the whole column shares."""

    label: str
    least: int
    mean: float
    most: int
    scale: tuple[int, int]

    @property
    def places(self) -> dict[str, float]:
        low, high = self.scale
        values = {"zero": 0, "least": self.least, "mean": self.mean, "most": self.most}
        return {key: round(100 * (value - low) / (high - low), 1) for key, value in values.items()}


@dataclass(frozen=True)
class FactionRow:
    """A spread is None where every card leaves that stat blank."""

    faction: Faction | None
    cards: int
    spreads: list[Spread | None]


@dataclass(frozen=True)
class FactionChart:
    rows: list[FactionRow]
    factions_left_out: int
    labels = tuple(BUILT_IN_STATS.values())


def stats_by_faction(role: str) -> FactionChart:
    """One role at a time, since explorers are far tougher than assistants."""
    measures = [measure(ATTRIBUTES[key]) for key in BUILT_IN_STATS for measure in (Min, Avg, Max)]
    by_faction = in_the_game().filter(role=role).values("faction")
    groups = list(by_faction.annotate(*measures, cards=Count("pk")).order_by("-cards", "faction"))
    shown = groups[:MAX_FACTIONS]
    factions = Faction.objects.in_bulk([group["faction"] for group in shown])
    columns = [_column(shown, key) for key in BUILT_IN_STATS]
    rows = [
        FactionRow(factions.get(group["faction"]), group["cards"], list(spreads))
        for group, *spreads in zip(shown, *columns, strict=True)
    ]
    rows.sort(key=lambda row: (row.faction is None, str(row.faction).casefold()))
    return FactionChart(rows, len(groups) - len(shown))


def _column(groups: list[Any], key: str) -> list[Spread | None]:
    field = ATTRIBUTES[key]
    measured = [[group[f"{field}__{name}"] for name in ("min", "avg", "max")] for group in groups]
    ends = [value for least, _, most in measured if least is not None for value in (least, most)]
    scale = (min([0, *ends]), max([1, *ends]))
    return [
        None if least is None else Spread(BUILT_IN_STATS[key], least, mean, most, scale)
        for least, mean, most in measured
    ]
