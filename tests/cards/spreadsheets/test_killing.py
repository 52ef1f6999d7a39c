"""A process that is killed midway leaves the old state or the new, never a mixture."""

import json
import subprocess
import sys

import pytest

from tests.cards.spreadsheets.files import save
from tests.processes import ROOT, Ruin

# The real command, which stops for the test to kill it once a function has returned some times.
PAUSING = """
import importlib, sys, time
from django.db.backends.signals import connection_created
from ruin_site.cli import main

module, name, calls = sys.argv.pop(1).split(":")

def pause_after_calls(**_):
    connection_created.disconnect(pause_after_calls)
    owner = importlib.import_module(module)
    real, made = getattr(owner, name), []

    def pausing(*args, **kwargs):
        made.append(real(*args, **kwargs))
        if len(made) == int(calls):
            print("midway", flush=True)
            time.sleep(60)
        return made[-1]

    setattr(owner, name, pausing)

connection_created.connect(pause_after_calls)
main()
"""


def cards(count, life):
    return "name,faction,life\n" + "".join(f"Unit {n},Clan {life},{life}\n" for n in range(count))


def kill_midway(ruin, pause, *arguments):
    command = [sys.executable, "-c", PAUSING, pause, *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, env=ruin.environ, stdout=subprocess.PIPE) as process:
        reached = process.stdout.readline()
        process.kill()
    assert reached.strip() == b"midway"


@pytest.fixture(scope="module")
def ruin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("killing")
    ruin = Ruin(folder / "home")
    assert ruin("import_cards", save(folder, "old.csv", cards(300, life=1))).returncode == 0
    return ruin


def test_a_killed_import_leaves_the_old_cards_and_can_be_run_again(ruin, tmp_path):
    old = ruin("export_cards", "-o", "-").stdout
    new = save(tmp_path, "new.csv", cards(600, life=2))
    kill_midway(ruin, "cards.catalogue.store:rebuild_entry_rows:2", "import_cards", new)
    assert ruin("export_cards", "-o", "-").stdout == old

    report = ruin("import_cards", new).stdout
    assert "New factions: Clan 2" in report and "300 added, 300 changed" in report
    assert {card["life"] for card in json.loads(ruin("export_cards", "-o", "-").stdout)} == {2}


def test_a_killed_export_leaves_the_old_file(ruin, tmp_path):
    path = save(tmp_path, "cards.csv", "the last export")
    kill_midway(
        ruin, "cards.spreadsheets.formats.writing:write_cell:5000", "export_cards", "-o", path
    )
    assert path.read_text(encoding="utf-8") == "the last export"
