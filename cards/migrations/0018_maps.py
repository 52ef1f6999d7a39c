from typing import Any

from django.db import migrations, models

# Each lists player 1's half. The other half is the same, turned about the centre, so it is fair.
MAPS: list[tuple[str, str, dict[str, list[tuple[int, int]]], list[tuple[int, int]]]] = [
    (
        "The Burrows",
        "Dirt lies near both camps, on both flanks and in the middle, so a unit that tunnels "
        "always has somewhere to come up.",
        {
            "dirt": [(0, 0), (-2, 3), (-1, 2), (-3, 1), (2, 1)],
            "stone": [(-2, 1), (1, 1)],
        },
        [(-2, 4), (-3, 4), (-1, 4), (-3, 3), (0, 3)],
    ),
    (
        "Two Fords",
        "A river parts the teams, with a sandy ford on each side and woods on the banks. "
        "The assistants start a row ahead of their explorer.",
        {
            "water": [(0, 0), (1, 0), (3, 0), (4, 0)],
            "sand": [(2, 0), (-2, 1)],
            "forest": [(-4, 2), (-1, 2), (2, 2)],
        },
        [(-2, 4), (-2, 3), (-1, 3), (-3, 3), (0, 3)],
    ),
    (
        "Sunken Temple",
        "The teams start close together in opposite corners, and meet on a ring of stone "
        "around a pool. Woods hide the long way round.",
        {
            "water": [(0, 0)],
            "stone": [(1, 0), (0, 1), (-1, 1)],
            "forest": [(3, 0), (2, 1), (1, 2)],
            "dirt": [(-3, 1), (-1, 3)],
        },
        [(-4, 4), (-3, 3), (-4, 3), (-3, 4), (-2, 2)],
    ),
]


def add_maps(apps: Any, schema_editor: Any) -> None:
    """A terrain goes by the name that the team has given it. One that they deleted is left off."""

    def rows(model: str) -> Any:
        return apps.get_model("cards", model).objects.using(schema_editor.connection.alias)

    terrains = dict(rows("Terrain").values_list("pk", "name"))
    renames = rows("Rename").filter(model_name="terrain", row_id__in=terrains)
    present = {rename.old.lower(): terrains[rename.row_id] for rename in renames}
    present |= {name.lower(): name for name in terrains.values()}
    for name, about, half, starts in MAPS:
        painted = {
            present[terrain]: sorted(map(list, {*places, *((-q, -r) for q, r in places)}))
            for terrain, places in half.items()
            if terrain in present
        }
        rows("Map").create(
            name=name,
            about=about,
            board={"terrain": painted} if painted else {},
            starts={"1": [[q, r] for q, r in starts], "2": [[-q, -r] for q, r in starts]},
        )


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0017_layouts_looks_and_crops"),
    ]

    operations = [
        migrations.CreateModel(
            name="Map",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
                (
                    "about",
                    models.CharField(blank=True, max_length=300, verbose_name="what it is like"),
                ),
                ("board", models.JSONField(blank=True, default=dict)),
                ("starts", models.JSONField(blank=True, default=dict)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.RunPython(add_maps, migrations.RunPython.noop),
    ]
