"""Where an estimate and its interval are drawn, in percent of a chart's width."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = Mapping[str, Any]
_REACHES = (10, 20, 30, 40, 50, 60, 80, 100)


class Mark(NamedTuple):
    label: str
    interval: str
    #: "above" or "below" if the whole interval is on that side of the middle, or else "even".
    side: str
    style: str


@dataclass(frozen=True)
class Scale:
    """It reaches equally far on each side of its middle: 0 for points, and 50 for shares."""

    reach: int
    middle: int = 0

    @classmethod
    def around(cls, findings: Iterable[Json]) -> "Scale":
        widest = max((max(-each["low"], each["high"]) for each in findings), default=0)
        return cls(next(reach for reach in _REACHES if reach >= min(widest, 100)))

    @property
    def ticks(self) -> list[str]:
        return [self.words(self.middle + self.reach * step / 2) for step in range(-2, 3)]

    def words(self, value: float) -> str:
        if self.middle:
            return f"{round(value)}%"
        return f"{round(value):+}".replace("-", "−") if round(value) else "0"

    def mark(self, finding: Json, key: str) -> Mark:
        low, high = finding["low"], finding["high"]
        side = "above" if low > self.middle else "below" if high < self.middle else "even"
        places = {"low": low, "at": finding[key], "high": high}
        style = "; ".join(f"--{name}: {self._place(value):.1f}%" for name, value in places.items())
        interval = f"{self.words(low)} to {self.words(high)}"
        return Mark(self.words(finding[key]), interval, side, style)

    def _place(self, value: float) -> float:
        return min(max(50 + 50 * (value - self.middle) / self.reach, 0), 100)


SHARES = Scale(50, middle=50)
