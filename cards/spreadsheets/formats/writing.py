"""Writes records so that reading them gives the same records, and no cell is ever a formula."""

import codecs
import csv
import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import IO, Any

from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.spreadsheets.cells import write_cell
from cards.spreadsheets.formats.contents import CARDS_ALONE, Contents
from cards.spreadsheets.html_markup import escape_html

#: Takes the records, the file and, if there is more to write, the `Contents`.
Writer = Callable[..., None]

# YAML takes these for line breaks unless they are escaped, which only double quotes do.
_YAML_BREAKS = re.compile("[\x85\u2028\u2029]")
# Plain words only: readers differ on whether 1e3, 0o7, y or 1_000 is text.
_PLAINLY_TEXT = re.compile(r"(?![yYnN]$)[^\W\d_]")


def write_json(
    records: Sequence[CardRecord], file: IO[bytes], contents: Contents = CARDS_ALONE
) -> None:
    file.write(as_json(records, contents).encode("utf-8"))


def as_json(
    records: Sequence[CardRecord], contents: Contents = CARDS_ALONE, *, ascii_only: bool = False
) -> str:
    return json.dumps(_document(records, contents), indent=2, ensure_ascii=ascii_only) + "\n"


def _document(records: Sequence[CardRecord], contents: Contents) -> object:
    cards = [
        card | {"text": escape_html(card["text"]), "types": tuple(card["types"])}
        for card in contents.rows(records)
    ]
    if contents.sections is None:
        return cards
    return {section.key: items for section, items in contents.sections.items()} | {"cards": cards}


def write_delimited(
    records: Sequence[CardRecord],
    file: IO[bytes],
    contents: Contents = CARDS_ALONE,
    *,
    separator: str,
) -> None:
    if contents.sections is not None:
        raise BadInput("One table has no room for definitions. Write XLSX, JSON or YAML.")
    # Without a byte-order mark, Excel reads UTF-8 as Windows-1252.
    file.write(codecs.BOM_UTF8)
    writer = csv.writer(codecs.getwriter("utf-8")(file), delimiter=separator)
    writer.writerow(contents.keys(records))
    for card in contents.rows(records):
        writer.writerow(write_cell(*item, guard_formulas=True) for item in card.items())


def write_yaml(
    records: Sequence[CardRecord], file: IO[bytes], contents: Contents = CARDS_ALONE
) -> None:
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
    cards = _document(records, contents)
    dumper.ignore_aliases = lambda *_: True
    yaml.dump(
        cards, file, dumper, encoding="utf-8", allow_unicode=True, sort_keys=False, width=10**6
    )


def write_xlsx(
    records: Sequence[CardRecord], file: IO[bytes], contents: Contents = CARDS_ALONE
) -> None:
    from cards.spreadsheets.formats.workbook_writing import write_workbook

    write_workbook(records, file, contents)


WRITERS: dict[str, Writer] = {
    "xlsx": write_xlsx,
    "csv": partial(write_delimited, separator=","),
    "tsv": partial(write_delimited, separator="\t"),
    "json": write_json,
    "yaml": write_yaml,
}
