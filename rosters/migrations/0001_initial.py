import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import rosters.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("rules", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DiceSeed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("secret", models.CharField(max_length=64)),
                ("commitment", models.CharField(max_length=64)),
                ("nonces", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revealed_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Squad",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("position", models.PositiveIntegerField(default=0, help_text="That of the journal's last entry.")),
                ("data", models.JSONField(default=dict, help_text="The engine's squad, without its members.")),
                ("name", models.CharField(max_length=120)),
                ("phase", models.CharField(default="draft", max_length=12)),
                ("funds", models.IntegerField(default=0)),
                ("rating", models.IntegerField(default=0)),
                ("model_count", models.PositiveIntegerField(default=0)),
                (
                    "keys_used",
                    models.PositiveIntegerField(default=0, help_text="Never falls, so no member's key is given twice."),
                ),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "destination",
                    models.CharField(blank=True, help_text="The page where a draft is to be entered.", max_length=200),
                ),
                ("rivals", models.JSONField(blank=True, help_text="The factions in the campaign.", null=True)),
                (
                    "held",
                    models.JSONField(default=list, help_text="Members who await an injury roll, and may shed nothing."),
                ),
                (
                    "sealed",
                    models.PositiveIntegerField(default=0, help_text="A game was played on the entries up to here."),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rules.faction"
                    ),
                ),
                (
                    "next_seed",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rosters.diceseed"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="squads",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rules",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rules.rulesetversion"
                    ),
                ),
                (
                    "seed",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rosters.diceseed"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=12)),
                ("order", models.PositiveIntegerField()),
                ("data", models.JSONField(help_text="The engine's member.")),
                (
                    "squad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="rosters.squad"
                    ),
                ),
            ],
            options={
                "ordering": ["order"],
                "constraints": [
                    models.UniqueConstraint(fields=("squad", "key"), name="member_key_is_unique_in_its_squad")
                ],
            },
        ),
        migrations.CreateModel(
            name="JournalEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveIntegerField()),
                (
                    "origin",
                    models.PositiveIntegerField(
                        help_text="Where the command first stood, if it has been decided again."
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("command", "Command"), ("undo", "Undo"), ("correction", "Correction")],
                        default="command",
                        max_length=12,
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("command_data", models.JSONField(blank=True, null=True)),
                ("events_data", models.JSONField(default=list)),
                ("supersedes", models.JSONField(default=list, help_text="Positions.")),
                (
                    "battle",
                    models.CharField(
                        blank=True, help_text="The opaque key of the battle that it follows.", max_length=40
                    ),
                ),
                (
                    "deal",
                    models.UUIDField(
                        blank=True, db_index=True, help_text="Shared by one command's two squads.", null=True
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rules",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rules.rulesetversion"
                    ),
                ),
                (
                    "seed",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rosters.diceseed"
                    ),
                ),
                (
                    "squad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="journal", to="rosters.squad"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(fields=("squad", "position"), name="journal_position_is_unique")
                ],
            },
        ),
        migrations.CreateModel(
            name="Die",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "period",
                    models.BigIntegerField(
                        help_text="The id of the squad's seed at the time; 0 for a once-in-a-life roll."
                    ),
                ),
                ("purpose", models.CharField(max_length=120)),
                ("index", models.PositiveIntegerField()),
                ("face", models.PositiveSmallIntegerField()),
                (
                    "battle",
                    models.CharField(
                        blank=True, help_text="For a typed die, whose aftermath it was for.", max_length=40
                    ),
                ),
                (
                    "countersigned_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "seed",
                    models.ForeignKey(
                        help_text="None: it was typed.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rosters.diceseed",
                    ),
                ),
                (
                    "typed_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "squad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="dice", to="rosters.squad"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("squad", "period", "purpose", "index"), name="die_is_rolled_once"),
                    models.CheckConstraint(condition=models.Q(("face__range", (1, 6))), name="die_has_six_faces"),
                ],
            },
        ),
    ]
