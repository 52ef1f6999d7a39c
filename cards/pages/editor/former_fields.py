"""A card's page may have been opened before a field or a role was renamed or removed."""

from typing import Any

from cards.language.record import CardRecord
from cards.language.schema import Field, Schema
from cards.models import Rename
from cards.pages.editor.forms import OWN_FIELD, box_name


def in_present_names(posted: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """What was posted, with each renamed field in its present box and the role's present name."""
    data, boxes = dict(posted), _boxes(schema)
    if not _unplaced(data, schema) and data.get("role") in schema.all_roles:
        return data
    for rename in Rename.objects.filter(model_name__in=("cardfield", "cardrole")):
        old, new = _box_of(rename.old), _box_of(rename.new)
        if rename.model_name == "cardfield":
            if old in data and old not in boxes and new not in data:
                data[new] = data.pop(old)
        elif data.get("role") == rename.old.lower() and data["role"] not in schema.all_roles:
            data["role"] = rename.new.lower()
    return data


def typed_in_removed_fields(
    posted: dict[str, Any], opened: CardRecord | None, schema: Schema
) -> list[str]:
    """The typing that has no field to go in, each with the word that its field had."""
    shown = {_box_of(key): str(value) for key, value in opened.extra} if opened else {}
    data = in_present_names(posted, schema)
    return [
        f"“{typed}” under {box.removeprefix(OWN_FIELD).replace('_', ' ')}"
        for box in _unplaced(data, schema)
        if (typed := data[box].strip()) not in ("", shown.get(box))
    ]


def _box_of(name: str) -> str:
    return OWN_FIELD + Field(name).word


def _boxes(schema: Schema) -> set[str]:
    return {box_name(key, schema) for key in schema.by_key}


def _unplaced(data: dict[str, Any], schema: Schema) -> list[str]:
    boxes = _boxes(schema)
    return [name for name in data if name.startswith(OWN_FIELD) and name not in boxes]
