"""The page of changed rulings, and what its buttons do."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from cards.access import for_members
from cards.checker.edits import stored_key
from cards.counting import counted
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import GameOptions, Ruling
from cards.pages.repeats import repeatable
from cards.pages.rulings import typed_answers
from cards.pages.rulings.forms import corrected_answer
from cards.pages.rulings.outcome_display import OutcomeDisplay
from cards.pages.stale import was_overtaken
from cards.rulings.causes import card_changes, definition_changes, option_changes
from cards.rulings.like_rolls import like_rolls
from cards.rulings.review import Rerun, fingerprint, keep, recheck, replace_steps, rerun
from cards.wording.options import LABELS, word_for

PAGE_SIZE = 20


@for_members
@require_GET
def changed_rulings(request: HttpRequest) -> HttpResponse:
    page = Paginator(Ruling.objects.changed(), PAGE_SIZE).get_page(request.GET.get("page"))
    display, typed = OutcomeDisplay(current_edition()), typed_answers.waiting(request)
    changes = [_change(ruling, display, typed.get(str(ruling.pk))) for ruling in page]
    context = {
        "page": page,
        "changes": changes,
        "playable": [str(each.pk) for each in page if each.latest_outcome["verdict"] != "broken"],
        "with_offers": [str(each["ruling"].pk) for each in changes if each["offer"]],
        "unsaved": _unsaved(request, typed),
    }
    return render(request, "rulings/changed.html", context)


def _change(ruling: Ruling, display: OutcomeDisplay, typed: str | None) -> dict[str, Any]:
    return {
        "ruling": ruling,
        "differences": display.differences(ruling.outcome, ruling.latest_outcome),
        "before": display.shown(ruling.outcome, ruling.latest_outcome),
        "after": display.shown(ruling.latest_outcome, ruling.outcome),
        "cards": card_changes(ruling),
        "definitions": definition_changes(ruling),
        "options": option_changes(ruling),
        "offer": like_rolls(ruling.scenario, ruling.outcome, display.edition),
        "seen": fingerprint(ruling.latest_outcome),
        "said": typed_answers.answer_mark(ruling),
        "typed": typed,
    }


def _unsaved(request: HttpRequest, typed: dict[str, str]) -> list[tuple[Ruling | None, str]]:
    """The typed answers whose rulings have no box on this page any more. Each is shown once."""
    rulings = Ruling.objects.in_bulk([stored_key(key) for key in typed])
    unsaved = []
    for key, text in typed.items():
        ruling = rulings.get(stored_key(key))
        if not ruling or not ruling.has_changed or ruling.latest_outcome["verdict"] == "broken":
            typed_answers.forget(request, key)
            if not ruling or text != typed_answers.plain(ruling.answer):
                unsaved.append((ruling, text))
    return unsaved


@repeatable
@require_POST
def keep_typing(request: HttpRequest) -> HttpResponse:
    """The page sends its answers here when a link is followed."""
    typed_answers.remember(request)
    return HttpResponse(status=204)


def _chosen(request: HttpRequest) -> list[Ruling]:
    """One button can name several rulings, with spaces between their keys."""
    keys = " ".join(request.POST.getlist("ruling")).split()
    return list(Ruling.objects.filter(pk__in=[stored_key(key) for key in keys]))


@require_POST
@transaction.atomic
def accept(request: HttpRequest) -> HttpResponse:
    typed, accepted = typed_answers.remember(request), []
    for each in rerun(_chosen(request)):
        key = str(each.ruling.pk)
        try:
            _check_as_shown(request, each)
            if key in typed:
                each.ruling.answer = _new_answer(request, each.ruling, typed[key])
            keep([each])
        except BadInput as fault:
            messages.error(request, str(fault))
            recheck([each.ruling])
        else:
            typed_answers.forget(request, key)
            accepted.append(each.ruling)
    if accepted:
        count = counted(len(accepted), "ruling")
        messages.success(request, f"Accepted the new outcome of {count}.")
    if accepted and "from-ruling" in request.POST:
        return redirect(accepted[0])
    return redirect("changed-rulings")


def _check_as_shown(request: HttpRequest, now: Rerun) -> None:
    ruling = now.ruling
    seen = request.POST.get(f"seen-{ruling.pk}") or fingerprint(ruling.latest_outcome)
    if seen != fingerprint(now.outcome):
        raise BadInput(
            f"“{ruling.question}” was not accepted: the game has changed again since the page "
            "was opened, so the outcome that you saw is out of date."
        )


def _new_answer(request: HttpRequest, ruling: Ruling, typed: str) -> str:
    stored = typed_answers.answer_mark(ruling)
    if stored not in (request.POST.get(f"said-{ruling.pk}", stored), fingerprint(typed)):
        raise BadInput(
            f"“{ruling.question}” was not accepted: someone else has changed its answer to "
            f"“{ruling.answer}” Yours is kept below."
        )
    return corrected_answer(typed)


@require_POST
@transaction.atomic
def use_like_rolls(request: HttpRequest) -> HttpResponse:
    typed_answers.remember(request)
    edition, holds = current_edition(), []
    for each in rerun(_chosen(request), edition):
        try:
            _check_as_shown(request, each)
        except BadInput as fault:
            messages.error(request, str(fault))
            recheck([each.ruling])
            continue
        if offer := like_rolls(each.ruling.scenario, each.ruling.outcome, edition):
            holds.append(replace_steps(each.ruling, offer.scenario))
    if any(holds):
        count = counted(sum(holds), "ruling")
        messages.success(request, f"{count} had the same outcome with the new rolls.")
    if not all(holds):
        count = counted(holds.count(False), "ruling")
        messages.warning(request, f"{count} had another outcome, even with the new rolls.")
    return redirect("changed-rulings")


@require_POST
def restore_option(request: HttpRequest) -> HttpResponse:
    typed_answers.remember(request)
    name = request.POST.get("name") or request.GET.get("name", "")
    value = request.POST.get("value", "")
    if name in LABELS:
        now = word_for(getattr(GameOptions.current(), name))
        if was_overtaken(request, name, now, value, f"{LABELS[name]} was changed again"):
            return redirect("changed-rulings")
    try:
        GameOptions.choose(name, value)
        messages.success(request, "The option is back as it was.")
    except BadInput as fault:
        messages.error(request, str(fault))
    return redirect("changed-rulings")


@require_POST
def rerun_all(request: HttpRequest) -> HttpResponse:
    changed, total = len(recheck()), counted(Ruling.objects.count(), "ruling")
    messages.info(request, f"Ran {total}: {changed or 'none'} changed.")
    return redirect("changed-rulings" if changed else "rulings")
