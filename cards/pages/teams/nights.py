from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members
from cards.models import Night, Team, Version
from cards.pages.teams.night_form import NightForm
from cards.pages.teams.picking import described
from cards.pages.teams.playtests import whole_games
from cards.teams.nights import games_of, teams_of

PAGE_SIZE = 24


@for_members
@require_safe
def nights(request: HttpRequest) -> HttpResponse:
    listed = Night.objects.select_related("version").annotate(logged=Count("playtests"))
    page = Paginator(listed.order_by("-date", "-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "teams/nights.html", {"page": page})


@for_members
@require_safe
def night(request: HttpRequest, pk: int) -> HttpResponse:
    night = get_object_or_404(Night, pk=pk)
    games, edition = games_of(night), night.version.edition
    context = {
        "night": night,
        "games": games,
        "teams": [
            (team.name, [described(card, edition) for card in team.cards])
            for team, _ in teams_of(games)
        ],
        "logged": whole_games().filter(night=night),
        "paper": request.session.get("print", {}).get("paper"),
    }
    return render(request, "teams/night.html", context)


def edit_night(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    night = None if pk is None else get_object_or_404(Night, pk=pk)
    form = NightForm(request.POST if request.method == "POST" else None, instance=night)
    if form.is_valid():
        return redirect(form.save())
    context = {
        "form": form,
        "night": night,
        "has_version": Version.objects.exists(),
        "has_teams": night or Team.objects.exists(),
    }
    return render(request, "teams/night_form.html", context)


@require_POST
def delete_night(request: HttpRequest, pk: int) -> HttpResponse:
    night = get_object_or_404(Night, pk=pk)
    night.delete()
    messages.success(request, f"Deleted the night of {night}. Its games stay in the log.")
    return redirect("nights")
