import io
import math

import pytest
from django.core.management import CommandError, call_command

from cards.engine.hexes import Board
from cards.language.record import CardRecord
from cards.models import GameOptions, Team, Terrain, Unit
from printing.card import Face
from printing.kit import write_kit
from printing.kit.board import COLUMNS, ROWS, TILE
from printing.paper import INCH, PAPERS
from tests.books import Printed

pytestmark = pytest.mark.django_db

SHEETS = COLUMNS * ROWS


def kit(*faces, **how):
    write_kit(file := io.BytesIO(), faces, **how)
    return Printed(file.getvalue())


def command(tmp_path, *arguments):
    call_command("print_kit", "-o", tmp_path / "kit.pdf", *arguments, stdout=io.StringIO())
    return Printed((tmp_path / "kit.pdf").read_bytes())


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_join_into_the_checkers_board(paper):
    printed, board, origins = kit(paper=paper), Board(), []
    assert printed.document[0].get_size() == pytest.approx(PAPERS[paper], abs=0.01)
    for place in board:
        label = board.label(place)
        [(sheet, box)] = [(at, box) for at in range(SHEETS) for box in printed.find(at, label)]
        row, column = divmod(sheet, COLUMNS)
        across, down = place.centre(2.25 * INCH / math.sqrt(3))
        origins.append((box[0] + column * TILE.width - across, box[1] - row * TILE.height + down))
    xs, ys = zip(*origins, strict=True)
    # Labels are centred, and differ in width.
    assert max(xs) - min(xs) < 4 and max(ys) - min(ys) < 0.5


@pytest.mark.parametrize("paper", PAPERS)
def test_all_ink_is_within_a_home_printers_reach(paper):
    for page in kit(paper=paper).document:
        ink = page.render(scale=1).to_pil().convert("L").point(lambda light: 255 * (light < 250))
        left, top, right, bottom = ink.getbbox()
        assert min(left, top, ink.width - right, ink.height - bottom) >= INCH / 3


def test_an_empty_catalogue_gives_a_whole_kit(tmp_path):
    Terrain.objects.create(name="lava")
    GameOptions.choose("attack_dice", "2d6")
    printed = command(tmp_path)
    plans, tiles = printed.text.split("Terrain tiles")
    assert "The Burrows" in plans and "Player 1: I3 I2 I4 H2 H5" in plans
    # The Burrows has nine hexes of dirt, and no map has lava.
    assert [tiles.split().count(each) for each in ("Lava", "Dirt", "Grass")] == [4, 9, 0]
    assert printed.text.count("Explorer") == 4
    assert all(
        counter in printed.pages[-2] for counter in ("5 Life", "1 Use", "Turn left", "A Rider")
    )
    assert printed.pages[-1].startswith("Quick reference") and "2d6 + ATK" in printed.pages[-1]
    assert printed.data == command(tmp_path).data


def test_a_unit_has_a_two_sided_standee_for_each_player():
    printed = kit(Face(CardRecord("Żółw")))
    page = next(at for at, text in enumerate(printed.pages) if "Standees" in text)
    assert [printed.pages[page].count(each) for each in ("Żółw", "Player 1", "Player 2")] == [
        4,
        2,
        2,
    ]
    colours = {colour for _, colour in printed.document[page].render().to_pil().getcolors(10**6)}
    assert {(0x1F, 0x63, 0xB5), (0xC2, 0x49, 0x1D)} <= colours


def test_a_unit_chosen_twice_is_numbered_and_a_long_name_fits():
    twin, long = Face(CardRecord("Twin")), Face(CardRecord("Word " * 20 + "Finis"))
    text = kit(twin, twin, long, ink_saver=True).text
    assert [text.count(each) for each in ("Twin 1", "Twin 2", "Finis")] == [4, 4, 4]


def test_the_command_chooses_units(samples, tmp_path):
    assert command(tmp_path, "--card", "clinger").text.count("Clinger") == 4
    assert command(tmp_path, "--query", "role:explorer").text.count("fold under") == (
        2 * Unit.objects.filter(role="explorer").count()
    )
    assert command(tmp_path, "--team", Team.objects.first().name).text.count("fold under") == 8


def test_a_choice_of_nothing_says_so_and_writes_nothing(tmp_path):
    with pytest.raises(CommandError, match="no cards") as refusal:
        command(tmp_path, "--query", "zebra")
    assert refusal.value.returncode == 2 and not (tmp_path / "kit.pdf").exists()
