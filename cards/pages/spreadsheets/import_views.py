"""Importing in the browser: upload, match the columns, review, and confirm."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from threading import Lock

from django.contrib import messages
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from cards.catalogue.looks import printing_of
from cards.errors import BadInput
from cards.history.diffs import FieldDiff, Piece, field_diffs
from cards.history.timeline import is_taken_back
from cards.language.schema import FIELD_TYPES, Schema
from cards.library import current_edition, current_schema
from cards.models import Batch, Unit
from cards.pages.repeats import repeatable
from cards.pages.spreadsheets.choices import (
    ColumnField,
    chosen_encoding,
    chosen_layout,
    chosen_layouts,
    header_choices,
    keeping,
    row_choices,
)
from cards.pages.spreadsheets.uploads import TOO_LARGE, Upload, UploadGone
from cards.spreadsheets.card_file import SUFFIXES, CardFile
from cards.spreadsheets.headings import column_labels
from cards.spreadsheets.importing import NOTE, import_cards
from cards.spreadsheets.limits import MAX_UPLOAD_BYTES
from cards.spreadsheets.new_fields import keep_new_columns
from cards.spreadsheets.plan import Plan, PlannedCard, plan_import
from cards.spreadsheets.rows import check_layouts, read_rows
from cards.spreadsheets.section_reading import Beside
from cards.spreadsheets.sheet import Sheet
from cards.spreadsheets.summing import summed
from cards.text_encoding import ENCODINGS, UnknownEncoding

CARDS_LISTED = 200
PICTURES_SHOWN = 12
_FILE_FIELD = {
    "accept": ",".join((*SUFFIXES, ".txt", ".zip")),
    "max_bytes": MAX_UPLOAD_BYTES,
    "too_large": TOO_LARGE,
}

# A second click on Confirm waits here, and then finds that its file has been imported.
_confirming = Lock()

Step = Callable[[HttpRequest, Upload, CardFile], HttpResponse]


def with_upload(step: Step) -> Callable[[HttpRequest, str], HttpResponse]:
    """Opens the waiting file for a step, and goes back to the start if it can't be used."""

    @wraps(step)
    def view(request: HttpRequest, token: str) -> HttpResponse:
        upload = Upload(token)
        in_turn = _confirming if request.method == "POST" else nullcontext()
        try:
            with in_turn, upload.open(chosen_encoding(request.GET)) as file:
                return step(request, upload, file)
        except UploadGone:
            # The session is read again, as the import may have ended since this request began.
            session = SessionStore(request.session.session_key)
            last_token, batch = session.get("last_import", ("", 0))
            if last_token == token:
                return redirect("imported", batch)
            messages.info(request, "That file has been imported, or has waited over a day.")
        except UnknownEncoding as fault:
            context = {"upload": upload, "refusal": str(fault), "encodings": ENCODINGS}
            return render(request, "spreadsheets/encoding.html", context)
        except BadInput as fault:
            messages.error(request, str(fault))
        return redirect("import")

    return view


@repeatable
def start(request: HttpRequest) -> HttpResponse:
    refusal = ""
    if request.method == "POST":
        try:
            return _accept_file(request)
        except BadInput as fault:
            refusal = str(fault)
    recent = [(batch, is_taken_back(batch)) for batch in _imports()[:5]]
    context = {"refusal": refusal, "file_field": _FILE_FIELD, "recent": recent}
    return render(request, "spreadsheets/start.html", context)


def _accept_file(request: HttpRequest) -> HttpResponse:
    if not (file := request.FILES.get("file")):
        raise BadInput("Choose a file to import.")
    upload = Upload.keep(file)
    # A corrected file comes with the choices that were made for the one before it.
    # It may have been saved in another encoding.
    choices = request.GET.copy()
    choices.pop("encoding", None)
    step = "import-review" if choices else "import-columns"
    return redirect(reverse(step, args=[upload.token], query=choices))


def _beside(file: CardFile) -> tuple[Beside, Schema]:
    """The file's definitions, and the fields and roles that its cards may use."""
    edition = current_edition()
    beside = file.beside(edition)
    return beside, beside.applied_to(edition).schema


@with_upload
def columns(request: HttpRequest, upload: Upload, file: CardFile) -> HttpResponse:
    beside, schema = _beside(file)
    layout = chosen_layout(file, request.GET, schema)
    try:
        layouts = chosen_layouts(file, request.GET, schema)
        keep_new_columns(layouts, beside)
        check_layouts(layouts)
        refusal = ""
    except BadInput as fault:
        refusal = str(fault)
    context = {
        "upload": upload,
        "file": file,
        "layout": layout,
        "refusal": refusal,
        "fields": [ColumnField(column) for column in layout.columns],
        "header_choices": header_choices(layout),
        "labels": column_labels(schema),
        "field_types": FIELD_TYPES,
        "encodings": ENCODINGS,
        "encoding": chosen_encoding(request.GET) or layout.sheet.encoding,
        "other_sheets": file.other_sheets_of_cards([layout.sheet]),
        "also": request.GET.getlist("also"),
    }
    return render(request, "spreadsheets/columns.html", context)


@repeatable
@with_upload
def review(request: HttpRequest, upload: Upload, file: CardFile) -> HttpResponse:
    beside, schema = _beside(file)
    try:
        reading = read_rows(chosen_layouts(file, request.GET, schema), beside)
    except BadInput:
        return _go(request, "import-columns", upload)
    with upload.tracked() as progress:
        if request.method != "POST":
            return _show_plan(request, upload, plan_import(file, reading, progress))
        reviewed = request.POST.get("plan", "")
        _, batch = import_cards(
            file, reading, author=request.user, reviewed=reviewed, progress=progress
        )
    if batch is None:
        message = "The cards changed after you opened the review, so nothing was imported."
        messages.warning(request, f"{message} This is what the import would do now.")
        return _go(request, "import-review", upload)
    _keep_other_sheets(request, upload, file, reading.sheets)
    upload.mark_imported()
    request.session["last_import"] = (upload.token, batch.pk)
    request.session.save()
    return redirect("imported", batch.pk)


def _keep_other_sheets(
    request: HttpRequest, upload: Upload, file: CardFile, done: list[Sheet]
) -> None:
    """A sheet that needs other choices of columns can follow, with no second upload."""
    names = [sheet.name for sheet in file.other_sheets_of_cards(done)]
    token, waiting = request.session.pop("other_sheets", ("", []))
    if token == upload.token:
        names = [name for name in names if name in waiting]
    if names:
        request.session["other_sheets"] = (upload.copy().token, names)


@never_cache
def progress(request: HttpRequest, token: str) -> HttpResponse:
    return JsonResponse(Upload(token).progress)


def imported(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(_imports(), pk=pk)
    first = batch.changes.order_by("pk").values_list("uid", flat=True)[:PICTURES_SHOWN]
    units = Unit.objects.filter(uid__in=list(first))
    context = {"batch": batch, "units": units, "undone": is_taken_back(batch)}
    brought = {key for unit in units for key, _ in unit.record.extra}
    fields = (field for field in current_schema().shown if field.key in brought)
    context["unprinted"] = [field for field in fields if not printing_of(field)[0]]
    token, names = request.session.get("other_sheets", ("", []))
    if names and request.session["last_import"][1] == pk and Upload(token).is_waiting:
        context |= {"token": token, "other_sheets": names}
    return render(request, "spreadsheets/imported.html", context)


def _show_plan(request: HttpRequest, upload: Upload, plan: Plan) -> HttpResponse:
    sheets = plan.reading.sheets
    passed_over = row_choices(plan.reading, request.GET)
    listed = {(each.layout.sheet, each.row.number) for each in passed_over}
    notices = (
        each
        for each in plan.notices
        if each.code != "filler" or (each.place.sheet, each.place.row) not in listed
    )
    shown = chosen_layout(plan.file, request.GET, plan.schema)
    in_use = plan.file.sheets_in_use()
    with_all = request.GET.copy()
    with_all.setlist("also", [sheet.name for sheet in dict.fromkeys(sheets + in_use)])
    context = {
        "upload": upload,
        "plan": plan,
        "file": plan.file,
        "sheets": sheets,
        "several_sheets": len(sheets) > 1,
        "all_sheets": with_all.urlencode() if set(in_use) - set(sheets) else "",
        "may_be_misread": any(sheet.encoding for sheet in sheets),
        "left_out": [column for layout in plan.reading.layouts for column in layout.left_out],
        "keepable": {
            column.heading: keeping(column, request.GET)
            for column in plan.keepable_columns
            if column.heading in {each.heading for each in shown.columns}
        },
        "notation": plan.reading.beside.applied_to(current_edition()).notation,
        "added_rows": [
            (each.after, [each.after.value(field.key) for field in plan.schema.shown])
            for each in plan.added[:CARDS_LISTED]
        ],
        "faults": plan.faults,
        "summed_faults": summed(plan.faults),
        "notices": summed(notices),
        "passed_over": passed_over,
        "limit": CARDS_LISTED,
        "file_field": _FILE_FIELD,
        "stored_count": len(plan.added) + len(plan.changed) + len(plan.sharing),
        "changed_count": len(plan.changed) + len(plan.sharing),
        "changed": _with_diffs(plan.changed, plan.schema),
        "sharing": _with_diffs(plan.sharing, plan.schema),
    }
    return render(request, "spreadsheets/review.html", context)


def _with_diffs(
    outcomes: list[PlannedCard], schema: Schema
) -> list[tuple[PlannedCard, list[FieldDiff]]]:
    """A picture that isn't stored yet can't be shown, so its change is put in words."""
    listed = []
    for each in outcomes[:CARDS_LISTED]:
        picture = Piece("added", "A new picture" if each.after.art else "No picture")
        fields = [
            FieldDiff("picture", field.label, [picture]) if field.key == "art" else field
            for field in field_diffs(each.before, each.after, schema)
        ]
        listed.append((each, fields))
    return listed


def _imports() -> QuerySet[Batch]:
    is_new = Q(changes__before__isnull=True)
    imports = Batch.objects.filter(note__startswith=NOTE).order_by("-pk")
    return imports.annotate(
        added=Count("changes", filter=is_new), changed=Count("changes") - F("added")
    )


def _go(request: HttpRequest, step: str, upload: Upload) -> HttpResponse:
    return redirect(reverse(step, args=[upload.token], query=request.GET))
