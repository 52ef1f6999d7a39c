"""The list of versions, and the form that freezes another."""

import re

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_readers
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Version
from cards.models.versions import MAX_VERSION_NAME, MAX_VERSION_NOTE
from cards.versions.freezing import freeze
from cards.versions.patch_notes import PatchNotes


class FreezeForm(forms.Form):
    name = forms.CharField(
        max_length=MAX_VERSION_NAME, help_text="It is printed on the cards and the rulebook."
    )
    note = forms.CharField(
        max_length=MAX_VERSION_NOTE,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="Only designers see this.",
    )


@for_readers
@require_safe
def versions(request: HttpRequest) -> HttpResponse:
    latest = Version.objects.values_list("name", flat=True).first()
    return _page(request, FreezeForm(initial={"name": _next_name(latest)}))


@require_POST
def freeze_version(request: HttpRequest) -> HttpResponse:
    form = FreezeForm(request.POST)
    if form.is_valid():
        try:
            version = freeze(form.cleaned_data["name"], form.cleaned_data["note"], request.user)
        except BadInput as fault:
            form.add_error("name", str(fault))
        else:
            messages.success(request, f"Froze version {version}. Nothing can change it now.")
            return redirect(version)
    return _page(request, form)


def _page(request: HttpRequest, form: FreezeForm) -> HttpResponse:
    found = list(Version.objects.all())
    context = {
        "form": form,
        "versions": found,
        "rows": list(zip(found, [*found[1:], None], strict=False)),
        "since": PatchNotes(found[0].edition, current_edition()) if found else None,
    }
    return render(request, "versions/versions.html", context)


def _next_name(latest: str | None) -> str:
    """After 0.4 comes 0.5. After a name with no number, there is nothing to suggest."""
    if latest is None:
        return "0.1"
    name, found = re.subn(r"[0-9]+$", lambda number: str(int(number[0]) + 1), latest)
    return name if found else ""
