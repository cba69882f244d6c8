"""The pages around a battle: founding, the briefing, scenarios, overrides and catching up."""

import re

import pytest
from django.urls import reverse

from league.campaigns.models import Campaign
from league.campaigns.services import change_settings
from league.catch_up.sums import grants_in
from league.fixtures.pregame import start_game
from rules.engine import commands
from rules.engine.problems import Refused
from rules.engine.squad import Deeds, Pick
from tests.league.battles.filling import Form, problems
from tests.league.club import COMPANY as COMPANY_FILE
from tests.league.club import Club
from tests.league.company.steps import BRAND, CATO, CHAMPION, DORN, RHINO, aftermath_url, give, income_dice, member
from tests.league.fixtures.games import draw_round_robin
from tests.site.test_own_words import MainText

WORLD_IN_ARMS = r"shard|captive|underdog|rarity|bount|explor|mercenar|stash|trading|credits|\bXP\b|scenario roll"
COMPANY = r"\bREQ\b|\bEXP\b|prestige|knock-down|\bhull\b|mission bonus|non-player|kept back|the base\b|apothecary"


def override(browse, club, entry, field, key=None, **answers):
    address = reverse("override", args=[entry.pk]) + (f"?member={key}" if key else "")
    sent = {"field": field, "position": club.squad(entry).position, "reason": "Agreed at the club", **answers}
    return browse(club.organiser).post(address, sent)


def test_a_campaign_is_founded_under_the_company_book(club, browse):
    form = Form(browse(club.organiser).get(reverse("new-campaign")), "campaigns/new")

    assert "ruleset" in form.send(name="Long Vigil").context["form"].errors, "No book is chosen for the organiser."
    form.send(name="Long Vigil", ruleset="company-campaign")

    campaign = Campaign.objects.get(name="Long Vigil")
    # Half of five criteria at 9.5 each, and the base die, come to 27.
    assert (campaign.budget, campaign.catch_up_per_game, campaign.catch_up_cap) == (50, 25, 125)


def test_a_company_must_fit_the_budget_unless_it_is_a_veteran(seeded):
    club = Club(ruleset="company-campaign", budget=45)

    with pytest.raises(Refused, match="46 REQ"):
        club.join("ann")
    assert club.join("bob", COMPANY_FILE + b"battles: 3\n").state == "pending"


def test_catching_up_compares_what_companies_cost_and_not_their_prestige(club, ann, bob, places):
    club.play(ann, *places("Paper"), dice={ann: income_dice()})
    give(club, ann, "add-asset", "apothecary")
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, catch_up="rating")

    (grant,) = grants_in(Campaign.objects.get())

    # Ann is ahead by 29 REQ of income and a building of 30.
    assert (grant.entry, grant.due) == (bob, 59 // 2)


def test_the_briefing_has_the_team_and_the_gap_dice_and_rolls_no_scenario(club, ann, bob, browse):
    give(club, bob, "xp", 190, CHAMPION)
    give(club, ann, "add-asset", "bombing-run")
    club.do(ann, commands.Bench((CATO,)))
    (fixture,) = draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)

    page = browse(ann.player).get(fixture.get_absolute_url()).text
    fixture = start_game(fixture=fixture, by=ann.player)

    assert (fixture.scenario, fixture.rolls) == ("open-battle", ())
    assert "Takes the field:</strong> Aldric, Brand, Dorn, Old Faithful." in page
    assert "Kept back:</strong> Cato." in page
    assert "Can call in:</strong> Bombing run." in page
    assert page.count("If it wins</dt><dd>+2D6") == page.count("If it wins") == 1


@pytest.mark.parametrize(("survival", "gained"), [("", 6), ("0", 0), ("2", 2)])
def test_a_club_scenario_keeps_the_books_die_unless_it_gives_a_figure(club, ann, bob, browse, survival, gained):
    form = Form(browse(club.organiser).get(reverse("new-scenario", args=[club.campaign.pk])), "scenarios")
    form.send(name="Relic Hunt", text="Find it.", survival_xp=survival, win_funds=10)

    club.play(ann, bob, scenario="club-1", dice={ann: {**income_dice(), f"experience/{BRAND}": [6]}})

    assert "win_shards" not in form.names
    assert (member(club, ann, BRAND).xp, club.squad(ann).funds) == (21 + gained, 4 + 1 + 4 * 7 + 10)


def test_an_organiser_overrides_the_base_a_unit_a_weapon_and_an_ability(club, ann, bob, browse):
    give(club, ann, "add-item", "vehicle-storm-bolter", RHINO)
    give(club, ann, "add-asset", "barricade")
    wreck = Deeds(member=RHINO, out_of_action=1, broken=("vehicle-storm-bolter",))
    club.play(ann, bob, winners=[wreck], terms={ann: {"assets_lost": ("barricade",)}})

    override(browse, club, ann, "add-asset", value="apothecary")
    override(browse, club, ann, "remove-asset", value="barricade")
    override(browse, club, ann, "mend-weapon", RHINO, value="vehicle-storm-bolter")
    override(browse, club, ann, "wounds_lost", RHINO, value=0)
    override(browse, club, ann, "unit", DORN, value="veteran")
    override(browse, club, ann, "add-skill", DORN, value="ability", detail="Stealth")

    state = club.squad(ann).state
    assert (state.assets, state.ruins) == (("apothecary",), ())
    assert (state.member(RHINO).broken, state.member(RHINO).wounds_lost) == ((), 0)
    assert (state.member(DORN).unit, state.member(DORN).skills[-1]) == ("veteran", Pick("ability", "Stealth"))


@pytest.mark.parametrize(
    ("field", "key", "value", "message"),
    [
        ("shards", None, 1, "no longer applies"),
        ("mend-weapon", RHINO, "vehicle-storm-bolter", "no longer applies"),
        ("wounds_lost", RHINO, 4, "from 0 to 3"),
        ("add-skill", DORN, "ability", "name"),
    ],
)
def test_an_override_that_does_not_fit_is_refused(club, ann, browse, field, key, value, message):
    before = club.squad(ann).position

    assert message in problems(override(browse, club, ann, field, key, value=value))
    assert club.squad(ann).position == before


@pytest.mark.parametrize(("ruleset", "foreign"), [("company-campaign", WORLD_IN_ARMS), ("world-in-arms", COMPANY)])
@pytest.mark.slow
def test_no_page_shows_the_other_books_things(seeded, browse, ruleset, foreign):
    club = Club(ruleset=ruleset, catch_up="rating")
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.play(ann, bob, winners=[Deeds(member="m1", kills=1)], losers=[Deeds(member="m3", out_of_action=1)])
    (fixture,) = draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)
    of_campaign = (
        "campaign campaign-squads campaign-fixtures campaign-results campaign-feed campaign-settings organise scoring "
        "scenarios new-scenario new-entry report-battle arrange-game catch-up challenges "
        "story story-honours story-charts"
    )
    addresses = [
        *(reverse(route, args=[club.campaign.pk]) for route in of_campaign.split()),
        *(reverse(route, args=[battle.pk]) for route in ("battle", "correct-battle", "void-battle", "battle-dice")),
        *(reverse("override", args=[ann.pk]) + query for query in ("", "?member=m1")),
        aftermath_url(battle, bob),
        fixture.get_absolute_url(),
        reverse("home"),
    ]
    organiser = browse(club.organiser)
    organiser.get(reverse("story", args=[club.campaign.pk]))
    club.run_jobs()

    texts = {
        (address, text) for address in addresses for text in MainText(organiser.get(address, follow=True).text).texts
    }

    assert len({address for address, _ in texts}) == len(addresses)
    assert not [found for found in sorted(texts) if re.search(foreign, found[1], re.IGNORECASE)]


def test_scoring_offers_no_objective_bonus_while_no_scenario_has_one(club, browse):
    form = Form(browse(club.organiser).get(reverse("scoring", args=[club.campaign.pk])), "scoring")

    form.send(win=5)

    club.campaign.refresh_from_db()
    assert "objective" not in form.names
    assert club.campaign.scoring.win == 5
