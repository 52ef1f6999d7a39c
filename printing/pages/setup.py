"""Printers and their calibration, fallback fonts, and the list of print runs."""

import io

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members
from cards.errors import BadInput
from cards.font_files import MAX_FONT_BYTES
from printing.fonts import uploads
from printing.models import Printer, PrintRun, TeamFont
from printing.pages.forms import OrderForm, PrinterForm, remember
from printing.sheets.calibration import write_calibration


@for_members
@require_safe
def setup(request: HttpRequest) -> HttpResponse:
    """The address holds what was chosen on the Print page, and each link here passes it on."""
    return _setup_page(
        request, PrinterForm(initial={"flip": OrderForm(request, request.GET).data["flip"]})
    )


def _back_to_setup(request: HttpRequest, **changes: str) -> HttpResponse:
    return redirect(reverse("print-setup", query=request.GET.dict() | changes))


def _setup_page(request: HttpRequest, form: PrinterForm) -> HttpResponse:
    context = {
        "form": form,
        "choices": f"?{request.GET.urlencode()}" if request.GET else "",
        "sheet_form": OrderForm(request, request.GET),
        "printers": Printer.objects.all(),
        "fonts": TeamFont.objects.all(),
    }
    return render(request, "printing/setup.html", context)


def printer(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    instance = None if pk is None else get_object_or_404(Printer, pk=pk)
    form = PrinterForm(request.POST or None, instance=instance)
    if not form.is_valid():
        return _setup_page(request, form)
    saved = form.save()
    messages.success(request, f"Saved {saved}: {saved.summary}.")
    # The printer that was just measured is the one to print on, with its own margin.
    chosen = {"printer": str(saved.pk), "margin": ""}
    remember(request, **chosen)
    return _back_to_setup(request, **chosen) if request.GET else redirect("print-setup")


@require_POST
def remove_printer(request: HttpRequest, pk: int) -> HttpResponse:
    (removed := get_object_or_404(Printer, pk=pk)).delete()
    messages.success(request, f"Removed {removed}.")
    was_chosen = request.GET.get("printer") == str(pk)
    return _back_to_setup(request, printer="") if was_chosen else _back_to_setup(request)


@for_members
@require_safe
def calibration(request: HttpRequest) -> FileResponse:
    form = OrderForm(request, request.GET)
    write_calibration(pdf := io.BytesIO(), form.valid_order().setup)
    form.remember("paper", "flip")
    pdf.seek(0)
    return FileResponse(pdf, as_attachment=True, filename="ruin-calibration.pdf")


@require_POST
def add_font(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("font")
    try:
        font = uploads.add_font(upload.read(MAX_FONT_BYTES + 1) if upload else b"")
    except BadInput as fault:
        messages.error(request, str(fault))
    else:
        messages.success(request, f"Added {font}.")
    return _back_to_setup(request)


@require_POST
def remove_font(request: HttpRequest, pk: int) -> HttpResponse:
    uploads.remove_font(font := get_object_or_404(TeamFont, pk=pk))
    messages.success(request, f"Removed {font}.")
    return _back_to_setup(request)


@for_members
@require_safe
def runs(request: HttpRequest) -> HttpResponse:
    return render(request, "printing/runs.html", {"runs": PrintRun.objects.defer("box")})


@require_POST
def undo_run(request: HttpRequest, pk: int) -> HttpResponse:
    run = get_object_or_404(PrintRun, pk=pk)
    if PrintRun.objects.filter(pk__gt=pk).exists():
        messages.error(request, "Only the last run can be undone, and there is now a later one.")
    else:
        run.delete()
        messages.success(request, "The run is forgotten. Its cards count as not printed.")
    return redirect("print-runs")
