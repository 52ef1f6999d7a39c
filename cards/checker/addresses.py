"""A link's content: a scenario, the pins that say which cards its names mean, and its version."""

import json
import re
from typing import Any

from cards.edition import Edition
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Unit
from cards.rulings.pins import CurrentNames, Document, Pinned, Pins
from cards.scenarios.links import DAMAGED, pack, unpack
from cards.versions.freezing import edition_at
from cards.versions.names import KeptNames

_UID = re.compile(r"[0-9a-f]{32}")
# Matches a NUL or a lone surrogate in JSON text. JSON writes NUL as \u0000, which is a real escape
# only after an even number of backslashes.
_UNSTORABLE = re.compile(r"(?<!\\)(?:\\\\)*\\u0000|[\ud800-\udfff]")


def open_link(link: str) -> Pinned:
    """The scenario in a link, under today's names, whatever version the link names."""
    return open_on(link, "")[0]


def open_on(link: str, version: str | None = None) -> tuple[Pinned, str]:
    """The scenario under a version's names, and that version. By default it is the link's own.

    The live game is the version with no name.
    """
    content = unpack(link)
    version = content.get("version", "") if version is None else version
    scenario, pins = content.get("scenario"), content.get("pins", {})
    if not isinstance(scenario, dict) or not isinstance(pins, dict) or not isinstance(version, str):
        raise BadInput(DAMAGED)
    if not all(_is_pin(pin) for pin in pins.values()):
        raise BadInput(DAMAGED)
    return pinned(scenario, pins, version), version


def pinned(scenario: Document, pins: Pins | None = None, version: str = "") -> Pinned:
    kept = Pinned(scenario, pins or {})
    if _UNSTORABLE.search(json.dumps(kept, ensure_ascii=False)):
        raise BadInput("The scenario holds a character that is not text.")
    if version:
        return KeptNames(edition_at(version), [kept]).updated(*kept)
    return CurrentNames([kept]).updated(*kept)


def edition_for(kept: Pinned, version: str = "") -> Edition:
    """A version's, or the current one with the pinned cards fetched in one query."""
    if version:
        return edition_at(version)
    units = Unit.objects.whole().filter(uid__in=[uid for uid, _ in kept.pins.values()])
    return current_edition().with_records(unit.record for unit in units)


def link_to(kept: Pinned, version: str = "") -> str:
    return pack(kept._asdict() | ({"version": version} if version else {}))


def _is_pin(pin: Any) -> bool:
    match pin:
        case [str(uid), int(renames)]:
            return bool(_UID.fullmatch(uid)) and renames >= 0
    return False
