import re

import pytest

from cards.models import Chapter, GameOptions, Rule
from cards.rules.book import current_book
from printing.paper import PAPERS
from printing.rulebook.formats import saddle_stitch_order
from tests.books import Printed, add_rule, one_line, rulebook

pytestmark = pytest.mark.django_db

PARTS = ["Contents", "Components", "Setting up", "The parts of a card", "Glossary"]


def test_an_empty_catalogue_gives_a_whole_book_with_a_labelled_card():
    book = rulebook()
    assert [
        part for part in [*PARTS, "Specimen Psion", "4 Attach badge"] if part not in book.text
    ] == []
    assert "Example for rule" not in book.text and "Card index" not in book.text
    assert book.pages[-1].startswith("Quick reference") and "Words on cards" in book.pages[-1]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in book.fonts())


def test_every_rule_is_printed_with_its_number_mark_and_id():
    text = rulebook().text
    for rule in current_book().rules.values():
        assert f"{rule.number}{'*' * rule.provisional} {rule.title} {rule.id}" in text
        assert rule.text[:30] in text.replace("• ", "")
    assert "An asterisk (*) marks what is provisional" in text
    assert "Fine points* • One unit or hex" in text


def test_the_book_follows_options_and_confirmations():
    GameOptions.choose("attack_dice", "2d8")
    GameOptions.choose("armor_stops", "attacks")
    Rule.objects.get(word_id="move.once").confirm("gavin")
    text = rulebook().text
    assert "2d8 + ATK" in text and "1d20" not in text
    assert "The DMG of an effect ignores Armor" in text
    assert "4.1 One move a turn" in text and "4.1*" not in text


@pytest.mark.parametrize("paper", PAPERS)
def test_contents_and_outline_name_the_right_pages(paper, samples):
    book = rulebook(paper=paper)
    assert book.document[0].get_size() == pytest.approx(PAPERS[paper], abs=0.01)
    outline = list(book.outline())
    for title, page in outline:
        assert re.sub(r"^(\d+)\. ", r"\1 ", title) in book.pages[page]
    listed = [(title, page) for title, page in outline if not re.match(r"\d+\.\d|Contents", title)]
    assert " ".join(f"{title} {page + 1}" for title, page in listed) in book.pages[1]
    assert {"7. Attaching", "Glossary", "Rulings", "Card index"} <= dict(listed).keys()


@pytest.mark.parametrize("booklet", [False, True])
def test_each_cross_reference_leads_to_its_rule(booklet):
    book, followed = rulebook(booklet=booklet), 0
    titles = {rule.number: rule.title for rule in current_book().rules.values()}
    for page, link in book.links():
        left, bottom, right, top = map(float, link["/Rect"])
        number = book.within(page, left + 1, bottom + 3, right - 1, top - 3).rstrip("*")
        if number in titles:
            target, _, x, y, _ = link["/Dest"]
            there = book.reader.get_page_number(target.get_object())
            assert titles[number] in book.within(there, x, y - 26, x + 260, y)
            followed += 1
    assert followed > 100


@pytest.mark.parametrize(("paper", "booklet"), [("letter", False), ("a4", False), ("a4", True)])
def test_text_keeps_to_the_margins_and_fills_its_pages(paper, booklet, samples):
    book = rulebook(paper=paper, booklet=booklet)
    width, height = book.document[0].get_size()
    for page in range(1, len(book.pages)):
        boxes = [box for box in book.boxes(page) if box[3] > 42]
        assert min(box[0] for box in boxes) > 38 and max(box[2] for box in boxes) < width - 38
        assert min(box[1] for box in boxes) > 46
        assert min(box[1] for box in boxes) < height * 0.45 or "Notes" in book.pages[page]


def test_saddle_stitch_order():
    assert saddle_stitch_order(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_folded_booklet_reads_in_order(paper):
    book = rulebook(paper=paper, booklet=True)
    width, height = book.document[0].get_size()
    assert (height, width) == pytest.approx(PAPERS[paper], abs=0.01)
    sides = range(len(book.pages))
    # Going in through the nested sheets, then out again.
    halves = [(side, side % 2 == 0) for side in sides] + [(side, side % 2) for side in sides[::-1]]
    feet = [
        book.within(side, right * width / 2, 0, (right + 1) * width / 2, 42)
        for side, right in halves
    ]
    assert len(sides) % 2 == 0 and feet[0] == ""
    assert [int(re.search(r"\d+", foot)[0]) for foot in feet[1:]] == list(range(2, len(feet) + 1))
    assert "Quick reference" in book.within(0, 0, 0, width / 2, height)


def test_a_reference_too_long_for_one_page_loses_nothing():
    lines = [f"Reminder number {number}." for number in range(400)]
    Chapter.objects.filter(kind="reference").update(teaching="\n\n".join(lines))
    text = rulebook().text
    assert [line for line in lines if line not in text] == []


@pytest.mark.new_home
def test_the_command_works_on_a_new_home_and_repeats_itself(ruin, tmp_path):
    for name in ("first.pdf", "second.pdf"):
        assert "The rulebook" in ruin("print_rulebook", "-o", tmp_path / name).stdout
    data = (tmp_path / "first.pdf").read_bytes()
    assert data == (tmp_path / "second.pdf").read_bytes()
    assert "attach.friendly-fire" in Printed(data).text


def test_the_teams_own_chapter_prints_as_typed():
    chapter = Chapter.objects.create(title="Żółw & <b>Ωμέγα</b>", teaching="Жук takes ½.")
    add_rule(chapter=chapter, title="R&D <i>", wording="Line one.  \nLine two.")
    text = rulebook().text
    for typed in (
        "Żółw & <b>Ωμέγα</b>",
        "Жук takes ½.",
        "R&D <i> house.mulligan Line one. Line two.",
    ):
        assert one_line(typed) in text
