"""A card's problems: the same in the admin, on import and in `lint_cards`."""

from collections.abc import Callable, Iterable

from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.language.vocabulary import Vocabulary
from cards.models import CreatureType, Faction, Terrain

Check = Callable[[CardRecord], Iterable[Problem]]
_checks: list[Check] = []


def register_check(check: Check) -> None:
    """How a layer above the catalogue, such as printing, adds problems of its own."""
    _checks.append(check)


def current_vocabulary() -> Vocabulary:
    return Vocabulary(
        Faction.objects.values_list("name", flat=True),
        CreatureType.objects.values_list("name", flat=True),
        Terrain.objects.values_list("name", flat=True),
    )


def lint(record: CardRecord, vocabulary: Vocabulary) -> list[Problem]:
    # Imported late: printing registers its check at start-up, and must not load the grammar.
    from cards.language.validation import validate

    return [*validate(record, vocabulary), *(found for check in _checks for found in check(record))]
