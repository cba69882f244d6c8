"""What a request needs in order to succeed, where the season and the schema's example are not enough.

A stage may change the season, and is rolled back afterwards. Of the values that it returns, those named for the
route's parameters go into the address, and the rest into the body. Whatever it makes is Ann's.
"""

from uuid import UUID

from django.urls import reverse

from league.aftermaths.forms import RollsForm
from league.armies.services import create_list
from league.campaigns.models import Campaign
from league.captives.models import CaptiveOffer
from league.challenges.services import make_challenge
from league.fixtures.pregame import start_game
from league.jobs.models import Job
from league.nights.selectors import games_of
from league.orders.services import seal_orders
from league.scheduling.forfeits import forfeit_game
from league.stages.services import Schedule, begin_stage
from rosters.models import Squad
from rosters.services import change_squad
from rules.engine.commands import Hire
from tests.league.armies.results_only import League, army
from tests.league.club import Club, user
from tests.league.house_rules.adoption.steps import CHARM, draft, stamp
from tests.league.nights.evening import Evening, named
from tests.rules.procedures.test_orders import PROGRAM
from tests.site.browsing import Browser

STAGES = {}


def stage(*operations):
    def register(function):
        STAGES.update(dict.fromkeys(operations, function))
        return function

    return register


def _read(route, *arguments, username="olive"):
    return Browser(username).request("get", reverse(route, args=arguments)).json()


def _with_ann_and_eve(club):
    club.ann, club.eve = club.join("ann"), club.join("eve")
    return club


# Squads


@stage("DELETE api:squad")
def a_draft(season):
    return {"squad_id": season.unentered.pk}


@stage("POST api:squad-undo")
def a_purchase(season):
    squad = season.unentered
    change_squad(squad_id=squad.pk, command=Hire(squad.state.members[1].unit), by=squad.owner)
    return {"squad_id": squad.pk, "position": Squad.objects.get(pk=squad.pk).position}


@stage("GET squad-base")
def a_company(season):
    return {"squad_id": _with_ann_and_eve(Club(ruleset="company-campaign", visibility="private")).ann.squad_id}


@stage("POST api:replace-squad")
def a_squad_with_nothing_open(season):
    club = _with_ann_and_eve(Club(ruleset=season.ruleset, visibility="private"))
    here = {"campaign_id": club.campaign.pk, "entry_id": club.ann.pk}
    return here | {"replaces": club.ann.squad_id, "squad": club.draft("ann", name="Fresh").pk}


# Battles


@stage("POST confirm-battle", "POST dispute-battle")
def a_report(season):
    return {"version": season.submitted.version, "reason": "It was a draw."}


@stage("POST withdraw-report")
def a_disputed_report(season):
    return {"version": season.disputed.version}


@stage("POST api:preview-void", "POST api:void-battle", "POST api:preview-correction", "POST api:correct-battle")
def a_confirmed_battle(season):
    return {"battle_id": season.played.pk}


@stage("POST api:preview-restoring", "POST api:restore-battle")
def a_void_battle(season):
    return {"battle_id": season.void.pk, "version": season.campaign.battles.get(pk=season.void.pk).version}


@stage("POST hand-in-game")
def a_tracked_game(season):
    phone = {"token": UUID(int=2), "owner": season.ann.player_id, "age": 0}
    return phone | {"fixture": season.three_way.pk, "entries": [season.ann.pk, season.bob.pk]}


# Aftermaths


def _wanted_roll(season):
    here = {"battle_id": season.typing.pk, "squad_id": season.ann.squad_id}
    return here, _read("api:battle-aftermath", *here.values())["wanted_rolls"][0]


@stage("POST api:aftermath-rolls")
def dice_to_send(season):
    here, roll = _wanted_roll(season)
    return here | {"faces": {roll["key"]: [3] * roll["count"]}}


@stage("POST aftermath-roll")
def dice_to_type(season):
    here, roll = _wanted_roll(season)
    rolls = season.typing.aftermaths.get(squad=here["squad_id"]).rolls_named([roll["key"]])
    return here | {"roll": roll["key"]} | dict.fromkeys(RollsForm(rolls).fields, 3)


@stage("POST aftermath-countersign")
def dice_to_sign(season):
    return {"up_to": 0}


@stage("POST aftermath-answer", "POST api:aftermath-answers")
def a_question(season):
    Squad.objects.filter(pk=season.cat.squad_id).update(owner=season.ann.player)
    question = season.questions(season.cat)[0]
    here = {"battle_id": season.choosing.pk, "squad_id": season.cat.squad_id}
    return here | {"choice": question.choice.key, "option": question.options[0].value}


@stage("POST aftermath-undo", "POST api:aftermath-undo")
def an_answer(season):
    here = {"battle_id": season.choosing.pk, "squad_id": season.cat.squad_id}
    season.answer(season.cat, season.questions(season.cat)[0])
    account = _read("api:battle-aftermath", *here.values(), username="cat")["account"]
    Squad.objects.filter(pk=season.cat.squad_id).update(owner=season.ann.player)
    return here | {"position": max(line["undo"] or 0 for part in account for line in part["lines"])}


@stage("POST api:decide")
def a_player_who_does_not_answer(season):
    return {"battle": season.choosing.pk, "squad": season.cat.squad_id}


@stage("POST captive-accept", "POST api:captive-accept")
def an_offer(season):
    return {"offer": CaptiveOffer.objects.get(squad=season.bob.squad_id).pk}


@stage("POST captive-terms")
def a_ransom(season):
    return {"captor": season.ann.squad_id, "fate": "ransomed", "ransom": 20}


# Games


@stage("PUT api:own-orders")
def orders_to_seal(season):
    return {"rows": [PROGRAM]}


@stage("POST api:show-orders")
def sealed_orders(season):
    game, ann = season.three_way, season.ann
    seal_orders(fixture=game, entry_id=ann.pk, key="epic/robot-program", rows=[PROGRAM], by=ann.player)
    start_game(fixture=game, by=ann.player)
    return {"part": "Program 1"}


@stage("POST api:seal-dice")
def a_game_under_way(season):
    return {"fixture_id": season.rolled_in.pk}


@stage("POST api:continue-procedure")
def a_procedure_that_waits(season):
    return {"fixture_id": season.rolled_in.pk, "after": season.log.entries.latest("pk").pk, "stop": True}


@stage("GET bring-list", "GET brought-list", "GET api:brought-list", "PUT api:brought-list")
def a_game_with_lists(season):
    league = _with_ann_and_eve(League())
    game = league.game(league.ann, league.join("bob"))
    league.bring(game, league.ann, army())
    other = create_list(army=army("Rearguard"), by=league.ann.player)
    return {"fixture_id": game.pk, "entry_id": league.ann.pk, "army_list": other.pk}


@stage("POST api:answer-proposal")
def a_proposed_date(season):
    return {"date": season.day.isoformat(), "time": None}


@stage("DELETE api:challenge")
def a_challenge_of_anns(season):
    challenge = make_challenge(campaign_id=season.campaign.pk, opponent_id=season.dan.pk, by=season.ann.player)
    return {"challenge_id": challenge.pk}


@stage("POST api:draw-rounds")
def whatever_is_drawn(season):
    return {"after_round": None}


@stage("POST api:put-through")
def a_knockout_that_nobody_came_to(season):
    league = _with_ann_and_eve(League())
    named(league, ["Reds", "Blues"])
    begin_stage(format="knockout", schedule=Schedule(), **league.acting)
    game = league.campaign.fixtures.get(sides__entry=league.ann)
    forfeit_game(fixture=game, entry_ids=list(game.sides.values_list("entry", flat=True)), by=league.organiser)
    return {"fixture_id": game.pk, "entry": league.ann.pk}


# Club nights


@stage("POST api:publish-night", "PATCH api:night-pairings")
def drafted_pairings(season):
    return {"version": season.evening.night.version}


@stage("POST api:night-take-back")
def a_published_game(season):
    return {"fixture": games_of(season.evening.night)[0].fixture.pk}


@stage("DELETE api:check-in")
def a_night_with_no_games_yet(season):
    return {"night_id": Evening(season, day=season.day).pk}


# Organising


@stage("PATCH api:sheet", "DELETE api:sheet", "POST remove-sheet")
def a_sheet_that_waits(season):
    return {"sheet_id": season.sheets[1].pk}


@stage("POST api:import-sheet")
def a_sheet_that_is_ready(season):
    return {"sheet_id": season.upload("Date\tHome\tAway\tResult\n15/03/2020\tReds\tGolds\tW\n").pk}


@stage("POST api:discard-rules", "POST api:adopt-rules", "PUT api:rules-draft", "POST api:restore-rules")
@stage("POST discard-rules", "POST draft-from-version")
def the_draft_as_it_was_seen(season):
    return {"stamp": stamp(season)}


@stage("GET rewrite-entry")
def an_item_of_the_clubs(season):
    draft(season, items=(CHARM,))
    return {"key": CHARM.id}


@stage("POST api:retry-job")
def a_failing_job(season):
    job = Job.objects.create(kind="x.run_aftermaths", target_id=7, campaign_id=season.campaign.pk, attempts=3)
    return {"job": job.pk}


@stage("POST api:remind")
def a_report_that_waits(season):
    rows = _read("api:stuck", season.campaign.pk)["results"]
    return {"key": next(row["key"] for row in rows if row["battle"] == season.submitted.pk)}


@stage("POST api:claim-link", "DELETE api:claim-link")
def an_entry_with_no_player(season):
    return {"entry_id": season.name_only.pk}


@stage("GET new-force", "GET edit-force", "PATCH api:entry")
def a_force(season):
    club = _with_ann_and_eve(Club(ruleset="company-campaign", visibility="private"))
    return {"campaign_id": club.campaign.pk, "entry_id": club.add_force().pk}


@stage("POST api:claim")
def a_claim_link(season):
    return {"claim_token": season.name_only.claim_token}


@stage("POST api:organisers")
def an_invitation_to_organise(season):
    return {"organiser_token": season.campaign.organiser_token}


@stage("DELETE api:organiser")
def a_second_organiser(season):
    season.campaign.organisers.add(user("oscar"))
    return {"user_id": user("oscar").pk}


@stage("POST api:finish-campaign")
def nothing_left_to_roll(season):
    season.void_the_unrolled()
    return {}


@stage("POST webhook-action")
def a_webhook_to_pause(season):
    return {"action": "pause"}


@stage("GET embedded-table")
def a_public_campaign(season):
    Campaign.objects.update(visibility=Campaign.Visibility.PUBLIC)
    return {}
