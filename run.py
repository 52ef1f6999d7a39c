#!/usr/bin/env python3
"""Runs Ruin from a checkout, with nothing installed but Python.

python3 run.py                  serve the site; takes the options of `serve`
python3 run.py test             run the tests on every core; takes pytest's options
python3 run.py COMMAND ...      any command of `ruin`
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def make_environment() -> None:
    # The marker is written last, so an interrupted first run starts again.
    marker = VENV / "made"
    if marker.exists() and PYTHON.exists():
        return
    print("Making a Python environment in .venv ...", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(
            "Python could not make the environment. On Debian or Ubuntu, install python3-venv."
        )
    marker.touch()


def install(name: str) -> None:
    requirements = ROOT / name
    digest = hashlib.sha256(requirements.read_bytes()).hexdigest()
    marker = VENV / f"installed-{name}"
    if marker.exists() and marker.read_text(encoding="ascii") == digest:
        return
    print(f"Installing {name}. This takes a minute, once ...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--require-hashes", "-r", str(requirements)], stdout=sys.stderr):
        sys.exit("The install failed. Check the internet connection, then run this again.")
    marker.write_text(digest, encoding="ascii")


def hand_over(arguments: "list[str]") -> None:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec that keeps the console and the exit status.
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


def parallel_options(arguments: "list[str]") -> "list[str]":
    """Use every core, unless a test file is named. A later `-n` overrides this one."""
    names_a_file = any(argument.split("::")[0].endswith(".py") for argument in arguments)
    return [] if names_a_file else ["-n", "auto"]


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Ruin needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    make_environment()
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        hand_over(["-m", "pytest", *parallel_options(arguments), *arguments[1:]])
    else:
        install(
            "requirements-postgres.txt" if os.environ.get("DATABASE_URL") else "requirements.txt"
        )
        hand_over([str(ROOT / "manage.py"), *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
