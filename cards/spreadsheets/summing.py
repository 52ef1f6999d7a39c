"""Many findings of one sort, told once."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cards.spreadsheets.places import Finding

#: Up to this many of one sort are each told in full.
MOST_TOLD = 10
_EXAMPLES = 3
_RUNS_NAMED = 25
_BROAD = ("bad-value", "bad-art", "picture")
_PARTICULARS = re.compile(r'".*"|“.*”|\d+| Did you mean.*', re.DOTALL)


@dataclass(frozen=True, slots=True)
class MoreAlike:
    """Stands for the findings of one sort that follow the first few."""

    findings: list[Finding]

    @property
    def message(self) -> str:
        runs: list[list[int]] = []
        for number in sorted({each.place.row for each in self.findings}):
            if runs and runs[-1][-1] == number - 1:
                runs[-1][1:] = [number]
            else:
                runs.append([number])
        listed = ", ".join(" to ".join(map(str, run)) for run in runs[:_RUNS_NAMED])
        rest = f" and others, down to {runs[-1][-1]}" if len(runs) > _RUNS_NAMED else ""
        noun = f"{self.findings[0].place.sheet.row_noun}s"
        return f"And {len(self.findings):,} more of this sort, in {noun} {listed}{rest}."

    def __str__(self) -> str:
        return f"  {self.message}"


def summed(findings: Iterable[Finding]) -> list[Finding | MoreAlike]:
    """In their own order, but a sort with many is given as a few examples and then a count."""
    sorts: dict[object, list[Finding]] = {}
    placed = [(each, sorts.setdefault(_sort(each), [])) for each in findings]
    for finding, alike in placed:
        alike.append(finding)
    told: list[Finding | MoreAlike] = []
    for finding, alike in placed:
        if len(alike) <= MOST_TOLD:
            told.append(finding)
        elif finding is alike[0]:
            told += [*alike[:_EXAMPLES], MoreAlike(alike[_EXAMPLES:])]
    return told


def _sort(finding: Finding) -> object:
    """Some codes cover several faults, which only the message tells apart."""
    place = finding.place
    way = _PARTICULARS.sub("", finding.message) if finding.code in _BROAD else ""
    return id(place.sheet), place.column and place.column.index, finding.code, way
