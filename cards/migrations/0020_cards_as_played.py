"""Gives each game that is logged already its cards as they were, from the cards' history."""

from datetime import timedelta
from typing import Any

from django.db import migrations

NOT_KEPT = ("flavor", "set", "status", "copies", "art", "notes")


def add_cards_as_played(apps: Any, schema_editor: Any) -> None:
    Appearance, Change, Rename = (
        apps.get_model("cards", name).objects.using(schema_editor.connection.alias)
        for name in ("Appearance", "Change", "Rename")
    )
    renaming = list(Rename.values_list("batch", flat=True))
    for card in Appearance.select_related("side__playtest"):
        changes = list(Change.filter(uid=card.card_uid).select_related("batch").order_by("pk"))
        # A recovered card began again at revision 1, so one revision may stand for several cards.
        # A game is logged on the day before its date at the earliest, which rules out some of them.
        earliest = card.side.playtest.date - timedelta(days=1)
        stood = {
            change: following is None or following.batch.created_at.date() >= earliest
            for change, following in zip(changes, [*changes[1:], None], strict=False)
            if change.after and (change.stamp_after or {}).get("revision") == card.revision
        }
        possible = [change for change in stood if stood[change]] or list(stood)
        records = [{k: v for k, v in each.after.items() if k not in NOT_KEPT} for each in possible]
        if records and all(record == records[0] for record in records):
            renamed = max((pk for pk in renaming if pk <= possible[0].batch_id), default=0)
            played = {"records": records[:1], "renamed": renamed}
            Appearance.filter(pk=card.pk).update(played=played)


class Migration(migrations.Migration):
    dependencies = [("cards", "0019_nights_and_results")]

    operations = [migrations.RunPython(add_cards_as_played, migrations.RunPython.noop)]
