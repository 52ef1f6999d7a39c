import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.models import Chapter
from cards.rules.book import current_book
from cards.wording.markdown import read_markdown
from printing.pdf import new_canvas
from printing.rulebook.flow import Flow, TypeArea
from printing.rulebook.prose import Prose
from printing.rulebook.strips import Bookmark, Strip, fused, paint_at
from tests.books import Printed, add_rule, rulebook
from tests.cards.rules.test_markup import CITATIONS, HOSTILE, PIECES

FRAME = TypeArea(500, 600, columns=2)
SHAPES = st.tuples(st.integers(1, 70), st.sampled_from([0, 6]), st.booleans(), st.booleans())


def numbered(shapes):
    """Some of the strips are boxes of four, which float."""
    strips = []
    for number, (height, gap, keep, is_box) in enumerate(shapes):
        strip = Strip(height, gap=gap, keep=keep and not is_box, marks=(Bookmark(str(number)),))
        parts = (strip, *[Strip(height)] * 3)
        strips.append(fused(parts, floats=True) if is_box else strip)
    return strips


def columns_of(flow):
    for page in flow.pages:
        for x in {placed.x for placed in page.placed}:
            yield [placed for placed in page.placed if placed.x == x]


@given(st.lists(st.lists(SHAPES, max_size=60), min_size=1, max_size=3))
def test_nothing_is_lost_doubled_overlapped_or_off_the_page(sections):
    flow, given_height = Flow(FRAME), 0
    for shapes in sections:
        flow.add_section("Title", [Strip(40)], strips := numbered(shapes))
        given_height += 40 + sum(strip.height for strip in strips)
    placed = [each for page in flow.pages for each in page.placed]
    assert sum(each.strip.height for each in placed) == given_height
    assert sum(len(each.strip.marks) for each in placed) == sum(map(len, sections))
    for column in columns_of(flow):
        floors = [each.down + each.strip.height for each in column]
        assert all(floor <= below.down for floor, below in zip(floors, column[1:], strict=False))
        assert floors[-1] <= FRAME.height


@pytest.mark.parametrize("lines_above", range(36, 48))
def test_no_heading_is_stranded_and_no_line_stands_alone(lines_above):
    prose = Prose({}, FRAME.column_width, 10)
    heading, *lines = prose.blocks(read_markdown("## Heading\n\n" + "word " * 60))
    flow = Flow(FRAME._replace(columns=1))
    flow.add_section("Title", [], [*[Strip(13)] * lines_above, heading, *lines])
    pages = [[placed.strip for placed in page.placed] for page in flow.pages]
    assert all(page[-1] not in (heading, lines[0], lines[-2]) for page in pages)


def test_the_spaces_in_a_full_column_open_out_to_reach_its_foot():
    flow = Flow(FRAME._replace(columns=1))
    flow.add_section("Title", [], [Strip(70, gap=8)] * 9)
    full, last = ([placed.down for placed in page.placed] for page in flow.pages)
    assert full[-1] + 70 == pytest.approx(FRAME.height, abs=1)
    assert last == [0, 78]


def test_a_trial_says_where_a_section_would_end_and_adds_nothing():
    flow = Flow(FRAME._replace(columns=1))
    flow.add_section("First", [], [Strip(174)])
    assert flow.ending([Strip(40)], [Strip(300), Strip(90)]) == (1, 90)
    assert [len(page.placed) for page in flow.pages] == [1] and flow.room == 400


def test_text_fills_the_column_that_a_figure_does_not_fit():
    figure, flow = Strip(300, floats=True), Flow(FRAME._replace(columns=1))
    flow.add_section("Title", [], [Strip(400), figure, *[Strip(45, gap=5)] * 6])
    first, second = flow.pages
    assert len(first.placed) == 5 and second.placed[0].strip is figure


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_markdown_can_be_set(source):
    canvas = new_canvas(file := io.BytesIO(), (300, 300), "Any")
    for strip in Prose(CITATIONS, 200, 9, linked=False).blocks(read_markdown(source)):
        paint_at(canvas, strip.paint, 0, 0)
    canvas.save()
    assert file.getvalue().startswith(b"%PDF")


@pytest.mark.django_db
def test_markup_embeds_and_launches_nothing(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("swordfish", encoding="utf-8")
    for number, source in enumerate([*HOSTILE, f'<img src="{secret}"/> ![]({secret})']):
        add_rule(f"house.r{number}", source)
    book = rulebook()
    assert "<script>alert(1)</script>" in book.text and "swordfish" not in book.text
    assert b"/Subtype /Image" not in book.data
    addresses = [link["/A"]["/URI"] for _, link in book.links() if "/A" in link]
    assert all(address.startswith("https://example.com/") for address in addresses)


@pytest.mark.django_db
@pytest.mark.parametrize("booklet", [False, True])
def test_awkward_wording_stays_on_the_page_and_loses_no_word(booklet):
    wide = "|" + " cell |" * 30 + "\n" + "|-" * 30 + "|\n|" + " tall " * 600 + "|"
    nested = "".join(f"{'  ' * depth}- nest\n" for depth in range(9))
    tall = f"| a | b |\n|-|-|\n| {'row ' * 900} | c |"
    teaching = "\n\n".join(["# " + "long " * 300, wide, nested, "Q" * 900, tall])
    chapter = Chapter.objects.create(title="W" * 120, teaching=teaching)
    add_rule(
        "house." + "m" * 54, "{figure card}\n\n- {figure setup}\n\n#", chapter, title="M" * 120
    )
    Chapter.objects.create(title="Empty")
    book = rulebook(booklet=booklet)
    counts = {word: book.text.split().count(word) for word in ("cell", "tall", "nest")}
    assert counts == {"cell": 30, "tall": 600, "nest": 9}
    assert book.text.count("Q") >= 900 and book.text.split().count("row") >= 900
    width = book.document[0].get_width()
    for page in range(1, len(book.pages)):
        assert all(box[0] > 38 and box[2] < width - 38 for box in book.boxes(page))


@pytest.mark.parametrize("columns", [2, 3, 4, 6])
def test_no_word_is_split_in_a_table(columns):
    row = "|" + " Indestructible and so on |" * (columns - 1) + " Counterattacking |\n"
    table = row + "|-" * columns + "|\n" + row
    canvas = new_canvas(file := io.BytesIO(), (300, 300), "Table")
    paint_at(canvas, fused(Prose({}, 245, 9.5).blocks(read_markdown(table))).paint, 20, 280)
    canvas.save()
    text = Printed(file.getvalue()).text
    assert (text.count("Indestructible"), text.count("Counterattacking")) == (2 * columns - 2, 2)


@pytest.mark.parametrize("booklet", [False, True])
def test_fine_points_stay_with_their_rule_and_an_example_is_in_one_piece(samples, booklet):
    book = rulebook(booklet=booklet)
    ids = {rule.id for rule in current_book().rules.values() if rule.fine_points}
    for text in book.pages[3:]:
        assert text.count("Example for rule") == text.count("Verdict:")
        assert text.count("Fine points") == len(ids.intersection(text.split()))
