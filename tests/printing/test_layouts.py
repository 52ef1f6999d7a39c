"""What each layout prints, and that no layout loses a word in silence."""

import io
import json
from dataclasses import replace
from zipfile import ZipFile

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from cards.catalogue.art_matching import CardFinder
from cards.edition import Edition, layouts
from cards.edition.cards import ListedCard
from cards.edition.layout_reading import read_layout
from cards.edition.layouts import Layout, LayoutBox
from cards.edition.looks import Crop, Look, Looks
from cards.edition.shipped_layouts import CLASSIC, SHIPPED_LAYOUTS
from cards.language.record import CardRecord
from cards.language.schema import Field, Role, Schema
from printing.card import draw_card, regions
from printing.card.faults import art_faults, faults_of
from printing.card.icons import ICONS
from printing.card.layout import lay_out
from printing.card.layout_advice import advice_on
from printing.exports.pngs import write_pngs
from printing.exports.tabletop import write_deck
from printing.face import Style
from printing.faces import face_of
from printing.paper import CARD_SIZES
from printing.pdf import new_canvas
from printing.pictures import card_picture
from printing.progress import silently
from printing.raster import page_picture
from tests.printing.paperwork import (
    ENDLESS,
    SEER,
    box_of,
    cards_on,
    holds,
    lone_card,
    overlaps,
    pages,
    seer,
    sheets,
    text_of,
)

RED, BLUE, GREEN = (220, 0, 0), (0, 0, 220), (0, 160, 0)
GAME = Edition().with_schema(
    Schema((Field("Cost", "number"), Field("Secret", "text", hidden=True)), (Role("item"),))
)
LANTERN = CardRecord("Lantern", "item", text="Spells:\n2 Uses of light").updated(
    {"cost": 3, "secret": "xyzzy"}
)


def face_in(layout, record=SEER, edition=GAME):
    return face_of(ListedCard(record), edition, layout)


def printed(face, **setup):
    return text_of(sheets([face], **setup)).split(" Ruin · sheet")[0]


def plain(path, colour, size=(50, 70)):
    Image.new("RGB", size, colour).save(path)
    return path


def near(colour):
    return pytest.approx(colour, abs=14)


def test_the_classic_card_has_the_measures_of_cards_that_are_already_printed():
    found = regions(seer(text="", flavor=""))
    assert found["name"] == pytest.approx((9, 221, 147.3, 20))
    assert found["art"] == pytest.approx((9, 111, 162, 108))
    assert found["text"] == pytest.approx((9, 43.605, 162, 54.395))
    assert found["reach"] == pytest.approx((145.5, 18.105, 25.5, 23))


@pytest.mark.parametrize("size", ["poker", "63x88", "tarot"])
@pytest.mark.parametrize("layout", SHIPPED_LAYOUTS.values(), ids=SHIPPED_LAYOUTS)
def test_a_shipped_layout_keeps_its_words_legible_apart_and_inside_the_cut(layout, size):
    assert read_layout(layout.as_dict()) == layout
    assert advice_on(layout) == []
    record = SEER.updated(
        {"cost": 2, "attach_kind": "parasitic", "name": "Wayfarer of the Long Road"}
    )
    _, card, letters = lone_card(face_in(layout, record), size=size)
    assert min(letter["size"] for letter in letters) >= 6.499
    boxes = [box_of(letter) for letter in letters if letter["text"] != " "]
    assert all(holds(card.grown(-8.5), box) for box in boxes)
    cores = [box._replace(x=box.centre[0], width=0.1, y=box.y + 2, height=3) for box in boxes]
    assert not any(overlaps(one, other) for at, one in enumerate(cores) for other in cores[:at])
    assert "".join(SEER.text.split()) in "".join(each["text"] for each in letters).replace(" ", "")


def test_the_default_layout_shows_every_stat_however_many():
    words = ["Will", "Luck", "Cunning", "Resourcefulness", *(f"Stat{n}" for n in "ABCDEFGH")]
    fields = (*map(Field, words), Field("Hit points left", renames="life"))
    record = replace(SEER, text="").updated({word.lower(): 7 for word in words})
    text = printed(face_in(CLASSIC, record, Edition().with_schema(Schema(fields))))
    assert all(f"{word} 7" in text for word in words)
    assert "Hit points left 4" in text


def test_a_role_prints_its_text_as_typed_with_no_stats_and_the_fields_that_its_layout_shows():
    assert printed(face_in(CLASSIC, LANTERN)) == "Lantern Item Spells: 2 Uses of light"
    no_stats = SHIPPED_LAYOUTS["No stats"]
    assert printed(face_in(no_stats, LANTERN)) == "Lantern Item Cost 3 Spells: 2 Uses of light"
    own = [LayoutBox("field", 20, 40, 60, 14, key, "Pay") for key in ("cost", "secret", "atk")]
    boxed = replace(no_stats, boxes=(*no_stats.boxes, *own))
    assert printed(face_in(boxed, LANTERN)) == "Lantern Item Pay 3 Spells: 2 Uses of light"


def test_a_role_outranks_a_faction_which_outranks_a_set():
    chosen = [
        Look("role", "Assistant", "No stats"),
        Look("faction", "kaalik", "Full art"),
        Look("set", "Core", "Text-heavy"),
    ]
    names = [Looks(chosen=tuple(chosen[at:])).of(SEER).layout.name for at in range(4)]
    assert names == ["No stats", "Full art", "Text-heavy", "Classic"]


def test_long_text_stops_short_of_words_that_lie_on_the_art():
    layout = replace(
        CLASSIC, boxes=(*CLASSIC.boxes, LayoutBox("words", 12, 60, 40, 20, words="Hi"))
    )
    found = regions(face_in(layout, replace(SEER, text=ENDLESS)))
    assert found["type_line"].top <= found["words"].y


@st.composite
def any_box(draw, shows):
    x, y = draw(st.integers(0, 170)), draw(st.integers(0, 245))
    sides = draw(st.integers(1, 180 - x)), draw(st.integers(1, 252 - y))
    options = {"font": layouts.FONTS, "align": layouts.ALIGNMENTS, "shape": layouts.SHAPES}
    options |= {"level": layouts.LEVELS, "size": (6.5, 9, 30), "hugs": (True, False)}
    chosen = {key: draw(st.sampled_from(list(among))) for key, among in options.items()}
    return LayoutBox(shows, x, y, *sides, "cost", "Pay", fill="gold", **chosen)


@settings(max_examples=20, phases=[Phase.generate])
@given(st.data(), st.booleans(), st.sampled_from(["poker", "63x88", "tarot"]))
def test_any_layout_prints_every_word_legibly_or_says_that_it_cannot(data, flows, size):
    moved = data.draw(st.sets(st.sampled_from(list(layouts.CONTENTS)), max_size=3))
    boxes = [box for box in CLASSIC.boxes if box.shows not in moved]
    boxes += [data.draw(any_box(shows)) for shows in sorted(moved)]
    record = replace(SEER, text="-Hum: A low note.").updated({"cost": 12})
    face = face_in(Layout("Any", tuple(boxes), flows=flows), record)
    card = lay_out(face, CARD_SIZES[size])
    blocks = [*(words.block for words in card.words.values()), *(block for _, block in card.text)]
    assert all(block.size >= 6.5 for block in blocks)
    text = text_of(sheets([face], size=size, mark_overflow=True, ink_saver=True)).replace(" ", "")
    wanted = (
        "KaalikSeer",
        "Life4",
        "Insect,Mystic",
        "-Hum:Alownote.",
        "manyheads.",
        "Reach–",
        "Core",
    )
    assert all(words in text for words in wanted) or "DOESNOTFIT" in text


def test_a_box_that_is_too_small_is_named():
    boxes = tuple(replace(box, height=4) if box.shows == "name" else box for box in CLASSIC.boxes)
    [fault] = faults_of(face_in(Layout("Tight", boxes, flows=False)))
    assert fault.message == "The layout Tight has too little room for the name, even at 6.5 pt."


@pytest.fixture
def backed(tmp_path):
    red, blue = plain(tmp_path / "red.png", RED), plain(tmp_path / "blue.png", BLUE)
    return [replace(seer(name=f"Card {n}"), back=back) for n, back in enumerate((red, blue, red))]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_lands_behind_its_own_card(backed, flip):
    pdf = sheets(backed[:2], layout="duplex", flip=flip)
    backs = page_picture(pdf, (612, 792), 1)
    for card, colour in zip(cards_on(pages(pdf)[0]), (RED, BLUE), strict=True):
        x, y = card.centre
        assert backs.getpixel((612 - x, 792 - y) if flip == "long" else (x, y)) == near(colour)


def test_pngs_have_a_back_for_each_card_with_its_bleed_filled(backed):
    write_pngs(file := io.BytesIO(), backed[:2], Style(), (825, 1125), silently)
    with ZipFile(file) as archive:
        backs = [Image.open(archive.open(f"backs/00{n + 1}-card-{n}.png")) for n in range(2)]
        assert [back.getpixel((3, 3)) for back in backs] == [near(RED), near(BLUE)]


def test_a_deck_keeps_its_order_and_gives_each_card_its_back(backed):
    write_deck(file := io.BytesIO(), [(face, 1) for face in backed], Style(), "/decks", silently)
    with ZipFile(file) as archive:
        cards = json.load(archive.open("Ruin.json"))["ObjectStates"][0]["ContainedObjects"]
        names = [
            sheet["BackURL"].split("/")[-1]
            for card in cards
            for sheet in card["CustomDeck"].values()
        ]
        colours = [Image.open(archive.open(name)).getpixel((99, 99)) for name in names]
    assert colours == [near(RED), near(BLUE), near(RED)]
    assert [card["CardID"] for card in cards] == [100, 200, 101]


def test_a_missing_back_is_reported(tmp_path):
    [fault] = art_faults(replace(seer(), back=tmp_path / "gone.png"), Style())
    assert "back is missing" in fault.message


def test_an_emblem_stands_in_for_art_and_marks_the_corner_of_art(tmp_path):
    face = replace(seer(text=""), emblems=(("faction", plain(tmp_path / "e.png", GREEN, (9, 9))),))
    assert card_picture(face, 180).getpixel((90, 85)) == near(GREEN)
    with_art = card_picture(replace(face, art=plain(tmp_path / "a.png", RED)), 180)
    assert [with_art.getpixel(at) for at in ((90, 85), (22, 46))] == [near(RED), near(GREEN)]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_crop_shows_the_chosen_part_of_the_upright_picture(tmp_path, orientation):
    stored = Image.new("RGB", (300, 200), RED)
    stored.paste(BLUE, (0, 0, 150, 100))
    (exif := Image.Exif())[0x0112] = orientation
    stored.save(path := tmp_path / "art.jpg", exif=exif)
    upright = ImageOps.exif_transpose(Image.open(path))
    for x, y in ((0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)):
        card = card_picture(replace(seer(path, text=""), crop=Crop(x, y, 3)), 180)
        assert card.getpixel((90, 85)) == near(
            upright.getpixel((x * upright.width, y * upright.height))
        )


@pytest.mark.parametrize(
    ("file", "card", "is_sure"),
    [
        ("KAALIK_SEER.JPG", "Kaalik Seer", True),
        ("zolw.png", "Żółw", True),
        ("Drone 2.png", "Drone 2", True),
        ("Drone 2 (1).png", "Drone 2", False),
        ("007-drone-final-v3.webp", "Drone", False),
        ("final stand art.png", "Final Stand", False),
        ("tyralith.png", "Tyralith, the Old", False),
        ("vrekk.png", "", False),
        ("Kaalik.png", "", False),
        ("IMG_0042.jpg", "", False),
        ("---.png", "", False),
    ],
)
def test_a_picture_finds_its_card_by_name(file, card, is_sure):
    names = ["Kaalik Seer", "Żółw", "Drone", "Drone 2", "Final Stand", "Tyralith, the Old"]
    finder = CardFinder([*names, "Vrekk, Young", "Vrekk, Old"])
    assert finder.match(file)[:2] == (card, is_sure)


@pytest.mark.parametrize("name", ["Classic", "Full art", "Text-heavy"])
def test_a_stats_icon_is_stored_once_however_many_cards_show_it(name):
    canvas = new_canvas(pdf := io.BytesIO(), (200, 300), "Cards", compress=False)
    for number in range(5):
        record = replace(SEER, life=number + 1, move=number)
        draw_card(canvas, face_in(SHIPPED_LAYOUTS[name], record), 0, 0)
    canvas.save()
    assert [pdf.getvalue().count(ICONS[key].encode()) for key in ("life", "move")] == [1, 1]
