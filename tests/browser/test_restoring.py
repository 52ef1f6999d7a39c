"""Restoring a backup from the Backups page, on the real command."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.conftest import PASSWORD
from tests.processes import Ruin


def create_account(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()


def check_backup(page, path):
    page.goto("/backups/")
    page.get_by_label("Backup file").set_input_files(path)
    page.get_by_role("button", name="Check this backup").click()


@pytest.fixture
def founder(ruin, open_page):
    address, link = ruin.serve("--empty")
    page = open_page(base_url=address)
    page.goto(link)
    create_account(page, "founder")
    return page


def test_a_backup_is_restored_once_and_only_after_a_confirmation(ruin, founder, tmp_path):
    ruin.succeeds("backup", "-o", tmp_path / "empty.zip")
    (tmp_path / "cards.csv").write_text("name,life\nGrunt,3\n")
    ruin.succeeds("import_cards", tmp_path / "cards.csv")

    check_backup(founder, tmp_path / "cards.csv")
    expect(founder.get_by_text("That file is damaged or is not a Ruin backup")).to_be_visible()
    check_backup(founder, tmp_path / "empty.zip")
    expect(founder.get_by_text("holds 0 cards. The studio has 1 today")).to_be_visible()
    assert list(ruin.cards()) == ["Grunt"]

    founder.get_by_role("button", name="Restore this backup").dblclick()
    expect(founder).to_have_url(re.compile("/sign-in/"))
    assert ruin.cards() == {}
    assert len(list(ruin.home.glob("backups/*before-restore.zip"))) == 1

    # The command that this page names works as it is shown, from any folder.
    command = founder.locator("code").inner_text().replace("NAME", "founder")
    environ = {name: value for name, value in ruin.environ.items() if name != "RUIN_HOME"}
    assert b"/welcome/" in subprocess.check_output(command, shell=True, env=environ, cwd=tmp_path)


def test_a_backup_with_no_account_locks_nobody_out(ruin, founder, tmp_path):
    Ruin(tmp_path / "other").succeeds("backup", "-o", tmp_path / "other.zip")
    check_backup(founder, tmp_path / "other.zip")
    founder.get_by_role("button", name="Restore this backup").click()
    create_account(founder, "again")
    founder.goto("/backups/")
    expect(founder.get_by_role("cell", name="Before restore")).to_be_visible()
