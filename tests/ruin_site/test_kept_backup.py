"""A backup made by version 1, which every later version must open whole.

Never make `kept/format-1.zip` anew. A new format gets a file of its own beside it.
"""

from pathlib import Path

import pytest
from django.contrib.auth.models import User
from PIL import Image

from cards.history.reverting import revert
from cards.models import Change, Comment, GameOptions, Playtest, Ruling, Target, Team, Unit
from cards.rules.book import current_book
from cards.rulings.replay import replay
from cards.rulings.review import recheck
from printing.models import Printer, PrintRun, TeamFont
from printing.runs import cards_to_reprint
from ruin_site.restoring import restore
from tests.conftest import PASSWORD

KEPT = Path(__file__).parent / "kept"


@pytest.fixture
def restored(transactional_db, settings, tmp_path):
    settings.HOME = settings.BACKUP_DIR = tmp_path
    settings.MEDIA_ROOT = tmp_path / "media"
    restore(KEPT / "format-1.zip")


def test_the_kept_backup_opens_whole(restored):
    turtle, leech = (Unit.objects.get(name=name) for name in ("Żółw", "Leech"))
    assert turtle.record.as_dict() == {
        "name": "Żółw",
        "role": "explorer",
        "faction": "Marsh",
        "types": ["Turtle", "Elder"],
        "life": 9,
        "move": 1,
        "atk": -1,
        "def": 12,
        "dmg": 2,
        "armor": 1,
        "reach": 1,
        "text": "Spells:\n2 Uses -Burrow; Range 3: Move this unit to target dirt hex.",
        "attach_kind": "",
        "flavor": "Slow and sure.",
        "set": "Bog",
        "status": "playtest",
        "copies": 1,
        "art": turtle.art.name,
        "notes": "Too sturdy?",
    }
    with Image.open(turtle.art.path) as art:
        assert art.getpixel((0, 0)) == (0, 128, 128)
    assert (leech.life, leech.revision, leech.attach_kind) == (3, 2, "parasitic")

    people = User.objects.order_by("username")
    assert [(each.is_staff, each.check_password(PASSWORD)) for each in people] == [
        (True, True),
        (False, True),
    ]
    assert Comment.objects.get(card_uid=leech.uid).text == "Needs more Life."
    assert Team.objects.get().units == [turtle, leech, leech, leech]
    assert [side.won for side in Playtest.objects.get(minutes=40).sides.all()] == [True, False]
    assert Target.objects.get(figure="games").least == 3

    assert current_book().rules["attach.carry"].text == "A rider goes wherever its host walks."
    assert GameOptions.current().armor_stops == "attacks"
    assert replay(Ruling.objects.get()).state.units["b"].at == (2, 0)
    recheck()
    assert not Ruling.objects.changed()

    assert Printer.objects.get().summary == "short edge, right 1.5 mm, up -0.5 mm"
    assert TeamFont.objects.get().path.is_file()
    assert PrintRun.objects.get().count == 5
    assert [face.name for face in cards_to_reprint()] == ["Leech"]

    revert(Change.objects.get(name="Discard", after__isnull=True))
    assert Unit.objects.count() == 3
