"""The text in a checker address that holds a whole scenario.

Version 1 is `1.<payload>.<checksum>`: JSON, deflated, in URL-safe base 64, then eight hex digits
of its SHA-256. The checksum comes last and in hex because chat programs drop a final `-` or `_`.
People keep links, so a version is never changed: a new layout takes a new number.
"""

import base64
import hashlib
import json
import re
import zlib
from typing import Any

from cards.errors import BadInput

VERSION = "1"
#: Files have the same limit. It is kept here because every command loads this module.
MAX_DEPTH = 30
MAX_LINK_LENGTH = 60_000
MAX_UNPACKED_BYTES = 1_000_000

_SHAPE = re.compile(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)\.([0-9a-f]{8})")
_RAW_DEFLATE = -zlib.MAX_WBITS
DAMAGED = (
    "This link is damaged: part of it was lost or changed on the way. "
    "Ask for it again, and copy all of it."
)
_TOO_DEEP = f"This link is nested more than {MAX_DEPTH} deep, which is the limit."
_TOO_LONG = "This scenario is too long for a link. Download it as a file."


def pack(content: dict[str, Any]) -> str:
    text = json.dumps(content, separators=(",", ":")).encode("ascii")
    deflated = zlib.compress(text, 9, _RAW_DEFLATE)
    body = f"{VERSION}.{base64.urlsafe_b64encode(deflated).decode('ascii').rstrip('=')}"
    link = f"{body}.{_checksum(body)}"
    if len(text) > MAX_UNPACKED_BYTES or len(link) > MAX_LINK_LENGTH:
        raise BadInput(_TOO_LONG)
    return link


def unpack(link: str) -> dict[str, Any]:
    """Exactly what was packed, or BadInput."""
    if len(link) > MAX_LINK_LENGTH:
        raise BadInput(f"This link is longer than {MAX_LINK_LENGTH:,} characters.")
    shape = _SHAPE.fullmatch(link)
    if not shape or _checksum(f"{shape[1]}.{shape[2]}") != shape[3]:
        raise BadInput(DAMAGED)
    if shape[1] != VERSION:
        raise BadInput("This link was made by a newer version of Ruin. Upgrade to open it.")
    try:
        content = json.loads(_inflated(shape[2]))
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except (ValueError, zlib.error) as error:
        raise BadInput(DAMAGED) from error
    if not isinstance(content, dict):
        raise BadInput(DAMAGED)
    # The scenario lies one level down in a link, and may be as deep as one in a file.
    if _is_deeper(content, MAX_DEPTH + 1):
        raise BadInput(_TOO_DEEP)
    return content


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return any(levels < 1 or _is_deeper(each, levels - 1) for each in inner)


def _checksum(body: str) -> str:
    return hashlib.sha256(body.encode("ascii")).hexdigest()[:8]


def _inflated(payload: str) -> bytes:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    text = inflater.decompress(base64.urlsafe_b64decode(payload + "=="), MAX_UNPACKED_BYTES + 1)
    if not inflater.eof or inflater.unused_data or len(text) > MAX_UNPACKED_BYTES:
        raise ValueError("not one whole stream within the limit")
    return text
