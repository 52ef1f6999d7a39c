"""What every command promises. CI runs this file on the installed wheel too."""

import json
import re

import pytest
from django.core.management import call_command

from ruin_site.cli import own_commands
from tests.processes import ROOT, Ruin


def test_the_main_job_runs_on_a_new_home_in_an_ascii_locale(tmp_path):
    ruin = Ruin(tmp_path / "home", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    card = {
        "name": "Żółw ½",
        "life": 3,
        "text": "Spells:\n1 Use -Żar; Range 1: Deal 1 DMG to target unit",
    }
    scenario = {
        "units": [{"id": "a", "card": card["name"], "player": 1, "at": [0, 0]}],
        "steps": [{"cast": "Żar", "by": "a", "target": "a"}, "end_turn"],
        "expect": {"units": {"a": {"life": 2}}},
    }
    for name, data in {"cards.json": [card], "scenario.json": scenario}.items():
        (tmp_path / name).write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
    assert ruin.cards() == {}
    ruin.succeeds("import_cards", "cards.json")
    assert "Żółw ½" in ruin.succeeds("lint_cards")
    assert "Żółw ½" in ruin.succeeds("check_scenario", "scenario.json")
    assert "Żółw ½" in ruin.succeeds("export_cards", "-o", "-", "--query", "Żółw")
    ruin.succeeds("load_samples")
    ruin.succeeds("check_rulings")
    for command in ("print_cards", "print_rulebook", "print_kit"):
        ruin.succeeds(command, "-o", f"{command}.pdf")
        assert (tmp_path / f"{command}.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.new_home
def test_commands_started_at_once_on_a_new_home_all_work(ruin):
    started = [ruin.start("export_cards", "-o", "-") for _ in range(3)]
    printed, complaints = zip(*(process.communicate() for process in started), strict=True)
    assert [json.loads(each or "null") for each in printed] == [[], [], []], complaints


def test_an_unknown_command_gets_the_nearest(ruin):
    done = ruin("print_card")
    assert (done.returncode, "Did you mean print_cards?" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DATABASE_URL", "ruin.db"),
        ("DATABASE_URL", "sqlite:///ruin.db"),
        ("RUIN_URL", "ruin.example.org"),
        ("RUIN_URL", "https://example.org/ruin"),
    ],
)
def test_an_address_that_cannot_work_is_refused(tmp_path, variable, value):
    done = Ruin(tmp_path / "home", **{variable: value})("lint_cards")
    (message,) = done.stderr.splitlines()
    assert (done.returncode, message.split()[0]) == (2, variable)


def test_a_home_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "a file").touch()
    done = Ruin(tmp_path / "a file")("lint_cards")
    assert done.returncode == 2
    assert "a file" in done.stderr and "Traceback" not in done.stderr


def test_every_command_is_documented():
    manual = (ROOT / "docs/reference/commands.md").read_text(encoding="utf-8")
    assert own_commands().keys() <= set(re.findall(r"`(\w+)", manual))


@pytest.mark.django_db
def test_no_migration_is_pending(capsys):
    call_command("makemigrations", "--dry-run")
    assert capsys.readouterr().out == "No changes detected\n"
