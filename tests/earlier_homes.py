"""Makes the data that a test has stored look as an earlier release would have left it."""

from importlib import import_module

from django.apps import apps
from django.db import connection

from printing.models import Revision, SettledLook


def complete_earlier_history():
    """Run the migration that works out numbers and revisions from the order of the changes."""
    migration = import_module("cards.migrations.0010_complete_earlier_history").Migration
    for operation in migration.operations:
        operation.code(apps, connection.schema_editor())


def forget_faces():
    Revision.objects.all().delete()
    SettledLook.objects.all().delete()
