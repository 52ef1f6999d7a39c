"""Bytes to text, in the encodings that spreadsheets and editors save.

charset-normalizer isn't used. A card file has too few accents to guess from: it takes most small
Windows-1252 files for Windows-1250, which turns ½ into ˝ and ñ into ń without a word.
"""

import codecs
import re

from cards.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Almost any bytes decode as Windows-1252, so look for signs of another encoding: a byte that has no
# character, or the pairs of characters that UTF-8 turns into.
_NEVER_WESTERN = re.compile("\ufffd|[ÂÃ][\xa1-\xbf]|â€")
# Rare in Western text: a run of accented letters, or an accented capital or a symbol inside a word.
# A typed \n counts as the end of a word.
_SELDOM_WESTERN = re.compile(
    r"[À-ÿ]{4,}|(?<!\\n)"
    r"(?:(?<=[a-z])[À-ÖØ-ÞŽŠŒŸƒˆ˜‡‰‚]|(?<=[A-Za-z])[£¤¥¦§¨¬¯±³¶¸¹¿](?=[a-z]))"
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
    # Joined files keep a byte-order mark where each began, and DOS ended files with Ctrl-Z.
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
    odd = _NEVER_WESTERN.search(text)
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    if not odd and 2 * sum(map(len, _SELDOM_WESTERN.findall(text))) >= beyond_ascii:
        odd = _SELDOM_WESTERN.search(text)
    if odd and "\0" not in text[:20]:
        line = len(text[: odd.end()].splitlines())
        raise BadInput(f"Line {line} is neither UTF-8 nor Windows-1252 text. {_ADVICE}")
    return text
