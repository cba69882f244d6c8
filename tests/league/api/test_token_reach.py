"""A token for one campaign, at the routes whose address names no campaign."""

from league.armies.services import create_list
from rosters.models import Squad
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


def found(bot, query, name):
    return bot.post(f"squads/?suggest=true&{query}", {"ruleset": "world-in-arms", "faction": "Orks", "name": name})


def test_it_builds_a_squad_for_its_campaign_enters_it_and_replaces_it(api, club):
    bot, entries = api.as_user("olive", "play", club.campaign), f"campaigns/{club.campaign.pk}/entries/"
    invite = club.campaign.invite_token

    first = found(bot, f"invite={invite}", "First").json()["id"]
    assert [row["id"] for row in bot.rows("squads/")] == [first]
    assert bot.post(f"squads/{first}/commands/", {"command": "Rename", "name": "Vanguard"}).status_code < 300
    entry = bot.post(entries, {"invite_token": invite, "squad": first}).json()
    assert entry["name"] == "Vanguard"

    assert bot.post(f"squads/{entry['squad']}/copy/?campaign={club.campaign.pk}").status_code == 201
    second = found(bot, f"campaign={club.campaign.pk}", "Second").json()["id"]
    replaced = bot.post(f"{entries}{entry['id']}/replace-squad/", {"squad": second, "replaces": entry["squad"]})
    assert replaced.json()["name"] == "Second"


def test_it_makes_no_draft_for_anywhere_else(api, club):
    other, own = Club(name="Elsewhere").campaign, club.join("olive").squad_id
    bot, before = api.as_user("olive", "organise", club.campaign), Squad.objects.count()

    for query, status in (("", 403), (f"campaign={other.pk}", 404), (f"invite={other.invite_token}", 404)):
        assert found(bot, query, "Stray").status_code == status
        assert bot.post(f"squads/{own}/copy/?{query}").status_code == status
    assert Squad.objects.count() == before


def test_other_drafts_do_not_exist_for_it(api, club):
    other, invite = Club(name="Elsewhere").campaign, club.campaign.invite_token
    olive, bot = api.as_user("olive"), api.as_user("olive", "play", club.campaign)
    loose, for_another, bobs, for_here = (
        found(caller, query, "Spare").json()["id"]
        for caller, query in (
            (olive, ""),
            (olive, f"campaign={other.pk}"),
            (api.as_user("bob"), f"invite={invite}"),
            (olive, f"invite={invite}"),
        )
    )

    for draft in (loose, for_another, bobs):
        answers = (
            bot.get(f"squads/{draft}/"),
            bot.post(f"squads/{draft}/commands/", {"command": "Rename", "name": "Mine"}),
            bot.post(f"campaigns/{club.campaign.pk}/entries/", {"invite_token": invite, "squad": draft}),
        )
        assert {answer.status_code for answer in answers} == {404}
    assert bot.get(f"squads/{for_here}/").status_code == 200
    assert api.as_user("olive", "read", club.campaign).get(f"squads/{for_here}/").status_code == 404
