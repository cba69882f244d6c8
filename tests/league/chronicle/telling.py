"""Playing games whose dice are fixed, and reading what is written of them."""

from datetime import UTC, datetime

from league.battles.corrections import Correction, correct_battle
from league.battles.reports import BattleReport, SideReport
from league.battles.services import report_battle
from league.chronicle.models import Story
from league.chronicle.services import write_story
from rules.engine.squad import Deeds

HALDEN, RIFLEMEN, MARSH = "m1", "m2", "m3"
DEAD, LEG_WOUND, BLINDED, RECOVERS, CAPTURED, PITS = [1, 1], [2, 2], [3, 1], [4, 4], [6, 1], [6, 5]


def may(day, hour=19):
    """4 May 2020 was a Monday."""
    return datetime(2020, 5, day, hour, tzinfo=UTC)


def fell(club, winner, loser, member, dice, *, by=HALDEN, models=1, **details):
    """Play a game in which one of the winner's members takes one of the loser's out of action."""
    deeds = {"winners": [Deeds(member=by, kills=models)], "losers": [Deeds(member=member, out_of_action=models)]}
    return club.play(winner, loser, dice={loser: {f"injury/{member}": dice}}, **deeds, **details)


def record(club, played_at, *sides, fixture=None, story=""):
    """The organiser records a game. A side is an entry, its result and perhaps its team."""
    told = tuple(SideReport(entry=e.pk, result=result, team=team[0] if team else None) for e, result, *team in sides)
    report = BattleReport(scenario="search-and-destroy", played_at=played_at, sides=told, story=story)
    fixture_id = fixture and fixture.pk
    return report_battle(
        campaign_id=club.campaign.pk, report=report, by=club.organiser, confirm=True, fixture_id=fixture_id
    )


def void(club, battle, *, table_only=False):
    correct_battle(battle_id=battle.pk, correction=Correction(None, table_only), reason="Never", by=club.organiser)


def written(club):
    club.run_jobs()
    write_story(club.campaign.pk)
    return Story.objects.get(campaign=club.campaign)


def chronicle(club):
    written(club)
    return " ".join(text for passage in club.campaign.passages.all() for text in passage.paragraphs)


def holders(club, title):
    (honour,) = (honour for honour in written(club).honours if honour.title == title)
    return [(holder.place, holder.name, holder.feat) for holder in honour.holders]


def fallen(club):
    written(club)
    return [(row.name, row.lost, row.how) for row in club.campaign.fallen.all()]
