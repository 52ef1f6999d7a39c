"""What a spreadsheet cell's text stands for, and the escapes that let any text survive in one."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cards.errors import BadInput, quoted
from cards.spreadsheets.html_markup import escape_html, from_html
from cards.spreadsheets.sheet import Unreadable

_ERROR = r"(?:#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d)\Z"
_FORMULA = rf"(?:[=+\-@\t\r]|{_ERROR})"
_ERROR_CELL = re.compile(_ERROR)
_NOTHING = r"(?i:[-–—]{1,3}|n/a|\(?none\)?)\Z"
# The keys for which a dash or "None" means an empty cell, as it does for numbers and choices.
_MAY_BE_NOTHING = ("faction", "types", "text", "abilities", "spells", "flavor", "set", "art")
# A spreadsheet's own way to say "this is text". Any other apostrophe, as in 'Tis, is a letter.
_GUARDED = re.compile(rf"'+(?:{_FORMULA}|{_NOTHING}|\d+\Z)")
_TIMES = re.compile(r"[x×] ?(\d+)|(\d+) ?[x×]", re.IGNORECASE)
_OTHER_FORMS = {
    "role": {"explorers": "explorer", "assistants": "assistant"},
    "status": dict.fromkeys(("playtesting", "in playtest", "testing", "in testing"), "playtest")
    | dict.fromkeys(("wip", "in progress"), "draft"),
    "attach_kind": {"parasite": "parasitic", "symbiote": "symbiotic", "no": ""}
    | dict.fromkeys(("piggy-back", "piggy back"), "piggyback"),
}
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_TYPED_BREAK = re.compile(r"(?<!\\)(\\*+)(?:(?<=\\)(r\\n|n)|(<br */?>)(\r?\n)?)", re.IGNORECASE)
_TYPE = re.compile(r"(?:\\[,;]|[^,;\n])+")
_WITH_EMPHASIS = ("text", "abilities", "spells", "flavor", "notes")
_LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')


@dataclass(frozen=True, slots=True)
class Moment:
    """A date or a time, which is what a spreadsheet makes of a typed `3/4` or `1:30`."""

    shown: str

    @classmethod
    def of(cls, moment: object) -> "Moment":
        """To the minute, and with no time of day if that is midnight."""
        return cls(re.sub(r"(?<=:\d\d):[\d.]+\Z", "", str(moment)).removesuffix(" 00:00"))

    def __str__(self) -> str:
        return self.shown


def shown(value: object, number_format: str = "") -> str | Moment:
    """A workbook's number or date as its author saw it, such as 007, but never rounded."""
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return Moment.of(value)
    symbols = _symbols(number_format)
    # Fifteen digits are all that a spreadsheet keeps: 0.1 * 30 is 3 there.
    if "%" in symbols:
        return f"{value * 100:.15g}%"
    return f"{value:.15g}".zfill(len(symbols) if set(symbols) == {"0"} else 0)


@lru_cache(maxsize=256)
def _symbols(number_format: str) -> str:
    return _LITERALS.sub("", number_format)


def is_error(cell: object) -> bool:
    return isinstance(cell, Unreadable) or bool(_ERROR_CELL.match(str(cell)))


def error_cell(shown: str) -> Unreadable:
    advice = "Mend its formula."
    if shown == "#NAME?":
        advice += " If it is text that starts with a dash, type an apostrophe before the dash."
    return Unreadable(shown, f"The cell holds the spreadsheet error {quoted(shown)}. {advice}")


def read_cell(key: str, cell: object) -> object:
    """The value that a cell gives for a record's key, ready for `read_value`."""
    if is_error(cell):
        raise BadInput((cell if isinstance(cell, Unreadable) else error_cell(str(cell))).cause)
    if isinstance(cell, Moment):
        if key == "notes":
            return str(cell)
        raise BadInput(
            f"The cell holds the date or time {quoted(cell)}, which a spreadsheet makes of 1/2 or "
            "1-2. Type it again, as a whole number or with an apostrophe in front."
        )
    if not isinstance(cell, str):
        return cell
    if key in _MAY_BE_NOTHING and re.match(_NOTHING, cell):
        return ""
    if key in _OTHER_FORMS:
        return _OTHER_FORMS[key].get(cell.casefold(), cell)
    if key == "copies" and (times := _TIMES.fullmatch(cell)):
        return times[1] or times[2]
    if _GUARDED.match(cell):
        cell = cell[1:]
    elif formula := _TEXT_FORMULA.fullmatch(cell):
        cell = formula[1]
    if key != "art":  # where a backslash separates folders
        cell = from_html(with_line_breaks(cell), keep_emphasis=key in _WITH_EMPHASIS)
    if key == "types":
        return [re.sub(r"\\([,;])", r"\1", name) for name in _TYPE.findall(cell)]
    return cell


def write_cell(key: str, value: object, *, guard_formulas: bool) -> str | float | None:
    """The inverse of `read_cell`. A workbook marks text as text, so it needs no guard."""
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, list):
        # A backslash that ends a name is kept off the comma, which it would escape.
        names = (re.sub("([,;])", r"\\\1", name) + " " * name.endswith("\\") for name in value)
        value = ", ".join(names)
    text = _TYPED_BREAK.sub(_escape_break, escape_html(str(value)))
    is_risky = re.match(_FORMULA if guard_formulas else _ERROR, text)
    is_misread = _GUARDED.match(text) or _TEXT_FORMULA.fullmatch(text)
    is_nothing = key in _MAY_BE_NOTHING and re.match(_NOTHING, text)
    return f"'{text}" if is_risky or is_misread or is_nothing else text


def with_line_breaks(text: str) -> str:
    r"""Text with each typed `\n` or `<br>` as a line break. `\\n` and `\<br>` stay as letters."""
    if "\\" not in text and "<" not in text:
        return text
    lines = _TYPED_BREAK.sub(_read_break, text).split("\n")
    # People leave a space on each side of a break that they type.
    has_typed_breaks = len(lines) > text.count("\n") + 1
    return "\n".join(line.strip(" ") if has_typed_breaks else line for line in lines)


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
