import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0008_terrain_renames_in_history"),
    ]

    operations = [
        migrations.AddField(
            model_name="batch",
            name="reverts",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reverted_by",
                to="cards.batch",
            ),
        ),
        migrations.AddField(
            model_name="batch",
            name="undone",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="change",
            name="stamp_after",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="change",
            name="stamp_before",
            field=models.JSONField(null=True),
        ),
        migrations.AlterField(
            model_name="rename",
            name="batch",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="renames",
                to="cards.batch",
            ),
        ),
        migrations.CreateModel(
            name="RowChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("model", models.CharField(max_length=100)),
                ("key", models.CharField(max_length=200)),
                ("name", models.TextField()),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                ("implied", models.BooleanField(default=False)),
                (
                    "batch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="row_changes",
                        to="cards.batch",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
                "indexes": [
                    models.Index(fields=["model", "key"], name="cards_rowch_model_868eb7_idx")
                ],
            },
        ),
    ]
