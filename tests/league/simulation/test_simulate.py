import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from league import jobs
from league.accounts.models import User
from league.audit.findings import find_differences
from league.campaigns.models import Campaign
from league.jobs.models import Job
from league.simulation.founding import design_squad
from league.simulation.names import squad_name
from league.standings.services import recompute_standings
from rosters.models import JournalEntry
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Squad
from rules.files.packs import shipped_pack
from rules.files.squad_export import export_squad

PACK = shipped_pack("world-in-arms")


def simulate(*arguments):
    output = StringIO()
    call_command("simulate", "--json", *arguments, stdout=output)
    result = json.loads(output.getvalue())
    return Campaign.objects.get(pk=result["campaign"]), result["battles"]


def outcome_of(campaign):
    return [(row.points, export_squad(PACK, row.entry.squad.state)) for row in campaign.standings.all()]


def test_a_round_robin_is_played_to_its_end_by_accounts_that_cannot_log_in(db, capsys):
    campaign, battles = simulate("--squads=5", "--seed=1")

    assert (battles, campaign.visibility) == (10, "public")
    assert [row.played for row in campaign.standings.all()] == [4] * 5
    assert set(campaign.battles.values_list("aftermaths__state", flat=True)) == {"done"}
    given = set(JournalEntry.objects.values_list("command_data__command", flat=True))
    assert given >= {"Muster", "Answer", "Buy", "Hire", "Resize", "Search", "Transfer"}
    assert not any(user.has_usable_password() for user in User.objects.all())
    assert (Job.objects.count(), list(find_differences())) == (0, [])
    assert "Playing rounds" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("format", "squads", "expected"),
    [("double-round-robin", 2, 2), ("swiss", 3, 2), ("knockout", 3, 2), ("open", 3, 2)],
)
def test_every_format_is_played_to_its_end(db, format, squads, expected):
    campaign, battles = simulate(f"--format={format}", f"--squads={squads}", "--seed=1")

    stage = campaign.stages.get()
    assert (stage.format, battles) == (format, expected)
    assert campaign.battles.filter(fixture__stage=stage, state="confirmed").count() == expected
    assert (stage.champion is not None) == (format == "knockout")


def test_one_seed_plays_one_campaign_even_in_one_database(db):
    first, again, other = (simulate("--squads=2", "--rounds=2", f"--seed={seed}")[0] for seed in (7, 7, 8))

    assert (first != again, first.battles.count()) == (True, 2)
    assert outcome_of(first) == outcome_of(again) != outcome_of(other)


def test_other_campaigns_jobs_are_left_to_their_own_workers(club):
    job = jobs.enqueue(recompute_standings, club.campaign.pk, campaign_id=club.campaign.pk)

    simulate("--squads=2", "--rounds=0")

    assert list(Job.objects.all()) == [job]


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("--format=ladder", "Choose round-robin"),
        ("--squads=1", "from 2 to 1024 squads"),
        ("--rounds=-1", "from 0 to 1250"),
        ("--squads=200", "at most 5000 fixtures"),
        ("--ruleset=chess", "world-in-arms"),
    ],
)
def test_what_cannot_be_played_is_refused_and_stores_nothing(db, argument, message):
    with pytest.raises(CommandError, match=message) as failure:
        simulate(argument)

    assert (failure.value.returncode, User.objects.count()) == (2, 0)


@pytest.mark.parametrize("faction", PACK.factions)
def test_a_bots_squad_is_legal_and_its_members_have_names_of_their_own(faction):
    squad = design_squad(PACK, Squad(faction=faction, budget=700), Random(faction))

    names = {member.name for member in squad.members}
    assert check_squad(roster_of(PACK, squad)) == ()
    assert len(names - {unit.name for unit in PACK.units.values()}) == len(squad.members)


def test_squad_names_never_run_out():
    taken, rng = set(), Random(1)
    for _ in range(50):
        taken.add(squad_name("a-club's-own-faction", taken, rng))

    assert len(taken) == 50
