"""Reports what would go wrong in printing a card, among the card's other problems.

Every command imports this file, so the renderer is imported only when the check is run.
"""

from dataclasses import replace

from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.language.problems import Problem
from cards.language.record import CardRecord


def printing_problems(record: CardRecord, edition: Edition) -> list[Problem]:
    from printing.card.faults import faults_of
    from printing.faces import face_of

    # A record has no number or revision yet, but they will need their room in the footer.
    face = replace(face_of(ListedCard(record), edition), number=1, revision=1)
    return [
        Problem("warning", fault.code, line, column, fault.message, None, length, fault.field)
        for fault in faults_of(face)
        for line, column, length in [fault.place]
    ]
