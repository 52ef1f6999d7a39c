"""Quotation marks as people type them, made into those that the csv module reads rightly.

Left alone, it would drop the marks from `"Run." - a Drone`, and split a padded quoted cell.
"""

import re
from collections.abc import Iterator

from cards.spreadsheets.headings import key_of
from cards.spreadsheets.limits import MAX_CELLS

#: Stands for a cell whose quotation mark isn't closed. Decoded text can't hold this character.
UNCLOSED = "\ud800"

_QUOTED_BETWEEN_TABS = re.compile(r'(?<![^\t\n])"((?:[^"\t\n]++|"")*+)"(?![^\t\n])')
_BARE_MARK = re.compile(r'(?<![^\t\n])(?:[^"\t\n]++"[^"\t\n]|"[^"\t\n]++"[^"\t\n])')
_SPEECH = re.compile(r"[^,;]*\w[.!?…]+")


def requoted(text: str, separator: str) -> Iterator[str]:
    """The text, a few rows at a time, so that a file with too many is refused before its end."""
    s = re.escape(separator)
    pad = "[ \xa0]*+" if separator == "\t" else "[ \xa0\t]*+"
    # Tab-separated files often have no quoting at all, so any number of marks may be text.
    rest = rf"[^{s}\n]*+" if separator == "\t" else rf'[^"{s}\n]*+'
    marks_are_text = separator == "\t" and _marks_are_text(text)

    def cell(found: re.Match[str]) -> str:
        quoted, speech, empty_rows = found.groups()
        if empty_rows:
            return "\n" * empty_rows.count("\n")
        if marks_are_text and quoted and not re.search("[\t\n]", quoted):
            speech = f'"{quoted}"'
        if speech:
            return '"' + speech.replace('"', '""') + '"'
        return UNCLOSED if quoted is None else f'"{quoted.lstrip(" ")}"'

    whole = rf'(?:"((?:[^"]++|"")*+)"{pad}|("[^"{s}\n]*+"(?!"){rest}))(?![^{s}\n])'
    # A spreadsheet may save a million empty rows, which are quicker to drop here.
    spare = rf"(?<![^\n])((?:[ {s}]*+\n){{20,}}+)"
    pieces: list[str] = []
    end = 0
    for found in re.finditer(rf'(?<![^{s}\n]){pad}(?:{whole}|"[^{s}\n]*+)|{spare}', text):
        rows, line_end, start = text[end : found.start()].rpartition("\n")
        if line_end or len(pieces) > 2 * MAX_CELLS:
            yield "".join([*pieces, rows, line_end, "" if line_end else start])
            pieces = []
        pieces += (start, cell(found))
        end = found.end()
    yield "".join([*pieces, text[end:]])


def _marks_are_text(text: str) -> bool:
    """Whether a tab-separated file was written without quoting, as Google Sheets writes one."""
    quoted = _QUOTED_BETWEEN_TABS.findall(text, 0, 1_000_000)
    # Only a program that quotes doubles a mark, or puts marks around a heading or a number.
    if any('""' in cell or not cell or cell.isdigit() or key_of(cell) for cell in quoted):
        return False
    unquoted = re.sub(r'(?<![^\t\n])"(?:[^"]++|"")*+"(?![^\t\n])', "", text[:1_000_000])
    is_needless = any(_SPEECH.fullmatch(cell[:500]) for cell in quoted)
    return is_needless or bool(_BARE_MARK.search(unquoted))


def is_ditto(cell: str, column: int, separator: str) -> bool:
    """Whether two stray marks, such as ditto marks, have pulled other cells or rows into this."""
    if separator not in cell:
        return False
    is_between_marks = cell[0] in (separator, "\n") and cell[-1] == separator
    later_lines = [line.count(separator) for line in cell.split("\n")[1:] if line[:1].strip()]
    if separator == "\t":
        return is_between_marks or max(later_lines, default=0) >= max(2, column)
    return is_between_marks and max(later_lines, default=-1) >= column > 0
