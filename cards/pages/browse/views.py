from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards.access import for_readers
from cards.models import Unit
from cards.pages.browse.listing import Listing
from cards.search.guide import GUIDE
from cards.search.keywords import TRAITS


@for_readers
@require_safe
def cards(request: HttpRequest) -> HttpResponse:
    listing = Listing(request.GET, with_notes=request.user.is_authenticated)
    context = {
        "listing": listing,
        "is_empty": not listing.units and not Unit.objects.exists(),
        "has_samples": Unit.objects.filter(is_sample=True).exists(),
    }
    return render(request, "browse/cards.html", context)


@for_readers
@require_safe
def search_guide(request: HttpRequest) -> HttpResponse:
    from cards.language.meanings import MEANINGS

    context = {"guide": GUIDE, "meanings": MEANINGS, "traits": list(TRAITS)}
    return render(request, "browse/search_guide.html", context)


@for_readers
@require_safe
def print_selection(request: HttpRequest) -> HttpResponse:
    """Turns the list's ticked boxes into the one list of ids that the Print page takes."""
    ids = [pk for pk in request.GET.getlist("card") if pk.isascii() and pk.isdigit()]
    if not ids:
        messages.warning(request, "Tick the cards to print first.")
        return redirect("cards")
    return redirect(f"{reverse('print')}?cards={','.join(dict.fromkeys(ids))}")
