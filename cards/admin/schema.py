"""The team's own fields and roles."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from cards.admin.base import use_by
from cards.admin.vocabulary import NamedAdmin
from cards.catalogue.fields import refit_values, remove_field
from cards.catalogue.looks import printing_of
from cards.catalogue.uses import units_of
from cards.counting import counted
from cards.engine.words import series
from cards.language.stat_names import BUILT_IN_STATS
from cards.models import CardField, CardRole, Unit
from cards.search.syntax import quote

_TYPES = (
    "Card text can read and change a stat, as it does ATK. A number, a text or a choice is for "
    "you to sort, search and print by."
)


def _cards_link(count: int, search: str) -> str:
    url = reverse("cards", query={"q": search, "view": "table"})
    return format_html('<a href="{}">{}</a>', url, counted(count, "card"))


def _layouts_for(row: CardField) -> str:
    return reverse("layouts", query={"field": row.value.key})


@admin.register(CardField)
class CardFieldAdmin(NamedAdmin):
    is_teams_own = True
    about = "What a card holds: add your own stats and fields, or rename or hide a built-in stat."
    list_display = ["name", "described", "on_cards", "prints"]
    readonly_fields = ["in_print"]
    ordering = ["pk"]
    actions = None

    @admin.display(description="Type")
    def described(self, row: CardField) -> str:
        if row.renames:
            word = BUILT_IN_STATS[row.renames]
            return "Built-in stat" + ("" if word == row.name else f" ({word})")
        return ": ".join(filter(None, [row.type.capitalize(), ", ".join(row.value.choices)]))

    @admin.display(description="Filled in on")
    def on_cards(self, row: CardField) -> str:
        if row.renames:
            return ""
        return _cards_link(Unit.objects.having(row.value.key).count(), f"has:{row.value.word}")

    @admin.display(description="Prints")
    def prints(self, row: CardField) -> str:
        if row.hidden:
            return "No: it is hidden"
        printed, unprinted = printing_of(row.value)
        if not unprinted:
            return "Yes"
        words = f"On {counted(printed, 'card')}" if printed else "No"
        return format_html('{} · <a href="{}">Choose a layout</a>', words, _layouts_for(row))

    @admin.display(description="In print")
    def in_print(self, row: CardField) -> str:
        if row.pk is None:
            return (
                "A stat prints on the Classic layout. Any other field needs a layout that shows it."
            )
        if row.hidden:
            return "It is hidden, so no layout prints it."
        printed, unprinted = printing_of(row.value)
        if not unprinted:
            return "It prints on every card that has it."
        return format_html(
            '{} isn’t printed{}, because it has no box in {}. <a href="{}">Choose a layout that '
            "shows it</a>.",
            row.name,
            f" on {counted(unprinted.total(), 'card')}" if printed else "",
            series(list(unprinted)),
            _layouts_for(row),
        )

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        own = [] if obj and obj.renames else ["type", "choices"]
        return ["name", *own, "hidden", "in_print"]

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        if db_field.name == "type":
            kwargs["help_text"] = _TYPES
        if db_field.name == "choices":
            kwargs["widget"] = forms.Textarea({"rows": 5})
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return not (obj and obj.renames) and super().has_delete_permission(request, obj)

    def uses_of(self, row: Any) -> list[str]:
        return []

    def render_delete_form(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        row = context["object"]
        cards = counted(Unit.objects.having(row.value.key).count(), "card")
        unread = " Card text that names it will be unread." if row.type == "stat" else ""
        context["consequence"] = (
            f"Its value is taken off {cards}.{unread} Reverting this in the history brings back "
            "the field and its values."
        )
        return super().render_delete_form(request, context)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        refit_values(obj)

    def delete_model(self, request: HttpRequest, obj: CardField) -> None:
        remove_field(obj, request.user)


@admin.register(CardRole)
class CardRoleAdmin(NamedAdmin):
    about = (
        "Cards that are not units, such as items: they are printed, and never in a team. Add "
        "explorer, assistant or token here only to choose its fields."
    )
    is_teams_own = True
    list_display = ["name", "listed_fields", "cards"]
    fields = ["name", "free_text", "lists_fields", "fields"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).prefetch_related("fields")

    @admin.display(description="Fields")
    def listed_fields(self, row: CardRole) -> str:
        if row.lists_fields:
            return ", ".join(map(str, row.fields.all())) or "None"
        return "All" if row.value.is_unit else "All but the stats"

    def cards(self, row: CardRole) -> str:
        key = row.name.lower()
        return _cards_link(Unit.objects.filter(role=key).count(), f"role={quote(key)}")

    def formfield_for_manytomany(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        return super().formfield_for_manytomany(
            db_field, request, widget=forms.CheckboxSelectMultiple, **kwargs
        )

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        if db_field.name == "fields":
            # Without the admin's link that adds a field in a window of its own.
            return self.formfield_for_manytomany(db_field, request, **kwargs)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def uses_of(self, row: Any) -> list[str]:
        return [use_by(unit, "has the role", row) for unit in units_of(row)]
