"""Small pieces of a card. They are tags, not templates, because a list draws hundreds."""

from functools import lru_cache

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from cards.language.record import Value
from cards.language.schema import Schema
from cards.models import Faction, Unit

register = template.Library()

NO_FACTION_COLOUR = "#77716a"


@register.simple_tag
def card_picture(unit: Unit, large: bool = False) -> str:
    return format_html(
        '<img class="card-picture" src="{}?w={}" alt="{}" width="500" height="700" loading="lazy">',
        reverse("card-picture", args=[unit.pk]),
        750 if large else 500,
        unit.name,
    )


@register.filter
def frame_colour(faction: Faction | None) -> str:
    return faction.colour if faction else NO_FACTION_COLOUR


@register.simple_tag
def faction_mark(faction: Faction | None) -> str:
    if faction is None:
        return ""
    return format_html(
        '<span class="faction" style="--frame: {}">{}</span>', faction.colour, faction
    )


@register.simple_tag
def problem_badge(unit: Unit) -> str:
    """A badge for the most serious level among the card's problems."""
    entry = getattr(unit, "search_entry", None)
    counts = (
        {"error": entry.errors, "unread": entry.unread, "warning": entry.warnings} if entry else {}
    )
    level = next((level for level, count in counts.items() if count), None)
    return format_html('<span class="badge {0}">{0}</span>', level) if level else ""


@register.simple_tag
def field_cells(unit: Unit, schema: Schema) -> str:
    """A cell is empty where the card's role has no such field, and has a dash where it is blank."""
    record = unit.record
    own = {field.key for field in schema.fields_of(record.role)}
    cells = (_cell(record.value(f.key), f.is_number, f.key in own) for f in schema.shown)
    return mark_safe("".join(cells))


@lru_cache(maxsize=256)
def _cell(value: Value | None, is_number: bool, is_its_own: bool) -> str:
    if not is_number:
        text = str(value or "")
        return format_html("<td>{}</td>", text if len(text) <= 60 else f"{text[:59]}…")
    shown = "–" * is_its_own if value is None else value
    return format_html('<td class="number{}">{}</td>', "" if value else " zero", shown)
