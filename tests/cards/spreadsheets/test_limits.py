import re
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from cards import art
from cards.errors import BadInput
from cards.language import record
from cards.spreadsheets import limits
from cards.spreadsheets.card_file import read_card_file
from tests.cards.spreadsheets.files import save, unzipped, with_sheet_xml, workbook, zipped

TOO_MUCH = limits.MAX_TABLE_BYTES + 1
NAME_CELL = '<row><c t="str"><v>name</v></c></row>'


def claiming_to_unpack_to(size):
    archive = zipped({"cards.csv": "name\nA", "a.png": "x"})
    entry = archive.rindex(b"PK\x01\x02")
    return archive[: entry + 24] + size.to_bytes(4, "little") + archive[entry + 28 :]


def with_entities():
    sheet = '<!DOCTYPE a [<!ENTITY a "aaaa">]><worksheet>&a;</worksheet>'
    return zipped(unzipped(workbook(Cards=[])) | {"xl/worksheets/sheet1.xml": sheet})


def repeating_a_long_text():
    return with_sheet_xml('<row><c t="s"><v>0</v></c></row>' * 99, f"<si><t>{'a' * 10**6}</t></si>")


def yaml_bomb():
    lines = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["k0: &k0 [x]", *lines])


FILES = {
    "rows": ("c.csv", lambda: "name\n" + "a\n" * limits.MAX_ROWS, "50,000 filled rows"),
    "one row": ("c.csv", lambda: "name\n" + "," * 1_100_000, "1,000,000 cells"),
    "columns": ("c.csv", lambda: "name\n" + "a," * 300, "200 filled columns"),
    "text": ("c.csv", lambda: "name,text\nA," + "a" * 20_001, "limit is 20,000"),
    "name": ("c.csv", lambda: "name\n" + "a" * 201, "limit is 200"),
    "copies": ("c.csv", lambda: "name,qty\nA,1000", "from 0 to 999"),
    "number": ("c.json", lambda: '[{"name": "A", "life": %s}]' % ("9" * 5000), "whole number"),
    "nesting": ("c.json", lambda: "[" * 100_000, "nested"),
    "aliases": ("c.yaml", yaml_bomb, "limit"),
    "size": ("c.csv", lambda: b"a" * TOO_MUCH, "limit of 40 MB"),
    "zipped file": ("c.zip", lambda: zipped({"c.csv": b"a" * TOO_MUCH}), "40 MB"),
    "whole zip": ("c.zip", lambda: claiming_to_unpack_to(2**31), "1,000 MB"),
    "bzip2": ("c.zip", lambda: zipped({"c.csv": "name"}, zipfile.ZIP_BZIP2), "compression"),
    "workbook": ("c.xlsx", lambda: with_sheet_xml(" " * TOO_MUCH), "limit of 40 MB"),
    "one text in many cells": ("c.xlsx", repeating_a_long_text, "limit of 40 MB"),
    "values": ("c.json", lambda: "[" + "[]," * 2_000_000, "1,000,000 values"),
    "XML depth": ("c.xlsx", lambda: with_sheet_xml(NAME_CELL + "<a>" * 10**6), "damaged"),
    "XML entities": ("c.xlsx", with_entities, "damaged"),
}


@pytest.mark.parametrize("limit", FILES)
def test_too_much_is_refused_in_little_memory(tmp_path, limit):
    name, content, words = FILES[limit]
    path = save(tmp_path, name, content())
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match=re.escape(words)):
            read_card_file(path)
        assert tracemalloc.get_traced_memory()[1] < 30 * limits.MB
    finally:
        tracemalloc.stop()


def test_a_cell_in_the_far_corner_of_a_workbook_costs_nothing(tmp_path):
    far = (
        '<row r="1048576"><c r="A1048576" t="str"><v>A</v></c><c r="XFD1048576"><v>1</v></c></row>'
    )
    [card] = read_card_file(save(tmp_path, "c.xlsx", with_sheet_xml(NAME_CELL + far)))
    assert card.name == "A"


def test_the_manual_states_each_limit():
    manual = (Path(__file__).parents[3] / "docs/reference/limits.md").read_text(encoding="utf-8")
    for module in (limits, art, record):
        for name, value in vars(module).items():
            if name.startswith("MAX_"):
                stated = f"{value // limits.MB:,} MB" if "BYTES" in name else f"{value:,}"
                assert stated in manual, name
