"""The figures that the designers track, each against its target."""

from collections import Counter
from dataclasses import dataclass
from math import comb, floor

from django.contrib.auth.models import User
from django.db.models import Avg, Count, Q, QuerySet

from cards.language.record import ATTACH_KINDS, ROLES
from cards.models import Playtest, Target, Unit
from cards.models.teams import ASSISTANTS
from cards.search.keywords import TRAITS

#: Each figure's label, and the bounds that it has until the team sets its own.
FIGURES: dict[str, tuple[str, int | None, int | None]] = {
    "games": ("Games completed", 10, None),
    "minutes": ("Average minutes", 30, 60),
    "designers": ("Designers", 1, None),
    "assistants": ("Assistants", 53, None),
    "explorers": ("Explorers", 12, None),
    "attaching": ("Units that attach", 10, 15),
    "teams": ("Possible teams", 1_000_000, None),
}


@dataclass(frozen=True)
class Figure:
    """`value` is None while there is nothing to measure."""

    label: str
    value: int | None
    target: Target

    @property
    def state(self) -> str:
        if self.value is None or not self.target.is_set:
            return ""
        return "missed" if self.target.missed_by(self.value) else "met"

    @property
    def verdict(self) -> str:
        """Whether the figure meets its target, in words, for those who can't tell by its colour."""
        gap = self.target.missed_by(self.value or 0)
        missed = f"{abs(gap):,} {'over' if gap > 0 else 'short'}"
        return {"met": "On target", "missed": missed, "": ""}[self.state]


@dataclass(frozen=True)
class Figures:
    by_key: dict[str, Figure]
    games_unfinished: int
    games_timed: int
    attaching_by_kind: dict[str, int]
    teams_ignoring_order: int


def in_the_game() -> QuerySet[Unit]:
    return Unit.objects.exclude(status="retired").order_by()


def current_targets() -> dict[str, Target]:
    stored = Target.objects.in_bulk()
    return {
        key: stored.get(key) or Target(figure=key, least=least, most=most)
        for key, (_, least, most) in FIGURES.items()
    }


def current_figures() -> Figures:
    roles = Counter(dict(in_the_game().values_list("role").annotate(Count("pk"))))
    attaching = in_the_game().filter(TRAITS["attaching"], role__in=ROLES)
    kinds = Counter(dict(attaching.values_list("attach_kind").annotate(Count("pk"))))
    finished = Q(finished=True)
    games = Playtest.objects.aggregate(
        completed=Count("pk", filter=finished),
        unfinished=Count("pk", filter=~finished),
        timed=Count("minutes", filter=finished),
        average=Avg("minutes", filter=finished),
    )
    assistants, explorers = roles["assistant"], roles["explorer"]
    values = {
        "games": games["completed"],
        "minutes": games["average"] and floor(games["average"] + 0.5),
        "designers": User.objects.filter(is_active=True, is_staff=True).count(),
        "assistants": assistants,
        "explorers": explorers,
        "attaching": kinds.total(),
        "teams": assistants**ASSISTANTS * explorers,
    }
    targets = current_targets()
    return Figures(
        {key: Figure(label, values[key], targets[key]) for key, (label, *_) in FIGURES.items()},
        games["unfinished"],
        games["timed"],
        {kind: kinds[kind] for kind in (*ATTACH_KINDS, "") if kind or kinds[kind]},
        # The number of ways to choose the assistants, with repeats allowed and order ignored.
        comb(assistants + ASSISTANTS - 1, ASSISTANTS) * explorers,
    )
