from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_POST

from cards.access import for_members, for_readers
from cards.checker.addresses import open_link
from cards.checker.edits import stored_key
from cards.counting import counted
from cards.errors import BadInput
from cards.folding import fold
from cards.library import current_edition
from cards.models import GameOptions, Ruling
from cards.pages.checker.views import refusal
from cards.pages.rulings.forms import RulingForm, corrected_answer
from cards.pages.rulings.outcome_display import OutcomeDisplay
from cards.rules.book import current_book
from cards.rulings.causes import card_changes, option_changes
from cards.rulings.diagrams import diagram, terrain_colours
from cards.rulings.outcomes import position
from cards.rulings.replay import outcome_of, replay
from cards.rulings.review import accept_outcomes, recheck

PAGE_SIZE = 48
CHANGES_PAGE_SIZE = 20


@for_readers
@require_GET
def rulings(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:500]
    found: Any = _matching(query) if query.strip() else Ruling.objects.all()
    page, colours = (
        Paginator(found, PAGE_SIZE).get_page(request.GET.get("page")),
        terrain_colours(current_edition()),
    )
    context = {
        "query": query,
        "page": page,
        "gallery": [(ruling, diagram(ruling.outcome, colours)) for ruling in page],
        "changed": Ruling.objects.changed().count(),
    }
    return render(request, "rulings/rulings.html", context)


def _matching(query: str) -> list[Ruling]:
    """Searches in Python, since neither SQLite nor PostgreSQL ignores accents by itself."""
    words, titles = fold(query).split(), {r.id: r.title for r in current_book().rules.values()}

    def text(ruling: Ruling) -> str:
        rules = (f"{rule} {titles.get(rule, '')}" for rule in ruling.rule_ids)
        events = (event["text"] for event in ruling.outcome["events"])
        said = (ruling.question, ruling.answer, ruling.author_name)
        return fold(" ".join([*said, *ruling.pins, *rules, *events]))

    return [ruling for ruling in Ruling.objects.all() if all(map(text(ruling).__contains__, words))]


@for_readers
@require_GET
def ruling(request: HttpRequest, pk: int) -> HttpResponse:
    ruling = get_object_or_404(Ruling, pk=pk)
    display = OutcomeDisplay(current_edition())
    try:
        start = position(replay(ruling).states[0])
    except BadInput:
        start = {"units": []}
    context = {
        "ruling": ruling,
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
    outcome = outcome_of(kept.scenario, current_edition())
    if outcome["verdict"] == "broken":
        return refusal(request, outcome["fault"])
    ruling = Ruling(scenario=kept.scenario, pins=kept.pins, outcome=outcome)
    ruling.author_id, ruling.author_name = request.user.pk, request.user.get_username()
    ruling.question = str(kept.scenario.get("title") or "")
    return _ruling_form(request, ruling)


def edit_ruling(request: HttpRequest, pk: int) -> HttpResponse:
    return _ruling_form(request, get_object_or_404(Ruling, pk=pk))


def _ruling_form(request: HttpRequest, ruling: Ruling) -> HttpResponse:
    form = RulingForm(request.POST if request.method == "POST" else None, instance=ruling)
    if form.is_valid():
        if ruling.pk:
            ruling.save(update_fields=form.fields)
        else:
            accept_outcomes([ruling])
        messages.success(request, "The ruling is saved.")
        return redirect(ruling)
    shown = OutcomeDisplay(current_edition()).shown(ruling.latest_outcome)
    return render(request, "rulings/form.html", {"form": form, "ruling": ruling, "shown": shown})


@require_POST
def delete_ruling(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(Ruling, pk=pk).delete()
    messages.success(request, "The ruling is deleted.")
    return redirect("rulings")


@for_members
@require_GET
def changed_rulings(request: HttpRequest) -> HttpResponse:
    page = Paginator(Ruling.objects.changed(), CHANGES_PAGE_SIZE).get_page(request.GET.get("page"))
    display = OutcomeDisplay(current_edition())
    changes = [
        {
            "ruling": ruling,
            "differences": display.differences(ruling.outcome, ruling.latest_outcome),
            "before": display.shown(ruling.outcome, ruling.latest_outcome),
            "after": display.shown(ruling.latest_outcome, ruling.outcome),
            "cards": card_changes(ruling),
            "options": option_changes(ruling),
        }
        for ruling in page
    ]
    playable = [each.pk for each in page if each.latest_outcome["verdict"] != "broken"]
    context = {"page": page, "changes": changes, "playable": playable}
    return render(request, "rulings/changed.html", context)


@require_POST
def accept(request: HttpRequest) -> HttpResponse:
    keys = [stored_key(key) for key in request.POST.getlist("ruling")]
    accepted = list(Ruling.objects.changed().filter(pk__in=keys))
    try:
        if "answer" in request.POST:
            for ruling in accepted:
                ruling.answer = corrected_answer(request.POST["answer"])
        accept_outcomes(accepted)
        messages.success(
            request, f"Accepted the new outcome of {counted(len(accepted), 'ruling')}."
        )
    except BadInput as fault:
        messages.error(request, str(fault))
    return redirect("changed-rulings")


@require_POST
def restore_option(request: HttpRequest) -> HttpResponse:
    try:
        GameOptions.choose(request.POST.get("name", ""), request.POST.get("value", ""))
        messages.success(request, "The option is back as it was.")
    except BadInput as fault:
        messages.error(request, str(fault))
    return redirect("changed-rulings")


@require_POST
def rerun_all(request: HttpRequest) -> HttpResponse:
    changed, total = len(recheck()), counted(Ruling.objects.count(), "ruling")
    messages.info(request, f"Ran {total}: {changed or 'none'} changed.")
    return redirect("changed-rulings" if changed else "rulings")
