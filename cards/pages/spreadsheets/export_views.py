"""Downloads: the cards that a search finds, and the blank template."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace

from django.http import FileResponse, Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.text import slugify

from cards.access import for_readers, is_designer
from cards.art import stored_art
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.spreadsheets.exporting import (
    chosen_units,
    contents_of,
    current_contents,
    records_in,
    records_of,
    write_zip,
)
from cards.spreadsheets.formats.contents import Contents
from cards.spreadsheets.formats.writing import WRITERS
from cards.versions.freezing import edition_at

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
        edition = edition_at(request.GET.get("version") or None)
        if edition.version:
            records = records_in(edition, query, with_notes=is_designer(request.user))
        else:
            selected = _selection(request.GET.get("cards", ""))
            units = chosen_units(query, selected, with_notes=with_notes)
            records = records_of(units, with_notes=with_notes)
    except BadInput as fault:
        context = {"query": query, "formats": FORMATS, "refusal": str(fault)}
        return render(request, "spreadsheets/export.html", context, status=400)
    if ending:
        name = f"ruin-cards-{slugify(edition.version.replace('.', '-')) or timezone.localdate()}"
        contents = contents_of(edition, with_definitions=with_definitions)
        if not request.user.is_authenticated:
            # A font's licence seldom lets a team hand its file to the public.
            contents = replace(contents, files=frozenset(filter(stored_art, contents.files)))
        zipped = bool(request.GET.get("art") or contents.files)
        return _download(records, contents, name, ending, zipped=zipped)
    counts = {
        "count": len(records),
        "pictures": len({record.art for record in records} - {""}),
        "has_look_files": any(edition.looks.files()),
    }
    return render(
        request, "spreadsheets/export.html", {"query": query, "formats": FORMATS, **counts}
    )


def blank_template(request: HttpRequest) -> HttpResponseBase:
    ending = request.GET.get("format", "xlsx")
    if ending not in ("xlsx", "csv"):
        raise Http404
    return _download([], current_contents(), "ruin-template", ending)


def _selection(typed: str) -> list[int] | None:
    if typed and not re.fullmatch(r"[0-9]{1,18}(?:,[0-9]{1,18}){0,19999}", typed):
        raise BadInput("The selection of cards in this address is damaged.")
    return [int(number) for number in typed.split(",")] if typed else None


def _download(
    records: Sequence[CardRecord],
    contents: Contents,
    name: str,
    ending: str,
    *,
    zipped: bool = False,
) -> FileResponse:
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    if zipped:
        write_zip(records, ending, file, contents)
    else:
        WRITERS[ending](records, file, contents)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{name}.{'zip' if zipped else ending}")
