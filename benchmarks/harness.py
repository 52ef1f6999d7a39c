"""What the benchmarks share: a home that is thrown away, a catalogue of any size, a stopwatch."""

import atexit
import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from cards.language.record import CardRecord

if TYPE_CHECKING:
    from django.test import Client

RUIN = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]


def scratch_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="ruin-benchmark-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def start_django() -> Path:
    """Set Django up on a new home, which child processes inherit, and return the home."""
    import django

    from ruin_site import home

    os.environ["RUIN_HOME"] = str(scratch_folder())
    os.environ["DJANGO_SETTINGS_MODULE"] = "ruin_site.settings"
    home.create(home.locate())
    django.setup()
    from ruin_site.upgrading import bring_up_to_date

    bring_up_to_date()
    return home.locate()


def designers_client() -> "Client":
    from django.contrib.auth.models import User
    from django.test import Client

    client = Client(headers={"host": "localhost"})
    user = User.objects.create_superuser("designer")
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client


def many_cards(count: int) -> list[CardRecord]:
    """The sample cards over and over, each under a name of its own.

    Those that need a keyword or a token are left out, so that the cards can stand alone.
    """
    from cards.catalogue.samples import sample_records
    from cards.language.validation import validate
    from cards.language.vocabulary import Vocabulary

    units = [card for card in sample_records() if card.role != "token"]
    vocabulary = Vocabulary().including(units)
    samples = zip(range(count), cycle(card for card in units if not validate(card, vocabulary)))
    return [replace(card, name=f"{card.name} {number}") for number, card in samples]


def median_seconds(work: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def report(what: str, measured: float, unit: str, target: float | None = None) -> None:
    line = f"{what:<64}{measured:>10.2f} {unit}"
    if target is not None:
        line += f"   (target {target:.4g}: {'met' if measured <= target else 'MISSED'})"
    print(line)
