from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_GET, require_POST

from cards.access import for_readers, is_designer
from cards.checker.addresses import link_to, open_link, open_on, pinned
from cards.checker.clicks import Click, Json, respond
from cards.checker.edits import EMPTY, deployed, stored_key, with_unit
from cards.checker.maps import with_map
from cards.checker.nearest_position import nearest_position
from cards.checker.what_if import other_outcomes
from cards.diagrams.tokens import HEX_POINTS
from cards.edition import Edition
from cards.engine.hexes import CENTRE
from cards.errors import BadInput
from cards.language.record import CARD_ROLES, CardRecord
from cards.library import current_edition, listed_cards
from cards.models import Ruling, Team, Terrain, Unit, Version
from cards.pages.checker.files import scenarios_in
from cards.pages.confirming import redirect_to
from cards.pages.posted_json import posted_json
from cards.rulings.diagrams import diagram, terrain_colours
from cards.rulings.pins import Document
from cards.scenarios.documents import dump_yaml
from cards.scenarios.links import DAMAGED
from cards.scenarios.reading import without_place
from cards.search import find
from cards.search.in_memory import cards_found
from cards.versions.freezing import edition_at
from cards.wording.options import CHOICES, LABELS

MOST_CARDS_FOUND = 40
GALLERY_SIZE = 48


@for_readers
@require_GET
def checker(request: HttpRequest) -> HttpResponse:
    link, at = request.GET.get("s"), request.GET.get("at")
    try:
        asked = _edition_asked_for(request)
        if link is None and (scenario := _starting_point(request, asked)):
            link = link_to(pinned(scenario, version=asked.version), asked.version)
            return redirect_to(f"{request.path}?s={link}&setup")
        if link == "":
            raise BadInput(DAMAGED)
        if link and "version" in request.GET:
            return redirect_to(f"{request.path}?s={link_to(*open_on(link, asked.version))}")
        steps = None if at is None else stored_key(at)
        view = respond(Click(link or "", steps, version=asked.version))
    except BadInput as fault:
        return refusal(request, str(fault))
    edition = edition_at(view["version"] or None)
    context = {
        "version": edition.version,
        "versions": Version.objects.values_list("name", flat=True),
        "start": {"view": view, "corners": HEX_POINTS},
        "ruling": None if edition.version else _ruling_shown(request, view["link"]),
        "terrains": [{"name": n, "colour": c} for n, c in edition.terrain_colours.items()]
        if edition.version
        else Terrain.objects.order_by("pk"),
        "teams": Team.objects.all(),
        "maps": edition.maps,
        "drawing_map": "draw" in request.GET,
        "options": [
            (name, LABELS[name], CHOICES.get(name), value)
            for name, value in edition.options.as_dict().items()
        ],
        "has_cards": edition.version or Unit.objects.exists(),
    }
    return render(request, "checker/checker.html", context)


def _ruling_shown(request: HttpRequest, link: str) -> Ruling | None:
    """The ruling in the address, but only while the board still shows its own scenario."""
    key, rulings = request.GET.get("ruling", ""), Ruling.objects.seen_by(request.user)
    ruling = rulings.filter(key=slugify(key)).first() if key and link else None
    return ruling if ruling and ruling.scenario == open_link(link).scenario else None


def _edition_asked_for(request: HttpRequest) -> Edition:
    return edition_at(request.GET.get("version") or None)


def _starting_point(request: HttpRequest, edition: Edition) -> Document | None:
    if "card" in request.GET:
        pk = stored_key(request.GET["card"])
        listed = (
            edition.cards.listed() if edition.version else listed_cards(Unit.objects.filter(pk=pk))
        )
        if not (unit := next((card.record for card in listed if card.pk == pk), None)):
            raise BadInput("That card is not in the catalogue.")
        return with_unit(EMPTY, unit.name, 1, {"at": list(CENTRE)})
    named = request.GET.get("map", "")
    game_map = edition.maps.named(named)
    opening = with_map(EMPTY, game_map) if named else EMPTY
    teams = [request.GET.get("team1", ""), request.GET.get("team2", "")]
    return deployed(opening, game_map.board, teams, edition) if named or any(teams) else None


def refusal(request: HttpRequest, fault: str) -> HttpResponse:
    """The page for a scenario that can't be opened, with whatever can be saved of it."""
    link = request.GET.get("s", "")
    context: Json = {"fault": without_place(fault)}
    with suppress(BadInput):
        kept, version = open_on(link)
        cards = Unit.objects.filter(uid__in=[uid for uid, _ in kept.pins.values()])
        lifeless = [card for card in cards if not (card.life or version)]
        context |= {"link": link, "nearest": nearest_position(kept, version), "lifeless": lifeless}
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
    sent = posted_json(request)
    if not isinstance(sent, dict):
        raise BadInput("The page sent something that is not a JSON object. Reload it.")
    return Click.read(sent, request.GET.get("version", ""))


@require_POST
@_answers_the_page
def click(request: HttpRequest) -> Json:
    return respond(_sent(request))


@require_POST
@_answers_the_page
def what_if(request: HttpRequest) -> Json:
    sent = _sent(request)
    kept, version = sent.opened()
    return {"outcomes": other_outcomes(kept, max(sent.at or 0, 0), version)}


@require_GET
@_answers_the_page
def cards(request: HttpRequest) -> Json:
    query = request.GET.get("q", "").strip()
    if (edition := _edition_asked_for(request)).version:
        listed = cards_found(query, edition, with_notes=is_designer(request.user))
        found = sorted(
            (card.record for card in listed if card.record.is_unit),
            key=lambda card: (card.status == "retired", query.lower() not in card.name.lower()),
        )
    else:
        units = find(query, with_notes=request.user.is_authenticated).select_related(
            "faction", "card_set"
        )
        units = units.filter(role__in=CARD_ROLES)
        by_name = Case(When(name__icontains=query.replace("\0", "")[:100], then=0), default=1)
        retired = Case(When(status="retired", then=1), default=0)
        found = [u.record for u in units.order_by(retired, by_name, "name")[: MOST_CARDS_FOUND + 1]]
    return {
        "cards": [
            {"name": card.name, "about": " · ".join(filter(None, _about(card)))}
            for card in found[:MOST_CARDS_FOUND]
        ],
        "more": len(found) > MOST_CARDS_FOUND,
    }


def _about(card: CardRecord) -> list[str]:
    return [card.faction, card.role, card.attach_kind, "retired" * (card.status == "retired")]


@require_POST
@_answers_the_page
def upload(request: HttpRequest) -> Json:
    if "file" not in request.FILES:
        raise BadInput("Choose a scenario file.")
    return {
        "scenarios": scenarios_in(request.FILES.getlist("file")[0], _edition_asked_for(request))
    }


@for_readers
@require_GET
def download(request: HttpRequest) -> HttpResponse:
    try:
        scenario = open_on(request.GET.get("s", ""))[0].scenario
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
