"""Each line of a run's box gains how many are needed, and the card's Copies at the time."""

from typing import Any

import django.core.validators
from django.db import migrations, models


def add_needs(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    runs = apps.get_model("printing", "PrintRun").objects.using(database)
    units = apps.get_model("cards", "Unit").objects.using(database)
    changes = apps.get_model("cards", "Change").objects.using(database)
    for pk in list(runs.values_list("pk", flat=True)):
        run = runs.get(pk=pk)
        copies = {str(uid): count for uid, count in units.values_list("uid", "copies")}
        # Going back through the later changes leaves each card's Copies as it was at the run.
        later = changes.filter(batch__created_at__gt=run.made_at).order_by("-pk")
        for uid, before in later.values_list("uid", "before"):
            if before:
                copies[str(uid)] = before.get("copies", 1)
        lines = {
            uid: [card, card[3], copies.get(uid, card[3])] for uid, card in run.box["cards"].items()
        }
        runs.filter(pk=pk).update(box={"version": 2, "cards": lines})


def drop_needs(apps: Any, schema_editor: Any) -> None:
    runs = apps.get_model("printing", "PrintRun").objects.using(schema_editor.connection.alias)
    for run in runs.all():
        cards = {uid: line[0] for uid, line in run.box["cards"].items()}
        runs.filter(pk=run.pk).update(box={"version": 1, "cards": cards})


class Migration(migrations.Migration):
    dependencies = [("printing", "0001_initial"), ("cards", "0008_terrain_renames_in_history")]

    operations = [
        migrations.AddField(
            model_name="printer",
            name="margin",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(30),
                ],
                verbose_name="margin, in mm",
            ),
        ),
        migrations.RunPython(add_needs, drop_needs),
    ]
