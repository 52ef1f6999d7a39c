"""Follows an export while it runs, and hands over its file."""

from typing import Any

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members
from printing.exports.jobs import Job


def _own_job(request: HttpRequest, token: str) -> tuple[Job, dict[str, Any]]:
    job = Job(token)
    state = job.state()
    if state is None or state.get("owner") != request.user.get_username():
        raise Http404
    return job, state


@for_members
@require_safe
@never_cache
def progress(request: HttpRequest, token: str) -> HttpResponse:
    job, state = _own_job(request, token)
    template = "_progress" if "part" in request.GET else "export"
    return render(request, f"printing/{template}.html", {"job": job, **state})


@for_members
@require_safe
def file(request: HttpRequest, token: str) -> FileResponse:
    job, state = _own_job(request, token)
    if not job.output.is_file():
        raise Http404
    return FileResponse(job.output.open("rb"), as_attachment=True, filename=state["name"])


@for_members
@require_POST
def cancel(request: HttpRequest, token: str) -> HttpResponse:
    job, _ = _own_job(request, token)
    job.cancel()
    return redirect("print-export", token)
