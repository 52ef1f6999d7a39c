"""Downloads: the cards that a search finds, and the blank template."""

import re
import tempfile
from collections.abc import Sequence

from django.http import FileResponse, Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone

from cards.access import for_readers
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.spreadsheets.exporting import chosen_units, current_contents, records_of, write_zip
from cards.spreadsheets.formats.writing import WRITERS

FORMATS = {
    "xlsx": ("Excel workbook", "For Excel, Google Sheets, Numbers and LibreOffice."),
    "csv": ("CSV", "Plain text that every spreadsheet and card tool reads."),
    "json": ("JSON", "For scripts."),
    "yaml": ("YAML", "Easy to read, and to compare in version control."),
}


@for_readers
def export(request: HttpRequest) -> HttpResponseBase:
    query, ending = request.GET.get("q", ""), request.GET.get("format")
    with_notes = request.user.is_authenticated
    with_definitions = bool(request.GET.get("definitions"))
    try:
        if ending and ending not in WRITERS:
            raise BadInput(f"The format must be one of {', '.join(WRITERS)}.")
        if with_definitions and ending in ("csv", "tsv"):
            raise BadInput("One table has no room for definitions. Choose another format.")
        units = chosen_units(query, _selection(request.GET.get("cards", "")), with_notes=with_notes)
    except BadInput as fault:
        context = {"query": query, "formats": FORMATS, "refusal": str(fault)}
        return render(request, "spreadsheets/export.html", context, status=400)
    if ending:
        name = f"ruin-cards-{timezone.localdate()}"
        records = records_of(units, with_notes=with_notes)
        zipped = bool(request.GET.get("art"))
        return _download(records, name, ending, zipped=zipped, with_definitions=with_definitions)
    pictures = units.exclude(art="").order_by().values("art").distinct()
    counts = {"count": units.count(), "pictures": pictures.count()}
    return render(
        request, "spreadsheets/export.html", {"query": query, "formats": FORMATS, **counts}
    )


def blank_template(request: HttpRequest) -> HttpResponseBase:
    ending = request.GET.get("format", "xlsx")
    if ending not in ("xlsx", "csv"):
        raise Http404
    return _download([], "ruin-template", ending)


def _selection(typed: str) -> list[int] | None:
    if typed and not re.fullmatch(r"[0-9]{1,18}(?:,[0-9]{1,18}){0,19999}", typed):
        raise BadInput("The selection of cards in this address is damaged.")
    return [int(number) for number in typed.split(",")] if typed else None


def _download(
    records: Sequence[CardRecord],
    name: str,
    ending: str,
    *,
    zipped: bool = False,
    with_definitions: bool = False,
) -> FileResponse:
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    contents = current_contents(with_definitions=with_definitions)
    if zipped:
        write_zip(records, ending, file, contents)
    else:
        WRITERS[ending](records, file, contents)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{name}.{'zip' if zipped else ending}")
