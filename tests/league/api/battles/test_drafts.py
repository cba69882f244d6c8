"""What a report said as a draft stays with its sides and the organisers, even once it is submitted."""

from django.urls import reverse
from msgspec.structs import replace

from league.battles.services import edit_report, report_battle


def test_only_its_sides_and_the_organisers_can_read_a_submitted_reports_drafts(api, client, club, ann, bob):
    report = club.report_of(ann, bob)
    rough = replace(report, story="Second thoughts")
    battle = report_battle(campaign_id=club.campaign.pk, report=rough, by=ann.player, submit=False)
    edit_report(battle_id=battle.pk, version=battle.version, report=report, by=ann.player)
    revisions, page = f"battles/{battle.pk}/revisions/", reverse("battle-revision", args=[battle.pk, 1])

    for outsider in (api, api.as_user("olive", "read")):
        assert [step["kind"] for step in outsider.rows(revisions)] == ["submitted"]
        assert outsider.get(f"{revisions}1/").status_code == 404
    assert client.get(page).status_code == 404
    assert page not in client.get(battle.get_absolute_url()).text
    for username in ("bob", "olive"):
        assert api.as_user(username).read(f"{revisions}1/")["report"]["story"] == "Second thoughts"
