"""What printing adds to the overview page."""

from django.urls import reverse

from cards.pages.overview.attention import Attention
from printing.models import PrintRun
from printing.runs import cards_to_reprint


def reprints_due() -> Attention | None:
    if not PrintRun.objects.exists():
        return None
    faces = cards_to_reprint()
    label = "card to reprint" if len(faces) == 1 else "cards to reprint"
    names = [face.name for face in faces[:5]]
    return Attention(len(faces), label, reverse("print") + "?changed=on", names, "info")
