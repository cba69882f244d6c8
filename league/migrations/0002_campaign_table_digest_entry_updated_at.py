from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="table_digest",
            field=models.CharField(blank=True, help_text="Of the table as the feed last told of it.", max_length=64),
        ),
        migrations.AddField(
            model_name="entry",
            name="updated_at",
            field=models.DateTimeField(auto_now=True),
        ),
    ]
