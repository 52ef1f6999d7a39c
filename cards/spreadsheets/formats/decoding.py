"""Bytes to text, in the encodings that spreadsheets and editors save."""

import codecs
import re

from cards.language.faults import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Any bytes decode as Windows-1252, so what shows another encoding is that no word looks like this:
# a byte with no letter, UTF-8's pairs, a run of accents, or a capital or sign inside a word.
_NOT_WESTERN = re.compile(
    "\ufffd|[ÂÃ][\xa1-\xbf]|â€|[À-ÿ]{4}|[a-z][À-ÖØ-ÞŽŠŒŸƒˆ˜‡‰‚]|[A-Za-z][£¤¥¦§¨¬¯±³¶¸¹¿][a-z]"
)
_ADVICE = 'Save it again as UTF-8 (in Excel, "CSV UTF-8").'


def decode(content: bytes) -> tuple[str, list[str]]:
    """The text of a file, and a remark if its encoding had to be assumed."""
    encoding = _evident_encoding(content)
    try:
        text, remarks = content.decode(encoding or "utf-8"), []
    except UnicodeDecodeError as error:
        if encoding:
            raise BadInput(f"Its text is damaged at byte {error.start:,}. {_ADVICE}") from None
        text = _western(content)
        remarks = ["The file isn't UTF-8, so it was read as Windows-1252. Check its accents."]
    if "\0" in text[:20]:
        raise BadInput("It isn't text. Cards come as CSV, TSV, XLSX, JSON or YAML, or in a zip.")
    # Files that were joined keep a mark at each seam, and DOS ended files with Ctrl-Z.
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip("\x1a\0"), remarks


def _evident_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:200]
    for encoding, high, low in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        if start[high::2].count(0) > len(start) / 4 and 0 not in start[low::2]:
            return encoding
    return None


def _western(content: bytes) -> str:
    text = content.decode("cp1252", errors="replace")
    if "\0" not in text[:20] and (odd := _NOT_WESTERN.search(text)):
        line = len(text[: odd.end()].splitlines())
        raise BadInput(f"Line {line} is neither UTF-8 nor Windows-1252 text. {_ADVICE}")
    return text
