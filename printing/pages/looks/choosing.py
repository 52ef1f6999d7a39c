"""The page that gives each role, faction and set its layout, back and emblem."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards.catalogue.looks import save_look
from cards.counting import counted
from cards.edition import Edition
from cards.edition.looks import Look
from cards.library import current_edition
from cards.pages.stale import was_overtaken
from printing.card.faults import misfit
from printing.faces import faces_in
from printing.pages.looks.forms import LookForm

_HEADINGS = {"all": "Every card", "role": "Roles", "faction": "Factions", "set": "Sets"}
_NAMED_CARDS = 5


def choose_looks(request: HttpRequest) -> HttpResponse:
    """Each row is a form of its own, whose address says whose it is."""
    edition = current_edition()
    layouts, sent = [*edition.looks.all_layouts], None
    looks = _every_look(edition)
    if request.method == "POST":
        owner = Look(request.GET.get("group", ""), request.GET.get("name", ""))
        if not (look := next((each for each in looks if each.key == owner.key), None)):
            raise Http404
        sent = LookForm(look, layouts, request.POST, request.FILES)
        if sent.is_valid():
            chosen = replace(look, **sent.cleaned_data)
            for key in ("back", "emblem"):
                said = f"The {key} of {look.owner} was changed"
                if was_overtaken(request, key, getattr(look, key), getattr(chosen, key), said):
                    return redirect("looks")
            save_look(chosen)
            messages.success(request, f"Saved the look of {look.owner}.")
            if chosen.layout != look.layout:
                _warn_of_misfits(request, edition)
            return redirect("looks")
    forms = [sent if sent and sent.look == each else LookForm(each, layouts) for each in looks]
    groups = [
        (heading, [form for form in forms if form.look.group == group])
        for group, heading in _HEADINGS.items()
    ]
    return render(request, "printing/looks/choosing.html", {"groups": groups, "sent": sent})


def _every_look(edition: Edition) -> list[Look]:
    owners = [
        Look("all"),
        *(Look("role", role.name) for role in edition.schema.all_roles.values()),
        *(Look("faction", name) for name in edition.faction_colours),
        *(Look("set", name) for name in edition.set_codes),
    ]
    return [edition.looks.by_owner.get(owner.key, owner) for owner in owners]


def _warn_of_misfits(request: HttpRequest, before: Edition) -> None:
    faces = faces_in(current_edition())
    moved = [face for face in faces if face.layout != before.looks.of(face.record).layout]
    if bare := sum(not face.stats and bool(before.schema.stats_on(face.record)) for face in moved):
        messages.warning(request, f"The layout shows none of the stats of {counted(bare, 'card')}.")
    if names := [face.name for face in moved if misfit(face)]:
        listed = "; ".join(names[:_NAMED_CARDS]) + (" and more" if names[_NAMED_CARDS:] else "")
        messages.warning(
            request, f"The layout is too small for {counted(len(names), 'card')}: {listed}."
        )
