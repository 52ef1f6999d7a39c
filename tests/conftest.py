import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client
from hypothesis import HealthCheck, settings

from cards.models import Terrain

ROOT = Path(__file__).parent.parent
PASSWORD = "a long enough password"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def designer(db, django_user_model):
    return django_user_model.objects.create_superuser("designer", password=PASSWORD)


@pytest.fixture
def playtester(db, django_user_model):
    return django_user_model.objects.create_user("playtester", password=PASSWORD)


def signed_in(user):
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def as_designer(designer):
    return signed_in(designer)


@pytest.fixture
def as_playtester(playtester):
    return signed_in(playtester)


@pytest.fixture
def samples(db):
    call_command("load_samples", verbosity=0)


class Ruin:
    """The real command, in a process of its own, on a home of its own."""

    def __init__(self, home):
        self.home = home
        self.environ = {**os.environ, "RUIN_HOME": str(home)}
        self.environ.pop("DATABASE_URL", None)

    def command(self, *arguments):
        return [sys.executable, str(ROOT / "manage.py"), *map(str, arguments)]

    def start(self, *arguments):
        return subprocess.Popen(
            self.command(*arguments),
            env=self.environ,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def __call__(self, *arguments):
        with self.start(*arguments) as process:
            stdout, stderr = process.communicate()
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


@pytest.fixture
def ruin(tmp_path):
    return Ruin(tmp_path / "home")


@pytest.fixture(autouse=True)
def _terrains(request):
    """A test with real transactions ends by emptying every table, the migrated terrains too."""
    wants_db = {"db", "transactional_db", "live_server"} & set(request.fixturenames)
    if wants_db or request.node.get_closest_marker("django_db"):
        request.getfixturevalue("_django_db_helper")
        if not Terrain.objects.exists():
            for name, colour in import_module("cards.migrations.0002_terrains").TERRAINS.items():
                Terrain.objects.create(name=name, colour=colour)
