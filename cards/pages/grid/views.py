"""The grid's page, and what its script asks: to check cells, to place a block and to save."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from cards.catalogue.renaming import store_following_tokens
from cards.counting import counted
from cards.errors import BadInput
from cards.history.diffs import as_typed
from cards.language.record import STATUSES
from cards.language.schema import Schema
from cards.library import current_schema
from cards.models import CardSet, Faction, Unit
from cards.names import ByName
from cards.pages.browse.listing import Listing
from cards.pages.grid.saved import report_saved
from cards.pages.posted_json import posted_json
from cards.pages.repeats import repeatable
from cards.spreadsheets.cell_edits import MAX_EDITS, CellEdit, CellPlan, editable_keys, plan_cells
from cards.spreadsheets.pasting import Selection, place_block

PAGE_SIZE = 200
Json = dict[str, Any]


@require_safe
def grid(request: HttpRequest) -> HttpResponse:
    listing = Listing(request.GET, page_size=PAGE_SIZE)
    schema = listing.filter.schema
    sorts = {column["label"]: column for column in listing.columns}
    columns = [column | sorts.get(column["label"], {}) for column in _columns(schema)]
    table = {"columns": columns, "rows": _rows(listing.units), "user": request.user.pk}
    return render(request, "grid/grid.html", {"listing": listing, "table": table})


def _columns(schema: Schema) -> list[Json]:
    choices = {
        "faction": list(Faction.objects.values_list("name", flat=True)),
        "set": list(CardSet.objects.values_list("name", flat=True)),
        "role": list(schema.all_roles),
        "status": list(STATUSES),
        **{field.key: list(field.choices) for field in schema.shown},
    }
    numbers = {"copies", *(field.key for field in schema.shown if field.is_number)}
    prose = {"text", "flavor", *(field.key for field in schema.shown if field.type == "text")}
    return [
        {
            "key": key,
            "label": schema.label(key),
            "kind": "number" if key in numbers else "prose" if key in prose else "word",
            "choices": choices.get(key, []),
        }
        for key in ("name", *editable_keys(schema))
    ]


def _rows(units: Iterable[Unit]) -> list[Json]:
    return [
        {"card": unit.uid, "url": unit.get_absolute_url(), "values": as_typed(unit.record)}
        for unit in units
    ]


def _in_json(view: Callable[[HttpRequest, Json], Json]) -> Callable[[HttpRequest], HttpResponse]:
    @require_POST
    @wraps(view)
    def answer(request: HttpRequest) -> HttpResponse:
        try:
            return JsonResponse(view(request, posted_json(request)))
        except BadInput as fault:
            return JsonResponse({"refusal": str(fault)})

    return answer


def _read(reader: Callable[[Any], Any], sent: object) -> Any:
    try:
        return reader(sent)
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        raise BadInput("That was not sent by the grid's page. Reload the page.") from None


def _cells(sent: Json) -> list[CellEdit]:
    return [
        CellEdit(UUID(str(cell["card"])), str(cell["key"]), str(cell["opened"]), str(cell["typed"]))
        for cell in sent["cells"]
    ]


def _selection(sent: Json) -> tuple[str, Selection]:
    cards, (first, *rest) = [UUID(str(card)) for card in sent["cards"]], map(str, sent["keys"])
    size = int(sent["height"]), int(sent["width"])
    return str(sent["text"]), Selection(cards, [first, *rest], *size)


def _planned(sent: Json) -> CellPlan:
    cells = _read(_cells, sent)
    if len(cells) > MAX_EDITS:
        raise BadInput(f"The grid saves {MAX_EDITS:,} cells at a time. Undo the last of them.")
    return plan_cells(cells, current_schema())


def _verdict(plan: CellPlan) -> Json:
    cells, rows = [asdict(cell) for cell in plan.cells], _rows(plan.units.values())
    return {"cells": cells, "rows": rows, "faults": plan.faults, "remarks": plan.remarks}


@repeatable
@_in_json
def check(request: HttpRequest, sent: Json) -> Json:
    return _verdict(_planned(sent))


@repeatable
@_in_json
def paste(request: HttpRequest, sent: Json) -> Json:
    text, selection = _read(_selection, sent)
    names = ByName(Unit.objects.values_list("name", "uid"))
    pasted = place_block(text, selection, current_schema(), names)
    units = Unit.objects.whole().in_bulk({card for card, _ in pasted.cells}, field_name="uid")
    cells = [
        {"card": card, "key": key, "typed": typed}
        for (card, key), typed in pasted.cells.items()
        if card in units
    ]
    return {"cells": cells, "rows": _rows(units.values()), "remarks": pasted.remarks}


@_in_json
def save(request: HttpRequest, sent: Json) -> Json:
    plan = _planned(sent)
    if not plan.is_sound or len(plan.cells) < len(sent["cells"]):
        return _verdict(plan)
    note = f"Edited {counted(len(plan.cells), 'cell')} in the grid"
    report_saved(request, store_following_tokens(plan.edits, request.user, note))
    return {"saved": True}
