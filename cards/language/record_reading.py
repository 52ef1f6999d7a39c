"""People's values, read into a card record: forgiving about spelling, never guessing at meaning."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from cards.errors import BadInput, did_you_mean, quoted
from cards.language.record import (
    ATTACH_KINDS,
    MAX_COPIES,
    MAX_STAT,
    MAX_TEXT,
    STATUSES,
    CardRecord,
)
from cards.language.schema import BUILT_IN_SCHEMA, Field, Schema
from cards.language.stat_names import BUILT_IN_STATS
from cards.names import MAX_NAME, name_key, trimmed

MAX_TYPES = 20
MAX_PATH = 1_000
MAX_FIELD_TEXT = 2_000
MAX_NUMBER = 999_999_999


# Not three zeros: 1.000 and 1,000 are a thousand in one country and one in the next.
_WHOLE_NUMBER = re.compile(r"([+-]?) ?(\d{1,30})(?:[.,](?:0{0,2}|0{4,20}))?")
_SCIENTIFIC = re.compile(r"-?\d(?:\.\d{1,15})?[eE][+-]\d\d")
_FRACTION = re.compile(r"[+-]?\d{0,9}[.,]\d{1,20}")
# A decimal is seldom written with a last 0, so 1.200 is as likely to be a German 1200.
_UNSURE = re.compile(r"[+-]?\d{1,3}(?:,\d{3}|\.\d\d0)")
_NOTHING = frozenset({"", "-", "--", "–", "—", "n/a", "none"})
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def read_record(mapping: object, schema: Schema = BUILT_IN_SCHEMA) -> CardRecord:
    """A record from a mapping with the schema's keys, or BadInput naming every fault."""
    if not isinstance(mapping, Mapping):
        raise BadInput(f"A card is a set of keys and values, with a name, not {quoted(mapping)}.")
    values, faults = {}, []
    for typed, value in {"name": None, **mapping}.items():
        field = schema.find(str(typed)) if schema.fields else None
        key = field.key if field else typed
        try:
            if key in values:
                raise BadInput(f"{schema.label(key)} is given twice.")
            values[key] = read_value(key, value, schema)
        except BadInput as fault:
            faults.append(str(fault))
    if faults:
        card = f"{values['name']}: " if "name" in values else ""
        raise BadInput(card + " ".join(faults[:10]))
    return CardRecord.from_dict(values)


def read_value(key: str, value: object, schema: Schema = BUILT_IN_SCHEMA) -> Any:
    """One value of a record. None or an empty text gives the key's default."""
    if key not in schema.labels:
        raise BadInput(f"A card has no {quoted(key)}.{did_you_mean(str(key), schema.labels)}")
    try:
        if key == "role":
            return read_choice(value, tuple(schema.all_roles), "assistant")
        return _READERS[key](value) if key in _READERS else _of_field(schema.by_key[key], value)
    except BadInput as fault:
        advice = " To have another, add it under Edit, Roles." if key == "role" else ""
        raise BadInput(f"{schema.labels[key]} {fault}{advice}") from None


def _of_field(field: Field, value: object) -> int | float | str | None:
    if field.type == "stat":
        return _number(value, 0, MAX_STAT)
    if field.type == "number":
        return _any_number(value)
    if field.type == "choice":
        return read_choice(value, field.choices, "") or None
    return read_text(value, MAX_FIELD_TEXT) or None


def read_text(value: object, limit: int = MAX_TEXT) -> str:
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        hint = "" if isinstance(value, Mapping | list) else " Put it in quotes."
        raise BadInput(f"must be text, not {quoted(value)}.{hint}")
    if isinstance(value, int) and abs(value) > 10**30:
        raise BadInput("is a huge number, where text belongs.")
    text = trimmed(str(value).replace("\r\n", "\n").replace("\r", "\n"))
    if len(text) > limit:
        raise BadInput(f"is {len(text):,} characters long, and the limit is {limit:,}.")
    if found := _UNSTORABLE.search(text):
        raise BadInput(f"holds the character U+{ord(found[0]):04X}, which can't be stored.")
    return unicodedata.normalize("NFC", text)


def _lines(value: object) -> str:
    """Text that may be given as a list of its lines."""
    return read_text("\n".join(map(read_text, value)) if isinstance(value, list) else value)


def read_line(value: object) -> str:
    return " ".join(read_text(value, MAX_NAME).split())


def _name(value: object) -> str:
    if name := read_line(value):
        return name
    raise BadInput("is missing: every card needs one.")


def read_choice(value: object, choices: tuple[str, ...], default: str) -> str:
    """The choice as it is listed, however it was capitalised."""
    if isinstance(value, str) and value in choices:
        return value
    word = _choice_key(read_line(value))
    if found := next((choice for choice in choices if _choice_key(choice) == word), None):
        return found
    if word in _NOTHING:
        return default
    listed = " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))
    listed = listed if len(choices) <= 12 else f"one of its {len(choices)} choices"
    raise BadInput(f"must be {listed}, not {quoted(value)}.{did_you_mean(word, choices)}")


def _choice_key(word: str) -> str:
    return name_key(unicodedata.normalize("NFKC", word)).removesuffix(".")


def _any_number(value: object) -> int | float | None:
    """A whole number, or one with decimals after a point or a comma."""
    typed = re.sub("[−–]", "-", trimmed(value)) if isinstance(value, str) else ""
    if _UNSURE.fullmatch(typed) and typed.lstrip("+-")[0] != "0":
        raise BadInput(f"{quoted(value)} could mean thousands or decimals. Write 1500 or 1.5.")
    if _FRACTION.fullmatch(typed):
        value = float(typed.replace(",", "."))
    if isinstance(value, float) and abs(value) <= MAX_NUMBER and not value.is_integer():
        return round(value, 4) if round(value, 4) % 1 else round(value)
    try:
        number = _whole_number(value)
    except BadInput:
        raise BadInput(f"must be a number or left empty, not {quoted(value)}.") from None
    return _number(number, -MAX_NUMBER, MAX_NUMBER)


def _number(value: object, lowest: int, highest: int, default: int | None = None) -> int | None:
    number = _whole_number(value)
    if number is None:
        return default
    if not lowest <= number <= highest:
        raise BadInput(f"must be from {lowest:,} to {highest:,}, not {quoted(value)}.")
    return number


def _whole_number(value: object) -> int | None:
    if value is None or (isinstance(value, int) and not isinstance(value, bool)):
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str):
        if len(value) < 10 and value.isascii() and value.isdigit():
            return int(value)
        typed = trimmed(value)
        if typed.casefold() in _NOTHING:
            return None
        if _SCIENTIFIC.fullmatch(typed) and float(typed).is_integer():
            return int(float(typed))
        if found := _WHOLE_NUMBER.fullmatch(re.sub("[−–]", "-", typed)):
            return int(found[1] + found[2])
    raise BadInput(f"must be a whole number or left empty, not {quoted(value)}.")


def _types(value: object) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple) else re.split("[,;\n]", read_text(value))
    names: dict[str, str] = {}
    for name in filter(None, map(read_line, items)):
        names.setdefault(name_key(name), name)
        if len(names) > MAX_TYPES:
            raise BadInput(f"has more than {MAX_TYPES} names, which is the limit.")
    return tuple(names.values())


_READERS: dict[str, Callable[[object], Any]] = {
    "name": _name,
    "faction": read_line,
    "types": _types,
    **dict.fromkeys(BUILT_IN_STATS, partial(_number, lowest=0, highest=MAX_STAT)),
    "atk": partial(_number, lowest=-MAX_STAT, highest=MAX_STAT),
    "text": _lines,
    "attach_kind": partial(read_choice, choices=ATTACH_KINDS, default=""),
    "flavor": _lines,
    "set": read_line,
    "status": partial(read_choice, choices=STATUSES, default="draft"),
    "copies": partial(_number, lowest=0, highest=MAX_COPIES, default=1),
    "art": partial(read_text, limit=MAX_PATH),
    "notes": _lines,
}
