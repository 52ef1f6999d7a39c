import shutil
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from hypothesis import HealthCheck, settings

from cards.language.schema import BUILT_IN_FIELDS
from cards.models import CardField, Map, Terrain
from tests.processes import Ruin
from tests.sample_rows import load_samples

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


# The tests whose outcome can differ between SQLite and PostgreSQL. They are marked `database`.
DEPEND_ON_THE_DATABASE = [
    # Matching, sorting and counting in SQL.
    "cards/search",
    "cards/browse/test_list.py",
    "cards/overview",
    "cards/teams",
    # Locks, constraints, and values that a column refuses: NUL, long text and huge numbers.
    "cards/catalogue",
    "cards/editor/test_names.py",
    "cards/editor/test_unit_page.py",
    "cards/rules/test_rules_admin.py",
    "cards/spreadsheets/test_import.py",
    "cards/spreadsheets/test_round_trip.py",
    "ruin_site/test_accounts.py",
    "ruin_site/test_routes.py",
    # JSON columns, whose keys PostgreSQL reorders.
    "cards/fields",
    "cards/history",
    "cards/versions",
    "cards/rulings/test_regressions.py",
    "printing/test_runs.py",
    # Migrations and backups.
    "cards/rules/test_upgrading.py",
    "releases/test_upgrading.py",
    "ruin_site/test_backups.py",
    "ruin_site/test_kept_backup.py",
]
DATABASE_PATHS = {Path(__file__).parent / path for path in DEPEND_ON_THE_DATABASE}


def pytest_configure(config):
    config.addinivalue_line("markers", "new_home: `ruin` starts with no home, not a migrated one")
    if moved := [str(path) for path in DATABASE_PATHS if not path.exists()]:
        raise pytest.UsageError(f"DEPEND_ON_THE_DATABASE names what isn't there: {moved}")


def uses_database(test):
    fixtures = {"db", "transactional_db", "live_server"} & set(test.fixturenames)
    return bool(fixtures or test.get_closest_marker("django_db"))


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.browser)
    elif uses_database(item) and DATABASE_PATHS & {item.path, *item.path.parents}:
        item.add_marker(pytest.mark.database)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """Each worker has a home of its own, so only PostgreSQL needs a name for each."""
    if connection.vendor != "sqlite":
        request.getfixturevalue("django_db_modify_db_settings_parallel_suffix")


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
    load_samples()


@pytest.fixture(scope="session")
def migrated_home(tmp_path_factory):
    command = Ruin(tmp_path_factory.mktemp("migrated") / "home")
    command.succeeds("migrate")
    return command.home


@pytest.fixture
def ruin(tmp_path, request):
    """The real command. Its home has no cards, and copying one is quicker than migrating it."""
    command = Ruin(tmp_path / "home")
    if not request.node.get_closest_marker("new_home"):
        shutil.copytree(request.getfixturevalue("migrated_home"), command.home)
    yield command
    command.stop()


@pytest.fixture(autouse=True)
def _terrains(request):
    """A test with real transactions ends by emptying every table, the migrated rows too."""
    if uses_database(request.node):
        request.getfixturevalue("_django_db_helper")
        if not Terrain.objects.exists():
            for name, colour in import_module("cards.migrations.0002_terrains").TERRAINS.items():
                Terrain.objects.create(name=name, colour=colour)
            if not Map.objects.exists():
                migration = import_module("cards.migrations.0018_maps")
                migration.add_maps(apps, SimpleNamespace(connection=connection))
        if not CardField.objects.exists():
            CardField.objects.bulk_create(
                CardField(name=each.name, type="stat", renames=each.key) for each in BUILT_IN_FIELDS
            )
