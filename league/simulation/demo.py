"""A half-played league to look round, with something waiting for whoever logs in."""

from dataclasses import dataclass
from datetime import timedelta
from random import Random

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from league import jobs
from league.access import lock_campaign
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.models import Campaign, FeedItem
from league.campaigns.services import found_campaign
from league.chronicle.services import write_story
from league.fixtures.draw import draw_round_robin
from league.simulation.bots import Bot, new_account
from league.simulation.formats import games_in
from league.simulation.season import Season
from rules.engine.pack.pack import Pack

# A demo is known by this item in its feed, which no player can forge as they could a name.
MARK = "demo-founded"
NAME = "The Cinder Reach (demo)"
DESCRIPTION = (
    "This is a demo. Its players are invented, and its games were made up by the computer. "
    "Eight squads are fighting over the ruins of Cinder Reach, one round a week."
)
PLAYERS = ("ash", "briar", "cole", "dove", "ember", "flint", "gale", "heath")
ROUNDS_PLAYED = 3


@dataclass(frozen=True)
class Demo:
    campaign: Campaign
    organiser: User
    players: list[User]


def find_demo(pack: Pack) -> Demo | None:
    mark = FeedItem.objects.filter(kind=MARK, campaign__rules__ruleset=pack.ruleset.id).first()
    if mark is None or mark.by is None:
        return None
    # Anyone who joined later has an account of their own.
    entries = mark.campaign.entries.select_related("player")[: len(PLAYERS)]
    return Demo(mark.campaign, mark.by, [entry.player for entry in entries if entry.player])


@transaction.atomic
def found_demo(pack: Pack) -> Demo:
    """The bots' whims are seeded, but the dice are as secret as any campaign's."""
    organiser = new_account("demo-organiser")
    with jobs.run_here():
        campaign = found_campaign(pack=pack, by=organiser, name=NAME, description=DESCRIPTION, visibility="public")
        announce(lock_campaign(campaign.pk), MARK, "This league is a demo, with invented players.", by=organiser)
        season = Season(campaign, organiser, Random(NAME))
        seats = zip(PLAYERS, season.factions(), strict=False)
        bots = [season.enrol(new_account(f"demo-{name}"), faction) for name, faction in seats]
        first_date = timezone.localdate() - timedelta(days=1, weeks=ROUNDS_PLAYED)
        draw_round_robin(campaign_id=campaign.pk, by=organiser, first_date=first_date)
        _play_half(season, bots[0])
        season.run_jobs()
        write_story(campaign.pk)
    return Demo(campaign, organiser, [bot.player for bot in bots])


def _play_half(season: Season, visitor: Bot) -> None:
    """Leave the visitor with the aftermath of one game to finish, and the report of the next to confirm."""
    for round in range(1, ROUNDS_PLAYED + 2):
        for place, fixture in enumerate(games_in(season.campaign, round)):
            others = [bot for bot in season.bots_in(fixture) if bot is not visitor]
            is_visitors = len(others) == 1
            if is_visitors and round == ROUNDS_PLAYED:
                # A winner always finds a shard, so there is always a choice to make.
                season.confirm(season.report(fixture, winner=visitor))
                season.tidy_up(others)
            elif is_visitors and round > ROUNDS_PLAYED:
                season.report(fixture, reporter=others[0])
            elif round <= ROUNDS_PLAYED or place == 1:
                season.play(fixture)


def open_accounts(demo: Demo, role: str, users: list[User]) -> str:
    """Give some of the demo's accounts one password, and return it.

    It comes from the installation's random secret key, so it is the same at every start, and nobody is logged out.
    """
    digest = salted_hmac("demo-password", f"{demo.campaign.pk}/{role}", algorithm="sha256").hexdigest()
    password = "-".join(digest[start : start + 4] for start in range(0, 16, 4))
    User.objects.filter(pk__in=[user.pk for user in users]).update(password=make_password(password, digest[32:]))
    return password
