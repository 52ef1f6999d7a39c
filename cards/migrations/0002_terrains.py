from typing import Any

from django.db import migrations

TERRAINS = {
    "grass": "#b9d39a",
    "dirt": "#c9a678",
    "forest": "#6f9f6b",
    "water": "#8fc0e0",
    "sand": "#eadba6",
    "stone": "#b4b2ae",
}


def add_terrains(apps: Any, schema_editor: Any) -> None:
    terrain = apps.get_model("cards", "Terrain")
    terrain.objects.using(schema_editor.connection.alias).bulk_create(
        terrain(name=name, colour=colour) for name, colour in TERRAINS.items()
    )


class Migration(migrations.Migration):
    """A migration runs once, so terrains that a team deletes don't come back."""

    dependencies = [("cards", "0001_initial")]
    operations = [migrations.RunPython(add_terrains, migrations.RunPython.noop)]
