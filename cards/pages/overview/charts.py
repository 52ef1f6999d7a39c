"""Stats by faction, worked out as positions in percent for the template's SVG."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Avg, Count, Max, Min

from cards.language.schema import Field
from cards.library import current_schema
from cards.models import Faction
from cards.pages.overview.figures import in_the_game
from cards.search.columns import column_of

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
    labels: list[str]


def stats_by_faction(role: str) -> FactionChart:
    """One role at a time, since explorers are far tougher than assistants."""
    stats = [field for field in current_schema().fields_of(role) if field.type == "stat"]
    measures = {
        f"{measure.name}_{place}": measure(column_of(stat))
        for place, stat in enumerate(stats)
        for measure in (Min, Avg, Max)
    }
    by_faction = in_the_game().filter(role=role).values("faction")
    groups = list(by_faction.annotate(**measures, cards=Count("pk")).order_by("-cards", "faction"))
    shown = groups[:MAX_FACTIONS]
    factions = Faction.objects.in_bulk([group["faction"] for group in shown])
    columns = [_column(shown, place, stat) for place, stat in enumerate(stats)]
    rows = [
        FactionRow(factions.get(group["faction"]), group["cards"], list(spreads))
        for group, *spreads in zip(shown, *columns, strict=True)
    ]
    rows.sort(key=lambda row: (row.faction is None, str(row.faction).casefold()))
    return FactionChart(rows, len(groups) - len(shown), [stat.name for stat in stats])


def _column(groups: list[Any], place: int, stat: Field) -> list[Spread | None]:
    measured = [[group[f"{name}_{place}"] for name in ("Min", "Avg", "Max")] for group in groups]
    ends = [value for least, _, most in measured if least is not None for value in (least, most)]
    scale = (min([0, *ends]), max([1, *ends]))
    return [
        None if least is None else Spread(stat.name, int(least), mean, int(most), scale)
        for least, mean, most in measured
    ]
