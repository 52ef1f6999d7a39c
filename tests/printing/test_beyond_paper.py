import hashlib
import io
import json
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat

from cards.art import store_art
from cards.catalogue.store import store
from cards.language.record import CardRecord
from printing.exports.tabletop import write_deck
from printing.face import Style
from printing.paper import CARD_SIZES
from printing.pictures import card_picture
from printing.progress import silently
from tests.printing.paperwork import MIND_BLAST, seer, text_of


def picture(archive, name):
    return Image.open(io.BytesIO(archive.read(name)))


@pytest.mark.parametrize(("size", "pixels"), [("poker", (825, 1125)), ("tarot", (900, 1500))])
def test_pngs_have_the_game_crafters_size_and_bleed(cast, print_cards, size, pixels):
    printed = print_cards("--format", "png", "--size", size, "--card", "Grunt", name="a.zip")
    archive = ZipFile(printed.path)
    assert archive.namelist() == ["back.png", "001-grunt.png"]
    front = picture(archive, "001-grunt.png")
    assert (front.size, front.mode) == (pixels, "RGB")
    assert front.info["dpi"] == pytest.approx((300, 300), abs=0.1)
    corners = [(x, y) for x in (0, pixels[0] - 1) for y in (0, pixels[1] - 1)]
    assert all(max(front.getpixel(corner)) < 200 for corner in corners)


def test_file_names_never_collide_or_leave_the_folder(print_cards):
    store([CardRecord(name) for name in ("A/B", "A:B", "../..", "???", "back", "Ж" * 150)])
    names = ZipFile(print_cards("--format", "png", name="a.zip").path).namelist()
    assert len({name.casefold() for name in names}) == 7
    assert all(len(name.encode()) < 255 and not set(name) & set('/\\:?*"') for name in names)


def deck_of(pile, place="", size="poker"):
    write_deck(file := io.BytesIO(), pile, Style(CARD_SIZES[size]), place, silently)
    archive = ZipFile(file)
    return archive, json.loads(archive.read("Ruin.json"))["ObjectStates"][0]


def test_each_card_id_points_at_the_cell_that_shows_that_card():
    faces = [seer(name=f"Card {n}", text="") for n in range(72)]
    archive, deck = deck_of([(face, 2 if face is faces[0] else 1) for face in faces])
    assert deck["DeckIDs"] == [100, *range(100, 170), 200, 201]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    shapes = [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()]
    assert shapes == [(10, 7), (2, 2)]
    for index in (0, 13, 69, 71):
        card = deck["ContainedObjects"][index + 1]
        number, cell = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        assert (card["Nickname"], sheet["BackIsHidden"]) == (f"Card {index}", True)
        assert hashlib.sha256(archive.read(sheet["FaceURL"])).hexdigest()[:16] in sheet["FaceURL"]
        image = picture(archive, sheet["FaceURL"])
        assert image.mode == "RGB" and max(image.size) <= 4096
        width, height = picture(archive, sheet["BackURL"]).size
        assert image.size == (width * sheet["NumWidth"], height * sheet["NumHeight"])
        row, column = divmod(cell, sheet["NumWidth"])
        shown = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        difference = ImageChops.difference(shown, card_picture(faces[index], width))
        assert ImageStat.Stat(difference.convert("L")).rms[0] < 4


def test_tall_cards_stay_within_4096_pixels():
    archive, deck = deck_of([(seer(name=f"{n}"), 1) for n in range(9)], size="tarot")
    assert 4000 < picture(archive, deck["CustomDeck"]["1"]["FaceURL"]).height <= 4096


@pytest.mark.parametrize(
    ("place", "start"),
    [
        ("https://example.com/ruin/", "https://example.com/ruin/ruin-faces-1-"),
        ("C:\\Games\\Ruin", "file:///C:/Games/Ruin/ruin-faces-1-"),
        ("/games/ruin", "file:///games/ruin/ruin-faces-1-"),
    ],
)
def test_a_lone_card_is_no_deck_and_looks_for_its_pictures_where_told(place, start):
    _, card = deck_of([(seer(), 1)], place)
    assert (card["Name"], card["Hands"], card["HideWhenFaceDown"]) == ("Card", True, True)
    assert card["CustomDeck"]["1"]["FaceURL"].startswith(start)


@pytest.mark.parametrize("kind", ["png", "tts"])
def test_the_same_cards_give_the_same_zip(cast, print_cards, kind):
    first, second = (print_cards("--format", kind, name=name) for name in ("a.zip", "b.zip"))
    assert first.path.read_bytes() == second.path.read_bytes()


def test_the_bundle_holds_the_cards_the_kit_and_the_rulebook(cast, print_cards):
    archive = ZipFile(print_cards("--format", "bundle", name="a.zip").path)
    assert archive.namelist() == ["cards.pdf", "kit.pdf", "rulebook.pdf"]
    assert MIND_BLAST in text_of(archive.read("cards.pdf"))
    assert "Tyralith" in text_of(archive.read("kit.pdf"))
    assert "Contents" in text_of(archive.read("rulebook.pdf"))


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("the-game-crafter", "63x88", (825, 1125)),
        ("MakePlayingCards", "63x88", (816, 1110)),
        ("MakePlayingCards", "poker", (822, 1122)),
    ],
)
def test_each_shop_gets_its_own_size_filled_to_the_edge(cast, print_cards, shop, size, pixels):
    options = ("--format", "png", "--shop", shop, "--size", size, "--card", "Grunt")
    archive = ZipFile(print_cards(*options, name="a.zip").path)
    for side in (picture(archive, name) for name in archive.namelist()):
        assert side.size == pixels
        assert max(side.getpixel((0, 0)) + side.getpixel((-1, -1))) < 200


def test_a_shops_png_never_passes_through_jpeg(db, print_cards, monkeypatch):
    Image.new("RGB", (900, 600), (201, 17, 99)).save(art := io.BytesIO(), "PNG")
    store([CardRecord("Painted", art=store_art(art.getvalue()))])
    monkeypatch.delattr("printing.art._write_jpeg")
    archive = ZipFile(print_cards("--format", "png", name="a.zip").path)
    assert picture(archive, "001-painted.png").getpixel((400, 400)) == (201, 17, 99)
