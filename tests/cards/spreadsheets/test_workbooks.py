"""What a workbook shows besides plain values: struck text, dates, pictures and several tabs."""

import io
from datetime import date
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH

from cards.art import store_art
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.models import Batch
from cards.spreadsheets.card_file import open_card_file, read_card_file
from tests.cards.spreadsheets.files import (
    picture,
    run,
    save,
    stored,
    unzipped,
    with_sheet_xml,
    workbook,
    zipped,
)

pytestmark = pytest.mark.django_db

HEADER = ["Name", "Life", "ATK"]


def struck(text):
    return TextBlock(InlineFont(strike=True), text)


def test_struck_text_and_rows_are_left_out_and_reported(tmp_path):
    def strike(book):
        for address in ("A3", "B3", "A4", "B5"):
            book["Cards"][address].font = Font(strike=True)

    notes = CellRichText("a ", struck("very"), " big eel\n", struck("cut line\n"), "end")
    rows = [["Eel", CellRichText(struck("3"), "4"), notes], ["Cut", 1], ["Gone", 2], ["Imp", 9]]
    path = save(tmp_path, "c.xlsx", workbook(strike, Cards=[["Name", "Life", "Notes"], *rows]))
    report = run("import_cards", path).out
    assert list(stored().values()) == [
        CardRecord("Eel", life=4, notes="a big eel\nend"),
        CardRecord("Imp"),
    ]
    assert 'Struck-out text was left out: "3"' in report and '(struck out): "Cut"' in report
    run("import_cards", path, "--keep-row", 3, "--keep-row", 4)
    assert (stored()["Cut"].life, stored()["Gone"].life) == (1, 2)


def test_dates_may_count_from_1904(tmp_path):
    rows = [["Name", "Notes"], ["A", date(2026, 10, 1)]]
    book = workbook(lambda book: setattr(book, "epoch", MAC_EPOCH), Cards=rows)
    assert read_card_file(save(tmp_path, "c.xlsx", book))[0].notes == "2026-10-01"


def test_a_picture_over_a_row_is_that_cards_art(tmp_path):
    def draw(book):
        def add(content, anchor):
            book["Cards"].add_image(Image(io.BytesIO(content)), anchor)

        add(picture("white"), "E1")
        add(picture("red"), "D2")
        # From the very foot of row 2 to the foot of row 3.
        foot = {"col": 3, "rowOff": 180_000}
        add(
            picture("blue"),
            TwoCellAnchor("twoCell", *(AnchorMarker(row=n, **foot) for n in (1, 2))),
        )

    book = workbook(draw, Cards=[HEADER, ["A", 1], ["B", 1], ["C", 1]])
    report = run("import_cards", save(tmp_path, "c.xlsx", book)).out
    arts = [card.art for card in stored().values()]
    assert arts == [store_art(picture("red")), store_art(picture("blue")), ""]
    assert "row 1: A picture was left out" in report


def test_a_picture_placed_in_a_cell_is_the_art(tmp_path):
    def links(**targets):
        listed = (f'<Relationship Id="{k}" Type="a/{k}" Target="{v}"/>' for k, v in targets.items())
        return "".join(listed)

    cells = '<c t="str"><v>name</v></c><c t="str"><v>art</v></c></row><row><c t="str"><v>A</v></c>'
    bare = with_sheet_xml(f'<row>{cells}<c t="e" vm="1"><v>#VALUE!</v></c></row>')
    assert "linked picture" in run("import_cards", save(tmp_path, "c.xlsx", bare)).error
    parts, listing = unzipped(bare), "xl/_rels/workbook.xml.rels"
    added = links(sheetMetadata="m", rdRichValue="v", rdRichValueStructure="s", richValueRel="r")
    parts |= {
        listing: parts[listing].replace(b"</Rel", f"{added}</Rel".encode()),
        "xl/m": '<metadata><rvb i="0"/>'
        '<valueMetadata><bk><rc v="0"/></bk></valueMetadata></metadata>',
        "xl/v": '<rvData><rv s="0"><v>0</v></rv></rvData>',
        "xl/s": '<rvStructures><s><k n="_rvRel:LocalImageIdentifier"/></s></rvStructures>',
        "xl/r": '<richValueRels xmlns:r="r"><rel r:id="image"/></richValueRels>',
        "xl/_rels/r.rels": f"<Relationships>{links(image='a.png')}</Relationships>",
        "xl/a.png": picture(),
    }
    run("import_cards", save(tmp_path, "c.xlsx", zipped(parts)))
    assert stored()["A"].art == store_art(picture())


def test_spare_rows_dont_make_a_tab_the_longer(tmp_path):
    book = workbook(A=[HEADER, ["Tick", 2, 1], *[["", 0, 0]] * 5], B=[HEADER, ["Tick"], ["Eel"]])
    assert len(read_card_file(save(tmp_path, "c.xlsx", book))) == 2


def test_a_tab_of_definitions_is_not_taken_for_cards(tmp_path):
    tabs = {"House rules": [["Name", "Text"], ["A", "x"], ["B", "y"]], "Mine": [["Name"], ["Imp"]]}
    with open_card_file(save(tmp_path, "c.xlsx", workbook(**tabs))) as file:
        assert [sheet.sort for sheet in file.all_sheets] == ["house_rules", "cards"]
        assert [sheet.name for sheet in file.sheets_in_use()] == ["Mine"]


def test_several_sheets_are_one_change(tmp_path):
    tabs = {
        "Kaalik": [HEADER, ["Drone", 1, 1]],
        "Magiloth": [["Title"], ["ATK", "Card", "Toughness", "DEF"], [2, "Seer", 3]],
        "Old": [HEADER, ["Drone", 9, 9]],
    }
    path = save(tmp_path, "c.xlsx", workbook(**tabs))
    refused = run("import_cards", path, "--sheet", "Kaalik", "--sheet", "Old")
    assert 'This name is on sheet "Kaalik", row 2 too' in refused.error and not stored()
    assert run("import_cards", path, "--all-sheets", "--column", "Toughness=life").status == 0
    assert [(card.name, card.life) for card in stored().values()] == [("Drone", 1), ("Seer", 3)]
    assert Batch.objects.count() == 1


def ods(*rows, styles=""):
    names = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in names)
    content = (
        f"<office:document-content {spaces}>{styles}<office:body><office:spreadsheet>"
        f'<table:table table:name="Cards">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def ods_row(*cells, rows=1, columns=1):
    opening = (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">'
    )
    inner = "".join(f"{opening}<text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{rows}">{inner}</table:table-row>'


def test_an_ods_file(tmp_path):
    rows = ods_row("Name", "Life"), ods_row("Zoë", 3)
    assert read_card_file(save(tmp_path, "c.ods", ods(*rows))) == [CardRecord("Zoë", life=3)]
    strike = '<style:text-properties style:text-line-through-style="solid"/>'
    with pytest.raises(BadInput, match="struck-out text"):
        read_card_file(save(tmp_path, "c.ods", ods(*rows, styles=strike)))


def test_an_ods_file_cant_fill_the_memory(tmp_path):
    with pytest.raises(BadInput, match=r"too many|limit"):
        read_card_file(save(tmp_path, "c.ods", ods(ods_row("a", rows=10**6, columns=10**4))))


def test_an_xls_file():
    with open_card_file(Path(__file__).with_name("old.xls")) as file:
        reading = file.read()
    assert [card.record() for card in reading.cards] == [
        CardRecord("Zoë", faction="Kaalik", life=3, notes="2026-10-01"),
        CardRecord("Drone", faction="Kaalik"),
    ]
    assert [str(each.place) for each in reading.faults] == ['sheet "Cards", row 4, column D (Life)']
