"""The checks that printing registers with `cards`: a card's faults, and the reprints that are due.

Every command imports this file, so the renderer is imported only when a check is run.
"""

from django.urls import reverse

from cards.edition import Edition
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.pages.overview.attention import Attention
from printing.models import PrintRun


def printing_problems(record: CardRecord, edition: Edition) -> list[Problem]:
    from printing.card.faults import faults_of
    from printing.face import Face

    # A record has no number or revision yet, but they will need their room in the footer.
    face = Face(record, number=1, revision=1, stats=edition.stats)
    return [
        Problem("warning", fault.code, 1, 1, fault.message, field=fault.field)
        for fault in faults_of(face)
    ]


def reprints_due() -> Attention | None:
    from printing.runs import cards_to_reprint

    if not PrintRun.objects.exists():
        return None
    faces = cards_to_reprint()
    label = "card to reprint" if len(faces) == 1 else "cards to reprint"
    names = [face.name for face in faces[:5]]
    return Attention(len(faces), label, reverse("print") + "?changed=on", names, "info")
