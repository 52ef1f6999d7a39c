"""Choosing a team's cards by search and picture."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.db.models import Case, When
from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from cards.access import for_members
from cards.checker.edits import stored_key
from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.errors import BadInput
from cards.language.record import ROLES
from cards.library import listed_cards
from cards.models import Unit
from cards.search import find
from cards.search.in_memory import cards_found
from cards.teams.line_ups import cards_by
from cards.versions.freezing import edition_at

SLOTS = ("explorer", "assistant_1", "assistant_2", "assistant_3")
MOST_FOUND = 24


class CardPicker(forms.Select):
    """A select that holds only the chosen card, under a button that opens the search."""

    def __init__(self, role: str, label: str, edition: Edition) -> None:
        super().__init__()
        self.role, self.label, self.edition = role, label, edition

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        key = stored_key(str(value))
        card = cards_by("pk", [key], self.edition).get(key) if key else None
        context = {"name": name, "role": self.role, "label": self.label}
        chosen = card and described(card, self.edition)
        return render_to_string("teams/_slot.html", context | {"card": chosen})


def described(card: ListedCard, edition: Edition) -> dict[str, Any]:
    query = urlencode({"w": 400} | ({"version": edition.version} if edition.version else {}))
    picture = f"{reverse('card-picture', args=[card.pk])}?{query}"
    return {"pk": card.pk, "uid": str(card.uid), "name": card.record.name, "picture": picture}


@for_members
@require_safe
def cards_to_pick(request: HttpRequest) -> JsonResponse:
    """A search that can't be read is routine while typing, so it is an `error` with status 200."""
    role, query = request.GET.get("role", ""), request.GET.get("q", "").strip()
    try:
        edition = edition_at(request.GET.get("version") or None)
        found = _found(edition, role, query) if role in ROLES else []
    except BadInput as fault:
        return JsonResponse({"error": str(fault)})
    cards = [described(card, edition) for card in found[:MOST_FOUND]]
    return JsonResponse({"cards": cards, "more": len(found) > MOST_FOUND})


def _found(edition: Edition, role: str, query: str) -> list[ListedCard]:
    """Cards with the words in their names come first."""
    if edition.version:
        cards = cards_found(query, edition, with_notes=False)
        fit = (c for c in cards if c.record.role == role and c.record.status != "retired")
        words = query.lower()
        return sorted(fit, key=lambda c: (words not in c.record.name.lower(), c.record.name))
    units = find(query, Unit.objects.filter(role=role).exclude(status="retired"))
    by_name = Case(When(name__icontains=query.replace("\0", "")[:100], then=0), default=1)
    return list(listed_cards(units.order_by(by_name, "name")[: MOST_FOUND + 1]))
