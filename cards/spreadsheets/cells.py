"""What a spreadsheet cell's text stands for, and the escapes that let any text survive in one."""

import re

from cards.language.faults import BadInput
from cards.spreadsheets.sheet import Unreadable

_ERROR = r"(?:#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d)\Z"
_FORMULA = rf"(?:[=+\-@\t\r]|{_ERROR})"
# A spreadsheet's own way to say "this is text". Any other apostrophe, as in 'Tis, is a letter.
_GUARDED = re.compile(rf"'+(?:{_FORMULA}|\d+\Z)")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_TYPED_BREAK = re.compile(r"(?<!\\)(\\*+)(?:(?<=\\)(r\\n|n)|(<br */?>)(\r?\n)?)", re.IGNORECASE)
_TYPE = re.compile(r"(?:\\[,;]|[^,;\n])+")


def read_cell(key: str, cell: object) -> object:
    """The value that a cell gives for a record's key, ready for `read_value`."""
    if isinstance(cell, Unreadable):
        raise BadInput(cell.cause)
    if not isinstance(cell, str):
        return cell
    if re.match(_ERROR, cell):
        raise BadInput(f"The cell holds the spreadsheet error {cell}. Mend its formula.")
    if _GUARDED.match(cell):
        cell = cell[1:]
    elif formula := _TEXT_FORMULA.fullmatch(cell):
        cell = formula[1]
    if key != "art":  # where a backslash separates folders
        cell = with_line_breaks(cell)
    if key == "types":
        return [re.sub(r"\\([,;])", r"\1", name) for name in _TYPE.findall(cell)]
    return cell


def write_cell(value: object, *, guard_formulas: bool) -> str | int | None:
    """The inverse of `read_cell`. A workbook marks text as text, so it needs no guard."""
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, list):
        value = ", ".join(re.sub("([,;])", r"\\\1", name) for name in value)
    text = _TYPED_BREAK.sub(_escape_break, str(value))
    is_risky = re.match(_FORMULA if guard_formulas else _ERROR, text)
    is_misread = _GUARDED.match(text) or _TEXT_FORMULA.fullmatch(text)
    return f"'{text}" if is_risky or is_misread else text


def with_line_breaks(text: str) -> str:
    r"""Text with each typed `\n` or `<br>` as a line break. `\\n` and `\<br>` stay as letters."""
    return _TYPED_BREAK.sub(_read_break, text) if "\\" in text or "<" in text else text


def _read_break(found: re.Match[str]) -> str:
    slashes, letters, tag, line_end = found.groups("")
    if letters and not letters.islower():
        return found[0]
    pairs, odd = divmod(len(slashes), 2)
    is_break = odd if letters else not odd
    return "\\" * pairs + ("\n" if is_break else letters + tag + line_end)


def _escape_break(found: re.Match[str]) -> str:
    slashes, letters, tag, _ = found.groups("")
    if letters and not letters.islower():
        return found[0]
    return slashes + ("\\" if tag else "") + found[0]
