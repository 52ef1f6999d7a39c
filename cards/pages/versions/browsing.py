"""A version's cards and rules, as they were frozen."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from cards.access import for_readers, is_designer
from cards.edition.cards import ListedCard
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Unit, Version
from cards.rules.book import book_of
from cards.rules.examples import published_examples
from cards.search.in_memory import cards_found
from cards.versions.patch_notes import PatchNotes
from cards.wording.options import LABELS, described

CARDS_A_PAGE = 60


@for_readers
@require_safe
def version_cards(request: HttpRequest, pk: int) -> HttpResponse:
    version, query = get_object_or_404(Version, pk=pk), request.GET.get("q", "")
    cards, refusal = [], ""
    try:
        cards = cards_found(query, version.edition, with_notes=is_designer(request.user))
    except BadInput as fault:
        refusal = str(fault)
    cards.sort(key=lambda card: (card.record.status == "retired", card.record.name.casefold()))
    page = Paginator(cards, CARDS_A_PAGE).get_page(request.GET.get("page"))
    context = {"version": version, "query": query, "refusal": refusal, "page": page}
    return render(request, "versions/cards.html", context)


@for_readers
@require_safe
def version_card(request: HttpRequest, pk: int, card_pk: int) -> HttpResponse:
    version = get_object_or_404(Version, pk=pk)
    card, edition = card_in(version, card_pk), version.edition
    unit = Unit.objects.whole().filter(uid=card.uid).first() if card.uid else None
    fields = edition.schema.fields_on(card.record)
    context = {
        "version": version,
        "card": card,
        "record": card.record,
        "notation": edition.notation,
        "values": [(field.name, card.record.value(field.key)) for field in fields],
        "unit": unit,
        "differs": unit is None or unit.record != card.record,
        "since": unit and PatchNotes(edition, current_edition()).between(card.record, unit.record),
    }
    return render(request, "versions/card.html", context)


@for_readers
@require_safe
def version_rules(request: HttpRequest, pk: int) -> HttpResponse:
    version = get_object_or_404(Version, pk=pk)
    edition = version.edition
    options = edition.options.as_dict().items()
    context = {
        "version": version,
        "book": book_of(edition),
        "options": [(LABELS[name], described(name, value)) for name, value in options],
        "notation": edition.notation,
        "definitions": list(edition.definitions),
        "examples": published_examples(edition=edition).values(),
    }
    return render(request, "versions/rules.html", context)


def card_in(version: Version, card_pk: int) -> ListedCard:
    for card in version.edition.cards.listed():
        if card.pk == card_pk:
            return card
    raise Http404
