from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_POST

from cards.access import for_readers
from cards.checker.addresses import link_to, open_link, pinned
from cards.checker.edits import EMPTY, stored_key
from cards.checker.nearest_position import nearest_position
from cards.errors import BadInput
from cards.folding import fold
from cards.library import current_edition
from cards.models import Question, Ruling
from cards.pages.checker.views import refusal
from cards.pages.confirming import redirect_to
from cards.pages.rulings import typed_answers
from cards.pages.rulings.forms import RulingForm
from cards.pages.rulings.outcome_display import OutcomeDisplay
from cards.rules.book import current_book
from cards.rulings.diagrams import diagram, terrain_colours
from cards.rulings.outcomes import position
from cards.rulings.pins import Pinned
from cards.rulings.replay import outcome_of, replay
from cards.rulings.review import accept_outcomes, fingerprint, rerun

PAGE_SIZE = 48
_PLAYS_OTHERWISE = (
    "Not saved yet: a card or an option has changed since this page was opened. "
    "Check the outcome again, then save."
)


@for_readers
@require_GET
def rulings(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:500]
    seen = Ruling.objects.seen_by(request.user)
    found: Any = _matching(query, seen) if query.strip() else seen
    page, colours = (
        Paginator(found, PAGE_SIZE).get_page(request.GET.get("page")),
        terrain_colours(current_edition()),
    )
    context = {
        "query": query,
        "page": page,
        "gallery": [(ruling, diagram(ruling.outcome, colours)) for ruling in page],
        "changed": seen.changed().count(),
    }
    return render(request, "rulings/rulings.html", context)


def _matching(query: str, rulings: Iterable[Ruling]) -> list[Ruling]:
    """Searches in Python, since neither SQLite nor PostgreSQL ignores accents by itself."""
    words, titles = fold(query).split(), {r.id: r.title for r in current_book().rules.values()}

    def text(ruling: Ruling) -> str:
        rules = (f"{rule} {titles.get(rule, '')}" for rule in ruling.rule_ids)
        events = (event["text"] for event in ruling.outcome["events"])
        said = (ruling.question, ruling.answer, ruling.author_name)
        return fold(" ".join([*said, *ruling.pins, *rules, *events]))

    return [ruling for ruling in rulings if all(map(text(ruling).__contains__, words))]


@for_readers
@require_GET
def ruling(request: HttpRequest, pk: int) -> HttpResponse:
    ruling = get_object_or_404(Ruling.objects.seen_by(request.user), pk=pk)
    display = OutcomeDisplay(current_edition())
    try:
        start = position(replay(ruling).states[0])
    except BadInput:
        start = {"units": []}
    [now] = rerun([ruling], display.edition)
    context = {
        "ruling": ruling,
        "today": display.shown(now.outcome, start) if now.is_told_otherwise else None,
        "seen": fingerprint(now.outcome),
        "start": display.shown(start, ruling.outcome),
        "saved": display.shown(ruling.outcome, start),
        "rules": display.cited(ruling.rule_ids),
    }
    return render(request, "rulings/ruling.html", context)


def new_ruling(request: HttpRequest) -> HttpResponse:
    try:
        kept = open_link(request.GET.get("s", ""))
    except BadInput as fault:
        return refusal(request, str(fault))
    steps = kept.scenario.get("steps")
    total = len(steps) if isinstance(steps, list) else 0
    taken = min(stored_key(request.GET["at"]), total) if "at" in request.GET else total
    if taken < total:
        kept = kept._replace(scenario=kept.scenario | {"steps": kept.scenario["steps"][:taken]})
    outcome = outcome_of(kept.scenario, current_edition())
    asked = Question.objects.filter(pk=stored_key(request.GET.get("question", ""))).first()
    if outcome["verdict"] == "broken":
        if asked:
            return _with_another_position(request, asked, kept, outcome["fault"])
        return refusal(request, outcome["fault"])
    ruling = Ruling(scenario=kept.scenario, pins=kept.pins, outcome=outcome)
    ruling.author_id, ruling.author_name = request.user.pk, request.user.get_username()
    ruling.question = str(kept.scenario.get("title") or "")
    ruling.question = asked.text if asked else ruling.question
    shown = {"taken": taken, "total": total, "link": request.GET["s"], "asked": asked}
    response = _ruling_form(request, ruling, **shown)
    if asked and ruling.pk:
        asked.ruling, asked.inbox = ruling, asked.inbox and Question.Inbox.DONE
        asked.save()
    return response


def _with_another_position(
    request: HttpRequest, asked: Question, kept: Pinned, fault: str
) -> HttpResponse:
    """A question is often about an older version's cards, and must still get its answer."""
    link, changes = link_to(pinned(EMPTY)), ["The ruling has an empty board."]
    nearest = nearest_position(kept)
    if nearest and _can_be_played(nearest.link):
        link, changes = nearest.link, nearest.changes
    opening = "The question’s position can't be played with today’s cards."
    messages.warning(request, " ".join([opening, fault, *changes]))
    return redirect_to(f"{request.path}?s={link}&question={asked.pk}")


def _can_be_played(link: str) -> bool:
    return bool(outcome_of(open_link(link).scenario, current_edition())["verdict"] != "broken")


def edit_ruling(request: HttpRequest, pk: int) -> HttpResponse:
    return _ruling_form(request, get_object_or_404(Ruling, pk=pk))


def _ruling_form(request: HttpRequest, ruling: Ruling, **context: object) -> HttpResponse:
    form = RulingForm(request.POST if request.method == "POST" else None, instance=ruling)
    seen = fingerprint(ruling.outcome)
    if form.is_bound and not ruling.pk and request.POST.get("seen", seen) != seen:
        form.add_error(None, _PLAYS_OTHERWISE)
    if form.is_valid():
        if ruling.pk:
            ruling.save(update_fields=form.fields)
        else:
            accept_outcomes([ruling])
        messages.success(request, "The ruling is saved.")
        return redirect(ruling)
    shown = OutcomeDisplay(current_edition()).shown(ruling.latest_outcome)
    context |= {"form": form, "ruling": ruling, "shown": shown, "seen": seen}
    return render(request, "rulings/form.html", context)


@require_POST
def delete_ruling(request: HttpRequest, pk: int) -> HttpResponse:
    typed_answers.remember(request)
    get_object_or_404(Ruling, pk=pk).delete()
    messages.success(request, "The ruling is deleted.")
    return redirect("rulings")
