"""What a report said as a draft stays with its sides and the organisers, even once it is submitted."""

from django.urls import reverse
from msgspec.structs import replace

from league.battles.services import edit_report, report_battle


def test_only_its_sides_and_the_organisers_can_read_a_submitted_reports_drafts(api, client, club, ann, bob):
    report = club.report_of(ann, bob)
    rough = replace(report, story="Second thoughts")
    battle = report_battle(campaign_id=club.campaign.pk, report=rough, by=ann.player, submit=False)
    draft = battle.version
    edit_report(battle_id=battle.pk, version=draft, report=report, by=ann.player)
    revisions, page = f"battles/{battle.pk}/revisions/", reverse("battle-revision", args=[battle.pk, draft])

    for outsider in (api, api.as_user("olive", "read")):
        assert [step["kind"] for step in outsider.rows(revisions)] == ["submitted"]
        assert outsider.get(f"{revisions}{draft}/").status_code == 404
    assert client.get(page).status_code == 404
    assert page not in client.get(battle.get_absolute_url()).text
    for username in ("bob", "olive"):
        assert api.as_user(username).read(f"{revisions}{draft}/")["report"]["story"] == "Second thoughts"


def test_no_number_tells_an_outsider_that_there_were_drafts(api, club, ann, bob):
    report = club.report_of(ann, bob)
    battle = report_battle(campaign_id=club.campaign.pk, report=report, by=ann.player, submit=False)
    for submit in (False, True):
        battle = edit_report(battle_id=battle.pk, version=battle.version, report=report, by=ann.player, submit=submit)
    url = f"battles/{battle.pk}/"

    assert api.read(url)["version"] == 1
    assert api.as_user("bob").post(f"{url}confirm/", {"version": 1}).json()["state"] == "confirmed"
    assert [step["number"] for step in api.rows(f"{url}revisions/")] == [1, 2]
    steps = api.as_user("bob").rows(f"{url}revisions/")
    assert [step["kind"] for step in steps] == ["drafted", "drafted", "submitted", "confirmed"]
