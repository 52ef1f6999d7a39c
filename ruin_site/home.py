"""The data folder, RUIN_HOME: where it is and what it holds. Usable before Django is set up."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

SECRET_KEY_FILE = "secret-key"


def locate() -> Path:
    chosen = os.environ.get("RUIN_HOME")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("ruin", False)


def stored_secret_key(home: Path) -> str:
    """The home's key, or "" while it has none or a damaged one."""
    try:
        return (home / SECRET_KEY_FILE).read_text(encoding="ascii").strip()
    except (FileNotFoundError, NotADirectoryError, UnicodeDecodeError):
        return ""


def create(home: Path) -> None:
    """Make the folder and its secret key, where they are missing."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not stored_secret_key(home):
        key_file = home / SECRET_KEY_FILE
        key_file.touch(mode=0o600)
        key_file.write_text(secrets.token_urlsafe(50), encoding="ascii")
