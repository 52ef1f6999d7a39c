"""Reads the addresses that the environment gives, and refuses those that can't work."""

import os
import re
from importlib.util import find_spec
from typing import Any

from cards.errors import BadInput

_SITE = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?")


def public_url() -> str:
    url = os.environ.get("RUIN_URL", "").strip().rstrip("/").lower()
    if url and not _SITE.fullmatch(url):
        raise BadInput(
            f"RUIN_URL is {url}. Write it like https://ruin.example.org, with no path after it."
        )
    return url


def postgres() -> dict[str, Any]:
    import dj_database_url

    try:
        database = dict(dj_database_url.config())
    except ValueError:
        database = {}
    if database.get("ENGINE") != "django.db.backends.postgresql" or not database["NAME"]:
        # The value isn't repeated, because it may hold a password.
        raise BadInput(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/DATABASE, with any "
            "punctuation in the password percent-encoded. Unset it to use SQLite."
        )
    if not find_spec("psycopg"):
        raise BadInput(
            "DATABASE_URL is set, but the PostgreSQL driver is missing. "
            'Install it with `pip install "psycopg[binary]"`.'
        )
    return database
