import io
import math
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product

import pytest
from pypdf import PdfReader

from printing.order import LAYOUTS, Setup
from printing.paper import CARD_SIZES, PAPERS, Box
from printing.pictures import card_picture
from printing.sheets.calibration import write_calibration
from printing.sheets.grid import grid_for
from tests.printing.paperwork import box_of, cards_on, holds, overlaps, pages, seer, sheets

MM = 72 / 25.4
PLAIN = seer(text="", flavor="")


@pytest.mark.parametrize(
    ("setup", "paper", "card", "count"),
    [
        ({}, (612, 792), (180, 252), 9),
        ({"paper": "a4"}, (210 * MM, 297 * MM), (180, 252), 9),
        ({"size": "63x88"}, (612, 792), (63 * MM, 88 * MM), 9),
        ({"size": "tarot"}, (612, 792), (198, 342), 4),
        ({"bleed": True}, (792, 612), (198, 270), 6),
        ({"bleed": True, "paper": "a4"}, (297 * MM, 210 * MM), (198, 270), 6),
    ],
)
def test_cards_are_their_exact_size_and_fill_the_sheet(setup, paper, card, count):
    page = pages(sheets([PLAIN] * 10, ink_saver=True, **setup))[0]
    assert (page.width, page.height) == pytest.approx(paper, abs=0.01)
    assert [(c.width, c.height) for c in cards_on(page)] == [pytest.approx(card, abs=0.01)] * count


@pytest.mark.parametrize(
    ("paper", "size", "layout", "bleed"), list(product(PAPERS, CARD_SIZES, LAYOUTS, (False, True)))
)
def test_marks_ruler_and_footer_clear_the_cards_and_the_edge(paper, size, layout, bleed):
    setup = {"paper": paper, "size": size, "layout": layout, "bleed": bleed, "ink_saver": True}
    page = pages(sheets([PLAIN] * grid_for(Setup(**setup)).per_sheet, **setup))[0]
    cards, sheet = cards_on(page), Box(0, 0, page.width, page.height)
    assert all(holds(sheet.grown(-18), card) for card in cards)
    assert not any(overlaps(a.grown(-0.02), b) for a, b in combinations(cards, 2))

    def outside(shapes):
        return [s for s in shapes if not any(holds(card, box_of(s)) for card in cards)]

    lines = [box_of(line) for line in outside(page.lines) if line["stroking_color"] == (0, 0, 0)]
    letters = outside(page.chars)
    assert "at 100%" in "".join(letter["text"] for letter in letters)
    for shape in lines + [box_of(letter) for letter in letters]:
        assert holds(sheet.grown(-9), shape)
        assert not any(overlaps(card.grown(1), shape) for card in cards)
    lengths = [max(line.width, line.height) for line in lines]
    assert pytest.approx(72, abs=0.02) in lengths
    assert pytest.approx(50 * MM, abs=0.02) in lengths
    for cut in (card.grown(-9 * bleed) for card in cards):
        for x, y in ((cut.x, cut.y), (cut.right, cut.top)):
            assert sum(not mark.width and abs(mark.x - x) < 0.02 for mark in lines) >= 2
            assert sum(not mark.height and abs(mark.y - y) < 0.02 for mark in lines) >= 2


def heading(page, letter):
    """The direction in which the top of a letter points."""
    matrix = next(char for char in page.chars if char["text"] == letter)["matrix"]
    return round(matrix[2]), round(matrix[3])


@pytest.mark.parametrize("bleed", [False, True])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_land_behind_their_fronts_head_to_head_on_a_part_filled_sheet(flip, bleed):
    setup = {"layout": "duplex", "paper": "a4", "flip": flip, "bleed": bleed, "ink_saver": True}
    front, back = pages(sheets([PLAIN] * 5, **setup))
    across, up = (-1, 1) if flip == "long" else (1, -1)
    x, y = front.width / 2, front.height / 2
    centres = [card.centre for card in cards_on(front)]
    behind = [pytest.approx((x + across * (a - x), y + up * (b - y)), abs=0.02) for a, b in centres]
    assert len(behind) == 5
    assert [card.centre for card in cards_on(back)] == behind
    right, top = heading(front, "K")
    assert heading(back, "R") == (across * right, up * top)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_only_the_backs(flip):
    plain = pages(sheets([PLAIN], layout="duplex", flip=flip))
    moved = pages(sheets([PLAIN], layout="duplex", flip=flip, offset=(1.5, -2)))
    assert cards_on(moved[0]) == cards_on(plain[0])
    (before,), (after,) = cards_on(plain[1]), cards_on(moved[1])
    assert (after.x - before.x, after.y - before.y) == pytest.approx((1.5 * MM, -2 * MM), abs=0.01)


def test_a_folded_card_has_its_back_mirrored_about_the_fold_line():
    (page,) = pages(sheets([PLAIN], layout="fold"))
    front, back = cards_on(page)
    (fold,) = [line for line in page.lines if line["height"] == pytest.approx(252)]
    assert front.y == back.y
    assert fold["x0"] - front.right == pytest.approx(back.x - fold["x0"]) == 9


def test_viewers_are_asked_not_to_scale_and_how_to_flip():
    reader = PdfReader(io.BytesIO(sheets([PLAIN], layout="duplex", flip="short")), strict=True)
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    assert reader.viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"


def test_the_calibration_scale_reads_the_offset_that_moves_a_back_onto_the_cross():
    write_calibration(pdf := io.BytesIO(), Setup(offset=(2, -4)))
    front, back = pages(pdf.getvalue())
    arms = [box_of(line) for line in front.lines if max(line["width"], line["height"]) > 170]
    assert [arm.centre for arm in arms] == [pytest.approx((306, 396), abs=0.01)] * 2
    (ring,) = back.curves
    x, y = box_of(ring).centre
    assert (x, y) == pytest.approx((306 + 2 * MM, 396 - 4 * MM), abs=0.02)
    dashes = [box_of(line) for line in back.lines]
    (right,) = (dash for dash in dashes if not dash.width and abs(dash.x - x) < 0.02)
    (up,) = (dash for dash in dashes if not dash.height and abs(dash.y - y) < 0.02)

    def number_beside(dash):
        def distance(word):
            middle = (word["x0"] + word["x1"]) / 2, 792 - (word["top"] + word["bottom"]) / 2
            return math.dist(middle, dash.centre)

        return min(back.extract_words(x_tolerance=1, y_tolerance=1), key=distance)["text"]

    assert (number_beside(right), number_beside(up)) == ("2", "−4")


def test_work_done_at_the_same_time_gives_the_same_bytes_as_alone():
    faces = [seer(name=f"Żółw {chr(0x410 + n)}", flavor=chr(0x3B1 + n)) for n in range(12)]

    def make(face):
        return sheets([face] * 3), card_picture(face, 100).tobytes()

    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(make, faces))
    assert together == [make(face) for face in faces]
