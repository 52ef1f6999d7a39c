import errno
import io
import json
import os
import sqlite3
import time
from contextlib import closing
from zipfile import ZipFile

import pytest
from PIL import Image

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import Unit
from ruin_site.backups import keeping
from ruin_site.restoring import restore
from tests.processes import Ruin


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A home with one card, which has art."""
    folder = tmp_path_factory.mktemp("original")
    Image.new("RGB", (30, 20), "teal").save(folder / "turtle.png")
    (folder / "cards.json").write_text(json.dumps([{"name": "Żółw", "art": "turtle.png"}]))
    ruin = Ruin(folder / "home")
    ruin.succeeds("import_cards", folder / "cards.json")
    return ruin


@pytest.fixture(scope="module")
def backup(original):
    path = original.home.parent / "backup.zip"
    original.succeeds("backup", "-o", path)
    return path


def art_in(ruin):
    return {path.name: path.read_bytes() for path in ruin.home.glob("media/art/*")}


def rewritten(backup, path, change):
    with ZipFile(backup) as source, ZipFile(path, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, change(name, source.read(name)))
    return path


def test_restore_brings_back_cards_and_art_and_keeps_what_it_replaces(ruin, original, backup):
    ruin.succeeds("load_samples")
    samples = ruin.cards()
    ruin.succeeds("restore", backup)
    assert list(ruin.cards()) == ["Żółw"]
    assert art_in(ruin) == art_in(original) != {}
    ruin.succeeds("restore", *ruin.home.glob("backups/*before-restore.zip"))
    assert (ruin.cards(), art_in(ruin)) == (samples, {})


def test_a_damaged_or_newer_backup_is_refused_and_changes_nothing(original, backup, tmp_path):
    before = original.cards()
    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-500])
    (tmp_path / "text.zip").write_text("name,life")
    other_art = lambda name, data: data + b"!" if name.endswith(".png") else data  # noqa: E731
    later = lambda name, data: data.replace(b'"format": 1', b'"format": 2')  # noqa: E731
    for path, cause in {
        tmp_path / "cut.zip": "damaged",
        tmp_path / "text.zip": "not a Ruin backup",
        tmp_path / "absent.zip": "No such file",
        rewritten(backup, tmp_path / "art.zip", other_art): "is not what was saved",
        rewritten(backup, tmp_path / "later.zip", later): "newer version",
    }.items():
        done = original("restore", path)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert cause in done.stderr and path.name in done.stderr
    assert original.cards() == before


@pytest.mark.new_home
def test_a_damaged_database_is_named_and_can_be_restored_over(ruin, backup):
    ruin.home.mkdir()
    (ruin.home / "ruin.sqlite3").write_bytes(b"ruined" * 1000)
    assert "is damaged" in ruin("lint_cards").stderr
    ruin.succeeds("restore", backup)
    assert list(ruin.cards()) == ["Żółw"]
    assert next(ruin.home.glob("backups/*damaged.sqlite3")).read_bytes() == b"ruined" * 1000


@pytest.mark.parametrize("sign", ["backups/*before-restore.zip", "media/art/*"])
def test_a_killed_restore_leaves_the_old_state_or_the_new(ruin, original, backup, sign):
    ruin.succeeds("load_samples")
    old, new = list(ruin.cards()), ["Żółw"]
    restoring = ruin.start("restore", backup)
    while restoring.poll() is None and not any(ruin.home.glob(sign)):
        time.sleep(0.001)
    restoring.kill()
    assert restoring.wait() != 0
    cards = list(ruin.cards())
    assert cards == old or (cards == new and art_in(ruin) == art_in(original))


def test_a_backup_is_taken_before_a_migration(ruin, backup):
    ruin.succeeds("restore", backup)
    ruin.succeeds("migrate", "axes", "zero")
    assert list(ruin.cards()) == ["Żółw"]
    (taken,) = ruin.home.glob("backups/*before-upgrade.zip")
    ruin.succeeds("load_samples")
    ruin.succeeds("restore", taken)
    assert list(ruin.cards()) == ["Żółw"]


def test_data_from_a_newer_version_is_left_alone(ruin, backup, tmp_path):
    ruin.succeeds("restore", backup)
    with closing(sqlite3.connect(ruin.home / "ruin.sqlite3")) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'cards', '9999_later', 0)")
    done = ruin("lint_cards")
    assert done.returncode == 2 and "newer version" in done.stderr


def test_one_backup_a_day_is_taken_and_old_ones_are_pruned(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path
    for day in range(1, 21):
        old = tmp_path / f"ruin-2020-01-{day:02}-000000-000000-daily.zip"
        old.touch()
        os.utime(old, (day, day))
    (tmp_path / "mine.zip").touch()
    keeping.back_up_if_due()
    keeping.back_up_if_due()
    newest, *older = keeping.kept("daily")
    assert "manifest.json" in ZipFile(newest).namelist()
    assert [path.name[13:15] for path in older] == [f"{day:02}" for day in range(20, 7, -1)]
    assert (tmp_path / "mine.zip").exists()


def test_a_downloaded_backup_restores_whole_with_no_session(
    transactional_db, samples, as_designer, ruin, tmp_path
):
    """On PostgreSQL this is the move to SQLite."""
    data = as_designer.post("/backups/download/").getvalue()
    (tmp_path / "download.zip").write_bytes(data)
    ruin.succeeds("restore", tmp_path / "download.zip")
    assert len(ruin.cards()) == 66
    ruin.succeeds("check_rulings")
    assert as_designer.session.session_key.encode() not in ZipFile(io.BytesIO(data)).read(
        "database.sqlite3"
    )


def test_a_backup_restores_into_the_live_database(transactional_db, backup, settings, tmp_path):
    """On PostgreSQL this is the move from SQLite."""
    settings.HOME = settings.BACKUP_DIR = tmp_path
    store([CardRecord("Replaced")])
    restore(backup)
    store([CardRecord("Added")])
    assert {unit.name for unit in Unit.objects.all()} == {"Added", "Żółw"}
    assert (tmp_path / "media" / Unit.objects.get(name="Żółw").art.name).exists()


def test_a_full_disk_is_said_plainly_on_a_page(as_designer, monkeypatch):
    def fill(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("ruin_site.backup_pages.write_backup", fill)
    response = as_designer.post("/backups/download/")
    assert (response.status_code, "The disk is full" in response.text) == (507, True)


def test_a_command_that_runs_out_of_space_says_so_and_changes_nothing(original, tmp_path):
    resource = pytest.importorskip("resource")
    cards = [{"name": f"Grunt {number}", "notes": "many words " * 100} for number in range(600)]
    (tmp_path / "many.json").write_text(json.dumps(cards))
    done = original(
        "import_cards",
        tmp_path / "many.json",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
    )
    assert done.returncode == 2 and "full" in done.stderr and "Traceback" not in done.stderr
    assert list(original.cards()) == ["Żółw"]


@pytest.mark.parametrize("name", ["ruin.sqlite3", "media/../ruin.sqlite3-wal", "secret-key"])
def test_no_output_replaces_the_studios_own_files(original, name):
    done = original("backup", "-o", original.home / name)
    assert (done.returncode, "its own data" in done.stderr) == (2, True)
    assert list(original.cards()) == ["Żółw"]
