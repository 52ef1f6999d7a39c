from typing import Any

from django.db import migrations

from cards.names import name_key


def renew_keys(apps: Any, schema_editor: Any) -> None:
    """A spell whose new key is taken keeps its own row, until a card that has it is saved."""
    spells = apps.get_model("cards", "Spell").objects
    keys = dict(spells.values_list("key", "name"))
    for old, name in list(keys.items()):
        if (new := name_key(name)) not in keys:
            spells.filter(key=old).update(key=new)
            keys[new] = name


class Migration(migrations.Migration):
    dependencies = [("cards", "0010_complete_earlier_history")]
    operations = [migrations.RunPython(renew_keys, migrations.RunPython.noop)]
