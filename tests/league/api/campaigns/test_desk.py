import pytest
from msgspec.structs import replace

from league.battles.services import confirm_battle, report_battle
from league.jobs.models import Job
from tests.league.club import GUARD


def test_an_announcement_is_posted_edited_and_deleted(api, olive, here):
    address = f"{here}announcements/"
    url = olive.post(address, {"text": "Upstairs."})["Location"]

    edited = olive.put(url, {"text": "Downstairs."}).json()

    assert (edited["text"], api.rows(f"{address}?updated_since={edited['edited_at']}")) == ("Downstairs.", [edited])
    assert (olive.delete(url).status_code, api.get(url).status_code) == (204, 404)


def test_a_player_is_reminded_of_a_report_once_a_day(olive, club, here):
    battle = club.report(club.join("ann"), club.join("bob"))
    (stuck,) = olive.rows(f"{here}stuck/")

    sent = [olive.post(f"{here}stuck/remind/", {"key": stuck["key"]}).json()["reminded"] for _ in range(2)]

    assert (stuck["kind"], stuck["battle"], sent) == ("report", battle.pk, [["bob"], []])
    assert olive.rows(f"{here}stuck/")[0]["reminded_at"]


def test_the_usual_answers_finish_an_aftermath(olive, club, here):
    ann = club.join("ann", GUARD + b"  - {unit: Priest, name: Orm}\n")
    club.play(ann, club.join("bob"), finish=False)
    (stuck,) = (row for row in olive.rows(f"{here}stuck/") if row["squad"] == ann.squad_id)

    taken = olive.post(f"{here}stuck/decide/", {"battle": stuck["battle"], "squad": stuck["squad"]})

    assert (taken.json(), club.questions(ann)) == ({"is_done": True}, [])


def test_only_the_campaigns_own_failing_job_is_retried(olive, club, here):
    own, other = (
        Job.objects.create(kind="x.run_aftermaths", target_id=7, campaign_id=campaign, attempts=3)
        for campaign in (club.campaign.pk, 1)
    )
    assert [row["job"] for row in olive.rows(f"{here}stuck/")] == [own.pk]

    refused, retried = (olive.post(f"{here}stuck/retry/", {"job": job.pk}) for job in (other, own))

    assert (refused.status_code, retried.status_code, olive.rows(retried["Location"])) == (404, 202, [])


@pytest.mark.parametrize("route", ["stuck", "house-rules/draft", "house-rules/draft/file", "house-rules/draft/preview"])
def test_the_desk_and_the_draft_are_read_by_organisers_only(api, club, here, route):
    club.join("ann")

    assert {caller.get(f"{here}{route}/").status_code for caller in (api, api.as_user("ann"))} == {403}


def test_the_chronicle_has_each_battles_story(api, club, here):
    ann, bob = club.join("ann"), club.join("bob")
    report = replace(club.report_of(ann, bob), story="It rained.")
    battle = report_battle(campaign_id=club.campaign.pk, report=report, by=ann.player)
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)
    club.run_jobs()
    assert api.read(f"{here}story/")["is_behind"]
    club.run_jobs()

    story = api.read(f"{here}story/")

    assert (story["is_behind"], story["games"]) == (False, 1)
    assert [row["story"] for row in api.rows(f"{story['passages_url']}?battle={battle.pk}")] == ["It rained."]
