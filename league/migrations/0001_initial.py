import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import league.campaigns.models
import league.standings.scoring
import league.webhooks.models
import rosters.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("rosters", "0001_initial"),
        ("rules", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CalendarLink",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("token", models.CharField(default=league.campaigns.models.new_token, max_length=40, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=120)),
                ("description", models.TextField(blank=True, max_length=20000)),
                (
                    "overlay_data",
                    models.JSONField(blank=True, help_text="What turns `base_rules` into `rules`.", null=True),
                ),
                (
                    "supplements_data",
                    models.JSONField(blank=True, help_text="Which supplements' rules are in force.", null=True),
                ),
                (
                    "points_limit",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="For army lists. Only a campaign without squads has one.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "visibility",
                    models.CharField(
                        choices=[
                            ("public", "Public: listed, and anyone can read it"),
                            ("unlisted", "Unlisted: anyone with the link can read it"),
                            ("private", "Private: only its players and organisers"),
                        ],
                        default="unlisted",
                        max_length=10,
                    ),
                ),
                ("table_dice", models.BooleanField(default=False)),
                (
                    "takes_entries",
                    models.BooleanField(default=True, help_text="Whether the invite link lets players in."),
                ),
                (
                    "days_to_confirm",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Until a report confirms itself. None: never.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(60),
                        ],
                    ),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                (
                    "scoring_data",
                    models.JSONField(
                        default=league.standings.scoring.default_scoring, help_text="Points, bonuses and tie-breaks."
                    ),
                ),
                (
                    "catch_up",
                    models.CharField(
                        choices=[
                            ("off", "None"),
                            ("games", "So much for each game behind the others"),
                            ("rating", "A share of the gap to the others' average rating"),
                        ],
                        default="off",
                        max_length=10,
                    ),
                ),
                (
                    "catch_up_per_game",
                    models.PositiveIntegerField(
                        default=40, validators=[django.core.validators.MaxValueValidator(1000000)]
                    ),
                ),
                (
                    "catch_up_percent",
                    models.PositiveSmallIntegerField(
                        default=50, validators=[django.core.validators.MaxValueValidator(100)]
                    ),
                ),
                (
                    "catch_up_cap",
                    models.PositiveIntegerField(
                        default=200, validators=[django.core.validators.MaxValueValidator(1000000)]
                    ),
                ),
                (
                    "invite_token",
                    models.CharField(default=league.campaigns.models.new_token, max_length=40, unique=True),
                ),
                (
                    "organiser_token",
                    models.CharField(default=league.campaigns.models.new_token, max_length=40, unique=True),
                ),
                ("feed_length", models.PositiveIntegerField(default=0)),
                (
                    "table_digest",
                    models.CharField(blank=True, help_text="Of the table as the feed last told of it.", max_length=64),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "base_rules",
                    models.ForeignKey(
                        blank=True,
                        help_text="The book's, if overlaid.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rules.rulesetversion",
                    ),
                ),
                ("organisers", models.ManyToManyField(related_name="organised", to=settings.AUTH_USER_MODEL)),
                (
                    "rules",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rules.rulesetversion"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                (
                    "slot",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="In a knockout: 1 is the final, and the winners of 2n and 2n + 1 meet in n.",
                        null=True,
                    ),
                ),
                ("round", models.PositiveIntegerField(blank=True, null=True)),
                ("number", models.PositiveIntegerField(help_text="Its place among the campaign's fixtures.")),
                ("date", models.DateField(blank=True, null=True)),
                ("time", models.TimeField(blank=True, help_text="On the clock of the campaign's zone.", null=True)),
                (
                    "proposed_date",
                    models.DateField(blank=True, help_text="A player's, until the others answer.", null=True),
                ),
                ("proposed_time", models.TimeField(blank=True, null=True)),
                (
                    "conceded",
                    models.BooleanField(
                        default=False, help_text="Its forfeit is a player's own, and theirs to take back."
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("reason", models.TextField(blank=True, help_text="Why these sides were paired.")),
                (
                    "scenario",
                    models.CharField(blank=True, help_text="Blank until it is chosen or rolled.", max_length=120),
                ),
                (
                    "supplements_data",
                    models.JSONField(blank=True, help_text="Where its rules differ from its campaign's.", null=True),
                ),
                ("rolls_data", models.JSONField(default=list)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fixtures", to="league.campaign"
                    ),
                ),
                (
                    "seed",
                    models.ForeignKey(
                        help_text="A bye has none.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rosters.diceseed",
                    ),
                ),
            ],
            options={
                "ordering": [models.OrderBy(models.F("round"), nulls_last=True), "number"],
            },
        ),
        migrations.CreateModel(
            name="NoticeChoices",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="notice_choices",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("shown", models.JSONField(default=list)),
                ("mailed", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Battle",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("submitted", "Awaiting confirmation"),
                            ("disputed", "Disputed"),
                            ("confirmed", "Confirmed"),
                            ("void", "Void"),
                        ],
                        default="draft",
                        max_length=10,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0, help_text="The number of its latest revision.")),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("report_data", models.JSONField(default=dict)),
                ("played_at", models.DateTimeField()),
                (
                    "token",
                    models.UUIDField(
                        blank=True, help_text="Of the form that made it; used once.", null=True, unique=True
                    ),
                ),
                (
                    "confirms_at",
                    models.DateTimeField(blank=True, help_text="When it will confirm itself, if it will.", null=True),
                ),
                ("confirmed_at", models.DateTimeField(blank=True, null=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "reported_by",
                    models.ForeignKey(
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
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="battles", to="league.campaign"
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="battles",
                        to="league.fixture",
                    ),
                ),
            ],
            options={
                "ordering": ["-played_at", "-confirmed_at"],
            },
        ),
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="league.campaign",
                    ),
                ),
                ("url", models.CharField(max_length=300)),
                ("topics", models.JSONField(default=list)),
                (
                    "posted_at",
                    models.DateTimeField(blank=True, help_text="When Discord last took a post at this URL.", null=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ArmyList",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=rosters.ids.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("data", models.JSONField(help_text="An Army, which holds its own format.")),
                ("shared", models.BooleanField(default=False, help_text="Anyone with the link can read it.")),
                ("revision", models.PositiveIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="army_lists",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        blank=True,
                        help_text="The one whose rules and charts it is checked against. This shows it to nobody.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="army_lists",
                        to="league.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField(max_length=20000)),
                ("feed_number", models.PositiveIntegerField(help_text="Of the feed item that repeats it.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("edited_at", models.DateTimeField(blank=True, null=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="announcements", to="league.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["-feed_number"],
            },
        ),
        migrations.CreateModel(
            name="CampaignChart",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("data", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="detachment_charts",
                        to="league.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField()),
                ("url", models.TextField(help_text="A path on this site.")),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "error",
                    models.TextField(blank=True, help_text="In our own words, so that it holds no address or secret."),
                ),
                ("given_up", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="deliveries", to="league.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Edition",
            fields=[
                (
                    "fixture",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="edition",
                        serialize=False,
                        to="league.fixture",
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("sequence", models.PositiveIntegerField()),
                ("changed_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(help_text="Its squad's, if it has one.", max_length=120)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("pending", "Awaiting approval"),
                            ("active", "Active"),
                            ("force", "Non-player force"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="active",
                        max_length=10,
                    ),
                ),
                (
                    "force_rating",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Only a non-player force has one, which its reports start from.",
                        null=True,
                    ),
                ),
                (
                    "removed",
                    models.BooleanField(
                        default=False, help_text="It is withdrawn, and gives its player no more access."
                    ),
                ),
                (
                    "claim_token",
                    models.CharField(blank=True, db_index=True, help_text="Lets someone be its player.", max_length=40),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="league.campaign"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "squad",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entry",
                        to="rosters.squad",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField(blank=True, null=True)),
                ("scenario", models.CharField(blank=True, max_length=120)),
                ("message", models.CharField(blank=True, max_length=300)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="challenges", to="league.campaign"
                    ),
                ),
                (
                    "challenger",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.entry"),
                ),
                (
                    "opponent",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.entry"),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("points", models.IntegerField()),
                ("reason", models.TextField()),
                ("token", models.UUIDField(blank=True, help_text="Of the form that made it; used once.", null=True)),
                (
                    "own_interest",
                    models.BooleanField(default=False, help_text="An organiser acted on their own squad."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("removed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "removed_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="adjustments", to="league.entry"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Fallen",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.TextField()),
                ("unit", models.TextField()),
                ("is_leader", models.BooleanField()),
                ("is_group", models.BooleanField()),
                ("xp", models.PositiveIntegerField()),
                ("lost", models.PositiveIntegerField(help_text="Models.")),
                ("squad_name", models.TextField()),
                ("how", models.TextField()),
                ("against", models.TextField(blank=True)),
                ("round", models.PositiveIntegerField(null=True)),
                ("day", models.DateField(null=True)),
                (
                    "battle",
                    models.ForeignKey(
                        help_text="None: by a ruling.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.battle",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fallen", to="league.campaign"
                    ),
                ),
                (
                    "squad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="rosters.squad"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="FeedItem",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=30)),
                ("text", models.TextField()),
                (
                    "own_interest",
                    models.BooleanField(default=False, help_text="An organiser acted on their own squad or game."),
                ),
                (
                    "subjects",
                    models.JSONField(
                        default=dict, help_text="The ids of its battle, fixture and entry, which outlive them."
                    ),
                ),
                ("url", models.TextField(default="", help_text="A path on this site.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "battle",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="league.battle",
                    ),
                ),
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
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="feed", to="league.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="FixtureSide",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "position",
                    models.PositiveIntegerField(blank=True, help_text="The squad's, when the game started.", null=True),
                ),
                (
                    "team",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="Sides with the same number are allies.", null=True
                    ),
                ),
                (
                    "forfeits",
                    models.BooleanField(
                        default=False, help_text="If any side does, the fixture is decided without a game."
                    ),
                ),
                (
                    "goes_through",
                    models.BooleanField(default=False, help_text="An organiser's pick, in a knockout with no winner."),
                ),
                (
                    "owes_answer",
                    models.BooleanField(default=False, help_text="Its player has yet to accept the proposed date."),
                ),
                ("defends", models.BooleanField(default=False)),
                (
                    "targets",
                    models.JSONField(
                        default=dict, help_text="By a member's key, the [entry id, member key] that it hunts."
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fixture_sides", to="league.entry"
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="league.fixture"
                    ),
                ),
                (
                    "squad",
                    models.ForeignKey(
                        blank=True,
                        help_text="Its entry's, when the game started.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rosters.squad",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="BroughtList",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("data", models.JSONField(help_text="An Army, which holds its own format.")),
                ("terms_data", models.JSONField()),
                ("is_legal", models.BooleanField(default=True, help_text="As its players were last told.")),
                ("brought_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "side",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="brought", to="league.fixtureside"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="FormerSquad",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="former_squads", to="league.entry"
                    ),
                ),
                (
                    "squad",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="former", to="rosters.squad"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="GameLog",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                ("title", models.TextField(help_text="Who was playing.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "battle",
                    models.ForeignKey(
                        blank=True,
                        help_text="Once it is confirmed.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="logs",
                        to="league.battle",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="game_logs", to="league.campaign"
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="logs",
                        to="league.fixture",
                    ),
                ),
                (
                    "seed",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rosters.diceseed"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("run", models.PositiveIntegerField(help_text="The number of the entry that began its procedure.")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("move_data", models.JSONField()),
                ("token", models.UUIDField(blank=True, help_text="Of the form that began it; used once.", null=True)),
                ("procedure", models.CharField(blank=True, help_text="Its key, `book/id`.", max_length=120)),
                ("title", models.TextField(blank=True)),
                ("inputs", models.JSONField(default=dict)),
                ("particulars", models.TextField(blank=True, help_text="The inputs, in words.")),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "log",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="league.gamelog"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Night",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                ("date", models.DateField()),
                ("time", models.TimeField(blank=True, help_text="On the clock of the campaign's zone.", null=True)),
                ("ends_at", models.DateTimeField(help_text="When players stop being asked to check in.")),
                ("tables", models.PositiveSmallIntegerField()),
                ("three_way", models.BooleanField(default=False, help_text="In place of a bye.")),
                ("rolls_scenarios", models.BooleanField(default=False)),
                ("draft_data", models.JSONField(default=list, help_text="Pairings that only organisers may see.")),
                ("version", models.PositiveIntegerField(default=0, help_text="Rises with each change to the draft.")),
                (
                    "round",
                    models.PositiveIntegerField(
                        blank=True, help_text="That of the fixtures it made, if any.", null=True
                    ),
                ),
                ("published_at", models.DateTimeField(blank=True, null=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="nights", to="league.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["date", models.OrderBy(models.F("time"), nulls_first=True)],
            },
        ),
        migrations.CreateModel(
            name="Booking",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_borrowed", models.BooleanField(default=False)),
                ("earlier_date", models.DateField(blank=True, null=True)),
                ("earlier_time", models.TimeField(blank=True, null=True)),
                (
                    "fixture",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="booking", to="league.fixture"
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="bookings", to="league.night"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sits_out", models.BooleanField(default=False, help_text="It was published as the odd one out.")),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="attendances", to="league.entry"
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="attendances", to="league.night"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=30)),
                ("text", models.TextField()),
                ("url", models.TextField(help_text="A path on this site.")),
                ("is_read", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notices", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Passage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("chapter", models.PositiveIntegerField()),
                ("chapter_title", models.TextField()),
                ("headline", models.TextField(blank=True)),
                ("scenario", models.TextField(blank=True)),
                ("day", models.DateField(null=True)),
                ("paragraphs", models.JSONField()),
                ("story", models.TextField(blank=True, help_text="The players' own.")),
                (
                    "battle",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.battle"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="passages", to="league.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Reminder",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("subject", models.CharField(help_text="The key of what was stuck.", max_length=80)),
                ("sent_at", models.DateTimeField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reminders", to="league.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("drafted", "Drafted"),
                            ("submitted", "Submitted"),
                            ("disputed", "Disputed"),
                            ("confirmed", "Confirmed"),
                            ("imported", "Imported"),
                            ("corrected", "Corrected"),
                            ("voided", "Voided"),
                            ("restored", "Restored"),
                        ],
                        max_length=10,
                    ),
                ),
                ("report_data", models.JSONField()),
                ("reason", models.TextField(blank=True)),
                (
                    "automatic",
                    models.BooleanField(default=False, help_text="A confirmation that nobody gave: its time ran out."),
                ),
                (
                    "table_only",
                    models.BooleanField(default=False, help_text="A correction that left the squads alone."),
                ),
                ("own_interest", models.BooleanField(default=False, help_text="An organiser acted on their own game.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="revisions", to="league.battle"
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="SealedOrders",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("form", models.CharField(help_text="Its key, `book/id`.", max_length=120)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("rows", models.JSONField(help_text="As they were typed.")),
                ("parts_data", models.JSONField()),
                ("seal", models.CharField(max_length=64)),
                ("shown", models.JSONField(default=list, help_text="The names of the parts that everyone may read.")),
                ("sealed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "side",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="orders", to="league.fixtureside"
                    ),
                ),
                (
                    "written_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "sealed orders",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Sheet",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=120)),
                ("cells", models.JSONField(help_text="Its worksheets, as text.")),
                (
                    "choices",
                    models.JSONField(default=dict, help_text="What the organiser has said about how to read it."),
                ),
                (
                    "names",
                    models.JSONField(
                        default=dict, help_text="Once imported: the id of the entry that each name stood for."
                    ),
                ),
                (
                    "added_entries",
                    models.JSONField(default=list, help_text="The ids of the entries that importing it made."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("imported_at", models.DateTimeField(blank=True, null=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sheets", to="league.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.AddField(
            model_name="battle",
            name="sheet",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="battles",
                to="league.sheet",
            ),
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=120)),
                ("position", models.PositiveIntegerField(default=0)),
                ("rating", models.IntegerField(blank=True, null=True)),
                ("leader", models.CharField(blank=True, help_text="The key of the member who led it.", max_length=40)),
                ("roster_data", models.JSONField(blank=True, null=True)),
                ("result", models.CharField(max_length=4)),
                ("team", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "report_data",
                    models.JSONField(blank=True, help_text="What its squad's aftermath is given.", null=True),
                ),
                (
                    "agreed",
                    models.BooleanField(
                        default=False, help_text="Its player made or confirmed the report as it stands."
                    ),
                ),
                ("nonce", models.CharField(blank=True, max_length=64)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="league.battle"
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="sides", to="league.entry"
                    ),
                ),
                (
                    "squad",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sides",
                        to="rosters.squad",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Aftermath",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("queued", "Waiting its turn"),
                            ("running", "Rolling"),
                            ("typing", "Waiting for dice"),
                            ("choosing", "Waiting for choices"),
                            ("done", "Done"),
                            ("void", "Void"),
                        ],
                        default="queued",
                        max_length=10,
                    ),
                ),
                ("opened", models.BooleanField(default=False, help_text="The squad's journal has it.")),
                ("wanted_data", models.JSONField(blank=True, null=True)),
                (
                    "seed",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rosters.diceseed"
                    ),
                ),
                (
                    "squad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="aftermaths", to="rosters.squad"
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="aftermaths", to="league.battle"
                    ),
                ),
                (
                    "side",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="aftermath", to="league.side"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=120)),
                ("format", models.CharField(max_length=30)),
                ("counts_for_table", models.BooleanField(default=True)),
                (
                    "seeds",
                    models.JSONField(
                        default=list, help_text="Its entries' ids, best first. Empty: everyone, whenever joined."
                    ),
                ),
                ("first_date", models.DateField(blank=True, null=True)),
                ("days_apart", models.PositiveSmallIntegerField(default=7)),
                ("scenario", models.CharField(blank=True, max_length=120)),
                (
                    "awaits_ruling",
                    models.BooleanField(default=False, help_text="An organiser must say who goes through."),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stages", to="league.campaign"
                    ),
                ),
                (
                    "champion",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="league.entry",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="fixture",
            name="stage",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="fixtures",
                to="league.stage",
            ),
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("rank", models.PositiveIntegerField()),
                ("played", models.PositiveIntegerField()),
                ("won", models.PositiveIntegerField()),
                ("drawn", models.PositiveIntegerField()),
                ("lost", models.PositiveIntegerField()),
                ("byes", models.PositiveIntegerField(default=0, help_text="Those whose rounds have begun.")),
                ("forfeits_received", models.PositiveIntegerField(default=0)),
                ("forfeits_given", models.PositiveIntegerField(default=0)),
                (
                    "dropped",
                    models.PositiveIntegerField(default=0, help_text="Results left out for not being among its best."),
                ),
                ("bonus", models.IntegerField(default=0, help_text="The part of its points that came from bonuses.")),
                (
                    "adjustment",
                    models.IntegerField(default=0, help_text="The part of its points that organisers gave or took."),
                ),
                ("points", models.IntegerField()),
                ("inflicted", models.PositiveIntegerField()),
                ("suffered", models.PositiveIntegerField()),
                ("tie_breaks", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="standings", to="league.campaign"
                    ),
                ),
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="standing", to="league.entry"
                    ),
                ),
            ],
            options={
                "ordering": ["rank", "entry_id"],
            },
        ),
        migrations.CreateModel(
            name="Story",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stamp", models.TextField(help_text="Names the state of the season that it was written from.")),
                ("games", models.PositiveIntegerField(default=0)),
                ("dead", models.PositiveIntegerField(default=0, help_text="Models.")),
                ("honours_data", models.JSONField(default=list)),
                ("skills_data", models.JSONField(default=list)),
                ("progress_data", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="story", to="league.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TrackedGame",
            fields=[
                ("id", models.BigIntegerField(default=rosters.ids.new_id, primary_key=True, serialize=False)),
                ("token", models.UUIDField(help_text="Made by the phone, when it began to track the game.")),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("answers_data", models.TextField(help_text="The report form's answers, as a query string.")),
                (
                    "report_data",
                    models.JSONField(blank=True, help_text="What they say, if they could be read.", null=True),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("reported", "Your report is in, and waits to be confirmed."),
                            ("confirmed", "Your version agrees with the report, so you have confirmed it."),
                            ("same", "Your version agrees with the report that was already in."),
                            ("differs", "Your version differs from the report that was already in."),
                            ("refused", "Your report was not accepted as it stands. It is kept for you to mend."),
                        ],
                        max_length=10,
                    ),
                ),
                ("reasons", models.JSONField(default=list, help_text="Why it was refused.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "battle",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tracked_games",
                        to="league.battle",
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tracked_games", to="league.campaign"
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="league.fixture",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("url", models.CharField(max_length=500)),
                ("kinds", models.JSONField(default=list, help_text="Empty for every kind.")),
                ("secret", models.CharField(default=league.webhooks.models.new_secret, max_length=60)),
                ("paused", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="webhooks", to="league.campaign"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        help_text="Who chose the URL. Nothing is sent unless they are an organiser.",
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="WebhookDelivery",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.UUIDField(default=uuid.uuid4)),
                (
                    "state",
                    models.CharField(
                        choices=[("pending", "Pending"), ("delivered", "Delivered"), ("failed", "Failed")],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=0, help_text="Since it was last sent afresh.")),
                ("status", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "error",
                    models.TextField(blank=True, help_text="In our own words, so that it holds no address or secret."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("tried_at", models.DateTimeField(blank=True, null=True)),
                ("next_try_at", models.DateTimeField(blank=True, null=True)),
                (
                    "event",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.feeditem",
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="deliveries", to="league.webhook"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="RulesDraft",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rules_draft",
                        serialize=False,
                        to="league.campaign",
                    ),
                ),
                ("overlay_data", models.JSONField()),
                (
                    "book",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rules.rulesetversion"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Adoption",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("overlay_data", models.JSONField()),
                ("summary", models.TextField(blank=True, help_text="Of what it changed.")),
                ("reason", models.TextField(blank=True, max_length=20000)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "book",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="rules.rulesetversion"
                    ),
                ),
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
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="adoptions", to="league.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "number"), name="adoption_number_is_unique")
                ],
            },
        ),
        migrations.CreateModel(
            name="CaptiveOffer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("member", models.CharField(max_length=12)),
                ("fate", models.CharField(max_length=12)),
                ("ransom", models.PositiveIntegerField(default=0)),
                (
                    "exchange_for",
                    models.CharField(blank=True, help_text="A member of the captor's squad.", max_length=12),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "captor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="rosters.squad"
                    ),
                ),
                (
                    "squad",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="captive_offers", to="rosters.squad"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("squad", "member"), name="one_offer_for_a_captive")],
            },
        ),
        migrations.CreateModel(
            name="ClubRuling",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=120)),
                ("text", models.TextField(max_length=20000)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="club_rulings", to="league.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "title"), name="club_ruling_title_is_unique")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "withdrawn"), _negated=True),
                fields=("campaign", "player"),
                name="one_entry_for_a_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.UniqueConstraint(fields=("challenger", "opponent"), name="one_challenge_at_a_time"),
        ),
        migrations.AddConstraint(
            model_name="adjustment",
            constraint=models.UniqueConstraint(fields=("entry", "token"), name="adjustment_is_made_once"),
        ),
        migrations.AddConstraint(
            model_name="feeditem",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="feed_number_is_unique"),
        ),
        migrations.AddConstraint(
            model_name="fixtureside",
            constraint=models.UniqueConstraint(fields=("fixture", "entry"), name="entry_is_one_side_of_a_fixture"),
        ),
        migrations.AddConstraint(
            model_name="logentry",
            constraint=models.UniqueConstraint(fields=("log", "number"), name="log_entry_number_is_unique"),
        ),
        migrations.AddConstraint(
            model_name="logentry",
            constraint=models.UniqueConstraint(fields=("log", "token"), name="procedure_is_begun_once"),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("night", "entry"), name="entry_attends_a_night_once"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(condition=models.Q(("is_read", False)), fields=["user"], name="unread_notices"),
        ),
        migrations.AddConstraint(
            model_name="reminder",
            constraint=models.UniqueConstraint(fields=("campaign", "subject"), name="one_reminder_for_a_subject"),
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(fields=("battle", "number"), name="revision_number_is_unique"),
        ),
        migrations.AddConstraint(
            model_name="sealedorders",
            constraint=models.UniqueConstraint(fields=("side", "form"), name="side_seals_a_form_once"),
        ),
        migrations.AddConstraint(
            model_name="battle",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "void"), _negated=True), fields=("fixture",), name="fixture_is_played_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(fields=("battle", "entry"), name="entry_is_one_side_of_a_battle"),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="stage_number_is_unique"),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="fixture_number_is_unique"),
        ),
        migrations.AddConstraint(
            model_name="trackedgame",
            constraint=models.UniqueConstraint(fields=("by", "token"), name="tracked_game_arrives_once"),
        ),
    ]
