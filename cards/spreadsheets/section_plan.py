"""What importing would do to the definitions that stand beside a file's cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from cards.edition import Edition
from cards.errors import BadInput
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.language.record_reading import read_value
from cards.language.schema import Field, Schema
from cards.spreadsheets.places import Finding, Place
from cards.spreadsheets.section_reading import Beside
from cards.spreadsheets.sections import SECTIONS, Item, Section


@dataclass(slots=True)
class PlannedItem:
    section: Section[Any]
    place: Place
    before: Item | None
    after: Item
    is_change: bool
    problems: list[Problem] = field(default_factory=list)

    @property
    def findings(self) -> Iterator[tuple[Problem, Finding]]:
        for each in self.problems:
            yield each, Finding(self.place, self.after.name, each.code, each.message)

    @property
    def name(self) -> str:
        """Only the look of all cards has no name."""
        return self.after.name or "All cards"

    @property
    def details(self) -> str:
        return _in_words(self.after)

    @property
    def former_details(self) -> str:
        return _in_words(self.before) if self.before else ""

    def __str__(self) -> str:
        verb = "Changed" if self.before else "New"
        return f"{verb} {self.section.noun}: {self.name}" + (
            f" ({self.details})" if self.details else ""
        )


def plan_items(beside: Beside, stored: Edition, whole: Edition) -> list[PlannedItem]:
    """`whole` is the stored game with the file's definitions and cards."""
    planned = []
    for section in SECTIONS:
        if listed := {each.item.key: each for each in beside.listed if each.section is section}:
            old, new = ({i.key: i for i in section.listed(each)} for each in (stored, whole))
            for key, each in listed.items():
                problems = list(section.problems(each.item, whole))
                is_change = old.get(key) != new.get(key)
                planned.append(
                    PlannedItem(section, each.place, old.get(key), each.item, is_change, problems)
                )
    return planned


def misfit_values(items: list[PlannedItem], cards: Iterable[CardRecord]) -> Iterator[Finding]:
    """The values that cards would keep, and that a field's new type or choices don't allow."""
    changed = [
        (each.place, each.after, Schema((each.after,)))
        for each in items
        if each.is_change and each.before and isinstance(each.after, Field)
    ]
    for card in cards if changed else ():
        for place, new, schema in changed:
            try:
                read_value(new.key, card.value(new.key), schema)
            except BadInput as fault:
                yield Finding(place, card.name, "bad-value", f"The card's stored {fault}")


def _in_words(item: Item) -> str:
    def shown(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list) and not all(isinstance(each, str) for each in value):
            return str(len(value))
        if isinstance(value, str) and value.startswith("data:image/"):
            return f"{len(value) * 3 // 4:,} bytes"
        return (", ".join(value) or "none") if isinstance(value, list) else str(value)

    values = ((key, value) for key, value in item.as_dict().items() if key != "name")
    return "; ".join(f"{key.replace('_', ' ')}: {shown(v)}" for key, v in values if v != "")
