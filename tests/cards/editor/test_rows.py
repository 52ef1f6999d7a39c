from dataclasses import replace

from django.http import QueryDict
from hypothesis import given
from hypothesis import strategies as st

from cards.language.template import Entry, read_template
from cards.pages.editor.rows import typed_text, with_entries

TEXT = (
    "ask Ana\nSPELLS\ntwo uses - Nip; range 1: Deal 1 DMG\n  to target unit\n"
    "- Mend; Range 1: Target ally regains 1 Life"
)
NIP, MEND = read_template(TEXT).entries


def test_rewording_a_row_leaves_the_other_lines_as_typed():
    text = with_entries(TEXT, [NIP, replace(MEND, range=2)])
    assert text == TEXT.replace("Mend; Range 1", "Mend; Range 2")


def test_taking_off_the_first_of_a_group_leaves_the_next_its_uses():
    assert with_entries(TEXT, [MEND]) == f"ask Ana\nSpells:\n2 Uses -{MEND.body}"


def test_uses_belong_to_one_row():
    entries = [replace(NIP, uses=5), MEND]
    assert list(read_template(with_entries(TEXT, entries)).entries) == entries


def test_an_empty_row_is_nothing():
    assert with_entries(TEXT, [NIP, MEND, Entry("spells", "", uses=1)]) == TEXT


@given(st.lists(st.tuples(*[st.text("a1 :;-\n²", max_size=8)] * 4), max_size=4))
def test_whatever_is_typed_in_a_row_reaches_the_text(rows):
    data = QueryDict("typed_in=rows", mutable=True)
    data["rows_from"] = TEXT
    for row in rows:
        for box, value in zip(("name", "uses", "range", "effect"), row, strict=True):
            data.appendlist(f"row_{box}", value)
        data.appendlist("row_section", "spells")
        data.appendlist("row_instant", "")
    text = " ".join(typed_text(data).split())
    assert "ask Ana" in text
    assert all(" ".join(row[box].split()) in text for row in rows for box in (0, 3))
