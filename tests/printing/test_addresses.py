import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from cards.errors import BadInput
from printing.exports.addresses import folder_address, picture_address

CLOUD = "https://steamusercontent-a.akamaihd.net/ugc/{}/AB12/"


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (' "C:\\My Games\\Ruin\\" ', "file:///C:/My Games/Ruin/"),
        ("'/games/ruin'", "file:///games/ruin/"),
        ("file:///D:/ruin", "file:///D:/ruin/"),
        ("https://example.com/my ruin", "https://example.com/my%20ruin/"),
        ("https://github.com/a/b/tree/main/c", "https://raw.githubusercontent.com/a/b/main/c/"),
    ],
)
def test_a_folder_becomes_an_address(typed, address):
    assert folder_address(typed) == folder_address(address) == address


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("~/Desktop", "whole path"),
        ("pictures", "whole path"),
        ("%USERPROFILE%\\Desktop", "whole path"),
        ("ftp://example.com/ruin", "whole path"),
        ("\\\\nas\\games", "drive letter"),
        ("file://nas/games", "drive letter"),
        ("www.example.com/ruin", "https://"),
        ("https://[", "not a whole web address"),
        ("https://www.dropbox.com/scl/fo/abc/def", "share link"),
        ("https://drive.google.com/drive/folders/abc", "share link"),
        ("https://example.com/s?id=1", "share link"),
        (CLOUD.format(1), "share link"),
        ("https://example.com/faces.jpg", "one picture"),
    ],
)
def test_a_place_that_would_be_dead_is_refused(typed, said):
    with pytest.raises(BadInput, match=said):
        folder_address(typed)


def test_a_command_resolves_its_own_home_and_folder():
    for typed, folder in (("~/Desktop", Path.home() / "Desktop"), ("./deck", Path.cwd() / "deck")):
        assert folder_address(typed, on_this_computer=True) == folder_address(str(folder.resolve()))


def test_a_shared_picture_gives_the_file_and_not_its_page():
    assert picture_address("https://www.dropbox.com/s/a/b.jpg?k=1&dl=0").endswith("?k=1&dl=1")
    assert picture_address("https://drive.google.com/file/d/K-1/view").endswith("download&id=K-1")
    with pytest.raises(BadInput, match="opens a web page"):
        picture_address("https://imgur.com/a/abc")


def test_each_sheet_takes_an_address_of_its_own(cast, print_cards):
    deck = ("--format", "tts", "--back-url", CLOUD.format(1), "--sheet-url", CLOUD.format(2))
    saved = json.loads(ZipFile(print_cards(*deck, name="a.zip").path).read("Ruin.json"))
    sheet = saved["ObjectStates"][0]["CustomDeck"]["1"]
    assert (sheet["BackURL"], sheet["FaceURL"]) == (CLOUD.format(1), CLOUD.format(2))
    printed = print_cards(*deck, "--sheet-url", CLOUD.format(3), name="a.zip")
    assert (printed.status, printed.path.exists()) == (2, False)
    assert "needs 2 addresses, not 3" in printed.said


def test_the_page_refuses_a_dead_address_only_for_a_deck(cast, as_playtester):
    values = {"format": "tts", "picture_url": "~/Desktop"}
    assert "Give the whole path" in as_playtester.post("/print/", values).text
    assert as_playtester.get("/print/", values | {"format": "pdf"}).context["ready"]
