import subprocess
import sys
from pathlib import Path

import pytest

from cards.errors import BadInput
from cards.files import written_whole

WRITER = """
import pathlib, sys, time
from cards.files import written_whole
with written_whole(pathlib.Path(sys.argv[1])) as file:
    file.write(b"half")
    print(flush=True)
    time.sleep(60)
"""


def test_a_killed_writer_leaves_the_old_file_and_nothing_beside_it(tmp_path):
    (path := tmp_path / "cards.pdf").write_bytes(b"old")
    with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline()
        writer.kill()
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [(path.name, b"old")]


def test_a_full_disk_is_reported_under_the_name_that_was_asked_for(tmp_path):
    with pytest.raises(OSError, match=r"cards\.pdf"), written_whole(tmp_path / "cards.pdf"):
        raise OSError(28, "No space left on device")
    assert not list(tmp_path.iterdir())


def refuse(*args, **kwargs):
    raise PermissionError(13, "Permission denied")


def test_a_folder_that_refuses_writes_is_reported_before_tempfile_is_asked(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "touch", refuse)
    monkeypatch.setattr("tempfile.TemporaryFile", lambda **_: pytest.fail("It loops on Windows."))
    with pytest.raises(PermissionError, match=r"cards\.pdf"), written_whole(tmp_path / "cards.pdf"):
        pass


def test_a_file_that_is_open_in_a_viewer_is_kept_and_the_message_says_to_close_it(
    tmp_path, monkeypatch
):
    (path := tmp_path / "cards.pdf").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(BadInput, match="close it and try again"), written_whole(path) as file:
        file.write(b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
