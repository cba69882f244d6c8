"""A token for one campaign, at the routes whose address names no campaign."""

from league.armies.services import create_list
from rules.engine.armies.army import Army
from tests.league.club import Club


def test_it_cannot_move_an_army_list_out_of_its_campaign(api, club):
    row = create_list(army=Army(name="Steel Fist"), by=club.organiser, campaign=club.campaign)
    bot, address = api.as_user("olive", "play", club.campaign), f"army-lists/{row.pk}/"

    assert bot.patch(address, {"campaign": None}).status_code == 403
    assert bot.patch(address, {"shared": True}).json()["campaign"] == club.campaign.pk
    assert api.as_user("olive", "play").patch(address, {"campaign": None}).json()["campaign"] is None


def test_it_marks_its_own_campaigns_notices_as_read_and_no_others(api, club):
    here, elsewhere = (
        club.organiser.notices.create(campaign=campaign, kind="announcement", text="Hello", url="/")
        for campaign in (club.campaign, Club(name="Elsewhere").campaign)
    )

    marked = api.as_user("olive", "play", club.campaign).post("notices/read/", {"ids": [here.pk, elsewhere.pk]})

    assert marked.json() == {"marked": 1, "unread": 0}
    assert list(club.organiser.notices.filter(is_read=False)) == [elsewhere]
