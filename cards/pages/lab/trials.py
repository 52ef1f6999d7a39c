"""Trying a change from the card editor or an option's page. Neither card nor option is saved."""

from uuid import uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cards.engine.options import OPTION_RULES
from cards.errors import BadInput
from cards.lab_runs import trials
from cards.library import current_edition
from cards.pages.editor.unit_page import opened_change, posted_form
from cards.pages.repeats import repeatable
from cards.wording.options import described, word_for


@repeatable
@require_POST
def try_card(request: HttpRequest) -> HttpResponse:
    """A second click finds the first one's trial, and the editor's form stays unspent for Save."""
    opened = opened_change(request)
    form = posted_form(request, opened.new if opened else None)
    if form.errors:
        faults = (f"{form[key].label}: {' '.join(map(str, e))}" for key, e in form.errors.items())
        return _refusal(request, " ".join(faults))
    uid = opened.uid if opened else uuid4()
    try:
        return redirect(trials.try_card(form.record, uid, request.user.get_username()))
    except BadInput as fault:
        return _refusal(request, str(fault))


@repeatable
@require_POST
def try_option(request: HttpRequest, name: str) -> HttpResponse:
    if name not in OPTION_RULES:
        raise Http404
    try:
        options = current_edition().options.updated({name: request.POST.get("value", "")})
        title = f"An option: {described(name, word_for(getattr(options, name)))}"
        return redirect(trials.try_options(options, title, request.user.get_username()))
    except BadInput as fault:
        return _refusal(request, str(fault))


def _refusal(request: HttpRequest, fault: str) -> HttpResponse:
    return render(request, "lab/not_tried.html", {"fault": fault})
