"""Makes this release's kept backup, and notes its figures. `scripts/keep-backup` runs it."""

import json
from itertools import count

from django.conf import global_settings
from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from msgspec.structs import replace

from league.accounts.models import User
from league.backups.manifest import this_release
from league.backups.saving import save_backup
from league.battles.corrections import Correction, correct_battle
from league.campaigns.models import Campaign
from league.standings.organising import adjust_points
from rosters.models import DiceSeed
from rules.engine.dice import SeededDice, commitment_to
from tests.conftest import PASSWORD
from tests.league.backups.places import KEPT, figures_seen_by
from tests.league.club import Club
from tests.site.season import Season


class AuditableSeason(Season):
    def load_dice(self, entry, rolls):
        """Find a secret that really gives these dice."""
        wanted = [(purpose, index, face) for purpose, faces in rolls.items() for index, face in enumerate(faces)]
        secrets = (f"{entry.squad_id:032x}{attempt:032x}" for attempt in count())
        secret = next(s for s in secrets if all(SeededDice(s).face(*die) == face for *die, face in wanted))
        seed = DiceSeed.objects.filter(pk=self.squad(entry).next_seed_id)
        seed.update(secret=secret, commitment=commitment_to(secret))


def test_keep_a_backup_of_this_release(transactional_db, seeded, client, settings, monkeypatch):
    path = KEPT / f"{this_release()}.zip"
    assert not path.exists(), f"{path} is kept already. Use --replace, but only if that release is not out."

    AuditableSeason()
    club = Club(ruleset="company-campaign", name="The Long Watch")
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.play(ann, bob)
    club.play(ann, bob)
    put_right = Correction(replace(club.report_of(bob, ann), played_at=battle.played_at))
    correct_battle(battle_id=battle.pk, correction=put_right, reason="Typed the wrong way round", by=club.organiser)
    club.run_jobs()
    call_command("audit")

    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    User.objects.update(password=make_password(PASSWORD))
    client.force_login(User.objects.get(username="ann"))
    # Its job is left waiting in the backup.
    adjust_points(entry=bob, points=1, reason="Painted", by=club.organiser)
    monkeypatch.setenv("MUSTERBOOK_SECRET_KEY", "the-key-of-an-invented-club")
    save_backup(path)
    path.chmod(0o644)

    club.run_jobs()
    figures = {campaign.pk: figures_seen_by(client, campaign.pk) for campaign in Campaign.objects.all()}
    path.with_suffix(".json").write_text(json.dumps(figures, indent=1) + "\n")
