from django import template

from cards.history.timeline import ListedChange, steps
from cards.models import Change, Unit

register = template.Library()


@register.simple_tag
def latest_steps(unit: Unit, count: int, with_notes: bool) -> list[ListedChange]:
    return steps(Change.objects.filter(uid=unit.uid).select_related("batch")[:count], with_notes)
