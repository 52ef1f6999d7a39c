"""The Print page: choose cards, see the sheets, and start an export."""

import io
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from cards.access import for_members
from cards.language.faults import BadInput
from printing.card.faults import TOO_LONG
from printing.exports import jobs
from printing.exports.export import check, summary_of
from printing.models import PrintRun
from printing.pages.forms import OrderForm
from printing.pictures import pixels_of, sheet_picture
from printing.raster import png_of
from printing.selecting import choose
from printing.sheets.grid import grid_for
from printing.sheets.writing import write_sheets

# More than this would keep one of the server's threads from the pages for too long.
MAX_AT_ONCE = 250
_SHEET_WIDTH = 1100
_PICTURES_SHOWN = 12
_FILE_NAMES = {"pdf": "cards", "bundle": "game", "png": "pictures", "tts": "tabletop-simulator"}


@for_members
@require_http_methods(["GET", "HEAD", "POST"])
def studio(request: HttpRequest) -> HttpResponse:
    form = OrderForm(request, request.POST if request.method == "POST" else request.GET)
    if request.method == "POST" and form.is_valid():
        order = form.order
        if order.format == "tts" and not order.picture_url:
            form.add_error("picture_url", "Tabletop Simulator needs this to find the pictures.")
        else:
            form.remember()
            name = f"ruin-{_FILE_NAMES.get(order.format, order.format)}{order.suffix}"
            job = jobs.start(order, owner=order.author, name=name, query=form.as_query)
            return redirect("print-export", job.token)
    context = {"form": form, "last_run": PrintRun.objects.defer("box").first(), **_outlook(form)}
    return render(request, "printing/studio.html", context)


@for_members
@require_safe
def outlook(request: HttpRequest) -> HttpResponse:
    """The part of the page that follows the form as it is filled in."""
    return render(request, "printing/_outlook.html", _outlook(OrderForm(request, request.GET)))


def _outlook(form: OrderForm) -> dict[str, Any]:
    if not form.is_valid():
        return {"refusals": form.faults}
    order = form.order
    try:
        chosen = choose(order.selection)
    except BadInput as fault:
        return {"refusals": [str(fault)]}
    faults = check(chosen.faces, order.setup.style) if order.has_cards else []
    keys = {face.name: face.pk for face in chosen.faces}
    stopped = any(fault.code == TOO_LONG for fault in faults) and not order.setup.mark_overflow
    grid = grid_for(order.setup)
    return {
        "order": order,
        "chosen": chosen,
        "summary": summary_of(order, chosen),
        "faults": [(fault, keys[fault.card]) for fault in faults],
        "stopped": stopped,
        "ready": not stopped and bool(chosen.pile or not order.has_cards),
        "sheets": grid.sheets_for(chosen.count),
        "pixels": pixels_of(grid.page, _SHEET_WIDTH),
        "pictured": chosen.faces[:_PICTURES_SHOWN],
        "query": form.as_query,
    }


@for_members
@require_safe
def sheet(request: HttpRequest, number: int, back: bool = False) -> HttpResponse:
    form = OrderForm(request, request.GET)
    if not form.is_valid():
        raise BadInput(" ".join(form.faults))
    setup, faces = form.order.setup, choose(form.order.selection).with_copies
    if not 1 <= number <= grid_for(setup).sheets_for(len(faces)):
        raise Http404
    setup = replace(setup, mark_overflow=True)
    picture = sheet_picture(faces, setup, number, back and setup.layout == "duplex", _SHEET_WIDTH)
    return HttpResponse(png_of(picture), "image/png", headers={"Cache-Control": "no-store"})


@for_members
@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    """Sheets in one click. Whatever needs a word of explanation goes to the Print page."""
    form = OrderForm(request, request.GET)
    if _is_plain_sailing(seen := _outlook(form)):
        write_sheets(pdf := io.BytesIO(), seen["chosen"].with_copies, form.order.setup)
        pdf.seek(0)
        return FileResponse(pdf, as_attachment=True, filename="ruin-cards.pdf")
    if seen.get("ready"):
        messages.info(request, "Look these cards over, then download them from here.")
    return redirect(f"{reverse('print')}?{request.GET.urlencode()}")


def _is_plain_sailing(seen: dict[str, Any]) -> bool:
    chosen = seen.get("chosen")
    if not chosen or seen["faults"] or chosen.remarks or chosen.pulls:
        return False
    return bool(0 < chosen.count <= MAX_AT_ONCE)
