from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_readers, is_designer
from cards.catalogue.samples import has_samples, load_samples
from cards.models import Unit
from cards.pages.overview.attention import needing_attention
from cards.pages.overview.charts import stats_by_faction
from cards.pages.overview.figures import current_figures, in_the_game
from cards.pages.overview.week import this_week
from cards.search.index import refresh_index
from cards.teams.results import card_results

RESULTS_SHOWN = 8
CARDS_FANNED = 3
CARDS_TO_FAN_FROM = 20


@for_readers
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    if not Unit.objects.exists():
        return render(request, "overview/beginning.html")
    refresh_index()
    role = "explorer" if request.GET.get("role") == "explorer" else "assistant"
    results = card_results()
    context = {
        "figures": current_figures(),
        "latest": _cards_to_fan(),
        "has_samples": has_samples(),
        "role": role,
        "chart": stats_by_faction(role),
        "results": results[:RESULTS_SHOWN],
        "cards_played": len(results),
    }
    if request.user.is_authenticated:
        context |= {"attention": needing_attention(is_designer(request.user)), "week": this_week()}
    return render(request, "overview/overview.html", context)


def _cards_to_fan() -> list[Unit]:
    """Recently changed cards, from different factions if possible so that their colours vary."""
    latest = list(in_the_game().order_by("-updated_at", "-pk")[:CARDS_TO_FAN_FROM])
    factions = [unit.faction_id for unit in latest]
    firsts = [latest[factions.index(faction)] for faction in dict.fromkeys(factions)]
    return list(dict.fromkeys([*firsts, *latest]))[:CARDS_FANNED]


@require_POST
def add_samples(request: HttpRequest) -> HttpResponse:
    messages.success(request, f"Loaded {load_samples()} sample cards.")
    return redirect("overview")
