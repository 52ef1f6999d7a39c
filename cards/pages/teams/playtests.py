"""The log of games played."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members, is_designer
from cards.checker.edits import stored_key
from cards.checker.finished import log_finished_game
from cards.folding import fold
from cards.models import Night, Playtest
from cards.pages.teams.game_form import PLAYERS, PlaytestForm, starting_with
from cards.teams.nights import games_of
from cards.teams.results import card_results

PAGE_SIZE = 30
_SEARCHED = (
    ("notes", "author_name", "person_1", "person_2", "version__name"),
    ("sides__team_name", "sides__appearances__card_name"),
    ("card_notes__text",),
)


def whole_games() -> QuerySet[Playtest]:
    games = Playtest.objects.select_related("version", "night")
    return games.prefetch_related("sides__appearances", "card_notes")


@for_members
@require_safe
def playtests(request: HttpRequest) -> HttpResponse:
    log, query = whole_games(), request.GET.get("q", "")[:500]
    if query.strip():
        log = log.filter(pk__in=_matching(query))
    page = Paginator(log, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "query": query, "results": card_results()}
    return render(request, "teams/playtests.html", context)


def _matching(query: str) -> Iterable[int]:
    """Searches in Python, since neither database ignores accents by itself."""
    texts: dict[int, str] = {}
    for columns in _SEARCHED:
        for pk, *values in Playtest.objects.values_list("pk", *columns):
            texts[pk] = " ".join(filter(None, (texts.get(pk), *values)))
    words = fold(query).split()
    return [pk for pk, text in texts.items() if all(map(fold(text).__contains__, words))]


@for_members
@require_safe
def playtest(request: HttpRequest, pk: int) -> HttpResponse:
    game = get_object_or_404(whole_games(), pk=pk)
    return render(request, "teams/playtest.html", {"playtest": game})


@for_members
def edit_playtest(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    if pk is None:
        game = _new_game(request)
        game.night = Night.objects.filter(pk=stored_key(request.GET.get("night", ""))).first()
        initial = _asked_for(request, game.night)
    else:
        game, initial = _own_game(request, pk), {}
    typed = request.POST if request.method == "POST" else None
    form = PlaytestForm(typed, instance=game, initial=initial)
    if form.is_valid():
        if game.inbox and not is_designer(request.user):
            game.inbox = Playtest.Inbox.NEW
        form.save()
        messages.success(request, "Saved the playtest.")
        return redirect(game.night or "playtests")
    return render(request, "teams/playtest_form.html", {"form": form, "playtest": game})


def _new_game(request: HttpRequest) -> Playtest:
    return Playtest(
        date=timezone.localdate(),
        author_id=request.user.pk,
        author_name=request.user.get_username(),
        inbox="" if is_designer(request.user) else Playtest.Inbox.NEW,
    )


def _own_game(request: HttpRequest, pk: int) -> Playtest:
    game = get_object_or_404(Playtest, pk=pk)
    if not is_designer(request.user) and game.author_id != request.user.pk:
        raise PermissionDenied("A playtester can change only the games that they logged.")
    return game


def _asked_for(request: HttpRequest, night: Night | None) -> dict[str, Any]:
    initial: dict[str, Any] = {f"team_{p}": request.GET.get(f"team{p}") for p in PLAYERS}
    if night:
        initial |= {"version": night.version.name, "date": min(night.date, timezone.localdate())}
        number = stored_key(request.GET.get("game", ""))
        for game in (game for game in games_of(night) if game.number == number):
            for player, side in enumerate(game.sides, 1):
                initial |= starting_with(side, player)
    return initial


@for_members
@require_POST
def log_checker_game(request: HttpRequest) -> HttpResponse:
    new = _new_game(request)
    game = log_finished_game(request.POST.get("s", ""), new)
    messages.success(request, "Logged the game." if game is new else "This game is logged already.")
    return redirect(game)


@for_members
@require_POST
def delete_playtest(request: HttpRequest, pk: int) -> HttpResponse:
    _own_game(request, pk).delete()
    messages.success(request, "Deleted the playtest.")
    return redirect("playtests")
