from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from cards.counting import counted
from cards.models import Change


def report_saved(request: HttpRequest, changes: list[Change]) -> None:
    if not changes:
        messages.info(request, "The cards were like that already, so nothing was saved.")
        return
    text = format_html(
        'Saved {} as one change. <a href="{}">See it</a> or <a href="{}">undo it</a>.',
        counted(len(changes), "card"),
        reverse("batch-history", args=[changes[0].batch_id]),
        reverse("revert-batch", args=[changes[0].batch_id]),
    )
    messages.success(request, text)
