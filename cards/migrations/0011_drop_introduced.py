from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("cards", "0010_complete_earlier_history")]

    operations = [migrations.RemoveField(model_name="batch", name="introduced")]
