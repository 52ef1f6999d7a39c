"""The game as it would be after importing a file, with nothing stored."""

from pathlib import Path

from cards.edition import Edition
from cards.errors import BadInput
from cards.spreadsheets.card_file import open_card_file
from cards.spreadsheets.plan import plan_import

_FAULTS_SHOWN = 20


def with_changes_in(path: Path, edition: Edition) -> Edition:
    """As in an import, a row changes only what it gives, and a shared spell changes everywhere."""
    with open_card_file(path) as file:
        reading = file.read(edition=edition)
        plan = plan_import(file, reading)
    if plan.faults:
        raise BadInput("\n".join(map(str, plan.faults[:_FAULTS_SHOWN])))
    records = [*plan.records, *(each.after for each in plan.sharing)]
    return reading.beside.applied_to(edition).with_records(records)
