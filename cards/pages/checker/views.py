import json
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_GET, require_POST

from cards.access import for_readers
from cards.checker.addresses import link_to, open_link, pinned
from cards.checker.clicks import Click, Json, respond
from cards.checker.edits import EMPTY, deployed, stored_key, with_unit
from cards.checker.nearest_position import nearest_position
from cards.checker.what_if import other_outcomes
from cards.diagrams.tokens import HEX_POINTS
from cards.engine.hexes import CENTRE, Board
from cards.errors import BadInput
from cards.language.record import CARD_ROLES
from cards.library import current_edition
from cards.models import Ruling, Team, Terrain, Unit
from cards.pages.checker.files import scenarios_in
from cards.rulings.diagrams import diagram, terrain_colours
from cards.rulings.pins import Document
from cards.scenarios.documents import dump_yaml
from cards.scenarios.links import DAMAGED
from cards.scenarios.reading import without_place
from cards.search import find
from cards.wording.options import CHOICES, LABELS

MOST_CARDS_FOUND = 40
GALLERY_SIZE = 48


@for_readers
@require_GET
def checker(request: HttpRequest) -> HttpResponse:
    link, at = request.GET.get("s"), request.GET.get("at")
    try:
        if link is None and (scenario := _starting_point(request)):
            return redirect(f"{request.path}?s={link_to(pinned(scenario))}&setup")
        if link == "":
            raise BadInput(DAMAGED)
        view = respond(Click(link or "", None if at is None else stored_key(at)))
    except BadInput as fault:
        return refusal(request, str(fault))
    context = {
        "start": {"view": view, "corners": HEX_POINTS},
        "ruling": _ruling_shown(request, view["link"]),
        "terrains": Terrain.objects.order_by("pk"),
        "teams": Team.objects.all(),
        "options": [
            (name, LABELS[name], CHOICES.get(name), value)
            for name, value in current_edition().options.as_dict().items()
        ],
        "has_cards": Unit.objects.exists(),
    }
    return render(request, "checker/checker.html", context)


def _ruling_shown(request: HttpRequest, link: str) -> Ruling | None:
    """The ruling in the address, but only while the board still shows its own scenario."""
    key, rulings = request.GET.get("ruling", ""), Ruling.objects.seen_by(request.user)
    ruling = rulings.filter(key=slugify(key)).first() if key and link else None
    return ruling if ruling and ruling.scenario == open_link(link).scenario else None


def _starting_point(request: HttpRequest) -> Document | None:
    if "card" in request.GET:
        unit = Unit.objects.filter(pk=stored_key(request.GET["card"])).first()
        if unit is None:
            raise BadInput("That card is not in the catalogue.")
        return with_unit(EMPTY, unit.name, 1, {"at": list(CENTRE)})
    teams = [request.GET.get("team1", ""), request.GET.get("team2", "")]
    return deployed(EMPTY, Board(), teams) if any(teams) else None


def refusal(request: HttpRequest, fault: str) -> HttpResponse:
    """The page for a scenario that can't be opened, with whatever can be saved of it."""
    link = request.GET.get("s", "")
    context: Json = {"fault": without_place(fault)}
    with suppress(BadInput):
        kept = open_link(link)
        cards = Unit.objects.filter(uid__in=[uid for uid, _ in kept.pins.values()])
        lifeless = [card for card in cards if not card.life]
        context |= {"link": link, "nearest": nearest_position(kept), "lifeless": lifeless}
    return render(request, "checker/refused.html", context, status=400)


def _answers_the_page(view: Callable[[HttpRequest], Json]) -> Callable[..., HttpResponse]:
    """Make a JSON view. BadInput is routine here, so it is sent as an `error` with status 200."""

    @for_readers
    @wraps(view)
    def answer(request: HttpRequest) -> HttpResponse:
        try:
            return JsonResponse(view(request))
        except BadInput as fault:
            return JsonResponse({"error": without_place(str(fault))})

    return answer


def _sent(request: HttpRequest) -> Click:
    try:
        sent: Any = json.loads(request.body)
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict):
        raise BadInput("The page sent something that is not a JSON object. Reload it.")
    return Click.read(sent)


@require_POST
@_answers_the_page
def click(request: HttpRequest) -> Json:
    return respond(_sent(request))


@require_POST
@_answers_the_page
def what_if(request: HttpRequest) -> Json:
    sent = _sent(request)
    return {"outcomes": other_outcomes(sent.opened(), max(sent.at or 0, 0))}


@require_GET
@_answers_the_page
def cards(request: HttpRequest) -> Json:
    query = request.GET.get("q", "").strip()
    units = find(query, with_notes=request.user.is_authenticated).select_related("faction")
    units = units.filter(role__in=CARD_ROLES)
    by_name = Case(When(name__icontains=query.replace("\0", "")[:100], then=0), default=1)
    retired = Case(When(status="retired", then=1), default=0)
    found = list(units.order_by(retired, by_name, "name")[: MOST_CARDS_FOUND + 1])
    return {
        "cards": [
            {"name": unit.name, "about": " · ".join(filter(None, _about(unit)))}
            for unit in found[:MOST_CARDS_FOUND]
        ],
        "more": len(found) > MOST_CARDS_FOUND,
    }


def _about(unit: Unit) -> list[str]:
    faction = unit.faction.name if unit.faction else ""
    return [faction, unit.role, unit.attach_kind, "retired" if unit.status == "retired" else ""]


@require_POST
@_answers_the_page
def upload(request: HttpRequest) -> Json:
    if "file" not in request.FILES:
        raise BadInput("Choose a scenario file.")
    return {"scenarios": scenarios_in(request.FILES.getlist("file")[0])}


@for_readers
@require_GET
def download(request: HttpRequest) -> HttpResponse:
    try:
        scenario = open_link(request.GET.get("s", "")).scenario
    except BadInput as fault:
        return refusal(request, str(fault))
    name = slugify(str(scenario.get("title") or ""))[:60] or "scenario"
    disposition = content_disposition_header(True, f"{name}.yaml") or ""
    headers = {"Content-Disposition": disposition}
    return HttpResponse(dump_yaml(scenario), "application/yaml; charset=utf-8", headers=headers)


@for_readers
@require_GET
def gallery(request: HttpRequest) -> HttpResponse:
    """A part of the checker's page, fetched after the board is drawn."""
    colours, rulings = terrain_colours(current_edition()), Ruling.objects.seen_by(request.user)
    shown = [(ruling, diagram(ruling.outcome, colours)) for ruling in rulings[:GALLERY_SIZE]]
    return render(request, "rulings/_gallery.html", {"gallery": shown, "in_checker": True})
