"""Writes records so that reading them gives the same records, and no cell is ever a formula."""

import codecs
import csv
import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import IO, Any

from cards.language.record import RECORD_KEYS, CardRecord
from cards.spreadsheets.cells import write_cell
from cards.spreadsheets.html_markup import escape_html

Writer = Callable[[Sequence[CardRecord], IO[bytes]], None]

# YAML takes these for line breaks unless they are escaped, which only double quotes do.
_YAML_BREAKS = re.compile("[\x85\u2028\u2029]")
# Plain words only: readers differ on whether 1e3, 0o7, y or 1_000 is text.
_PLAINLY_TEXT = re.compile(r"(?![yYnN]$)[^\W\d_]")


def write_json(records: Sequence[CardRecord], file: IO[bytes]) -> None:
    file.write(as_json(records).encode("utf-8"))


def as_json(records: Sequence[CardRecord], *, ascii_only: bool = False) -> str:
    cards = list(map(_keyed, records))
    return json.dumps(cards, indent=2, ensure_ascii=ascii_only) + "\n"


def _keyed(record: CardRecord) -> dict[str, Any]:
    return record.as_dict() | {"text": escape_html(record.text)}


def write_delimited(records: Sequence[CardRecord], file: IO[bytes], separator: str) -> None:
    # Without a byte-order mark, Excel reads UTF-8 as Windows-1252.
    file.write(codecs.BOM_UTF8)
    writer = csv.writer(codecs.getwriter("utf-8")(file), delimiter=separator)
    writer.writerow(RECORD_KEYS)
    for record in records:
        items = record.as_dict().items()
        writer.writerow(write_cell(key, value, guard_formulas=True) for key, value in items)


def write_yaml(records: Sequence[CardRecord], file: IO[bytes]) -> None:
    import yaml

    def text(dumper: Any, value: str) -> Any:
        if "\n" in value and not _YAML_BREAKS.search(value):
            style = "|"
        else:
            style = "" if _PLAINLY_TEXT.match(value) and not _YAML_BREAKS.search(value) else '"'
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, style=style)

    def types(dumper: Any, names: tuple[str, ...]) -> Any:
        return dumper.represent_sequence("tag:yaml.org,2002:seq", names, flow_style=True)

    dumper: Any = type("CardDumper", (getattr(yaml, "CSafeDumper", yaml.SafeDumper),), {})
    dumper.add_representer(str, text)
    dumper.add_representer(tuple, types)
    cards = [_keyed(record) | {"types": record.types} for record in records]
    dumper.ignore_aliases = lambda *_: True
    yaml.dump(
        cards, file, dumper, encoding="utf-8", allow_unicode=True, sort_keys=False, width=10**6
    )


def write_xlsx(records: Sequence[CardRecord], file: IO[bytes]) -> None:
    from cards.spreadsheets.formats.workbook_writing import write_workbook

    write_workbook(records, file)


WRITERS: dict[str, Writer] = {
    "xlsx": write_xlsx,
    "csv": partial(write_delimited, separator=","),
    "tsv": partial(write_delimited, separator="\t"),
    "json": write_json,
    "yaml": write_yaml,
}
