from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_readers
from cards.models import Team
from cards.pages.teams.forms import TeamForm

PAGE_SIZE = 24


@for_readers
@require_safe
def teams(request: HttpRequest) -> HttpResponse:
    page = Paginator(Team.objects.all(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "teams": Team.with_members(page), "all_teams": Team.objects.all()}
    return render(request, "teams/teams.html", context)


@for_readers
@require_safe
def team(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    context = {"team": team, "all_teams": Team.objects.all()}
    return render(request, "teams/team.html", context)


def edit_team(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    team = None if pk is None else get_object_or_404(Team, pk=pk)
    form = TeamForm(request.POST if request.method == "POST" else None, instance=team)
    if form.is_valid():
        return redirect(form.save())
    return render(request, "teams/team_form.html", {"form": form, "team": team})


@require_POST
def delete_team(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    team.delete()
    messages.success(request, f"Deleted the team {team}. The games that it played stay in the log.")
    return redirect("teams")
