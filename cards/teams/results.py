"""How each card has fared in finished games."""

from dataclasses import dataclass
from math import sqrt

from django.db.models import Count, Max, Q

from cards.models import Appearance, Unit

_Z = 1.96
_WON = Q(side__player=1, side__playtest__winner="1") | Q(side__player=2, side__playtest__winner="2")


@dataclass(frozen=True)
class Result:
    """`unit` is None once the card has been deleted."""

    name: str
    unit: Unit | None
    games: int
    wins: int

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games)

    @property
    def likely(self) -> tuple[int, int]:
        """The 95% Wilson interval, in percent. One win in one game is 21 to 100, not certainty."""
        spread = _Z * sqrt(self.wins * (self.games - self.wins) / self.games + _Z**2 / 4)
        middle, scale = self.wins + _Z**2 / 2, 100 / (self.games + _Z**2)
        return round((middle - spread) * scale), round((middle + spread) * scale)


def card_results(unit: Unit | None = None) -> list[Result]:
    """Of one card or of all, most games first. A card plays once for each team that fields it."""
    appearances = Appearance.objects.filter(side__playtest__finished=True)
    if unit:
        appearances = appearances.filter(card_uid=unit.uid)
    tallies = appearances.values_list("card_uid").annotate(
        Max("card_name"),
        games=Count("side", distinct=True),
        wins=Count("side", distinct=True, filter=_WON),
    )
    fielded = Unit.objects.whole().filter(uid__in=appearances.values("card_uid"))
    units = {each.uid: each for each in fielded}
    results = [
        Result(units[uid].name if uid in units else name, units.get(uid), games, wins)
        for uid, name, games, wins in tallies.order_by()
    ]
    return sorted(results, key=lambda result: (-result.games, -result.wins, result.name))
