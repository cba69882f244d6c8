from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0002_campaign_table_digest_entry_updated_at"),
    ]

    operations = [
        migrations.AddField(
            model_name="night",
            name="updated_at",
            field=models.DateTimeField(auto_now=True),
        ),
    ]
