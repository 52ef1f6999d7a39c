"""What the catalogue's pages in the admin have in common."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst

from cards.catalogue.kinds import KINDS
from cards.folding import fold
from cards.library import current_edition
from cards.models import Unit
from cards.pages.stale import merging
from cards.styled_html import styled

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

#: What a deletion would remove, the count of each kind, the missing permissions, and the rows that
#: prevent it.
Deletion = tuple[list[Any], dict[str, int], set[str], list[str]]


class CatalogueAdmin(ModelAdmin):
    #: A sentence for the admin's front page and the top of the list.
    about = ""
    change_list_template = "admin/cards/list.html"
    delete_confirmation_template = delete_selected_confirmation_template = "admin/cards/delete.html"
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    empty_value_display = ""

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = capfirst(str(self.opts.verbose_name_plural))
        return super().changelist_view(request, {"title": title, "about": self.about})

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """The admin would go to its front page if the row has been deleted, and lose the typing."""
        if request.method == "POST" and object_id and not self.get_object(request, object_id):
            raise Http404
        return super().changeform_view(request, object_id, *args, **kwargs)

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """A column is given only its row, so the rows share one edition for `styled_cell`."""
        changelist, edition = super().get_changelist_instance(request), current_edition()
        for row in changelist.result_list:
            row.listed_in = edition
        return changelist

    def styled_cell(self, row: Any, text: str) -> str:
        return styled(text, row.listed_in.notation)

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        return merging(super().get_form(request, obj, *args, **kwargs))

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return _row_form(request, super().get_changelist_form(request, **kwargs))

    def get_inline_instances(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        inlines = super().get_inline_instances(request, obj)
        for inline in inlines:
            inline.form = _row_form(request, inline.form)
        return inlines

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """The database's own search minds accents, and fails on a very long word or on many."""
        words = set(fold(search_term).split())
        if not words:
            return queryset, False
        rows = self.model.objects.values_list("pk", *self.search_fields)
        texts = ((pk, fold(" ".join(filter(None, fields)))) for pk, *fields in rows)
        found = [pk for pk, text in texts if all(word in text for word in words)]
        return queryset.filter(pk__in=found), False

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        if self.opts.label_lower in KINDS and not self.object_history_template:
            return redirect("row-history", self.opts.label_lower, object_id)
        return super().history_view(request, object_id, extra_context)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Deletion:
        rows = list(objs)
        return rows, {}, set(), [use for row in rows for use in self.uses_of(row)]

    def uses_of(self, row: Any) -> list[str]:
        """What stops this row from being deleted."""
        return []


def _row_form(request: HttpRequest, form: Any) -> Any:
    """The admin draws no row that has been deleted, so its typing is given back in a warning."""
    base: Any = merging(form)

    def full_clean(self: Any) -> None:
        base.full_clean(self)
        if lost := self.typed_in_a_deleted_row():
            messages.warning(
                request,
                f"Someone else deleted the {self.instance._meta.verbose_name} that you were "
                f"editing, so this was not saved: {lost}. Add it again if you want to keep it.",
            )

    return type(base.__name__, (base,), {"full_clean": full_clean})


def use_by(unit: Unit, how: str, row: Model) -> str:
    return format_html("{} {} {}", unit_link(unit), how, row)


def unit_link(unit: Unit, text: str = "") -> str:
    url = reverse("admin:cards_unit_change", args=[unit.pk])
    return format_html('<a href="{}">{}</a>', url, text or unit.name)
