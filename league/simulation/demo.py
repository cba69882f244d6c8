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
from league.battles.models import Battle
from league.campaigns.feed import announce
from league.campaigns.forces import add_force
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, FeedItem
from league.campaigns.overrides import override_squad
from league.campaigns.services import found_campaign
from league.chronicle.services import write_story
from league.simulation.bots import Bot, new_account
from league.simulation.flavour import flavour_of
from league.simulation.formats import games_in
from league.simulation.season import SimulatedSeason
from league.stages.formats import ROUND_ROBIN
from league.stages.services import Schedule, begin_stage
from rules.engine.commands import Override
from rules.engine.pack import effects
from rules.engine.pack.pack import Pack

# A demo is known by this item in its feed, which no player can forge as they could a name.
MARK = EventKind.DEMO_FOUNDED
DISCLAIMER = "This is a demo. Its players are invented, and its games were made up by the computer."
ROUNDS_PLAYED = 3


@dataclass(frozen=True)
class Demo:
    campaign: Campaign
    organiser: User
    players: list[User]


def find_demo(pack: Pack) -> Demo | None:
    """Pass over one whose organiser, or whose every player, has deleted their account."""
    for mark in FeedItem.objects.filter(kind=MARK, campaign__rules__ruleset=pack.ruleset.id):
        # Anyone who joined later has an account of their own.
        entries = mark.campaign.entries.select_related("player")[: len(flavour_of(pack).demo.players)]
        if mark.by and (players := [entry.player for entry in entries if entry.player]):
            return Demo(mark.campaign, mark.by, players)
    return None


@transaction.atomic
def found_demo(pack: Pack) -> Demo:
    """The bots' whims are seeded, but the dice are as secret as any campaign's."""
    league = flavour_of(pack).demo
    organiser, description = new_account(f"demo-{league.organiser}"), f"{DISCLAIMER} {league.premise}"
    with jobs.run_here():
        campaign = found_campaign(
            pack=pack, by=organiser, name=league.name, description=description, visibility="public"
        )
        announce(lock_campaign(campaign.pk), MARK, "This league is a demo, with invented players.", by=organiser)
        season = SimulatedSeason(campaign, organiser, Random(league.name))
        seats = zip(league.players, season.factions(), strict=False)
        bots = [season.enrol(new_account(f"demo-{name}"), faction) for name, faction in seats]
        season.charmed = bots[0].entry.pk
        _bring_old_wounds(season, bots)
        first_date = timezone.localdate() - timedelta(days=1, weeks=ROUNDS_PLAYED)
        begin_stage(campaign_id=campaign.pk, by=organiser, format=ROUND_ROBIN, schedule=Schedule(first_date=first_date))
        _play_half(season, bots[0])
        if league.force:
            _meet_force(season, league.force, bots[::-1])
        season.run_jobs()
        write_story(campaign.pk)
    return Demo(campaign, organiser, [bot.player for bot in bots])


def _bring_old_wounds(season: SimulatedSeason, bots: list[Bot]) -> None:
    """Three rounds of secret dice may bring nobody to a sarcophagus or a surgeon, so a ruling sends one to each."""
    pack = season.campaign.pack
    recruits = map(bots[0].squad().roster.recruit, pack.units.values())
    wounds = [(tomb.injury, recruit.unit.cost) for recruit in recruits for tomb in recruit.effects(effects.Sarcophagus)]
    theatres = [a.cost for a in pack.assets.values() if a.effects_of(effects.Surgery)]
    wounds += zip((injury.id for injury in pack.injuries.values() if injury.implants), theatres, strict=False)
    for bot, (injury, price) in zip(bots, wounds, strict=False):
        patient = next(f for f in bot.squad().roster.fighters if f.role.hero and not f.role.leads)
        reason = "Carried over from last season, which was kept on paper."
        for ruling in (
            Override("add-injury", injury, reason, patient.key),
            Override("funds", str(price + pack.ruleset.starting_funds // 2), reason),
        ):
            override_squad(entry=bot.entry, command=ruling, by=season.organiser)
        bot.shop()


def _play_half(season: SimulatedSeason, visitor: Bot) -> None:
    """Leave the visitor with the aftermath of one game to finish, and the report of the next to confirm."""
    for round in range(1, ROUNDS_PLAYED + 2):
        for place, fixture in enumerate(games_in(season.campaign, round)):
            others = [bot for bot in season.bots_in(fixture) if bot is not visitor]
            is_visitors = len(others) == 1
            if is_visitors and round == ROUNDS_PLAYED:
                # A winner finds a shard or a charmed Leader earns an advance, so there is always a choice to make.
                season.confirm(season.report(fixture, winner=visitor))
                season.tidy_up(others)
            elif is_visitors and round > ROUNDS_PLAYED:
                season.report(fixture, reporter=others[0])
            elif round <= ROUNDS_PLAYED or place == 1:
                season.play(fixture)


def _meet_force(season: SimulatedSeason, name: str, bots: list[Bot]) -> None:
    """It is fought by a squad with no report waiting."""
    campaign = season.campaign
    bot = next(bot for bot in bots if not bot.entry.sides.filter(battle__state=Battle.State.SUBMITTED).exists())
    force = add_force(campaign_id=campaign.pk, name=name, rating=bot.squad().rating + 5, by=season.organiser)
    season.fight_force(bot, force, next(iter(campaign.pack.scenarios.values())), timezone.now())
    season.tidy_up([bot])


def open_accounts(demo: Demo, role: str, users: list[User]) -> str:
    """Give some of the demo's accounts one password, and return it.

    It comes from the installation's random secret key, so it is the same at every start, and nobody is logged out.
    """
    digest = salted_hmac("demo-password", f"{demo.campaign.pk}/{role}", algorithm="sha256").hexdigest()
    password = "-".join(digest[start : start + 4] for start in range(0, 16, 4))
    User.objects.filter(pk__in=[user.pk for user in users]).update(password=make_password(password, digest[32:]))
    return password
