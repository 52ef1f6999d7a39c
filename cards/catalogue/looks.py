"""Storing layouts, looks and crops, and keeping them in step when something is renamed."""

from collections import Counter
from dataclasses import replace
from typing import Any

from django.db.models import Count
from django.db.models.signals import pre_save
from django.dispatch import receiver

from cards.edition.layouts import Layout
from cards.edition.looks import Crop, Look
from cards.edition.shipped_layouts import SHIPPED_LAYOUTS
from cards.errors import BadInput
from cards.language.record import ROLES, CardRecord
from cards.language.schema import Field
from cards.library import current_edition
from cards.models import (
    ArtCrop,
    CardField,
    CardRole,
    CardSet,
    ChosenLook,
    Faction,
    TeamLayout,
    Unit,
)
from cards.names import ByName, name_key

_GROUPS: dict[type, str] = {CardRole: "role", Faction: "faction", CardSet: "set"}


def save_layout(layout: Layout, row: TeamLayout | None = None) -> TeamLayout:
    """In `row`, or else in the place of the one that has its name, or else as a new one."""
    namesake = ByName((each.name, each) for each in TeamLayout.objects.all()).get(layout.name)
    is_shipped = name_key(layout.name) in map(name_key, SHIPPED_LAYOUTS)
    if is_shipped or (row and namesake and namesake != row):
        raise BadInput(f"There is already a layout called {layout.name}.")
    row = row or namesake or TeamLayout()
    row.name = layout.name
    row.design = {key: value for key, value in layout.as_dict().items() if key != "name"}
    row.save()
    return row


def remove_layout(row: TeamLayout) -> None:
    for look in ChosenLook.objects.filter(layout=row.name):
        save_look(replace(look.value, layout=""))
    row.delete()


def save_look(look: Look) -> None:
    """A look that chooses nothing has no row."""
    row = _stored_look(look.group, look.name) or ChosenLook()
    row.owner = f"{look.group}:{look.name}"
    row.layout, row.back, row.emblem = look.layout, look.back, look.emblem
    if look.layout or look.back or look.emblem:
        row.save()
    elif row.pk:
        row.delete()


def save_crop(art: str, crop: Crop | None) -> None:
    """With None, the picture is cropped in the usual way."""
    if crop is None:
        ArtCrop.objects.filter(art=art).delete()
    else:
        ArtCrop.objects.update_or_create(crop._asdict(), art=art)


def printing_of(field: Field) -> tuple[int, Counter[str]]:
    """How many of the cards that have a field print it, and how many don't in each layout.

    While no card has it, the layout of a new card is listed if it wouldn't print it.
    """
    looks, printed, unprinted = current_edition().looks, 0, Counter[str]()
    units = Unit.objects.filter(role__in=ROLES) if field.renames else Unit.objects.having(field.key)
    groups = units.order_by().values_list("role", "faction__name", "card_set__name")
    for role, faction, card_set, count in groups.annotate(Count("pk")) or [
        ("assistant", "", "", 0)
    ]:
        layout = looks.of(CardRecord("", role, faction or "", card_set=card_set or "")).layout
        if layout.shows_field(field.key, field.type == "stat"):
            printed += count
        else:
            unprinted[layout.name] += count
    return printed, unprinted


@receiver(pre_save, sender=CardField)
@receiver(pre_save, sender=CardRole)
@receiver(pre_save, sender=CardSet)
@receiver(pre_save, sender=Faction)
@receiver(pre_save, sender=TeamLayout)
def _follow_rename(sender: Any, instance: Any, **_: Any) -> None:
    """It watches saves, and not `row_renamed`, so that it follows a rename's undoing too."""
    if instance.pk is None:
        return
    old = sender.objects.filter(pk=instance.pk).values_list("name", flat=True).first()
    if old in (None, new := instance.name):
        return
    if sender is TeamLayout:
        for row in ChosenLook.objects.filter(layout=old):
            save_look(replace(row.value, layout=new))
    elif sender is CardField:
        # A built-in stat keeps its key under any name.
        if not instance.renames:
            _rename_in_boxes(old.lower(), new.lower())
    elif look := _stored_look(_GROUPS[sender], old):
        # One that has the new name already was left by a faction, set or role that is gone.
        if (left := _stored_look(_GROUPS[sender], new)) and left != look:
            left.delete()
        look.owner = f"{_GROUPS[sender]}:{new}"
        look.save()


def _rename_in_boxes(old: str, new: str) -> None:
    for row in TeamLayout.objects.all():
        if old in (layout := row.value).own_boxes:
            boxes = (
                replace(box, field=new) if (box.shows, box.field) == ("field", old) else box
                for box in layout.boxes
            )
            save_layout(replace(layout, boxes=tuple(boxes)), row)


def _stored_look(group: str, name: str) -> ChosenLook | None:
    rows = ChosenLook.objects.filter(owner__startswith=f"{group}:")
    return ByName((row.value.name, row) for row in rows).get(name)
