from django.contrib import messages
from django.forms import Textarea
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from cards.access import for_readers
from cards.checker.addresses import open_link
from cards.checker.maps import map_in
from cards.edition.maps import GameMap
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Map
from cards.pages.confirming import redirect_to
from cards.pages.stale import MergingModelForm
from cards.rulings.diagrams import map_diagram, terrain_colours
from cards.rulings.review import fingerprint


class MapForm(MergingModelForm):
    class Meta:
        model = Map
        fields = ["name", "about"]
        widgets = {"about": Textarea(attrs={"rows": 3})}


@for_readers
@require_GET
def maps(request: HttpRequest) -> HttpResponse:
    colours = terrain_colours(current_edition())
    shown = [(row, map_diagram(row.value, colours)) for row in Map.objects.all()]
    return render(request, "maps/maps.html", {"maps": shown})


@require_http_methods(["GET", "POST"])
def new_map(request: HttpRequest) -> HttpResponse:
    """A drawing that began as a saved map is offered as a change to that map."""
    if "s" not in request.GET:
        return redirect(f"{reverse('checker')}?draw")
    return _saving(request, Map())


@require_http_methods(["GET", "POST"])
def edit_map(request: HttpRequest, pk: int) -> HttpResponse:
    return _saving(request, get_object_or_404(Map, pk=pk))


def _saving(request: HttpRequest, row: Map) -> HttpResponse:
    link = request.GET.get("s", "")
    try:
        drawn = map_in(open_link(link).scenario) if "s" in request.GET else None
    except BadInput as fault:
        messages.error(request, str(fault))
        return redirect("maps")
    may_be_a_change = not row.pk and request.method == "GET" and "copy" not in request.GET
    if drawn and may_be_a_change and (original := Map.objects.filter(name=drawn.name).first()):
        return redirect_to(f"{reverse('edit-map', args=[original.pk])}?{urlencode({'s': link})}")
    stored = row.value if row.pk else None
    seen = fingerprint([row.board, row.starts])
    form = MapForm(request.POST if request.method == "POST" else None, instance=row)
    if form.is_valid():
        if drawn and stored and request.POST.get("seen", seen) != seen:
            form.add_error(
                None, "Somebody has just redrawn this map. Compare the two, and save again."
            )
        else:
            return _saved(request, form.save(commit=False), drawn)
    colours = terrain_colours(current_edition())
    context = {
        "form": form,
        "map": row,
        "link": link,
        "seen": seen,
        "stored": stored and map_diagram(stored, colours),
        "drawn": drawn and map_diagram(drawn, colours),
    }
    return render(request, "maps/form.html", context)


def _saved(request: HttpRequest, row: Map, drawn: GameMap | None) -> HttpResponse:
    if drawn:
        row.board, row.starts = drawn.board_keys(), drawn.start_keys()
    row.save()
    messages.success(request, f"Saved the map {row.name}.")
    return redirect(row)


@require_POST
def delete_map(request: HttpRequest, pk: int) -> HttpResponse:
    if row := Map.objects.filter(pk=pk).first():
        row.delete()
        messages.success(request, f"Deleted the map {row.name}. History can bring it back.")
    return redirect("maps")
