from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from cards.admin.base import CatalogueAdmin
from cards.catalogue.samples import has_samples
from cards.catalogue.store import Edit, store
from cards.counting import counted
from cards.errors import BadInput
from cards.language.record import ATTRIBUTES, STATUSES
from cards.language.schema import Field
from cards.library import current_schema
from cards.models import Unit
from cards.pages.confirming import redirect_to
from cards.pages.editor.unit_page import unit_page
from cards.pages.editor.views import move_and_report
from cards.search import find
from cards.search.columns import column_of
from cards.search.index import refresh_index


def _moving_to(status: str) -> Callable[..., None]:
    @admin.action(description="Retire" if status == "retired" else f"Move to {status}")
    def move(_: CatalogueAdmin, request: HttpRequest, units: QuerySet[Unit]) -> None:
        move_and_report(request, units, status)

    move.__name__ = f"move_to_{status}"
    return move


def _stat_column(stat: Field) -> Callable[[Unit], int | None]:
    @admin.display(description=stat.name, ordering=column_of(stat))
    def value(unit: Unit) -> int | None:
        return unit.record.stat(stat.key)

    value.__name__ = ATTRIBUTES.get(stat.key, "stat")
    return value


def _ids(units: QuerySet[Unit]) -> str:
    return ",".join(map(str, units.values_list("pk", flat=True)))


@admin.register(Unit)
class UnitAdmin(CatalogueAdmin):
    about = "The cards: explorers and assistants, each with its spells and abilities."
    change_list_template = "admin/cards/unit_list.html"
    list_display = [
        *("name", "role", "coloured_faction"),
        *("status", "problems"),
    ]
    list_filter = ["status", "role", "faction", "attach_kind", "card_set"]
    list_select_related = ["faction", "card_set", "search_entry"]
    # Only so that the admin draws the box: `get_search_results` does the searching.
    search_fields = ["name"]
    search_help_text = "A name, or any search that the Cards page takes: faction:kaalik def>=12"
    actions = ["print_cards", "export_cards", *map(_moving_to, STATUSES)]

    def get_list_display(self, request: HttpRequest) -> Any:
        stats = (_stat_column(each) for each in current_schema().shown if each.type == "stat")
        return [*self.list_display[:3], *stats, *self.list_display[3:]]

    @admin.display(description="Faction", ordering="faction__name")
    def coloured_faction(self, unit: Unit) -> str:
        if unit.faction is None:
            return ""
        swatch = '<span class="swatch" style="background: {}"></span>{}'
        return format_html(swatch, unit.faction.colour, unit.faction)

    @admin.display(ordering="-search_entry__errors")
    def problems(self, unit: Unit) -> str:
        entry = getattr(unit, "search_entry", None)
        levels = entry and {
            "error": entry.errors,
            "unread": entry.unread,
            "warning": entry.warnings,
        }
        return render_to_string("editor/_tally.html", {"levels": levels, "untouched": True})

    @admin.action(description="Print")
    def print_cards(self, request: HttpRequest, units: QuerySet[Unit]) -> HttpResponse:
        return redirect_to(reverse("print-download", query={"cards": _ids(units)}))

    @admin.action(description="Export")
    def export_cards(self, request: HttpRequest, units: QuerySet[Unit]) -> HttpResponse:
        return redirect_to(reverse("export", query={"cards": _ids(units)}))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        refresh_index()
        response = super().changelist_view(request)
        context = getattr(response, "context_data", {})
        if "cl" in context:
            listing = context["cl"]
            narrowed = listing.result_count != listing.full_result_count
            context["to_print"] = f"?cards={_ids(listing.queryset)}" if narrowed else ""
            context["has_samples"] = has_samples()
        return response

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "types__id__exact" or super().lookup_allowed(lookup, value, request)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Unit], search_term: str
    ) -> tuple[QuerySet[Unit], bool]:
        try:
            return find(search_term, queryset), False
        except BadInput as fault:
            messages.error(request, str(fault))
            return queryset.none(), False

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return unit_page(request, object_id)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        unit = self.get_object(request, object_id)
        if unit is None:
            raise Http404
        return redirect("card-history", unit.pk)

    def delete_model(self, request: HttpRequest, obj: Unit) -> None:
        store([Edit(None, obj.uid)], author=request.user, note=f"Deleted {obj.name}")

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Unit]) -> None:
        edits = [Edit(None, uid) for uid in queryset.values_list("uid", flat=True)]
        store(edits, author=request.user, note=f"Deleted {counted(len(edits), 'card')}")
