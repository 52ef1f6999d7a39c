"""What an exported file holds beside the cards' own values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cards.language.record import CardRecord
from cards.language.schema import BUILT_IN_SCHEMA, Schema
from cards.spreadsheets.sections import Section


@dataclass(frozen=True)
class Contents:
    schema: Schema = BUILT_IN_SCHEMA
    """Each of its fields gets a column, even if it is blank on every card."""
    sections: Mapping[Section[Any], Sequence[Mapping[str, Any]]] | None = None
    """The definitions, if the file is to hold them."""
    files: frozenset[str] = frozenset()
    """The stored pictures and fonts that the definitions name. They travel beside the file."""

    def keys(self, records: Sequence[CardRecord]) -> list[str]:
        given = (key for record in records for key, _ in record.extra)
        return list(dict.fromkeys([*self.schema.labels, *given]))

    def rows(self, records: Sequence[CardRecord]) -> Iterator[dict[str, Any]]:
        blank = dict.fromkeys(self.keys(records))
        return (blank | record.as_dict() for record in records)


CARDS_ALONE = Contents()
