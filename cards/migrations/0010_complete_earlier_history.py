"""Gives the history that the first release stored what undo needs of it."""

from collections import defaultdict
from itertools import groupby
from typing import Any

from django.db import migrations

UNPRINTED = {"status": "", "copies": 0, "notes": ""}
SPELL_EDITED = "Edited the spell "


def add_row_changes(apps: Any, schema_editor: Any) -> None:
    """The rows that a batch brought in, and those that it renamed."""
    db = schema_editor.connection.alias
    Batch, Rename, RowChange, Spell = (
        apps.get_model("cards", name) for name in ("Batch", "Rename", "RowChange", "Spell")
    )
    changes = []
    for batch in Batch.objects.using(db).order_by("pk"):
        brought = dict(batch.introduced)
        if batch.note.startswith(SPELL_EDITED):
            # A spell's new name was not recorded, but a text from before the edit lacks it.
            name, first = batch.note.removeprefix(SPELL_EDITED), batch.changes.first()
            if first and first.before and f"{name};" not in first.before["text"]:
                brought["spell"] = [each.pk for each in Spell.objects.using(db).filter(name=name)]
        for model, ids in brought.items():
            rows = apps.get_model("cards", model).objects.using(db).in_bulk(ids)
            changes += [
                RowChange(
                    batch=batch,
                    model=f"cards.{model}",
                    key=str(pk),
                    name=row.name,
                    after={
                        f.name: getattr(row, f.name) for f in row._meta.fields if f.name != "id"
                    },
                    implied=True,
                )
                for pk, row in rows.items()
            ]
    changes += [
        RowChange(
            batch_id=rename.batch_id,
            model=f"cards.{rename.model_name}",
            key=str(rename.row_id),
            name=rename.new,
            before={"name": rename.old},
            after={"name": rename.new},
        )
        for rename in Rename.objects.using(db)
    ]
    RowChange.objects.using(db).bulk_create(changes, batch_size=500)


def mark_undone(apps: Any, schema_editor: Any) -> None:
    """A revert was known only by its note. It counts if it took back every card of the batch."""
    batches = apps.get_model("cards", "Batch").objects.using(schema_editor.connection.alias)
    for batch in batches.filter(note__startswith="Reverted “").order_by("pk"):
        uids = set(batch.changes.values_list("uid", flat=True))
        for earlier in batches.filter(note=batch.note[10:-1], pk__lt=batch.pk).order_by("-pk"):
            if uids and uids == set(earlier.changes.values_list("uid", flat=True)):
                batches.filter(pk=batch.pk).update(reverts=earlier.pk)
                undone = True
                while earlier:
                    batches.filter(pk=earlier.pk).update(undone=undone)
                    earlier, undone = batches.filter(pk=earlier.reverts_id).first(), not undone
                break


def add_stamps(apps: Any, schema_editor: Any) -> None:
    """Numbers and revisions were not recorded, but follow from the order of the changes."""
    db = schema_editor.connection.alias
    Change, Unit, CardSet, Rename = (
        apps.get_model("cards", name).objects.using(db)
        for name in ("Change", "Unit", "CardSet", "Rename")
    )
    set_ids = dict(CardSet.values_list("name", "pk"))
    set_renames = {rename.batch_id: rename for rename in Rename.filter(model_name="cardset")}
    set_ids = {rename.old: rename.row_id for rename in set_renames.values()} | set_ids
    changes = list(Change.select_related("batch").order_by("pk"))
    latest, samples = {}, {}
    stamps: dict[Any, Any] = {}
    numbers: dict[str, dict[Any, int]] = defaultdict(dict)
    for batch_id, together in groupby(changes, lambda change: change.batch_id):
        if rename := set_renames.get(batch_id):
            numbers[rename.new] = numbers.pop(rename.old, {})
        last = {name: max(of_set.values(), default=0) for name, of_set in numbers.items()}
        for change in together:
            before, after, uid = change.before, change.after, change.uid
            stamp = change.stamp_before = stamps.pop(uid, None)
            stays = stamp and after and (rename or before["set"] == after["set"])
            if before and not stays:
                numbers[before["set"]].pop(uid, None)
            if not after:
                continue
            name = after["set"]
            if not stays:
                numbers[name][uid] = last[name] = last.get(name, 0) + 1
            if change.batch.of_samples:
                samples[uid] = after
            printed = bool(stamp) and before | UNPRINTED != after | UNPRINTED
            change.stamp_after = stamps[uid] = {
                # A set that is gone has no id, and 0 keeps its numbers apart from those of no set.
                "set": set_ids.get(name, 0) if name else None,
                "number": numbers[name].get(uid, 0),
                "revision": (stamp["revision"] if stamp else 1) + printed,
                "sample": samples.get(uid) == after,
            }
            latest[uid] = change
    for unit in Unit.all():
        if unit.uid in latest:
            latest[unit.uid].stamp_after = {
                "set": unit.card_set_id,
                "number": unit.number,
                "revision": unit.revision,
                "sample": unit.is_sample,
            }
    for change in changes:
        Change.filter(pk=change.pk).update(
            **{
                key: stamp
                for key in ("stamp_before", "stamp_after")
                if (stamp := getattr(change, key))
            }
        )


class Migration(migrations.Migration):
    dependencies = [("cards", "0009_rows_in_history")]

    operations = [
        migrations.RunPython(add_row_changes, migrations.RunPython.noop),
        migrations.RunPython(mark_undone, migrations.RunPython.noop),
        migrations.RunPython(add_stamps, migrations.RunPython.noop),
    ]
