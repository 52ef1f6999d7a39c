"""Names as people type them, and when two of them are the same name."""

import unicodedata

MAX_NAME = 200

# Zero-width spaces and byte-order marks come along with pasted text, and nobody can see them.
_INVISIBLE = "\u200b\u2060\ufeff"


def name_key(name: str) -> str:
    """What makes two names the same name: case, spacing and the style of apostrophe don't."""
    return " ".join(unicodedata.normalize("NFC", name).replace("’", "'").casefold().split())


def trimmed(text: str) -> str:
    """Text without the spaces around it, visible or not."""
    return text.strip().strip(_INVISIBLE).strip()
