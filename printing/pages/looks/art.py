"""Giving many cards their art at once, and moving the crop of one."""

from collections import Counter
from dataclasses import dataclass, replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.art import MAX_ART_BYTES, store_art, stored_art
from cards.catalogue.art_matching import CardFinder
from cards.catalogue.looks import save_crop
from cards.catalogue.recording import recording
from cards.catalogue.store import Edit, store
from cards.counting import counted
from cards.edition.looks import Crop
from cards.errors import BadInput, did_you_mean
from cards.library import current_edition, listed_card
from cards.models import Unit
from cards.names import ByName
from cards.pages.repeats import repeatable
from cards.pages.stale import was_overtaken
from printing.card.front import art_window
from printing.face import PLAIN, Face
from printing.faces import face_of
from printing.pages.looks.forms import CropForm
from printing.pictures import card_png

_RECENT = 24


@dataclass
class Dropped:
    """A picture that is waiting for its card."""

    file: str
    art: str = ""
    card: str = ""
    replaces: str = ""
    """The art that the card had when the row was drawn."""
    remark: str = ""
    fault: str = ""


def add_art(request: HttpRequest) -> HttpResponse:
    columns = (request.POST.getlist(key) for key in ("file", "art", "card", "replaces"))
    dropped = [Dropped(*row) for row in zip(*columns, strict=False)]
    if request.method == "POST":
        edits = _edits_for([each for each in dropped if each.card.strip()])
        if any(each.fault for each in dropped):
            messages.error(request, "Nothing was saved yet. See the pictures marked below.")
        elif not edits:
            messages.warning(request, "No picture has a card yet, so nothing was saved.")
        else:
            with recording(request.user, f"Added art to {counted(len(edits), 'card')}"):
                changed = len(store(edits))
            messages.success(request, f"{counted(changed, 'card')} got new art.")
            return redirect("add-art")
    units = Unit.objects.exclude(status="retired")
    context = {
        "dropped": dropped,
        "names": Unit.objects.values_list("name", flat=True),
        "lacking": units.filter(art="").count(),
        "recent": units.exclude(art="").order_by("-updated_at")[:_RECENT],
    }
    return render(request, "printing/looks/art.html", context)


def _edits_for(dropped: list[Dropped]) -> list[Edit]:
    """Gives each picture that can't be saved its fault."""
    units = ByName((unit.name, unit) for unit in Unit.objects.whole())
    takers, edits = Counter(units.get(each.card) for each in dropped), []
    for each in dropped:
        if not (unit := units.get(each.card)):
            names = (unit.name for unit in units.values())
            each.fault = f"There is no such card.{did_you_mean(each.card, names)}"
            continue
        record = unit.record
        if takers[unit] > 1:
            each.fault = "Another picture is for this card too. Empty the box under one of them."
        elif not stored_art(each.art):
            each.fault = "The picture didn't arrive. Drop it again."
        elif record.art not in ("", each.art, each.replaces):
            each.fault = "This card has other art. Save again to replace it."
        each.replaces = record.art
        edits.append(Edit(replace(record, art=each.art), unit.uid, as_stored=True))
    return edits


@repeatable
@require_POST
def drop_picture(request: HttpRequest) -> HttpResponse:
    """Keeps one picture, and gives its row of the form. No card changes until that is saved."""
    if not (upload := request.FILES.get("picture")):
        raise BadInput("No picture was sent.")
    # A browser sends a quotation mark in a file's name as %22.
    dropped = Dropped(str(upload.name).replace("%22", '"'))
    try:
        dropped.art = store_art(upload.read(MAX_ART_BYTES + 1))
    except BadInput as fault:
        dropped.fault = str(fault)
    else:
        arts = dict(Unit.objects.values_list("name", "art"))
        match = CardFinder(arts).match(dropped.file)
        dropped.card, dropped.replaces = match.name, arts.get(match.name, "")
        if match.rivals:
            dropped.remark = f"It could be {' or '.join(match.rivals[:3])}. Type which."
        elif not match.is_sure:
            dropped.remark = "A close match." if match.name else "No card has this name. Type one."
    return render(request, "printing/looks/_dropped.html", {"each": dropped})


def crop_art(request: HttpRequest, pk: int) -> HttpResponse:
    unit, face = _illustrated(pk)
    art = face.record.art
    form = CropForm(request.POST or None, initial=(face.crop or Crop())._asdict())
    if form.is_bound and request.POST.get("art") != art:
        messages.warning(request, "Someone gave this card other art meanwhile. Crop that instead.")
        return redirect("crop-art", pk)
    stored = str(face.crop or "")
    if "reset" in request.POST and was_overtaken(request, "crop", stored, "", "The crop was moved"):
        return redirect("crop-art", pk)
    if "reset" in request.POST or form.is_valid():
        with recording(request.user, f"Moved the crop of {unit}"):
            save_crop(art, None if "reset" in request.POST else Crop(**form.cleaned_data))
        messages.success(request, "Saved the crop.")
        return redirect(unit)
    window = art_window(face, PLAIN)
    context = {
        "unit": unit,
        "form": form,
        "stored_crop": stored,
        "is_cropped": bool(face.crop) or form.is_bound,
        "shape": f"{window.width / window.height:.4f}" if window else "",
        "layout": face.layout.name,
        "sharers": Unit.objects.filter(art=art).exclude(pk=pk).count(),
    }
    return render(request, "printing/looks/crop.html", context)


@require_safe
def crop_picture(request: HttpRequest, pk: int) -> HttpResponse:
    (_, face), form = _illustrated(pk), CropForm(request.GET)
    if form.is_valid():
        face = replace(face, crop=Crop(**form.cleaned_data))
    return HttpResponse(card_png(face, 500), "image/png")


def _illustrated(pk: int) -> tuple[Unit, Face]:
    unit = get_object_or_404(Unit, pk=pk)
    if not unit.art:
        raise Http404
    return unit, face_of(listed_card(unit), current_edition())
