"""Bytes to text, for every file that people bring."""

from typing import NamedTuple

from cards.errors import BadInput, quoted

# A card file has too few accents to tell more encodings apart: given them all, the library takes
# most small Windows-1252 files for something else.
_RECOGNISED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
#: What the import page offers. A command takes any encoding that Python knows.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252",
    "mac-roman": "Mac Roman",
    "cp850": "DOS Western",
    "cp1250": "Windows Central European",
    "cp1251": "Windows Cyrillic",
    "cp1253": "Windows Greek",
    "cp1254": "Windows Turkish",
    "cp1257": "Windows Baltic",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}


class UnknownEncoding(BadInput):
    """The file may still be read, if someone says which encoding it has."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(content: bytes, encoding: str = "") -> Decoded:
    """The text of a file, in the encoding that is given or else the one that is recognised."""
    encoding = encoding or _recognised(content)
    try:
        return Decoded(content.decode(encoding).lstrip("\ufeff"), encoding)
    except UnicodeError:
        raise UnknownEncoding(f"It isn't {ENCODINGS.get(encoding, encoding)} text.") from None
    except LookupError:
        known = ", ".join(ENCODINGS)
        raise BadInput(f"There is no encoding {quoted(encoding)}. Try one of {known}.") from None


def _recognised(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to rank them, the library prefers tidy nonsense to UTF-8 that is full of symbols. So it
    # lists every encoding that fits, and UTF-8, which hardly ever fits by chance, comes first.
    matches = from_bytes(
        content, threshold=99, cp_isolation=_RECOGNISED, preemptive_behaviour=False
    )
    is_wide = b"\0" in content[:20]
    fitting = (each for each in matches if each.bom or is_wide == ("16" in each.encoding))
    best = min(fitting, key=lambda each: (not each.bom, each.encoding != "utf_8"), default=None)
    if best is None or (best.encoding == "cp1252" and best.chaos >= 0.5):
        raise UnknownEncoding(
            "It is neither UTF-8 nor Windows-1252 text. "
            'Save it again as UTF-8 (in Excel, "CSV UTF-8").'
        )
    return best.encoding
