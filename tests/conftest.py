from importlib import import_module

import pytest
from django.core.management import call_command
from django.test import Client
from hypothesis import HealthCheck, settings

from cards.models import Terrain
from tests.processes import Ruin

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


def uses_database(test):
    fixtures = {"db", "transactional_db", "live_server"} & set(test.fixturenames)
    return bool(fixtures or test.get_closest_marker("django_db"))


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.browser)
    elif uses_database(item):
        item.add_marker(pytest.mark.database)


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


@pytest.fixture
def ruin(tmp_path):
    command = Ruin(tmp_path / "home")
    yield command
    command.stop()


@pytest.fixture(autouse=True)
def _terrains(request):
    """A test with real transactions ends by emptying every table, the migrated terrains too."""
    if uses_database(request.node):
        request.getfixturevalue("_django_db_helper")
        if not Terrain.objects.exists():
            for name, colour in import_module("cards.migrations.0002_terrains").TERRAINS.items():
                Terrain.objects.create(name=name, colour=colour)
