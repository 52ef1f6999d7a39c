"""Patch notes, as a page and as Markdown."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards.access import for_readers
from cards.models import Version
from cards.versions.freezing import NOW, edition_at
from cards.versions.markdown import as_markdown
from cards.versions.patch_notes import PatchNotes

#: The page shows this many cards in each list. The PDF and the Markdown have them all.
MOST_PICTURED = 200


def notes_asked_for(request: HttpRequest) -> PatchNotes:
    """By default, from the latest version to now."""
    latest = Version.objects.values_list("name", flat=True).first()
    before, after = request.GET.get("from") or latest, request.GET.get("to") or NOW
    return PatchNotes(edition_at(before), edition_at(after))


@for_readers
@require_safe
def patch_notes(request: HttpRequest) -> HttpResponse:
    if not (versions := {version.name: version for version in Version.objects.all()}):
        return redirect("versions")
    notes = notes_asked_for(request)
    before, after = notes.before.version, notes.after.version
    context = {
        "notes": notes,
        "versions": versions.values(),
        "before": versions.get(before),
        "after": versions.get(after),
        "query": urlencode({"from": before or NOW, "to": after or NOW}),
        "pack_query": urlencode({"since": before, "version": after}),
        "markdown": as_markdown(notes),
        "first": f":{MOST_PICTURED}",
        "is_cut": max(len(notes.added), len(notes.changed), len(notes.removed)) > MOST_PICTURED,
    }
    return render(request, "versions/notes.html", context)


@for_readers
@require_safe
def markdown_file(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="ruin-patch-notes.md"'}
    text = as_markdown(notes_asked_for(request))
    return HttpResponse(text, "text/markdown; charset=utf-8", headers=headers)
