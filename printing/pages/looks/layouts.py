"""The list of layouts, and the editor with its live picture."""

from base64 import b64encode
from collections import Counter
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.art import MAX_ART_BYTES
from cards.catalogue.looks import remove_layout, save_layout
from cards.catalogue.names import copy_name
from cards.drawings import store_drawing
from cards.edition import Edition, layouts
from cards.edition.cards import ListedCard
from cards.edition.layouts import Layout
from cards.edition.looks import Look
from cards.edition.shipped_layouts import CLASSIC
from cards.errors import BadInput
from cards.library import current_edition, listed_card
from cards.models import TeamLayout, Unit
from cards.pages.repeats import repeatable
from printing.card.faults import misfit
from printing.card.layout import lay_out
from printing.card.layout_advice import advice_on
from printing.faces import face_of
from printing.models import TeamFont
from printing.pages.looks.forms import LayoutForm, LookForm, design_of, layout_from
from printing.pictures import card_png
from printing.rulebook.labelled_card import SPECIMEN

MAX_LISTED = 50
_WIDTH = 750


@require_safe
def layout_list(request: HttpRequest) -> HttpResponse:
    """With `?field=`, each picture is of a card that has it, and each layout says if it prints."""
    edition = current_edition()
    field = edition.schema.by_key.get(request.GET.get("field", ""))
    looks, rows = edition.looks, dict(TeamLayout.objects.values_list("name", "pk"))
    users = [(looks.of(card.record).layout.name, card) for card in _printed(edition)]
    counts = Counter(name for name, _ in users)
    if field:
        users = [each for each in users if each[1].record.value(field.key) is not None] or users
    illustrated = {name: card.pk for name, card in users if card.record.art}
    examples = {name: card.pk for name, card in reversed(users)} | illustrated
    listed = [
        {
            "name": name,
            "pk": rows.get(name),
            "count": counts[name],
            "example": examples.get(name)
            or next(iter([*illustrated.values(), *examples.values()]), ""),
            "owners": [look.owner for look in looks.chosen if look.layout == name],
            "advice": advice_on(layout),
            "lacks_field": field and not layout.shows_field(field.key, field.type == "stat"),
        }
        for name, layout in looks.all_layouts.items()
    ]
    usual = LookForm(looks.by_owner.get(("all", ""), Look("all")), [*looks.all_layouts])
    context = {
        "layouts": listed,
        "field": field,
        "usual": usual,
        "usual_name": usual.look.layout or CLASSIC.name,
    }
    return render(request, "printing/looks/layouts.html", context)


@require_safe
def layout_picture(request: HttpRequest) -> HttpResponse:
    edition = current_edition()
    if not (layout := edition.looks.all_layouts.get(request.GET.get("layout", ""))):
        raise Http404
    face = face_of(_example(request.GET.get("card", "")), edition, layout)
    return HttpResponse(card_png(face, 500), "image/png")


@require_POST
def copy_layout(request: HttpRequest) -> HttpResponse:
    existing = current_edition().looks.all_layouts
    if not (source := existing.get(request.POST.get("source", ""))):
        messages.error(request, "That layout has been renamed or deleted.")
        return redirect("layouts")
    source = source.with_other_fields() if "with_fields" in request.POST else source
    row = save_layout(replace(source, name=copy_name(source.name, existing)))
    return redirect("edit-layout", row.pk)


@require_POST
def delete_layout(request: HttpRequest, pk: int) -> HttpResponse:
    remove_layout(row := get_object_or_404(TeamLayout, pk=pk))
    messages.success(request, f"Deleted {row}. History can bring it back.")
    return redirect("layouts")


def edit_layout(request: HttpRequest, pk: int) -> HttpResponse:
    row = get_object_or_404(TeamLayout, pk=pk)
    stored = {"name": row.name, "design": design_of(row.value)}
    form = LayoutForm(request.POST or None, initial=stored)
    if form.is_valid():
        try:
            save_layout(form.layout, row)
        except BadInput as fault:
            form.add_error("name", str(fault))
        else:
            messages.success(request, f"Saved {row}.")
            return redirect("edit-layout", pk)
    edition = current_edition()
    cards = _printed(edition)
    own = [card for card in cards if edition.looks.of(card.record).layout.name == row.name]
    by_length = sorted(own or cards, key=lambda card: len(card.record.text))
    # A spread of short and long texts, so that the list stays short in a large game.
    offered = by_length[:: -max(len(by_length) // MAX_LISTED, 1)]
    fullest = max(by_length[len(by_length) // 2 :] + by_length, key=_fullness, default=None)
    offered += [fullest] if fullest and fullest not in offered else []
    context = {
        "form": form,
        "row": row,
        "used_by": len(own),
        "cards": sorted(offered, key=lambda card: card.record.name),
        "example": fullest and fullest.pk,
        "options": _options(edition, row.value),
    }
    return render(request, "printing/looks/editor.html", context)


def _fullness(card: ListedCard) -> tuple[bool, int, bool]:
    """The card that is shown first should have something for each box."""
    return bool(card.record.art), len(card.record.extra), bool(card.record.text)


def _options(edition: Edition, layout: Layout) -> dict[str, Any]:
    """What the editor's script offers."""
    schema = edition.schema
    keys = (*(field.key for field in schema.shown), *layouts.RECORD_FIELDS)
    removed = dict.fromkeys(layout.uploaded_fonts, "A font that is not in the list")
    uploads = dict(TeamFont.objects.values_list("file", "name"))
    return {
        "card": [layouts.CARD_WIDTH, layouts.CARD_HEIGHT],
        "mostBoxes": layouts.MAX_BOXES,
        "single": layouts.SINGLE,
        "defaults": layouts.LayoutBox("", 0, 0, 0, 0).as_dict(with_defaults=True),
        "shows": layouts.CONTENTS,
        "field": {key: schema.label(key) for key in keys},
        "font": layouts.FONTS | removed | uploads,
        "align": layouts.ALIGNMENTS,
        "level": layouts.LEVELS,
        "shape": layouts.SHAPES,
        "colour": layouts.COLOURS,
    }


@repeatable
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """One card in the unsaved layout, and where its boxes end up once they have grown."""
    try:
        layout = _unsaved(request)
    except BadInput as fault:
        return JsonResponse({"fault": str(fault)})
    face = face_of(_example(request.POST.get("card", "")), current_edition(), layout)
    return JsonResponse(
        {
            "picture": f"data:image/png;base64,{b64encode(card_png(face, _WIDTH)).decode()}",
            "boxes": [
                [box.x, layouts.CARD_HEIGHT - box.top, box.width, box.height]
                for box in lay_out(face).boxes
            ],
            "advice": advice_on(layout),
        }
    )


@repeatable
@require_POST
def misfits(request: HttpRequest, pk: int) -> HttpResponse:
    """The cards that don't fit the unsaved layout: its own, or all if it has none."""
    stored, edition = get_object_or_404(TeamLayout, pk=pk).value, current_edition()
    layout, cards = _unsaved(request), _printed(edition)
    own = [card for card in cards if edition.looks.of(card.record).layout.name == stored.name]
    tried = cards if "all_cards" in request.POST else own or cards
    found = [(card, why) for card in tried if (why := misfit(face_of(card, edition, layout)))]
    context = {"tried": len(tried), "count": len(found), "found": found[:MAX_LISTED]}
    return render(request, "printing/looks/_misfits.html", context)


@repeatable
@require_POST
def upload_picture(request: HttpRequest) -> HttpResponse:
    """Keeps a frame as soon as it is chosen, so that the preview can show it."""
    upload = request.FILES.get("picture")
    try:
        return JsonResponse(
            {"picture": store_drawing(upload.read(MAX_ART_BYTES + 1) if upload else b"")}
        )
    except BadInput as fault:
        return JsonResponse({"fault": str(fault)})


def _unsaved(request: HttpRequest) -> Layout:
    return layout_from(
        request.POST.get("design", ""), request.POST.get("name", "").strip() or "Untitled"
    )


def _printed(edition: Edition) -> list[ListedCard]:
    return [card for card in edition.cards.listed() if card.record.status != "retired"]


def _example(pk: str) -> ListedCard:
    unit = Unit.objects.filter(pk=pk).first() if pk.isdecimal() and len(pk) < 10 else None
    return listed_card(unit) if unit else ListedCard(SPECIMEN.record)
