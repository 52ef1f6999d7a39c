"""What printing adds to the overview page."""

from django.urls import reverse

from cards.pages.overview.attention import Attention
from printing.models import PrintRun
from printing.runs import cards_to_reprint, whole_update


def reprints_due() -> Attention | None:
    if not PrintRun.objects.exists():
        return None
    faces = cards_to_reprint()
    label = "card to reprint" if len(faces) == 1 else "cards to reprint"
    names = [face.name for face in faces[:5]]
    return Attention(len(faces), label, reverse("print") + "?changed=on", names, "info")


def removals_due() -> Attention | None:
    """Spare, retired and deleted cards. One that has changed is counted among the reprints."""
    to_print, to_take_out = whole_update()
    replaced = {face.uid for face, _ in to_print}
    if not (names := [each.card.name for each in to_take_out if each.uid not in replaced]):
        return None
    label = f"{'card' if len(names) == 1 else 'cards'} to take out of the box"
    return Attention(len(names), label, reverse("print") + "?changed=on", names[:5], "info")
