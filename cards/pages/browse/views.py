from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards.access import for_readers
from cards.catalogue.samples import has_samples
from cards.library import current_schema
from cards.models import Unit
from cards.pages.browse.listing import Listing
from cards.pages.confirming import redirect_to
from cards.search.guide import guide_for
from cards.search.keywords import TRAITS, own_traits
from cards.search.syntax import quote


@for_readers
@require_safe
def cards(request: HttpRequest) -> HttpResponse:
    listing = Listing(request.GET, with_notes=request.user.is_authenticated)
    context = {
        "listing": listing,
        "is_empty": not listing.units and not Unit.objects.exists(),
        "has_samples": has_samples(),
    }
    return render(request, "browse/cards.html", context)


@for_readers
@require_safe
def search_guide(request: HttpRequest) -> HttpResponse:
    from cards.language.meanings import MEANINGS

    schema = current_schema()
    traits = [quote(word) for word in (*TRAITS, *own_traits(schema))]
    context = {"guide": guide_for(schema), "meanings": MEANINGS, "traits": traits}
    return render(request, "browse/search_guide.html", context)


@for_readers
@require_safe
def print_selection(request: HttpRequest) -> HttpResponse:
    """Turns the list's ticked boxes into the one list of ids that the Print page takes."""
    ids = [pk for pk in request.GET.getlist("card") if pk.isascii() and pk.isdigit()]
    if not ids:
        messages.warning(request, "Tick the cards to print first.")
        return redirect("cards")
    return redirect_to(f"{reverse('print')}?cards={','.join(dict.fromkeys(ids))}")
