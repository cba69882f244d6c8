"""What a bot needs to keep a copy of a campaign: when work is done, what has changed, and what has gone."""

from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from league.aftermaths import announcing, running
from league.aftermaths.announcing import announce_aftermath
from league.campaigns.claims import claim_entry, make_claim_link
from league.campaigns.entries import remove_player, withdraw_entry
from league.campaigns.forces import change_force
from league.campaigns.kinds import FOR_TOOLS
from league.challenges.services import decline_challenge, make_challenge, withdraw_challenge
from league.desk.announcements import delete_announcement, post_announcement
from league.fixtures.draw import create_fixture
from league.fixtures.services import arrange_game, cancel_fixture
from league.jobs.kinds import kind_of
from league.jobs.models import Job
from league.nights.services import open_night, set_options
from league.notices.models import Notice
from league.stages.services import Schedule, begin_stage
from league.standings.organising import adjust_points
from league.standings.services import recompute_standings
from tests.league.campaigns.visiting import visit
from tests.league.club import user


def told(club, kind):
    return list(club.campaign.feed.filter(kind=kind).reverse().values_list("subjects", flat=True))


def since(api, club, what, moment):
    return [row["id"] for row in api.rows(f"campaigns/{club.campaign.pk}/{what}/?updated_since={moment:%FT%T.%fZ}")]


def test_the_table_is_announced_only_when_it_differs(club, places):
    one, two = places("One", "Two")

    def events_after_a_recount():
        recompute_standings(club.campaign.pk)
        return len(told(club, "table-changed"))

    assert [events_after_a_recount(), events_after_a_recount()] == [1, 1]
    adjust_points(entry=one, points=1, reason="Painted", by=club.organiser)
    assert events_after_a_recount() == 2
    for points in (3, -3):
        adjust_points(entry=one, points=points, reason="A slip", by=club.organiser)
    assert events_after_a_recount() == 2
    two.delete()
    assert events_after_a_recount() == 3


def test_each_finished_aftermath_is_announced_and_people_are_not_shown_it(club, ann, bob):
    battle = club.play(ann, bob)

    subjects = [(about["battle"], about["entry"]) for about in told(club, "aftermath-finished")]
    assert sorted(subjects) == sorted([(battle.pk, ann.pk), (battle.pk, bob.pk)])
    page = visit("ann").get(reverse("campaign-feed", args=[club.campaign.pk])).text
    assert ("joined the" in page, "finished its aftermath" in page, "The table changed" in page) == (True, False, False)
    assert not Notice.objects.filter(kind__in=FOR_TOOLS).exists()


def test_an_aftermath_is_announced_once_by_a_job_of_its_own_that_dies_and_then_runs_twice(club, ann, bob, monkeypatch):
    def roll():
        for entry in (ann, bob):
            running.run_aftermaths(entry.squad_id)

    def die(*arguments, **options):
        announce(*arguments, **options)
        raise SystemExit

    announce = announcing.announce
    monkeypatch.setattr(club, "run_jobs", roll)
    aftermath = club.play(ann, bob).aftermaths.get(squad=ann.squad_id)
    roll()
    assert (Job.objects.filter(kind=kind_of(announce_aftermath)).count(), told(club, "aftermath-finished")) == (2, [])

    with monkeypatch.context() as dying:
        dying.setattr(announcing, "announce", die)
        with pytest.raises(SystemExit):
            announce_aftermath(aftermath.pk)
    announce_aftermath(aftermath.pk)
    announce_aftermath(aftermath.pk)

    assert [about["entry"] for about in told(club, "aftermath-finished")] == [ann.pk]


def test_a_202_gives_an_address_that_says_when_the_table_has_caught_up(api, club, ann):
    body = {"entry": ann.pk, "points": 2, "reason": "Painted"}
    response = api.as_user("olive").post(f"campaigns/{club.campaign.pk}/adjustments/", body)

    def state():
        work = api.read(response["Location"])
        return [
            work["is_done"],
            work["recount_is_waiting"],
            work["is_failing"],
            api.rows(work["standings_url"])[0]["points"],
        ]

    assert (response.status_code, state()) == (202, [False, True, False, 0])
    Job.objects.update(error="OperationalError")
    assert state() == [False, True, True, 0]
    club.run_jobs()
    assert state() == [True, False, False, 2]


def test_the_work_is_not_done_while_an_aftermath_waits_for_a_worker(api, club, ann, bob):
    battle, url = club.report(ann, bob), f"campaigns/{club.campaign.pk}/work/"
    api.as_user("bob").post(f"battles/{battle.pk}/confirm/", {"version": battle.version})
    recompute_standings(club.campaign.pk)

    work = api.read(url)
    club.run_jobs()

    assert (work["is_done"], work["recount_is_waiting"], work["aftermaths_are_rolling"]) == (False, False, True)
    assert api.read(url)["is_done"]


def test_updated_since_finds_each_change_to_an_entry(api, club, ann, places):
    (guest,), by = places("Guest"), club.organiser
    force = club.campaign.entries.create(name="Raiders", state="force", force_rating=20)
    make_claim_link(entry=guest, by=by)
    guest.refresh_from_db()

    for entry, change in (
        (force, lambda: change_force(entry=force, name="Pirates", rating=5, by=by)),
        (guest, lambda: claim_entry(token=guest.claim_token, by=user("cat"))),
        (ann, lambda: withdraw_entry(entry=ann, by=by)),
        (ann, lambda: remove_player(entry=ann, by=by)),
    ):
        moment = timezone.now()
        change()
        assert since(api, club, "entries", moment) == [entry.pk]


def test_updated_since_finds_adjustments_and_notices(api, club, ann):
    earlier = adjust_points(entry=ann, points=1, reason="Painted", by=club.organiser)
    moment = timezone.now()
    later = adjust_points(entry=ann, points=2, reason="Brought terrain", by=club.organiser)

    assert since(api, club, "adjustments", earlier.created_at) == [earlier.pk, later.pk]
    assert since(api, club, "adjustments", moment) == [later.pk]
    # The offset's plus sign is not escaped, as in an address that is typed or pasted together.
    (notice,) = api.as_user("ann").rows(f"notices/?updated_since={moment.isoformat()}")
    assert "Brought terrain" in notice["text"]


def test_updated_since_finds_a_sheet_that_is_uploaded_imported_or_taken_back(api, club):
    olive, rows = api.as_user("olive"), "Date,Player 1,Player 2,Winner\n2020-03-14,Ann,Bob,Ann\n"
    moment = timezone.now()
    sheet = olive.post(f"campaigns/{club.campaign.pk}/sheets/", rows, content_type="text/csv").json()
    assert since(olive, club, "sheets", moment) == [sheet["id"]]

    for change in (olive.post, olive.delete):
        moment = timezone.now()
        assert since(olive, club, "sheets", moment) == []
        change(f"{sheet['url']}import/")
        assert since(olive, club, "sheets", moment) == [sheet["id"]]


def test_updated_since_finds_a_stage_once_there_is_news(api, club, ann, bob):
    begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="knockout", schedule=Schedule())
    stages = f"campaigns/{club.campaign.pk}/stages/?updated_since={timezone.now():%FT%T.%fZ}"
    assert api.rows(stages) == []

    club.play(ann, bob, fixture=club.campaign.fixtures.get())

    assert [stage["champion"] for stage in api.rows(stages)] == [ann.pk]


def test_a_renamed_squad_shows_in_the_entries_and_changes_the_table(api, club, ann, bob):
    moment, before = timezone.now(), len(told(club, "table-changed"))

    renamed = api.as_user("ann").post(f"squads/{ann.squad_id}/commands/", {"command": "Rename", "name": "The Few"})
    club.run_jobs()

    assert renamed.status_code == 201, renamed.text
    assert (since(api, club, "entries", moment), len(told(club, "table-changed"))) == ([ann.pk], before + 1)


def test_updated_since_narrows_nights_and_challenges(api, club, ann, bob):
    by, campaign_id = club.organiser, club.campaign.pk
    night = open_night(campaign_id=campaign_id, by=by, day=date.today() + timedelta(days=7), start=None, tables=2)
    moment = timezone.now()
    assert since(api, club, "nights", moment) == []

    set_options(night=night, by=by, three_way=True, rolls_scenarios=False)
    challenge = make_challenge(campaign_id=campaign_id, opponent_id=bob.pk, by=ann.player)

    assert (since(api, club, "nights", moment), since(api, club, "challenges", moment)) == ([night.pk], [challenge.pk])
    assert since(api, club, "challenges", timezone.now()) == []


def test_a_dropped_game_and_a_bye_that_gives_way_are_in_the_feed(club, ann, bob):
    game = {"campaign_id": club.campaign.pk, "entry_ids": [ann.pk, bob.pk]}
    informal = arrange_game(**game, by=ann.player)
    cancel_fixture(fixture=informal, by=ann.player)
    bye = create_fixture(club.campaign, [ann], 1, None, "")
    arrange_game(**game, round=1, by=club.organiser)
    orphaned = arrange_game(**game, by=ann.player)
    withdraw_entry(entry=bob, by=bob.player)

    assert told(club, "fixture-dropped") == [{"fixture": gone.pk} for gone in (informal, bye, orphaned)]


def test_closed_challenges_and_deleted_announcements_are_in_the_feed(club, ann, bob):
    campaign_id, by = club.campaign.pk, club.organiser
    for close, player in ((decline_challenge, bob.player), (withdraw_challenge, ann.player)):
        challenge = make_challenge(campaign_id=campaign_id, opponent_id=bob.pk, by=ann.player)
        close(campaign_id=campaign_id, challenge_id=challenge.pk, by=player)
    posted = post_announcement(campaign_id=campaign_id, text="Oops", by=by)
    delete_announcement(campaign_id=campaign_id, announcement_id=posted.pk, by=by)

    assert (len(told(club, "challenge-closed")), len(told(club, "announcement-deleted"))) == (2, 1)


def test_an_announcement_sent_twice_is_posted_once_though_the_table_changed_between(club, places):
    places("One")
    first = post_announcement(campaign_id=club.campaign.pk, text="Welcome", by=club.organiser)
    club.run_jobs()

    assert club.campaign.feed.first().kind == "table-changed"
    assert post_announcement(campaign_id=club.campaign.pk, text="Welcome", by=club.organiser) == first
