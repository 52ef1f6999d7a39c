"""The Print page: choose cards, see the sheets, and start an export."""

import hashlib
import io
from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.access import for_members
from cards.errors import BadInput
from cards.pages.confirming import redirect_to
from printing.card.faults import TOO_LONG, PrintFault, faults_of
from printing.exports import jobs
from printing.exports.bundle import WRITERS
from printing.exports.export import book_warnings, cards_for, summary_of
from printing.exports.tabletop import check_addresses
from printing.face import Face
from printing.faces import fingerprint
from printing.fonts.uploads import fonts_of
from printing.models import PrintRun
from printing.order import Order
from printing.pages.forms import OrderForm
from printing.paper import MM, Size
from printing.pictures import first_pages_png, pixels_of, sheet_png
from printing.progress import silently
from printing.runs import record_run
from printing.selecting import ChosenCards, choose
from printing.sheets.grid import COMMON_MARGIN_MM, grid_for
from printing.sheets.writing import write_sheets
from printing.shops import SHOPS

# The most cards in a one-click download. More would tie up a server thread for too long.
MAX_AT_ONCE = 250
_SHEET_WIDTH = 1100
_PICTURES_SHOWN = 12
_FILE_NAMES = {"pdf": "cards", "bundle": "game", "png": "pictures", "tts": "tabletop-simulator"}


@for_members
@require_http_methods(["GET", "HEAD", "POST"])
def print_page(request: HttpRequest) -> HttpResponse:
    form = OrderForm(request, request.POST if request.method == "POST" else request.GET)
    if request.method == "POST" and form.is_valid():
        order = form.order
        if order.format == "tts" and not (order.picture_url or order.picture_addresses):
            form.add_error("picture_url", "Tabletop Simulator needs this to find the pictures.")
        else:
            form.remember()
            name = f"ruin-{_FILE_NAMES.get(order.format, order.format)}{order.suffix}"
            job = jobs.start(order, owner=order.author, name=name, query=form.as_query)
            return redirect("print-export", job.token)
    context = {
        "form": form,
        "last_run": PrintRun.objects.defer("box").first(),
        **_preview_context(form),
    }
    return render(request, "printing/print.html", context)


@for_members
@require_safe
def preview(request: HttpRequest) -> HttpResponse:
    """The part of the page that follows the form as it is filled in."""
    return render(
        request, "printing/_preview.html", _preview_context(OrderForm(request, request.GET))
    )


@lru_cache(maxsize=8192)
def _faults(face: Face, size: Size, look: str) -> list[PrintFault]:
    """Cached, since each click on the form checks every card again.

    `look` is the card's fingerprint. It is in the cache's key because adding a font changes it.
    """
    return faults_of(face, size)


def _preview_context(form: OrderForm) -> dict[str, Any]:
    if not form.is_valid():
        return {"refusals": form.faults}
    order = form.order
    try:
        chosen = cards_for(order)
        check_addresses(order.picture_addresses, chosen.faces)
    except BadInput as fault:
        return {"refusals": [str(fault)]}
    faces, size = chosen.faces if order.has_cards else [], order.setup.style.size
    with fonts_of(chosen.edition):
        faults = [fault for face in faces for fault in _faults(face, size, fingerprint(face))]
        remarks = chosen.remarks + book_warnings(order, chosen)
    # A version's card can't be edited.
    keys = {face.name: None if face.version else face.pk for face in faces}
    stopping = "" if order.setup.mark_overflow else TOO_LONG
    stopped = [(fault, keys[fault.card]) for fault in faults if fault.code == stopping]
    grid = grid_for(order.setup)
    return {
        "order": order,
        "chosen": chosen,
        "summary": summary_of(order, chosen),
        "faults": [(fault, keys[fault.card]) for fault in faults if fault.code != stopping],
        "stopped": stopped,
        "ready": not stopped and bool(chosen.pile or not order.has_cards),
        "sheets": grid.sheets_for(chosen.count),
        "pixels": pixels_of(grid.page, _SHEET_WIDTH),
        "pictured": chosen.faces[:_PICTURES_SHOWN],
        "query": form.as_query,
        "remarks": remarks,
        "nearest_edge": _nearest_edge(order),
        "pages_near_edge": order.format in ("kit", "rulebook", "bundle") and not order.setup.margin,
        "shop": SHOPS[order.setup.shop],
        "shop_pixels": SHOPS[order.setup.shop].pixels[order.setup.size],
        "outdated_digest": _digest(chosen),
    }


def _nearest_edge(order: Order) -> float | None:
    """The millimetres from the cards to the paper's edge, if some printers can't reach so far."""
    area = grid_for(order.setup).area
    gap = min(area.x, area.y) / MM
    return gap if order.has_sheets and not order.setup.margin and gap < COMMON_MARGIN_MM else None


def _digest(chosen: ChosenCards) -> str:
    return hashlib.sha256(ascii(chosen.outdated).encode()).hexdigest()[:16]


@require_POST
def taken_out(request: HttpRequest) -> HttpResponse:
    """Record that old cards are out of the box, when there is nothing to print in their place."""
    form = OrderForm(request, request.POST)
    order = form.valid_order()
    chosen = choose(order.selection, as_a_run=True)
    if chosen.pile or not chosen.ledger_lines or request.POST.get("listed") != _digest(chosen):
        messages.error(request, "The list has changed since you saw it, so nothing was recorded.")
    else:
        record_run(chosen.run, "", order.author)
        messages.success(request, "Recorded: those cards are out of the box.")
    return redirect_to(f"{reverse('print')}?{form.as_query}")


@for_members
@require_safe
@never_cache
def sheet(request: HttpRequest, number: int, back: bool = False) -> HttpResponse:
    order = OrderForm(request, request.GET).valid_order()
    setup, chosen = replace(order.setup, mark_overflow=True), choose(order.selection)
    faces = chosen.with_copies
    if not 1 <= number <= grid_for(setup).sheets_for(len(faces)):
        raise Http404
    with fonts_of(chosen.edition):
        png = sheet_png(faces, setup, number, back and setup.layout == "duplex", _SHEET_WIDTH)
    return HttpResponse(png, "image/png")


@for_members
@require_safe
@never_cache
def first_pages(request: HttpRequest) -> HttpResponse:
    """A picture of the first pages of the rulebook or the kit, whichever the order is for."""
    order = OrderForm(request, request.GET).valid_order()
    write = WRITERS["rulebook" if order.format == "rulebook" else "kit"]
    chosen = cards_for(order)
    few = ChosenCards(chosen.edition, chosen.pile[:_PICTURES_SHOWN])
    with fonts_of(chosen.edition):
        write(pdf := io.BytesIO(), few, order, silently)
    return HttpResponse(first_pages_png(pdf.getvalue(), _SHEET_WIDTH), "image/png")


@for_members
@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    """Download sheets in one click. If there is any warning, go to the Print page instead."""
    # One click records no run, so the box stays as it is.
    (given := request.GET.copy())["record"] = ""
    form = OrderForm(request, given)
    if _needs_no_review(seen := _preview_context(form)):
        form.remember("paper", "size")
        with fonts_of(seen["chosen"].edition):
            write_sheets(pdf := io.BytesIO(), seen["chosen"].with_copies, form.order.setup)
        pdf.seek(0)
        return FileResponse(pdf, as_attachment=True, filename="ruin-cards.pdf")
    if seen.get("ready"):
        messages.info(request, "Look these cards over, then download them from here.")
    return redirect_to(f"{reverse('print')}?{request.GET.urlencode()}")


def _needs_no_review(seen: dict[str, Any]) -> bool:
    chosen = seen.get("chosen")
    if not chosen or seen["stopped"] or seen["faults"] or chosen.remarks or chosen.outdated:
        return False
    return bool(0 < chosen.count <= MAX_AT_ONCE)
