"""Only a draft may have errors."""

from collections.abc import Iterable
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from cards.catalogue.lint import lint
from cards.catalogue.store import Author, Difference, Edit, store, wait_for_other_writers
from cards.edition import Edition
from cards.errors import BadInput
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Change, Unit

MAX_NAMED = 10


def blocking_errors(record: CardRecord, edition: Edition) -> list[Problem]:
    """The errors that keep a card from having the status that it claims."""
    if record.status == "draft":
        return []
    return [problem for problem in lint(record, edition) if problem.level == "error"]


def blocked(found: Iterable[Difference]) -> list[tuple[Difference, Problem]]:
    """The cards that would be beyond draft with an error, each with its first."""
    kept = [(each, each.after) for each in found if each.after]
    edition = current_edition().with_records(record for _, record in kept)
    return [
        (each, errors[0]) for each, record in kept if (errors := blocking_errors(record, edition))
    ]


def back_to_draft(faults: Iterable[tuple[Difference, Problem]]) -> list[Edit]:
    return [Edit(replace(each.after, status="draft"), each.uid) for each, _ in faults if each.after]


def refuse_errors_beyond_draft(found: Iterable[Difference]) -> None:
    faults = [
        f"{each.after.name} ({each.after.status}): {error.message}"
        for each, error in blocked(found)
        if each.after
    ]
    if faults:
        more = f" And {len(faults) - MAX_NAMED} more." if len(faults) > MAX_NAMED else ""
        raise BadInput(
            "Only a draft may have errors, and this would put one on "
            f"{' '.join(faults[:MAX_NAMED])}{more}"
        )


@transaction.atomic
def move_to(
    status: str, units: QuerySet[Unit], author: Author
) -> tuple[list[Change], list[tuple[Unit, Problem]]]:
    """Give these units a status. Returns the changes, and the units that an error held back."""
    wait_for_other_writers()
    edition = current_edition()
    edits, held_back = [], []
    for unit in units.select_related("faction", "card_set"):
        record = replace(unit.record, status=status)
        if errors := blocking_errors(record, edition):
            held_back.append((unit, errors[0]))
        else:
            edits.append(Edit(record, unit.uid))
    return store(edits, author=author, note=f"Moved to {status}"), held_back
