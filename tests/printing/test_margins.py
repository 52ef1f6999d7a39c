import io
import math
from itertools import product

import pypdfium2
import pytest
from django.core.management import call_command

from cards.engine.hexes import Board
from printing.kit import write_kit
from printing.order import LAYOUTS, MAX_MARGIN_MM, Setup
from printing.paper import CARD_SIZES, MM
from printing.rulebook.writing import write_rulebook
from printing.sheets.calibration import write_calibration
from printing.sheets.grid import grid_for
from tests.books import Printed, rulebook
from tests.printing.paperwork import box_of, cards_on, pages, seer, sheets, text_of

PLAIN = seer(text="", flavor="")


def clear_margin(pdf):
    """The millimetres from the nearest ink to an edge, with a pixel allowed for rounding."""
    gaps = []
    for page in pypdfium2.PdfDocument(pdf):
        ink = page.render(grayscale=True).to_pil().point(lambda light: 255 * (light < 250))
        left, top, right, bottom = ink.getbbox()
        gaps += [left, top, page.get_width() - right, page.get_height() - bottom]
    return (min(gaps) + 1) / MM


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("paper", "margin"), [("letter", 6.35), ("a4", MAX_MARGIN_MM)])
def test_sheets_have_no_ink_in_the_margin(paper, layout, margin):
    for size, bleed in zip(CARD_SIZES, (False, True, True), strict=True):
        setup = {"paper": paper, "size": size, "layout": layout, "bleed": bleed, "margin": margin}
        setup["offset"] = (-3, 2)
        pdf = sheets([PLAIN] * grid_for(Setup(**setup)).per_sheet, **setup)
        assert clear_margin(pdf) >= margin
        assert "50 mm" in text_of(pdf)


@pytest.mark.parametrize(("margin", "count"), [(5, 9), (6.35, 9), (14.5, 6)])
def test_a_margin_gives_fewer_cards_and_never_smaller_ones(margin, count):
    page = pages(sheets([PLAIN] * 9, margin=margin, ink_saver=True))[0]
    assert [(c.width, c.height) for c in cards_on(page)] == [pytest.approx((180, 252))] * count


def test_every_corner_is_marked_in_black_on_white():
    page = pages(sheets([PLAIN] * 9, ink_saver=True))[0]
    for colour in ((0, 0, 0), (1, 1, 1)):
        marks = [box_of(line) for line in page.lines if line["stroking_color"] == colour]
        for card in cards_on(page):
            for corner in product((card.x, card.right), (card.y, card.top)):
                near = [mark for mark in marks if math.dist(mark.centre, corner) < 2.1]
                assert {bool(mark.width) for mark in near} == {True, False}


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("paper", "margin"), [("letter", 10), ("letter", 14.5), ("a4", 9.5), ("a4", 30)]
)
def test_the_kit_keeps_to_the_margin_with_every_label_whole(paper, margin):
    write_kit(file := io.BytesIO(), [PLAIN] * 5, paper, margin=margin)
    assert clear_margin(file.getvalue()) >= margin
    words = " ".join(page for page in Printed(file.getvalue()).pages if "Board, sheet" in page)
    assert all(words.split().count(Board().label(place)) == 1 for place in Board())
    assert words.count("starts on this row") == 2


@pytest.mark.parametrize(("booklet", "margin"), [(False, 19), (True, MAX_MARGIN_MM)])
def test_the_book_keeps_to_the_margin(samples, booklet, margin):
    assert clear_margin(rulebook(booklet=booklet, margin=margin).data) >= margin


def test_a_printer_keeps_its_margin_and_an_option_overrides_it(cast, print_cards):
    call_command("print_setup", "save-printer", "Inkjet", "--margin", "14.5", stdout=io.StringIO())
    call_command("print_setup", "save-printer", "Inkjet", "--flip", "short", stdout=io.StringIO())
    printed = print_cards("--printer", "inkjet")
    assert clear_margin(printed.path.read_bytes()) >= 14.5 and "nothing" not in printed.said
    assert clear_margin(print_cards("--printer", "inkjet", "--margin", "0").path.read_bytes()) < 5
    assert "from 0 to 30" in print_cards("--margin", "nan").said


def test_the_calibration_sheet_has_a_bar_at_each_millimetre_from_each_edge():
    write_calibration(pdf := io.BytesIO(), Setup())
    bars = [box_of(bar) for bar in pages(pdf.getvalue())[0].rects]
    gaps = [min(bar.x, bar.y, 612 - bar.right, 792 - bar.top) / MM for bar in bars]
    assert sorted(gaps) == pytest.approx(sorted([*range(1, 21)] * 4), abs=0.01)


def test_the_print_page_says_when_a_sheet_may_be_clipped(cast, as_playtester):
    assert "many inkjets" in as_playtester.get("/print/").text
    assert "many inkjets" not in as_playtester.get("/print/", {"margin": "14"}).text


@pytest.mark.parametrize("format", ["kit", "rulebook"])
def test_the_print_page_says_so_of_the_kit_and_the_book_too(cast, as_playtester, format):
    write = write_kit if format == "kit" else write_rulebook
    write(file := io.BytesIO())
    assert clear_margin(file.getvalue()) < 13
    assert "less than 13 mm" in as_playtester.get("/print/", {"format": format}).text
    assert (
        "many inkjets" not in as_playtester.get("/print/", {"format": format, "margin": "14"}).text
    )
