"""The lists of spells, abilities and attach abilities."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html_join
from django.utils.safestring import mark_safe

from cards.admin.base import CatalogueAdmin, unit_link, use_by
from cards.language.understanding import understand
from cards.library import current_edition, current_schema
from cards.models import Ability, AttachAbility, Spell, Unit, UnitSpell
from cards.pages.editor.spell_page import spell_page

UNITS_NAMED = 4


class InUse(admin.SimpleListFilter):
    title = "use"
    parameter_name = "units"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("several", "Shared"), ("one", "On one unit"), ("none", "On no unit")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        counts = {"several": Q(unit_count__gt=1), "one": Q(unit_count=1), "none": Q(unit_count=0)}
        return queryset.filter(counts.get(self.value() or "", Q()))


class EntryAdmin(CatalogueAdmin):
    @admin.display(description="Effect", ordering="effect")
    def styled_effect(self, row: Spell | Ability) -> str:
        return self.styled_cell(row, row.effect)


@admin.register(Spell)
class SpellAdmin(EntryAdmin):
    about = "A spell reads the same on every unit that has it. Each unit sets its own uses."
    list_display = ["spell", "range", "styled_effect", "units"]
    list_filter = [InUse]
    search_fields = ["name", "effect"]
    ordering = ["key"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Spell]:
        spells: QuerySet[Spell] = super().get_queryset(request)
        first = UnitSpell.objects.select_related("unit").order_by("unit__name")[:UNITS_NAMED]
        return spells.annotate(unit_count=Count("unit_spells")).prefetch_related(
            Prefetch("unit_spells", first, to_attr="first_holders")
        )

    @admin.display(ordering="key")
    def spell(self, spell: Spell) -> str:
        return spell.name

    @admin.display(ordering="unit_count")
    def units(self, spell: Any) -> str:
        names = [unit_link(holder.unit) for holder in spell.first_holders]
        more = [f"{spell.unit_count - len(names)} more"] if spell.unit_count > len(names) else []
        return format_html_join(mark_safe(" · "), "{}", ((name,) for name in names + more))

    def uses_of(self, row: Spell) -> list[str]:
        return [use_by(unit, "has", row) for unit in Unit.objects.filter(unit_spells__spell=row)]

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        spell = self.get_object(request, object_id) if object_id else Spell()
        if spell is None and request.method != "POST":
            raise Http404
        # If the spell was deleted meanwhile, saving the form creates it anew.
        return spell_page(request, spell or Spell())


@admin.register(Ability)
class AbilityAdmin(EntryAdmin):
    about = "An ability belongs to one unit, and is edited on that unit's page."
    list_display = ["ability", "unit", "uses", "timing", "range", "styled_effect"]
    list_display_links = None
    list_filter = ["instant", "unit__faction"]
    list_select_related = ["unit"]
    search_fields = ["name", "effect", "unit__name"]
    ordering = ["name", "unit__name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Ability]:
        """Free text may look like abilities, and is none."""
        roles = current_schema().all_roles.values()
        free = [role.key for role in roles if role.free_text and not role.is_unit]
        abilities: QuerySet[Ability] = super().get_queryset(request)
        return abilities.exclude(unit__role__in=free)

    # The link goes straight to the unit, as an ability's row is made anew at each save.
    @admin.display(ordering="name")
    def ability(self, ability: Ability) -> str:
        return unit_link(ability.unit, ability.name)

    @admin.display(ordering="instant")
    def timing(self, ability: Ability) -> str:
        return "Instant" if ability.instant else ""

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if object_id is None:
            units = Unit.objects.values_list("pk", "name")
            return render(request, "editor/new_ability.html", {"units": units})
        ability = self.get_object(request, object_id)
        if ability is None:
            raise Http404
        return redirect("admin:cards_unit_change", ability.unit_id)


@admin.register(AttachAbility)
class AttachAbilityAdmin(AbilityAdmin):
    about = "The abilities that attach their unit to another: parasitic, symbiotic or piggyback."
    list_display = ["ability", "kind", "unit", "uses", "range", "styled_effect"]
    list_filter = ["unit__attach_kind", "unit__faction"]
    ordering = ["unit__attach_kind", "name"]

    @admin.display(ordering="unit__attach_kind")
    def kind(self, ability: Ability) -> str:
        return ability.unit.get_attach_kind_display() or "None given"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Ability]:
        abilities: QuerySet[Ability] = super().get_queryset(request)
        # Reading every ability of a large catalogue would take seconds.
        likely = abilities.filter(~Q(unit__attach_kind="") | Q(effect__icontains="attach"))
        vocabulary = current_edition().vocabulary
        attaching = []
        for ability in likely.select_related("unit"):
            reading = understand(ability.entry, vocabulary)
            # An unread line counts if it says "attach" and its unit has an attach kind.
            claimed = ability.unit.attach_kind and "attach" in ability.effect.casefold().split()
            if reading.attaches or (reading.program is None and claimed):
                attaching.append(ability.pk)
        return abilities.filter(pk__in=attaching)
