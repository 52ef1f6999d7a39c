"""However a spreadsheet was saved, it gives the cards of the clean file, or a clear refusal."""

import csv
import io
import json
from datetime import date

import pytest

from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.spreadsheets.card_file import read_card_file
from tests.cards.spreadsheets.files import MIND_BLAST, save, with_sheet_xml, workbook, zipped

HEADER = ["name", "types", "life", "atk", "text", "flavor"]
ROWS = [
    ["Tyralith, the Élan", "Elf, Horror", 12, 1, MIND_BLAST, "“½ price”; 'tis so"],
    ["007", "", 3, -1, "", 'He said "run"'],
]
CARDS = [
    CardRecord(
        "Tyralith, the Élan",
        types=("Elf", "Horror"),
        life=12,
        atk=1,
        text=MIND_BLAST,
        flavor="“½ price”; 'tis so",
    ),
    CardRecord("007", life=3, atk=-1, flavor='He said "run"'),
]


def table(rows=(HEADER, *ROWS), delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def with_cell(column, value):
    return [HEADER, [*ROWS[0][:column], value, *ROWS[0][column + 1 :]], ROWS[1]]


SHAPES = {
    "clean": [HEADER, *ROWS],
    "title": [["Ruin: all our cards"], [], ["Set", "Core"], HEADER, *ROWS],
    "filler": [HEADER, ["---"] * 6, ["Explorers"], ROWS[0], [], [" "] * 6, HEADER, ROWS[1]],
    "total": [HEADER, *ROWS, [], ["Total", "", 15, 0]],
    "padded": [[f" {cell}\xa0 " for cell in row] for row in (HEADER, *ROWS)],
    "empty columns": [["", *row, *[""] * 900] for row in (HEADER, *ROWS)],
    "other names": [["CARD NAME", "Type", "HP", "Attack", "Rules Text", "Flavour"], *ROWS],
    "ids": [["id", *HEADER], [1, *ROWS[0]], [2, *ROWS[1]], [3]],
    "point zero": with_cell(2, "12.0"),
    "decimal comma": with_cell(2, "12,00"),
    "scientific": with_cell(2, "1.20E+01"),
    "plus": with_cell(3, "+1"),
    "backslash n": with_cell(4, MIND_BLAST.replace("\n", "\\n")),
    "br": with_cell(4, MIND_BLAST.replace("\n", "<BR />")),
    "spaces around a break": with_cell(4, MIND_BLAST.replace("\n", " <br> ")),
    "dashes for nothing": [HEADER, ROWS[0], ["007", "n/a", 3, -1, "—", ROWS[1][5]]],
    "notes in headings": [["Name *", "Type(s)", "Life (HP)", "ATK [d20]", *HEADER[4:]], *ROWS],
    "text by any name": [[*HEADER[:4], "What it does", "flavor"], *ROWS],
    "vaguer and older columns": [
        ["Card", "Card name", *HEADER[1:], "HP (v1)", "Spells (old)"],
        *([number, *row, 9, "-Gone"] for number, row in enumerate(ROWS)),
    ],
    "a table beside": [[*HEADER, "", "Types"], [*ROWS[0], "", "Elf"], ROWS[1]],
    "two header rows": [["name", "types", "Stats", "", *HEADER[4:]], ["", "", "HP", "ATK"], *ROWS],
    "remarks": [HEADER, ["Explorers (1)"], *ROWS, ["====="], ["* not final"], ["TOTAL CARDS: 2"]],
    "spare formulas": [HEADER, *ROWS, ["", "#N/A", "0.0", "+0", "-"]],
    "asides": [
        HEADER,
        *([aside] for aside in ("THE ELF COURT", "[Elves]", "Faction: Elves", "TBD", "???")),
        *ROWS,
        *([aside] for aside in ("add more here", "Legend", "HP = life", "Updated 3/4", "v0.3")),
    ],
    "placeholders": [HEADER, ROWS[0], ["TBD"] * 6, ["x"] * 4, ROWS[1]],
    "a guide to the columns": [HEADER, ["(required)", "", "number", "bonus to hit"], *ROWS],
    "qualified stats": [[*HEADER[:2], "Base HP", "Attack modifier", *HEADER[4:]], *ROWS],
    "a sum below": [HEADER, *ROWS, ["Sum", "", 15, 0]],
    "br and a break": with_cell(4, MIND_BLAST.replace("\n", "<br>\n")),
}

SAVED = {
    **{name: table().encode(name) for name in ("utf-8-sig", "cp1252", "utf-16", "utf-16-be")},
    **{repr(end): table().replace("\n", end) for end in ("\r\n", "\r", "\r\r\n")},
    **{repr(each): table(delimiter=each) for each in ";\t|"},
    "sep line": "sep=;\r\n" + table(delimiter=";"),
    "title with commas": "Cards, new, old, all\n" + table(delimiter=";"),
    "spaces around quotes": table().replace('","', '" , "'),
    "copied from a chat": f"```csv\n{table()}```\n",
    "text formula": table().replace("007", '="007"'),
    "apostrophe": table().replace("007", "'007"),
    "really a workbook": workbook(Cards=SHAPES["clean"]),
    "really JSON": json.dumps([card.as_dict() for card in CARDS]),
    "zipped on a Mac": zipped({"set/cards.csv": table(), "__MACOSX/set/._cards.csv": b"\0\5"}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_any_shape_of_sheet(tmp_path, shape):
    assert read_card_file(save(tmp_path, "cards.csv", table(SHAPES[shape]))) == CARDS
    assert read_card_file(save(tmp_path, "cards.xlsx", workbook(Cards=SHAPES[shape]))) == CARDS


@pytest.mark.parametrize("way", SAVED)
def test_any_way_of_saving(tmp_path, way):
    assert read_card_file(save(tmp_path, "cards.csv", SAVED[way])) == CARDS


def test_cards_on_a_later_sheet(tmp_path):
    book = workbook(
        About=[["Read me"]], Team=[["Name", "Role"], ["Ada", "artist"]], V2=SHAPES["title"]
    )
    assert read_card_file(save(tmp_path, "cards.xlsx", book)) == CARDS


@pytest.mark.parametrize("first", ["Sheet1", "Old", "Copy of Cards"])
def test_an_example_or_an_old_sheet_is_not_taken_for_the_cards(tmp_path, first):
    rows = [HEADER, ["Example"]] if first == "Sheet1" else [HEADER, *ROWS, ["Cut", "", 1]]
    book = workbook(**{first: rows, "Sheet2": SHAPES["clean"]})
    assert read_card_file(save(tmp_path, "cards.xlsx", book)) == CARDS


@pytest.mark.parametrize("row", [" Imp , 3 , 1 ,", "Imp, 3, +1,"])
def test_padding_and_a_closing_separator_are_no_overflow(tmp_path, row):
    path = save(tmp_path, "cards.csv", f"name,life,atk\n{row}")
    assert read_card_file(path) == [CardRecord("Imp", life=3, atk=1)]


def test_a_card_may_be_named_like_a_total(tmp_path):
    cards = read_card_file(save(tmp_path, "cards.csv", "name,life\nImp,1\nCount,3\nOgre,9"))
    assert [card.name for card in cards] == ["Imp", "Count", "Ogre"]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Type,Subtype\nQueen,Explorer,Elf\n---,---,---\nImp,Assistant,",
        "Name,Type\nQueen,Explorer — Elf\nImp,Assistant",
        'Name,Type\nQueen,"Explorer, Elf"\nImp,',
        "Name,Types\nEXPLORERS\n[Elves]\nQueen,Elf\n\n-- Assistants (1) --\nImp,n/a",
    ],
)
def test_roles_without_a_role_column(tmp_path, content):
    assert read_card_file(save(tmp_path, "cards.csv", content)) == [
        CardRecord("Queen", "explorer", types=("Elf",)),
        CardRecord("Imp"),
    ]


@pytest.mark.parametrize("top", ["", "cards:\n"])
def test_cards_may_be_listed_under_their_names(tmp_path, top):
    path = save(tmp_path, "cards.yaml", f"{top}  Imp: {{life: 3}}\n  ogre: {{name: Ogre}}")
    assert read_card_file(path) == [CardRecord("Imp", life=3), CardRecord("Ogre")]


def test_a_capital_may_follow_a_typed_break_in_windows_1252(tmp_path):
    [card] = read_card_file(save(tmp_path, "c.csv", "name,flavor\nA,Oh\\nÉlan".encode("cp1252")))
    assert card.flavor == "Oh\nÉlan"


def test_quotation_marks_in_an_unquoted_cell_stay(tmp_path):
    [card] = read_card_file(save(tmp_path, "c.tsv", 'name\tflavor\nA\t"Run," he said, "now."'))
    assert card.flavor == '"Run," he said, "now."'


def test_spells_and_abilities_columns_make_one_text(tmp_path):
    drain = "-Drain: At the end of your turn, this unit loses 1 Life."
    spell = MIND_BLAST.split("\n")[1]
    rows = [["Name", "Spells", "Abilities"], ["A", spell, drain], ["B", MIND_BLAST, "-"]]
    first, second = read_card_file(save(tmp_path, "cards.csv", table(rows)))
    assert first.text == f"Abilities:\n{drain}\n{MIND_BLAST}"
    assert second.text == MIND_BLAST


def test_a_type_column_of_explorers_and_assistants_is_the_role(tmp_path):
    [card] = read_card_file(save(tmp_path, "cards.csv", "Name,Type\nA,Explorer"))
    assert (card.role, card.types) == ("explorer", ())


def test_a_faction_on_a_row_of_its_own_is_a_heading(tmp_path):
    content = "Name,Faction,Class,Qty,Attach\nKAALIK\nQueen,Kaalik,Explorer,x2,Parasite"
    assert read_card_file(save(tmp_path, "cards.csv", content)) == [
        CardRecord("Queen", "explorer", "Kaalik", attach_kind="parasitic", copies=2)
    ]


def test_a_run_of_accents_can_be_windows_1252(tmp_path):
    flavor = "“Àéîõü” – déjà vu, señor"
    [card] = read_card_file(save(tmp_path, "c.csv", f"name;flavor\nZoë;{flavor}".encode("cp1252")))
    assert card.flavor == flavor


def test_a_date_is_a_good_note(tmp_path):
    book = workbook(Cards=[["Name", "Notes"], ["A", date(2026, 3, 4)]])
    assert read_card_file(save(tmp_path, "c.xlsx", book))[0].notes == "2026-03-04"


def test_stats_may_be_gathered_under_one_key(tmp_path):
    path = save(tmp_path, "cards.yaml", "- {name: A, stats: {hp: 3, def: 12}}")
    assert read_card_file(path) == [CardRecord("A", life=3, defense=12)]


def test_formulas_give_their_saved_results(tmp_path):
    strings = "<si><t>name</t></si><si><r><t>li</t></r><r><t>fe</t></r></si><si><t>notes</t></si>"
    rows = (
        '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>'
        '<row><c t="str"><f>X1</f><v>Grunt</v></c><c><f>0.1*30</f><v>3.0000000000000004</v></c>'
        '<c t="inlineStr"><is><t>one_x000D_\ntwo</t></is></c></row>'
    )
    path = save(tmp_path, "cards.xlsx", with_sheet_xml(rows, strings))
    assert read_card_file(path) == [CardRecord("Grunt", life=3, notes="one\ntwo")]


def test_a_workbook_is_read_as_it_looks(tmp_path):
    def adjust(book):
        book["Cards"].merge_cells("B2:B3")
        book["Cards"].merge_cells("A4:B4")
        book["Cards"]["A2"].number_format = "000"

    rows = [["Name", "Faction"], [7, "Kaalik"], ["Drone"], ["The Magiloth"]]
    cards = read_card_file(save(tmp_path, "cards.xlsx", workbook(adjust, Cards=rows)))
    assert cards == [CardRecord("007", faction="Kaalik"), CardRecord("Drone", faction="Kaalik")]


def test_yaml_keeps_what_was_typed(tmp_path):
    text = "- {name: 007, life: 010, flavor: no, notes: 1:30, set: 1.10, faction: true}"
    assert read_card_file(save(tmp_path, "cards.yaml", text)) == [
        CardRecord("007", life=10, flavor="no", notes="1:30", card_set="1.10", faction="true")
    ]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("c.csv", "name,flavor\nTyralith, Ancient,Old", "row 2: Tyralith: The row has 3 cells"),
        ("c.csv", 'name,text\nA,"open\nB,"shut"', "Row 2, column B opens with a quotation mark"),
        ("c.csv", "name,text,notes\nA,Deal X, where X is 2,", "The row has 4 cells"),
        ("c.csv", "name,life\nA,1.000", "must be a whole number"),
        ("c.csv", "name,life\nA,2.5", "must be a whole number"),
        ("c.csv", "name,life\n,3", "Name is missing"),
        ("c.csv", "name,hp,health\nA,1,2", "Both column B (hp) and column C (health)"),
        ("c.csv", "name,type\nA,Explorer\nB,Assistant\nC,Asistant", "Did you mean assistant?"),
        ("c.csv", "name,life,atk\n#REF!,#REF!,#REF!", "spreadsheet error"),
        ("c.csv", "who,life\nA,1", "No column is headed Name"),
        ("c.csv", "name\nДракон".encode("cp1251"), "neither UTF-8 nor Windows-1252"),
        ("c.tsv", 'name\tlife\tnotes\nA\t2\t"\nB\t5\t"\nC\t1\t', "quotation mark"),
        ("c.csv", 'name,life,notes\nA,2,"\nB,5,"\nC,1,', "Row 2, column C opens with a quot"),
        ("c.tsv", 'name\tlife\tnotes\nA\t2\t"Run\nB\t5\t6"', "quotation mark"),
        ("c.tsv", 'name\tset\tfaction\nA\t"\t"', "quotation mark"),
        ("c.csv", "name,A,B\nlife,1,2\natk,1,2\ndef,1,2", "a card in each column"),
        ("c.csv", "", "It is empty"),
        ("c.xls", b"\xd0\xcf\x11\xe0", "old Excel file"),
        ("c.xlsx", workbook(Cards=[["name", "life"], ["A", "=1+2"]]), "without its result"),
        ("c.xlsx", workbook(Cards=[["name", "life"], ["A", date(2026, 3, 4)]]), '"2026-03-04"'),
        ("c.xlsx", workbook(Cards=[["name"]])[:-40], "damaged"),
        ("c.json", '[{"name": "A", "life": 1, "life": 2}]', "given twice"),
        ("c.json", '[{"name": "A", "life": true}]', "must be a whole number"),
        ("c.json", '[{"name": "\\ud800"}]', "U+D800"),
        ("c.json", '[{"name": "A\\u0000"}]', "U+0000"),
        ("c.yaml", "just words", "A card file is a list of cards"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isprintable() else "",
)
def test_what_could_be_misread_is_refused(tmp_path, name, content, words):
    with pytest.raises(BadInput) as refusal:
        read_card_file(save(tmp_path, name, content))
    assert words in str(refusal.value)
