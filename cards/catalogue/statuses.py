"""Only a draft may have errors."""

from collections.abc import Iterable

from cards.catalogue.lint import current_vocabulary, lint
from cards.catalogue.store import Difference
from cards.language.faults import BadInput
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.language.vocabulary import Vocabulary

MAX_NAMED = 10


def blocking_errors(record: CardRecord, vocabulary: Vocabulary) -> list[Problem]:
    """The errors that keep a card from having the status that it claims."""
    if record.status == "draft":
        return []
    return [problem for problem in lint(record, vocabulary) if problem.level == "error"]


def refuse_errors_beyond_draft(found: Iterable[Difference]) -> None:
    records = [each.after for each in found if each.after]
    vocabulary = current_vocabulary().including(records)
    faults = [
        f"{record.name} ({record.status}): {errors[0].message}"
        for record in records
        if (errors := blocking_errors(record, vocabulary))
    ]
    if faults:
        more = f" And {len(faults) - MAX_NAMED} more." if len(faults) > MAX_NAMED else ""
        raise BadInput(
            "Only a draft may have errors, and this would put one on "
            f"{' '.join(faults[:MAX_NAMED])}{more}"
        )
