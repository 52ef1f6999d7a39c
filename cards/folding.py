"""Text as search compares it. Done here because SQLite knows no case or accents beyond ASCII."""

import unicodedata

# Letters that Unicode does not decompose, and punctuation that keyboards and phones disagree on.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("‘’‚ʼ", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"⁄": "/"}
)
# Accents, invisible characters, and what a database can't hold: NUL and lone surrogates.
_DROPPED = frozenset({"Mn", "Cc", "Cf", "Cs"})


def fold(text: str) -> str:
    """Lower case, without accents, on one line: "Żółw" and "zolw" fold alike."""
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    dropped = {ord(char): None for char in set(letters) if unicodedata.category(char) in _DROPPED}
    return " ".join(letters.translate(_PLAIN | dropped).split())
