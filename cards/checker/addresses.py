"""A link's content: a scenario, and the pins that say which cards its names mean."""

import json
import re
from typing import Any

from cards.edition import Edition
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Unit
from cards.rulings.pins import CurrentNames, Document, Pinned, Pins
from cards.scenarios.links import DAMAGED, pack, unpack

_UID = re.compile(r"[0-9a-f]{32}")
# Matches a NUL or a lone surrogate in JSON text. JSON writes NUL as \u0000, which is a real escape
# only after an even number of backslashes.
_UNSTORABLE = re.compile(r"(?<!\\)(?:\\\\)*\\u0000|[\ud800-\udfff]")


def open_link(link: str) -> Pinned:
    """The scenario in a link, under today's names."""
    content = unpack(link)
    scenario, pins = content.get("scenario"), content.get("pins", {})
    if not isinstance(scenario, dict) or not isinstance(pins, dict):
        raise BadInput(DAMAGED)
    if not all(_is_pin(pin) for pin in pins.values()):
        raise BadInput(DAMAGED)
    return pinned(scenario, pins)


def pinned(scenario: Document, pins: Pins | None = None) -> Pinned:
    kept = Pinned(scenario, pins or {})
    if _UNSTORABLE.search(json.dumps(kept, ensure_ascii=False)):
        raise BadInput("The scenario holds a character that is not text.")
    return CurrentNames([kept]).updated(*kept)


def edition_for(kept: Pinned) -> Edition:
    """The current edition, with the pinned cards fetched in one query instead of one each."""
    units = Unit.objects.whole().filter(uid__in=[uid for uid, _ in kept.pins.values()])
    return current_edition().with_records(unit.record for unit in units)


def link_to(kept: Pinned) -> str:
    return pack(kept._asdict())


def _is_pin(pin: Any) -> bool:
    match pin:
        case [str(uid), int(renames)]:
            return bool(_UID.fullmatch(uid)) and renames >= 0
    return False
