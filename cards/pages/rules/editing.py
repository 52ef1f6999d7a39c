"""What the admin shows beside wording: how it reads, and what was shipped."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from cards.library import current_edition
from cards.models.rules import MAX_WORDING, Chapter, GameOptions, Rule, wording_faults
from cards.pages.repeats import repeatable
from cards.rules.book import book_of, wording_in
from cards.rules.loading import edited_fields
from cards.wording.placeholders import filled

_PREVIEWED = ("teaching", "wording", "fine_points")


class Shipped(NamedTuple):
    field: str
    label: str
    text: str


@repeatable
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """The form's wording as it would read, under the options in force. It stores nothing."""
    book = book_of(edition := current_edition())
    worded = wording_in(edition, book.citations)
    typed = {field: request.POST.get(field, "")[:MAX_WORDING] for field in _PREVIEWED}
    known = {*book.rules, request.POST.get("word_id", "")}
    context: dict[str, Any] = {field: worded(text) for field, text in typed.items()}
    played = request.POST.get("card_text", "")[:MAX_WORDING]
    context["wording"] = context["wording"].ending_with(played)
    context["faults"] = [fault for text in typed.values() for fault in wording_faults(text, known)]
    return render(request, "rules/_preview.html", context)


def shipped_texts(row: Chapter | Rule) -> list[Shipped]:
    """What the release has for each field that the team has reworded, as it reads today."""
    options = GameOptions.current().as_dict()
    return [
        Shipped(field, str(row._meta.get_field(field).verbose_name), filled(text, options))  # type: ignore[union-attr]
        for field, text in edited_fields(row).items()
    ]
