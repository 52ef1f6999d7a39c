"""The log of games played."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members
from cards.models import Playtest, Team
from cards.pages.teams.forms import PlaytestForm
from cards.teams.results import card_results

PAGE_SIZE = 30


@for_members
@require_safe
def playtests(request: HttpRequest) -> HttpResponse:
    log = Playtest.objects.prefetch_related("sides__appearances")
    page = Paginator(log, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "teams/playtests.html", {"page": page, "results": card_results()})


def edit_playtest(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    if pk is None:
        playtest = Playtest(author_name=request.user.get_username())
        initial = {f"team_{player}": request.GET.get(f"team{player}") for player in (1, 2)}
    else:
        playtest, initial = get_object_or_404(Playtest, pk=pk), {}
    typed = request.POST if request.method == "POST" else None
    form = PlaytestForm(typed, instance=playtest, initial=initial)
    if form.is_valid():
        form.save()
        messages.success(request, "Saved the playtest.")
        return redirect("playtests")
    context = {"form": form, "playtest": playtest, "has_teams": Team.objects.exists()}
    return render(request, "teams/playtest_form.html", context)


@require_POST
def delete_playtest(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(Playtest, pk=pk).delete()
    messages.success(request, "Deleted the playtest.")
    return redirect("playtests")
