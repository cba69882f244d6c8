from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0002_webhooks")]

    operations = [migrations.AddField("battle", "updated_at", models.DateTimeField(auto_now=True))]
