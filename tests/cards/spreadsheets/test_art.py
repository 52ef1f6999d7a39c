import struct
import zlib

import pytest

from cards import art
from cards.catalogue.store import store
from cards.errors import BadInput
from cards.language.record import CardRecord
from tests.cards.spreadsheets.files import picture, run, save, stored, zipped

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def media(tmp_path, settings):
    settings.MEDIA_ROOT = tmp_path / "media"
    return settings.MEDIA_ROOT


def claiming_size(side):
    png = picture()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(("kind", "ending"), [("PNG", "png"), ("JPEG", "jpg"), ("WEBP", "webp")])
def test_a_picture_is_stored_once_under_a_name_from_its_content(media, kind, ending):
    name = art.store_art(picture(kind=kind))
    assert name.endswith(ending) and name == art.store_art(picture(kind=kind))
    assert name != art.store_art(picture("blue", kind))
    assert (media / name).read_bytes() == picture(kind=kind)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<svg><script/></svg>", "not a JPEG, PNG or WebP"),
        (picture(kind="GIF"), "not a JPEG, PNG or WebP"),
        (picture(size=(300, 300))[:-200], "damaged"),
        (claiming_size(8_000), "million pixels"),
        (claiming_size(100_000), "million pixels"),
    ],
    ids=["svg", "gif", "cut short", "large", "huge"],
)
def test_anything_else_is_refused(media, content, words):
    with pytest.raises(BadInput, match=words):
        art.store_art(content)
    assert not media.exists()


def test_art_comes_from_beside_the_file_or_from_the_zip(tmp_path):
    save(tmp_path, "set/new/a.png", picture())
    run("import_cards", save(tmp_path, "set/cards.csv", "name,art\nA,new\\a.png"))
    files = {"set/cards.csv": "name,art\nB,../Pictures/b.PNG", "pictures/b.png": picture("blue")}
    run("import_cards", save(tmp_path, "cards.zip", zipped(files)))
    pictures = {name: art.stored_art(card.art).read_bytes() for name, card in stored().items()}
    assert pictures == {"A": picture(), "B": picture("blue")}


def test_an_art_path_cant_leave_the_folder_or_the_zip(tmp_path, media):
    outside = save(tmp_path, "private.png", picture())
    for path in ("../private.png", "a/../../private.png", "..\\private.png", outside, "C:\\a.png"):
        cards = f"name,art\nA,{path}"
        archive = zipped({"cards.csv": cards, "../private.png": picture()})
        for name, content in (("set/cards.csv", cards), ("set/cards.zip", archive)):
            result = run("import_cards", save(tmp_path, name, content))
            assert result.status == 1 and "outside the card file's folder" in result.error
    assert not stored() and not media.exists()


def test_nor_can_a_link_lead_out(tmp_path):
    cards = save(tmp_path, "set/cards.csv", "name,art\nA,link.png")
    try:
        (tmp_path / "set/link.png").symlink_to(save(tmp_path, "private.png", picture()))
    except OSError:
        pytest.skip("This account can't make links.")
    assert "outside the card file's folder" in run("import_cards", cards).error


def test_a_missing_picture_is_reported_and_the_old_one_stays(tmp_path):
    old = art.store_art(picture())
    store([CardRecord("A", art=old)])
    result = run("import_cards", save(tmp_path, "cards.csv", "name,life,art\nA,2,gone.png"))
    assert result.status == 0 and 'There is no "gone.png"' in result.out
    assert stored()["A"] == CardRecord("A", life=2, art=old)


def test_no_picture_is_stored_by_a_refused_import_or_a_dry_run(tmp_path, media):
    save(tmp_path, "good.png", picture())
    save(tmp_path, "bad.png", "<html>")
    refused = run("import_cards", save(tmp_path, "c.csv", "name,art\nA,good.png\nB,bad.png"))
    assert refused.status == 1 and 'row 3, column B (art): B: "bad.png"' in refused.error
    run("import_cards", save(tmp_path, "c.csv", "name,art\nA,good.png"), "--dry-run")
    assert not media.exists()


def test_in_a_zip_a_name_alone_finds_the_one_picture_that_has_it(tmp_path):
    files = {
        "set/cards.csv": "name,art\nImp,imp.png\nOgre,art/Ogre\nTwin,twin",
        "set/art/small/imp.png": picture("red"),
        "set/art/ogre.JPG": picture("blue", "JPEG"),
        "set/old/twin.png": picture("white"),
        "set/new/twin.png": picture("black"),
    }
    result = run("import_cards", save(tmp_path, "cards.zip", zipped(files)))
    assert 'There is no "twin"' in result.out
    assert {name: card.art for name, card in stored().items()} == {
        "Imp": art.store_art(picture("red")),
        "Ogre": art.store_art(picture("blue", "JPEG")),
        "Twin": "",
    }
