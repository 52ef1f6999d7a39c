import io
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from cards.catalogue.lint import lint
from cards.drawings import store_icon
from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.edition.icons import Icons
from cards.language.definitions import Definition
from cards.language.schema import Field, Schema
from cards.language.understanding import read_card
from printing.card.faults import faults_of
from printing.card.layout import lay_out
from printing.faces import face_of, fingerprint
from tests.printing.paperwork import SEER, box_of, holds, lone_card, pages, sheets, text_of

pytestmark = pytest.mark.django_db

ROOTED = Definition("keyword", "Rooted", "This unit can't move.")
PLATED = Definition("keyword", "Plated N", "This unit gets +N Armor.", reminder="It has +N Armor.")
GAME = Edition().with_schema(Schema((Field("Will"),))).with_definitions([ROOTED, PLATED])


def disc(colour="green"):
    picture = Image.new("RGBA", (60, 60))
    ImageDraw.Draw(picture).ellipse((5, 5, 55, 55), colour)
    picture.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def with_icon(name, colour="green"):
    return GAME.with_parts(icons=Icons(((name, store_icon(disc(colour))),)))


def face(lines, edition=GAME, flavor=""):
    record = replace(SEER, text=f"Abilities:\n{lines}", flavor=flavor)
    return face_of(ListedCard(record), edition)


def styles(face):
    """Each word of the card, and the style of its font."""
    words = lone_card(face)[0].extract_words(extra_attrs=["fontname"])
    return {word["text"].strip(".,-()"): word["fontname"].rpartition("-")[2] for word in words}


@pytest.mark.parametrize(
    "marked",
    [
        "Target ally gains +2 {will} and +1 {Atk} for 2 turns. Deal 2 {DMG} to this unit.",
        "Target **ally** gains +2 *{WILL}* and ***+1 ATK*** for 2 turns. Deal 2{dmg} to this unit.",
    ],
)
def test_marks_and_icons_are_read_as_plain_words(marked):
    plain = "Target ally gains +2 Will and +1 ATK for 2 turns. Deal 2 DMG to this unit."
    [one], [other] = (
        read_card(f"Spells:\n1 Use -Gift; Range 2: {effect}", GAME.vocabulary)
        for effect in (marked, plain)
    )
    assert one.program and one.program == other.program


@pytest.mark.parametrize("each", ["**each**", "*each*"])
def test_emphasis_at_the_start_of_a_wrapped_line_is_no_bullet(each):
    text = f"Abilities:\n-Blast: Deal 1 DMG to\n{each} adjacent enemy."
    text += "\n**-Hide:** This unit gets +1 DEF."
    readings = read_card(text, GAME.vocabulary)
    assert [(one.entry.name, bool(one.program)) for one in readings] == [
        ("Blast", True),
        ("Hide", True),
    ]


def test_a_marked_word_can_own_something():
    [one], [other] = (
        read_card(f"Abilities:\n-Gift: This {unit}'s host gains +1 Armor.", GAME.vocabulary)
        for unit in ("**unit**", "unit")
    )
    assert one.program and one.program == other.program


def test_emphasis_prints_in_its_font_and_a_lone_star_stays():
    card = face(
        "-Hum: **loud** *soft* ***both*** plain 2*3 * end*", flavor="sung *stressed* **hard**"
    )
    found = styles(card)
    assert [
        found[word] for word in ("loud", "soft", "both", "plain", "sung", "stressed", "hard")
    ] == [*("Bold", "Italic", "BoldItalic", "Regular", "Italic", "Regular", "BoldItalic")]
    assert "plain 2*3 * end*" in text_of(sheets([card]))


@pytest.mark.parametrize("before", range(0, 40, 3))
def test_an_icon_stays_with_its_number_and_inside_the_box(before):
    card = face(f"-Hum: {'i' * before} deals this unit *a full 2 {{Spore}}*", with_icon("spore"))
    page, whole, letters = lone_card(card)
    [picture], box = page.images, lay_out(card).box("text")
    assert holds(box._replace(x=box.x + whole.x, y=box.y + whole.y), box_of(picture))
    [two] = [each for each in letters if each["text"] == "2" and "Italic" in each["fontname"]]
    assert 0 < picture["x0"] - two["x1"] < 5
    assert two["y0"] < box_of(picture).centre[1] < two["y1"]


def test_an_icon_alone_prints_and_is_found_as_its_word():
    text = text_of(sheets([face("-Hum: Deal 2 {dmg} now", flavor="{Will}")]))
    assert "Deal 2 DMG now" in text and "{" not in text and text.count("Will") == 2


def test_an_upload_replaces_a_stats_icon_on_every_page():
    for page in pages(sheets([face("-Hum: Deal 2 {DMG}", with_icon("dmg"))] * 10)):
        assert len(page.images) in (18, 2)


def test_an_unknown_icon_is_warned_of_where_it_stands():
    record = face("-Hum: Deal 2 {DMGG}", flavor="{Sigil}").record
    text, flavour = (each for each in lint(record, GAME) if each.code == "unknown-icon")
    assert (text.level, text.line, text.column, text.length) == ("warning", 2, 14, 6)
    assert "Did you mean {DMG}?" in text.message and flavour.field == "flavor"


@pytest.mark.parametrize(
    "line, changes",
    [
        *(
            (line, True)
            for line in ("-A: 2 {DMG}", "-A: **b**", "-A: *i*", "-**A**: b", "-B (a\nb)")
        ),
        *(
            (line, False)
            for line in ("-A: 2 * 3*", "-A: {Sigil}", "-A: a_b_ _c_", "* A: b", "-Odd")
        ),
    ],
)
def test_only_a_face_that_markup_changes_has_another_fingerprint(line, changes, monkeypatch):
    card = face(line, Edition())
    with_markup = fingerprint(card)
    monkeypatch.setattr("printing.faces.marked_words", lambda *_: ())
    assert (with_markup != fingerprint(card)) == changes


def test_an_upload_or_a_definition_changes_only_the_cards_that_show_it():
    lines = (
        "-A: {Spore}",
        "-Rooted",
        "-Rooted (stays put)",
        "-A: Target ally gains Rooted",
        "-A: b",
    )

    def changed(edition, old=GAME):
        return [fingerprint(face(each, edition)) != fingerprint(face(each, old)) for each in lines]

    assert changed(with_icon("Spore", "red"), with_icon("Spore")) == [True] + [False] * 4
    reworded = GAME.with_definitions([replace(ROOTED, text="This unit can't attack.")])
    assert changed(reworded) == [False, True, False, False, False]
    assert changed(GAME, Edition().with_schema(GAME.schema)) == [False, True, True, True, False]


def test_a_keyword_is_bold_and_its_reminder_italic_if_wanted():
    found = styles(face("-Hum: sings\n-Plated 2, Rooted"))
    assert (found["Plated"], found["Rooted"], found["+2"], found["can't"]) == (
        *("Bold", "Bold", "Italic", "Italic"),
    )
    unwanted = GAME.with_definitions([replace(ROOTED, print_reminder=False)])
    assert "can't" not in styles(face("-Rooted", unwanted))


def test_a_reminder_gives_way_to_the_cards_own_words():
    wordy = GAME.with_definitions([replace(ROOTED, reminder="remember " * 50)])
    card = face("-Rooted, Plated 1\n-Hum: " + "word " * 130, wordy)
    text = text_of(sheets([card]))
    assert "remember" not in text and "It has +1 Armor" in text and text.count("word") == 130
    assert faults_of(card) == []
    reworded = GAME.with_definitions([replace(ROOTED, reminder="recollect " * 50)])
    assert fingerprint(card) == fingerprint(replace(card, notation=reworded.notation))


def test_printing_markup_loads_no_grammar():
    script = (
        "import io, sys; from tests.printing.paperwork import seer, sheets;"
        "sheets([seer(text='Abilities:\\n-Rooted\\n-Hum: **Deal** 2 {DMG}')]);"
        "sys.exit('cards.language.mechanics' in sys.modules)"
    )
    setup = "import django; django.setup();"
    assert subprocess.run([sys.executable, "-c", setup + script]).returncode == 0
