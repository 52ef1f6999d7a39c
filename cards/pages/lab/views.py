from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members
from cards.errors import BadInput
from cards.lab_runs import starting
from cards.lab_runs.examples import link_to_game
from cards.models import LabRun
from cards.pages.confirming import redirect_to
from cards.pages.lab.charts import charts_of
from cards.pages.lab.forms import RunForm
from cards.pages.lab.game_links import example_in

_RUNS_A_PAGE = 20


@for_members
@require_safe
def lab(request: HttpRequest) -> HttpResponse:
    return _lab_page(request, RunForm(initial=request.GET.dict()))


def _lab_page(request: HttpRequest, form: RunForm) -> HttpResponse:
    page = Paginator(LabRun.objects.all(), _RUNS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "lab/lab.html", {"form": form, "page": page})


@require_POST
def start_run(request: HttpRequest) -> HttpResponse:
    form = RunForm(request.POST)
    if form.is_valid():
        try:
            return redirect(starting.start(*form.run(), request.user.get_username()))
        except BadInput as fault:
            form.add_error(None, str(fault))
    return _lab_page(request, form)


@for_members
@require_safe
def run_page(request: HttpRequest, pk: int) -> HttpResponse:
    run = get_object_or_404(LabRun.objects.defer(None), pk=pk)
    return render(request, "lab/run.html", {"run": run, **charts_of(run, "all" in request.GET)})


@for_members
@require_safe
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    """The parts of a run's page that change. The charts are sent only when there is news."""
    run = get_object_or_404(LabRun, pk=pk)
    is_playing, findings = run.is_playing, None
    if not is_playing or request.GET.get("games") != str(run.games):
        context = {"run": run, **charts_of(run, "all" in request.GET)}
        findings = render_to_string("lab/_findings.html", context, request)
    status = render_to_string("lab/_status.html", {"run": run})
    return JsonResponse(
        {"playing": is_playing, "games": run.games, "status": status, "findings": findings}
    )


@for_members
@require_safe
def game(request: HttpRequest, pk: int) -> HttpResponse:
    run = get_object_or_404(LabRun, pk=pk)
    try:
        link = link_to_game(run, example_in(run, request.GET.get("game", "")))
    except BadInput as fault:
        messages.error(request, str(fault))
        return redirect(run)
    return redirect_to(f"{reverse('checker')}?s={link}")


@require_POST
def stop_run(request: HttpRequest, pk: int) -> HttpResponse:
    run = get_object_or_404(LabRun, pk=pk)
    starting.stop(run)
    return redirect(run)


def delete_run(request: HttpRequest, pk: int) -> HttpResponse:
    run = get_object_or_404(LabRun, pk=pk)
    if request.method != "POST":
        return render(request, "lab/delete.html", {"run": run})
    messages.success(request, f"Deleted {str(run).lower()}.")
    starting.delete(run)
    return redirect("lab")
