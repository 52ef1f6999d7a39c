import subprocess
import sys

import pytest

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
