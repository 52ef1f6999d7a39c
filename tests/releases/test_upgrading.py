"""A team's data from the first release opens whole, and nothing in it looks changed.

`first/backup.zip` was made through that release's commands and pages, and `first/backup.json` is
what that release said of it. Neither is ever made anew. The backup holds one changed ruling and
two cards due for a reprint, so that an upgrade which clears those marks fails too.
"""

import io
import json
import sqlite3
import zipfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from cards.catalogue.looks import save_look
from cards.catalogue.recording import recording
from cards.edition.looks import Look
from cards.history.reverting import revert
from cards.models import Appearance, Batch, Change, Ruling, Team, Unit
from cards.rules.book import current_book
from cards.rulings.replay import replay
from cards.rulings.review import recheck
from cards.search import find
from cards.teams.results import periods_of
from printing.runs import cards_to_reprint
from ruin_site.backups.databases import snapshot
from ruin_site.restoring import restore
from tests.checking import Table
from tests.conftest import PASSWORD, signed_in

BACKUP = Path(__file__).parent / "first" / "backup.zip"
SAID = json.loads(BACKUP.with_suffix(".json").read_text(encoding="utf-8"))

# Every other table and column must come through as it was. A migration that moves data lists the
# old `table` or `table.column` here, and adds a test below that finds the data in its new place.
NOT_COMPARED = {
    # Bookkeeping, and the search tables, which are derived from the cards.
    "sqlite_sequence",
    "django_migrations",
    "cards_searchbasis",
    "cards_searchentry",
    # Each line gained two counts. The test of reprints finds the same cards in the box.
    "printing_printrun.box",
    # Wording that the team left alone follows each release. Their own is checked in the book.
    "cards_shippedwording",
    "cards_chapter.title",
    "cards_chapter.teaching",
    "cards_rule.title",
    "cards_rule.wording",
    "cards_rule.fine_points",
}


@pytest.fixture
def restored(transactional_db, settings, tmp_path):
    settings.HOME = settings.BACKUP_DIR = tmp_path
    settings.MEDIA_ROOT = tmp_path / "media"
    restore(BACKUP)


def comparable(value):
    """PostgreSQL gives JSON back with its keys in another order."""
    with suppress(TypeError, ValueError):
        return json.dumps(json.loads(value), sort_keys=True)
    return value


def lost_rows(old_file, new_file):
    """By table, the old rows that the new database lacks. It may have more rows and columns."""
    lost = {}
    with closing(sqlite3.connect(old_file)) as old, closing(sqlite3.connect(new_file)) as new:
        tables = {name for (name,) in old.execute("SELECT tbl_name FROM sqlite_master")}
        for table in tables - NOT_COMPARED:
            columns = ", ".join(
                f"[{name}]"
                for (name,) in old.execute("SELECT name FROM pragma_table_info(?)", [table])
                if f"{table}.{name}" not in NOT_COMPARED
            )
            query = f"SELECT {columns} FROM {table}"
            before, after = (
                {tuple(map(comparable, row)) for row in each.execute(query)} for each in (old, new)
            )
            if before - after:
                lost[table] = before - after
    return lost


def assert_cards_are_as_exported(cards):
    assert [card["name"] for card in cards] == [card["name"] for card in SAID["cards"]]
    for now, then in zip(cards, SAID["cards"], strict=True):
        assert {key: now[key] for key in then} == then


def pulls_in(said):
    return [line.strip() for line in said.split("out of the box:\n")[1].strip().splitlines()]


def test_every_row_and_file_comes_through(restored, tmp_path):
    snapshot(tmp_path / "now.sqlite3")
    with zipfile.ZipFile(BACKUP) as backup:
        old = backup.extract("database.sqlite3", tmp_path / "old")
        media = [name for name in backup.namelist() if name.startswith("media/")]
        assert len(media) == 4
        assert [name for name in media if (tmp_path / name).read_bytes() != backup.read(name)] == []
    assert lost_rows(old, tmp_path / "now.sqlite3") == {}


def test_the_cards_and_the_book_read_as_before(restored, tmp_path):
    call_command("export_cards", "-o", tmp_path / "cards.json")
    assert_cards_are_as_exported(json.loads((tmp_path / "cards.json").read_bytes()))
    for query, names in SAID["searches"].items():
        assert sorted(unit.name for unit in find(query)) == names

    rules = current_book().rules
    assert rules["attach.carry"].text == "A rider goes wherever its host walks."
    assert (rules["move.once"].title, rules["move.once"].status) == ("One move a turn", "confirmed")
    assert rules["attack.roll"].status == "provisional"
    assert not rules["term.target"].fine_points_provisional
    assert rules["house.mulligan"].title == "Mulligan"
    page = signed_in(User.objects.get(username="playtester")).get("/rules/").text
    for words in ("House rules", "How we play.", "Swap one assistant", "We count a push apart."):
        assert words in page


def test_no_ruling_changes_and_no_more_cards_are_due_for_a_reprint(restored, tmp_path):
    assert [each.question for each in Ruling.objects.changed()] == SAID["changed_rulings"]
    marked = list(Ruling.objects.changed().values_list("key", "changed_at"))
    recheck()
    assert list(Ruling.objects.changed().values_list("key", "changed_at")) == marked
    verdicts = {ruling.key: replay(ruling).verdict for ruling in Ruling.objects.all()}
    assert SAID["verdicts"].items() <= verdicts.items()

    assert [face.name for face in cards_to_reprint()] == SAID["to_reprint"]
    said = io.StringIO()
    call_command("print_cards", "--changed", "-o", tmp_path / "cards.pdf", stdout=said)
    assert pulls_in(said.getvalue()) == SAID["to_pull"]


def test_revisions_from_before_the_upgrade_come_back(restored):
    def revisions():
        return dict(Unit.objects.values_list("name", "revision"))

    before = revisions()
    with recording() as recorder:
        save_look(Look("all", layout="Full art"))
    assert all(now > before[name] for name, now in revisions().items())
    revert(recorder.batch())
    assert revisions() == before
    change = Change.objects.filter(name="Otter").latest("pk")
    revert(change)
    assert revisions()["Otter"] == change.stamp_before["revision"] < before["Otter"]


def test_each_logged_game_has_its_cards_as_they_were_played(restored):
    appearances = Appearance.objects.all()
    assert appearances
    for card in appearances:
        assert card.played["records"][0]["name"] == card.card_name
    unchanged = Unit.objects.filter(name=card.card_name, revision=card.revision).get()
    assert [period.differences for period in periods_of(unchanged)] == [[]]


def test_the_team_signs_in_and_carries_on(restored):
    assert all(user.check_password(PASSWORD) for user in User.objects.all())
    client = signed_in(User.objects.get(username="designer"))
    own_cards = Unit.objects.filter(is_sample=False)
    rows = [*own_cards, *Team.objects.all(), *Ruling.objects.filter(is_sample=False)]
    addresses = [
        *("/", "/cards/", "/history/", "/history/deleted/", "/teams/playtests/", "/people/"),
        *("/rulings/changed/", "/rules/open-questions/", "/print/runs/", "/print/setup/"),
        *(row.get_absolute_url() for row in rows),
        *(f"/history/{batch.pk}/" for batch in Batch.objects.all()),
        f"/cards/{own_cards.get(name='Żółw').pk}/picture.png",
    ]
    assert [address for address in addresses if client.get(address).status_code != 200] == []
    # The links were made before a card, its spell and a terrain were renamed.
    assert [Table(client, link).steps for link in SAID["links"][:2]] == [["legal"] * 3] * 2

    revert(Change.objects.get(name="Lost Frog", after__isnull=True))
    assert "Lost Frog" in [unit.name for unit in Team.objects.get(name="Strays").units]
    revert(Change.objects.filter(name="Otter").latest("pk"))
    assert not Ruling.objects.changed()


@pytest.mark.new_home
def test_a_home_is_upgraded_where_it_stands(ruin, tmp_path):
    with zipfile.ZipFile(BACKUP) as backup:
        backup.extractall(ruin.home)
        old = backup.extract("database.sqlite3", tmp_path)
    (ruin.home / "database.sqlite3").rename(ruin.home / "ruin.sqlite3")
    assert_cards_are_as_exported(list(ruin.cards().values()))
    assert lost_rows(old, ruin.home / "ruin.sqlite3") == {}
    said = ruin.succeeds("print_cards", "--changed", "-o", tmp_path / "cards.pdf")
    assert pulls_in(said) == SAID["to_pull"]
