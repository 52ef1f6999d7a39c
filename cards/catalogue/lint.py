"""A card's problems: the same in the admin, on import and in `lint_cards`."""

from collections.abc import Callable, Iterable

from cards.edition import Edition
from cards.language.problems import Problem
from cards.language.record import CardRecord

Check = Callable[[CardRecord, Edition], Iterable[Problem]]
_checks: list[Check] = []


def register_edition_check(check: Check) -> None:
    """How a layer above the catalogue, such as printing, adds problems of its own."""
    _checks.append(check)


def register_check(check: Callable[[CardRecord], Iterable[Problem]]) -> None:
    """The same, for a check that needs to see only the card."""
    register_edition_check(lambda record, _: check(record))


def lines_that_never_matter(record: CardRecord, edition: Edition) -> Iterable[Problem]:
    # Imported late: this is registered at start-up, which must not load the grammar or the engine.
    from cards.advice.never_matters import never_matters

    return never_matters(record, edition)


def lint(record: CardRecord, edition: Edition) -> list[Problem]:
    # Imported late: printing registers its check at start-up, and must not load the grammar.
    from cards.language.validation import validate

    registered = (problem for check in _checks for problem in check(record, edition))
    return [*validate(record, edition.vocabulary), *registered]


def to_show(problems: Iterable[Problem], record: CardRecord, edition: Edition) -> list[Problem]:
    """Some of the card's problems, with the wordings that are suggested for an unread line."""
    # Imported late, for the same reason.
    from cards.language.suggestions import with_suggestions
    from cards.language.understanding import read_card

    shown, vocabulary = list(problems), edition.vocabulary
    unread = any(each.level == "unread" for each in shown)
    return with_suggestions(shown, read_card(record.text, vocabulary) if unread else (), vocabulary)
