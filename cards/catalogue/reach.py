"""Which cards a definition reaches: those that name it, and those that get it through another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cards.catalogue.statuses import blocking_errors
from cards.catalogue.store import Edit, store
from cards.catalogue.uses import units_where
from cards.language.definition_uses import uses_definition
from cards.language.definitions import Definition
from cards.language.renaming import as_card_text, names_word
from cards.language.vocabulary import Vocabulary
from cards.library import current_edition
from cards.models import Change, Unit


@dataclass(frozen=True)
class Reach:
    """The cards that name one definition. It is the one asked about, or one that leads to it."""

    through: Definition
    units: list[Unit]


def reach(definition: Definition, vocabulary: Vocabulary) -> Iterator[Reach]:
    """The definition's own cards first. A card is listed once."""
    found, seen = [definition], set[int]()
    for each in found:
        found += (
            other
            for other in vocabulary.definitions
            if all(other.key != known.key for known in found)
            and _names(as_card_text(other.text), each, vocabulary)
        )
        units = [unit for unit in _units_naming(each, vocabulary) if unit.pk not in seen]
        seen.update(unit.pk for unit in units)
        yield Reach(each, units)


def _units_naming(definition: Definition, vocabulary: Vocabulary) -> list[Unit]:
    if definition.sort == "house rule":
        return []
    return units_where(lambda text: _names(text, definition, vocabulary))


def _names(text: str, definition: Definition, vocabulary: Vocabulary) -> bool:
    if definition.sort == "terrain":
        # Most plurals begin as their singular does, and reading a text properly is slow.
        likely = definition.name[:3].casefold() in text.casefold()
        return likely and names_word(text, definition.name)
    return definition.sort != "house rule" and uses_definition(text, definition, vocabulary)


def draft_those_with_errors(units: list[Unit]) -> list[Change]:
    """Only a draft may have errors, and a changed definition can put one on a card."""
    edition = current_edition()
    faulty = (unit for unit in units if blocking_errors(unit.record, edition))
    return store([Edit(replace(unit.record, status="draft"), unit.uid) for unit in faulty])
