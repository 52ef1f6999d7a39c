"""Whether the numbers on a row sum up other rows."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

_NUMBER = re.compile(r"[+-]?\d{1,12}(?:[.,](\d{1,15}))?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[., \xa0]\d{3}){1,3}")


@dataclass(slots=True)
class Totals:
    """Running sums of some rows' cells, by key."""

    rows: int = 0
    filled: Counter[str] = field(default_factory=Counter)
    sums: dict[str, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, cells: Mapping[str, object]) -> None:
        self.rows += 1
        for key, cell in cells.items():
            self.filled[key] += 1
            if number := _NUMBER.match(str(cell).lstrip("x×")):
                self.sums[key] += float(number[0].replace(",", "."))

    def are_on(self, cells: Mapping[str, object]) -> bool:
        """Whether every number among the cells is its column's sum, mean or count."""
        return all(self._has(key, str(cell)) for key, cell in cells.items())

    def _has(self, key: str, cell: str) -> bool:
        total, filled = round(self.sums[key], 6), self.filled[key]
        if _THOUSANDS.fullmatch(cell) and int(re.sub(r"[^\d-]", "", cell)) in (total, self.rows):
            return True
        if not (found := _NUMBER.fullmatch(cell)):
            return True
        number = float(cell.replace(",", "."))
        rounding = 0.51 / 10 ** min(len(found[1] or ""), 9)
        is_mean = bool(filled) and abs(number - total / filled) <= rounding
        return is_mean or number in (total, filled, self.rows)
