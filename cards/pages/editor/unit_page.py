"""The unit's page in the admin, and the check that it asks for at each keystroke."""

from dataclasses import replace
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from cards.catalogue.store import wait_for_other_writers
from cards.counting import counted
from cards.errors import BadInput
from cards.history.diffs import as_typed
from cards.language.record import MAX_TEXT, TOKEN, CardRecord
from cards.language.template import Entry
from cards.library import current_schema
from cards.models import CardSet, Change, CreatureType, Faction, Unit
from cards.names import without_controls
from cards.pages.editor.conflicts import find_conflict
from cards.pages.editor.former_fields import in_present_names, typed_in_removed_fields
from cards.pages.editor.forms import UnitForm
from cards.pages.editor.review import place_of, review, rows_of
from cards.pages.editor.rows import Row, typed_text
from cards.pages.editor.saving import NotSaved, SaveChoices, save_card
from cards.pages.repeats import repeatable

_WITH_NAMES = ("name", "faction", "types", "set", "text")
_BLANK_ROWS = [Row(Entry("abilities", "")), Row(Entry("spells", "", uses=1))]


def unit_page(request: HttpRequest, pk: str | None) -> HttpResponse:
    if request.method == "POST":
        return _save(request, pk)
    latest = _latest_change(pk)
    if latest and not latest.after:
        return redirect("card-history", latest.card_id)
    record = (latest and latest.new) or CardRecord("")
    if not latest and request.GET.get("role") == TOKEN:
        record = record.updated({"role": TOKEN})
    return _page(request, UnitForm(initial=as_typed(record)), record, latest)


def _latest_change(pk: str | None) -> Change | None:
    """The card's latest change, which serves as its version and exists even after it is deleted."""
    if pk is None:
        return None
    latest = Change.objects.filter(card_id=_id(pk)).select_related("batch").first()
    if latest is None:
        raise Http404
    return latest


def _id(typed: str) -> int:
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 18 else 0


def opened_change(request: HttpRequest) -> Change | None:
    """The state of the card that the posted page was opened on. A new card has none."""
    return Change.objects.filter(pk=_id(request.POST.get("version", ""))).first()


def posted_form(request: HttpRequest, stored: CardRecord | None = None) -> UnitForm:
    schema = current_schema()
    data = in_present_names(request.POST.dict(), schema)
    data["text"] = typed_text(request.POST)
    data |= {key: without_controls(data[key]) for key in _WITH_NAMES if key in data}
    if "_as_draft" in data:
        data["status"] = "draft"
    form = UnitForm(data, request.FILES, schema=schema)
    # A page that was opened before a field was added has no box for it.
    for key, value in stored.extra if stored else ():
        data.setdefault(form.add_prefix(key), value)
    form.full_clean()
    return form


def _save(request: HttpRequest, pk: str | None) -> HttpResponse:
    latest = _latest_change(pk)
    form = posted_form(request, latest.new if latest else None)
    with transaction.atomic():
        wait_for_other_writers()
        latest = _latest_change(pk)
        version = _id(request.POST.get("version", ""))
        opened = latest and Change.objects.filter(pk=version, uid=latest.uid).first()
        shown = opened.new if opened else None
        if lost := ", ".join(typed_in_removed_fields(request.POST.dict(), shown, form.schema)):
            messages.warning(
                request,
                f"Someone removed a field while you were editing, so this was not saved: {lost}.",
            )
        if form.errors:
            return _page(request, form, form.record, opened or latest)
        if conflict := latest and find_conflict(form.record, opened, latest):
            form = UnitForm(initial=as_typed(conflict.merged))
            return _page(request, form, conflict.merged, latest, conflict=conflict)
        uid = latest.uid if latest else uuid4()
        answers = SaveChoices(
            request.POST.getlist("told_of"),
            own_copies="_own_copies" in request.POST,
            demote_others="_demote_others" in request.POST,
        )
        try:
            changes = save_card(form.record, uid, request.user, answers)
        except NotSaved as stopped:
            return _page(request, form, form.record, latest, stopped=stopped)
        except BadInput as fault:
            record = form.record
            form.add_error("name", str(fault))
            return _page(request, form, record, latest)
        unit = Unit.objects.get(uid=uid)
    others = [change for change in changes if change.uid != uid]
    also = f" A shared spell changed on {counted(len(others), 'other unit')}." if others else ""
    messages.success(request, f"Saved {unit.name}.{also}" if changes else "Nothing had changed.")
    if "_addanother" in request.POST:
        return redirect("admin:cards_unit_add")
    return redirect("admin:cards_unit_change", unit.pk)


def _page(
    request: HttpRequest, form: UnitForm, record: CardRecord, version: Change | None, **why: Any
) -> HttpResponse:
    text = form["text"].value() or ""
    context = {
        "form": form,
        "version": version,
        "unit": version and Unit.objects.filter(uid=version.uid).first(),
        "unsaved": request.method == "POST",
        "stats": form.boxes(stats=True),
        "own_fields": form.boxes(stats=False),
        "faults": _faults(form) if form.is_bound else {},
        "blank_rows": _BLANK_ROWS,
        "known_names": {
            "factions": Faction.objects.all(),
            "types": CreatureType.objects.all(),
            "sets": CardSet.objects.all(),
        },
        **_review(form, record, text, version),
        **why,
    }
    return render(request, "editor/unit.html", context)


def _review(
    form: UnitForm,
    record: CardRecord,
    text: str,
    version: Change | None,
    paused_at: str | None = None,
) -> dict[str, Any]:
    """Problems are placed in the text as it stands in the box, before any trimming."""
    readable = "text" not in form.errors and len(text) <= MAX_TEXT
    uid = version.uid if version else None
    found = review(replace(record, text=text) if readable else record, uid, paused_at)
    return found | (rows_of(text) if readable else {"too_many_rows": True})


def _faults(form: UnitForm) -> dict[str, list[str]]:
    """The values that can't be stored at all, by their place on the page."""
    faults: dict[str, list[str]] = {}
    for key, errors in form.errors.items():
        faults.setdefault(place_of("art" if key == "picture" else key), []).extend(map(str, errors))
    return faults


@repeatable
@require_POST
def check_card(request: HttpRequest) -> HttpResponse:
    """Stores nothing. Answers with the page's live parts, and the record to draw."""
    form = posted_form(request)
    if not request.POST.get("name", "").strip():
        del form.errors["name"]  # An empty name is not reported until Save is pressed.
    text = form.data["text"]
    paused_at = request.POST.get("paused_at", "")
    context = _review(form, form.record, text, opened_change(request), paused_at)
    context["faults"] = _faults(form)
    in_rows = request.POST.get("typed_in") == "rows"
    return JsonResponse(
        {
            "text": text,
            "suggestions_wait": context["suggestions_wait"],
            "record": form.record.as_dict(),
            "parts": render_to_string("editor/_live.html", context),
            "rows": None if in_rows else render_to_string("editor/_rows.html", context),
        }
    )
