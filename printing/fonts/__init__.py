"""The fonts that everything is set in, and what stands in for a character that they lack."""

from printing.fonts.cleaning import printable
from printing.fonts.embedding import BOLD, BOLD_ITALIC, ITALIC, REGULAR, TITLE, register
from printing.fonts.spans import FontSpan, spans_of, unprintable, width_of

__all__ = [
    "BOLD",
    "BOLD_ITALIC",
    "ITALIC",
    "REGULAR",
    "TITLE",
    "FontSpan",
    "printable",
    "register",
    "spans_of",
    "unprintable",
    "width_of",
]
