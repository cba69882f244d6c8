import re
from io import StringIO

from django.contrib.auth import authenticate
from django.core.management import call_command
from django.utils import timezone

from league.accounts.models import User
from league.audit.findings import find_differences
from league.campaigns.models import Campaign
from rosters.dice import seeds
from rosters.models import DiceSeed, JournalEntry


def demo():
    output = StringIO()
    call_command("demo", stdout=output)
    return re.findall(r"(\S+)  password: (\S+)", output.getvalue())


def check_half_played(campaign, player, organiser, *, squads, games):
    assert (campaign.visibility, campaign.organisers.get()) == ("public", organiser)
    assert campaign.entries.exclude(squad=None).count() == squads
    assert "invented" in campaign.description
    assert campaign.battles.filter(state="confirmed").count() in games
    assert campaign.fixtures.first().date < timezone.localdate() < campaign.fixtures.last().date
    assert any(battle.report.story for battle in campaign.battles.all())
    entry = campaign.entries.get(player=player)
    assert entry.sides.filter(battle__state="submitted", agreed=False).count() == 1
    assert entry.squad.aftermaths.filter(state="choosing").count() == 1


def test_each_demo_is_half_played_waits_for_its_first_player_and_is_added_once(make_user, monkeypatch):
    namesake, drawn, token_hex = make_user("Demo-Organiser"), [], seeds.secrets.token_hex
    monkeypatch.setattr(seeds.secrets, "token_hex", lambda size: drawn.append(token_hex(size)) or drawn[-1])

    logins = demo()

    users = [authenticate(username=name, password=password) for name, password in logins]
    companies, squads = (Campaign.objects.get(rules__ruleset=key) for key in ("company-campaign", "world-in-arms"))
    # Three whole rounds, perhaps a game of the fourth, and for the companies one against a non-player force.
    check_half_played(companies, *users[:2], squads=6, games=(10, 11))
    check_half_played(squads, *users[2:], squads=8, games=(12, 13))
    given = JournalEntry.objects.filter(squad__entry__campaign=companies)
    assert set(given.values_list("command_data__command", flat=True)) >= {"Build", "Inter", "Operate"}
    # Every secret came from the system's own randomness, so no waiting die can be foreseen.
    assert set(DiceSeed.objects.values_list("secret", flat=True)) <= set(drawn)
    assert list(find_differences()) == []

    counts = [model.objects.count() for model in (Campaign, User, JournalEntry)]
    users[0].set_password("changed by a visitor")
    users[0].save()

    assert [authenticate(username=name, password=password) for name, password in demo()] == users
    assert [model.objects.count() for model in (Campaign, User, JournalEntry)] == counts
    assert User.objects.get(pk=namesake.pk).password == namesake.password
