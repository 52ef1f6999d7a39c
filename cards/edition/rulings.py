"""An edition's published rulings, which its rulebook prints and patch notes compare."""

from dataclasses import dataclass
from datetime import date
from typing import Any


@dataclass(frozen=True)
class RulingSource:
    key: str
    question: str
    answer: str
    author_name: str
    date: date
    is_sample: bool
    scenario: dict[str, Any]
    pins: dict[str, list[Any]]
    about: list[str]
    #: How it came out when it was answered.
    outcome: dict[str, Any]
