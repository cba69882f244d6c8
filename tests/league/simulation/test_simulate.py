import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command
from msgspec.structs import replace

from league import jobs
from league.accounts.models import User
from league.audit.findings import find_differences
from league.campaigns.models import Campaign
from league.campaigns.services import found_campaign
from league.jobs.models import Job
from league.simulation.bots import new_account
from league.simulation.formats import rounds_of
from league.simulation.founding import design_squad
from league.simulation.names import squad_name
from league.simulation.season import SimulatedSeason
from league.standings.services import recompute_standings
from rosters.models import JournalEntry
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Squad
from rules.files.packs import shipped_pack, shipped_rulesets
from rules.files.squad_export import export_squad

PACK, COMPANY = shipped_pack("world-in-arms"), shipped_pack("company-campaign")


def simulate(*arguments):
    output = StringIO()
    call_command("simulate", "--json", *arguments, stdout=output)
    result = json.loads(output.getvalue())
    return Campaign.objects.get(pk=result["campaign"]), result["battles"]


def outcome_of(campaign):
    return [(row.points, export_squad(campaign.pack, row.entry.squad.state)) for row in campaign.standings.all()]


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


def test_company_bots_use_the_whole_of_their_book(db):
    campaign, battles = simulate("--ruleset=company-campaign", "--squads=5", "--seed=1")

    squads = [entry.squad.state for entry in campaign.entries.all()]
    assert (battles, {squad.faction for squad in squads}) == (10, set(COMPANY.factions))
    assert set(campaign.battles.values_list("aftermaths__state", flat=True)) == {"done"}
    given = set(JournalEntry.objects.values_list("command_data__command", flat=True))
    assert given >= {"Answer", "Bench", "Build", "Buy", "Hire"}
    deeds = [deeds for battle in campaign.battles.all() for side in battle.report.sides for deeds in side.deeds]
    assert any(each.knockdowns for each in deeds)
    assert any(each.wounds_lost or each.damage for each in deeds)
    assert (Job.objects.count(), list(find_differences())) == (0, [])


def test_bots_play_a_clubs_own_faction_by_its_own_prices(seeded):
    book = COMPANY.compiled
    guild = replace(book.factions[0], id="guild", name="The Guild", aliases=(), options=(), rules=())
    units = tuple(replace(unit, cost=unit.cost * 2) for unit in book.units if unit.faction is None)
    pack = Pack(replace(book, factions=(guild,), units=units, items=tuple(i for i in book.items if not i.faction)))
    organiser = new_account("organiser")
    season = SimulatedSeason(found_campaign(pack=pack, by=organiser, name="Guilds"), organiser, Random(1))
    for _ in range(2):
        season.enrol(new_account("bot"), "guild")

    battles = [season.play(game) for games in rounds_of(season, "round-robin", 2) for game in games]

    assert [battle.state for battle in battles] == ["confirmed"] * 2
    assert list(find_differences()) == []


@pytest.mark.parametrize("ruleset", shipped_rulesets())
@pytest.mark.parametrize(
    ("format", "squads", "expected"),
    [("double-round-robin", 2, 2), ("swiss", 3, 2), ("knockout", 3, 2), ("open", 3, 2)],
)
def test_every_format_is_played_to_its_end(db, ruleset, format, squads, expected):
    campaign, battles = simulate(f"--ruleset={ruleset}", f"--format={format}", f"--squads={squads}", "--seed=1")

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


@pytest.mark.parametrize(
    ("pack", "faction"), [pytest.param(pack, key, id=key) for pack in (PACK, COMPANY) for key in pack.factions]
)
def test_a_bots_squad_is_legal_and_its_members_have_names_of_their_own(pack, faction):
    squad = design_squad(pack, Squad(faction=faction, budget=pack.ruleset.starting_funds), Random(faction))

    members = [member for member in squad.members if member.unit != "aerial-insertion"]
    assert check_squad(roster_of(pack, squad)) == ()
    assert len({member.name for member in members} - {unit.name for unit in pack.units.values()}) == len(members)


def test_bots_found_companies_with_and_without_a_rhino():
    squads = [design_squad(COMPANY, Squad(faction="space-marines", budget=50), Random(seed)) for seed in range(6)]

    assert {"rhino", "aerial-insertion"} <= {member.unit for squad in squads for member in squad.members}


def test_squad_names_never_run_out():
    taken, rng = set(), Random(1)
    for _ in range(50):
        taken.add(squad_name(PACK, "a-club's-own-faction", taken, rng))

    assert len(taken) == 50
