"""Text files as people type them: quotation marks, encodings, markup, totals and names."""

import json
import unicodedata

import pytest

from cards.art import store_art
from cards.catalogue.store import Edit, store
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Unit
from cards.spreadsheets.card_file import read_card_file
from cards.spreadsheets.headings import likely_key
from tests.cards.spreadsheets.files import picture, run, save, stored

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (['"Bite," it said.', '"Come, now"'], None),
        (['"Come closer."', "Hush"], None),
        (['"One\nTwo"', 'A "big" one', '"Hush"'], ["One\nTwo", 'A "big" one', '"Hush"']),
        (['"""Come closer."""', '"Yes, now."'], ['"Come closer."', "Yes, now."]),
        (['"Yes, now."', "Hush"], ["Yes, now.", "Hush"]),
    ],
)
def test_quotation_marks_between_tabs(tmp_path, typed, meant):
    rows = "".join(f"\nCard {number}\t{cell}" for number, cell in enumerate(typed))
    cards = read_card_file(save(tmp_path, "c.tsv", f"name\tflavor{rows}"))
    assert [card.flavor for card in cards] == (meant or typed)


@pytest.mark.parametrize("text", ["Ça\x07", "★★★ $%#@", "½", "龍、王"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-be"])
def test_unicode_is_never_taken_for_something_else(tmp_path, text, encoding):
    path = save(tmp_path, "c.csv", f"name,notes\nA,{text}".encode(encoding))
    assert read_card_file(path)[0].notes == text


def test_the_report_shows_accents_as_read_and_the_encoding_can_be_named(tmp_path):
    path = save(tmp_path, "c.csv", "Name,Life\rOrrim’s Hound,3".encode("mac-roman"))
    report = run("import_cards", path, "--dry-run").out
    assert "Check these words: OrrimÕs" in report and "--encoding" in report
    assert run("import_cards", path, "--encoding", "mac-roman").status == 0
    assert list(stored()) == ["Orrim’s Hound"]
    for wrong in ("utf-8", "klingon", "hex"):
        assert run("import_cards", path, "--encoding", wrong).status == 2


@pytest.mark.parametrize(
    ("row", "is_card"),
    [
        *(("Count,7,4", True), ("Total,6,2", True), ("Mean,9,", True)),
        *(("Count,2,2", False), ("Total,5,2", False), ("Average,2.5,1", False)),
    ],
)
def test_a_row_is_a_total_only_if_its_numbers_are(tmp_path, row, is_card):
    cards = read_card_file(save(tmp_path, "c.csv", f"Name,Life,ATK\nTick,3,1\nEel,2,1\n{row}"))
    assert len(cards) == 2 + is_card


def test_subtotals_and_a_grand_total(tmp_path):
    content = "Name,Life\nA,3\nB,4\nSubtotal,7\nC,5\nD,6\nSubtotal,11\nGrand total,18"
    assert [card.name for card in read_card_file(save(tmp_path, "c.csv", content))] == [*"ABCD"]


def test_a_list_of_notes_is_joined(tmp_path):
    path = save(tmp_path, "c.json", '[{"name": "A", "notes": ["too strong", 3]}]')
    assert read_card_file(path)[0].notes == "too strong\n3"


def test_only_a_slip_gets_a_hint():
    headings = ("Illustrator", "Subname", "Mode", "Cost", "Factoin", "Helth", "Damege")
    assert list(map(likely_key, headings)) == [*[None] * 4, "faction", "life", "dmg"]


def test_bold_italic_and_entities_are_understood(tmp_path):
    content = "name,flavor\n<b>Salt</b> &amp; Ash,<I>Run </I><strong>now</strong> <u>R&D;</u> <b>"
    assert read_card_file(save(tmp_path, "c.csv", content)) == [
        CardRecord("Salt & Ash", flavor="*Run* **now** <u>R&D;</u> <b>")
    ]


@pytest.mark.parametrize(
    "line",
    [
        "-**Slime**: Each local enemy gets -1 ATK.",
        "<b>Slime:</b> Each local enemy gets -1 ATK.",
        "-<b><i>Slime</i></b>: <i>Each</i> local enemy gets <b>-1 ATK</b>.",
        "**-Slime: Each local enemy gets -1 ATK.**",
        "-__Slime__: Each local enemy gets -1 ATK.",
    ],
)
def test_emphasis_makes_no_difference_to_a_line(tmp_path, line):
    path = save(tmp_path, "c.csv", f"Name,Abilities\nEel,{line}")
    [linted] = json.loads(run("lint_cards", path, "--json").out)
    assert not [problem for problem in linted["problems"] if problem["field"] == "text"]
    run("import_cards", path)
    assert [ability.name for ability in Unit.objects.get().abilities.all()] == ["Slime"]


@pytest.mark.parametrize("name", ["Orrim‘s Fire-Imp", "Orrimʼs Fire‑Imp", "Orrim's Fire–I\xadmp"])
def test_names_that_look_alike_are_one_name(tmp_path, name):
    store([CardRecord("Orrim's Fire-Imp", move=2)])
    run("import_cards", save(tmp_path, "c.csv", f"name,life\n{name},3"))
    assert [(card.life, card.move) for card in stored().values()] == [(3, 2)]


def test_stored_cards_that_look_alike_stay_two_cards(tmp_path):
    store([CardRecord("Fire-Imp", life=1), CardRecord("Other", life=2)])
    Unit.objects.filter(name="Other").update(name="Fire‑Imp")
    for name, life in (("Fire-Imp", 1), ("Fire‑Imp", 2)):
        assert current_edition().record(name).life == life
        store([CardRecord(name, life=life, move=life)])
    before = stored()
    assert [(card.life, card.move) for card in before.values()] in (
        [(1, 1), (2, 2)],
        [(2, 2), (1, 1)],
    )
    run("export_cards", "-o", tmp_path / "c.csv")
    assert "2 left alone" in run("import_cards", tmp_path / "c.csv").out
    store([CardRecord("Third")])
    with pytest.raises(BadInput, match="already a card"):
        store([Edit(CardRecord("Fire–Imp"), Unit.objects.get(name="Third").uid)])


def test_art_in_a_folder_is_found_in_another_case_or_form(tmp_path):
    save(tmp_path, unicodedata.normalize("NFD", "Pictures/Zoë.PNG"), picture())
    run("import_cards", save(tmp_path, "c.csv", "name,art\nA,pictures/zoë.png"))
    assert stored()["A"].art == store_art(picture())


def test_many_faults_of_one_sort_are_summed_up(tmp_path):
    rows = "".join(f"\nUnit {number},X{number},1" for number in range(500))
    path = save(tmp_path, "c.csv", f"name,life,atk{rows}\nOdd,1,?")
    error = run("import_cards", path).error
    assert "501 faults" in error and "497 more of this sort, in rows 5 to 501." in error
    assert "Odd: ATK" in error and len(error.splitlines()) < 10
    assert len(run("lint_cards", path).out.splitlines()) < 40
    assert len(run("import_cards", path, "--every-fault").error.splitlines()) > 501


def test_definitions_alone_are_no_cards(tmp_path):
    assert read_card_file(save(tmp_path, "c.yaml", "keywords: [{name: Rooted, text: x}]")) == []
