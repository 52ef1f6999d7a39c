"""Shows what a roll-back would do, and does just that."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from cards.errors import BadInput
from cards.history.restoring import Restoration
from cards.models import Unit, Version
from cards.pages.history.views import shown
from cards.pages.versions.browsing import card_in
from cards.rulings.review import fingerprint
from cards.versions.rolling_back import plan_for, roll_back

_STALE = "The game has changed since you opened this page. Look the list over again."


def confirm(request: HttpRequest, pk: int, card_pk: int | None = None) -> HttpResponse:
    version = get_object_or_404(Version, pk=pk)
    card = None if card_pk is None else card_in(version, card_pk)
    context: dict[str, object] = {"version": version, "card": card}
    try:
        planned = plan_for(version, card)
        context |= shown(planned) | {"seen": _fingerprint(planned)}
        if request.method == "POST" and planned:
            if request.POST.get("seen", context["seen"]) != context["seen"]:
                raise BadInput(_STALE)
            roll_back(version, card, request.user)
            what = f"{card.record.name} is" if card else "The game is"
            messages.success(request, f"{what} as in version {version}. Revert undoes that.")
            if card and card.uid:
                return redirect("card-history", Unit.objects.get(uid=card.uid).pk)
            return redirect("history")
    except BadInput as fault:
        context["refusal"] = str(fault)
    return render(request, "versions/roll_back.html", context)


def _fingerprint(planned: Restoration) -> str:
    cards = {each.uid.hex: each.before and each.before.as_dict() for each in planned.differences}
    return fingerprint([cards, {f"{row.model} {row.key}": row.before for row in planned.rows}])
