from typing import Any

from django.db import migrations, models

STATS = ("Life", "Move", "ATK", "DEF", "DMG", "Armor", "Reach")


def add_built_in_stats(apps: Any, schema_editor: Any) -> None:
    field = apps.get_model("cards", "CardField")
    field.objects.using(schema_editor.connection.alias).bulk_create(
        field(name=name, type="stat", renames=name.lower()) for name in STATS
    )


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0013_definitions"),
    ]

    operations = [
        migrations.CreateModel(
            name="CardField",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("stat", "Stat"),
                            ("number", "Number"),
                            ("text", "Text"),
                            ("choice", "Choice"),
                        ],
                        default="number",
                        max_length=10,
                    ),
                ),
                (
                    "choices",
                    models.TextField(blank=True, help_text="For a choice: one on each line."),
                ),
                ("renames", models.CharField(blank=True, editable=False, max_length=10)),
                (
                    "hidden",
                    models.BooleanField(
                        default=False,
                        help_text="Leave it off the cards, the editor and the table. Cards keep their values, and the checker still counts them.",
                    ),
                ),
            ],
            options={
                "verbose_name": "field",
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="searchentry",
            name="extra",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="unit",
            name="extra",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AlterField(
            model_name="unit",
            name="role",
            field=models.CharField(default="assistant", max_length=40),
        ),
        migrations.CreateModel(
            name="CardRole",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
                (
                    "free_text",
                    models.BooleanField(
                        default=True,
                        help_text="Its text prints as typed. Without this, it is checked as spells and abilities.",
                    ),
                ),
                (
                    "lists_fields",
                    models.BooleanField(
                        default=False,
                        help_text="Without this, it has every number, text and choice, and only a unit has stats.",
                        verbose_name="only the fields ticked below",
                    ),
                ),
                (
                    "fields",
                    models.ManyToManyField(blank=True, related_name="roles", to="cards.cardfield"),
                ),
            ],
            options={
                "verbose_name": "role",
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.RunPython(add_built_in_stats, migrations.RunPython.noop),
    ]
