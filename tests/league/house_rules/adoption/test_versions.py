"""A season that spans versions of the rules."""

import re

import pytest
from django.urls import reverse
from django.utils.html import escape
from msgspec.structs import replace

from league.audit.findings import find_differences
from league.battles.services import edit_report
from league.campaigns.entries import approve_entry, enter_campaign
from league.campaigns.replacing import replace_squad
from league.chronicle.services import write_story
from rosters.actions import write_command
from rosters.models import Squad
from rosters.services import change_squad, undo_entry
from rules.engine.commands import Buy, Dismiss, Hire, Retrain, Sell, Transfer
from rules.engine.pack.overlay import Bans, ClubTables
from rules.engine.pack.tables import InjuryRow, InjuryTable
from rules.engine.problems import Refused
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Deeds, Pick
from tests.league.aftermaths.steps import confirm, correct, override
from tests.league.campaigns.visiting import VETERANS, visit, words
from tests.league.club import Club
from tests.league.house_rules.adoption.steps import CHARM, DIGGER, GRIT, HALDEN, MARSH, RIFLEMEN, adopt, preview, priced
from tests.league.house_rules.adoption.steps import draft as draft_rules
from tests.league.seasons.scripted import game, retold

CHAINSWORD, SWORD, LASGUN = "general-chainsword", "general-sword", "general-lasgun"  # 15cr, 5cr and 15cr
MERCY = ClubTables(injuries={"hero": InjuryTable(dice="D66", rows=(InjuryRow(up_to=66, name="Unhurt"),))})


@pytest.fixture(autouse=True)
def audited(db):
    yield
    assert [line for line in find_differences() if "came from no seed" not in line] == []


def fetches(club, entry, command):
    before = club.squad(entry).funds
    club.do(entry, command)
    return club.squad(entry).funds - before


def gain_novelties(club, entry):
    adopt(club, items=(CHARM,), units=(DIGGER,), skills=(GRIT,), tables=MERCY)
    club.do(entry, Buy(CHARM.id, HALDEN))
    club.do(entry, Hire(DIGGER.id))
    override(club, entry, "add-skill", GRIT.id, MARSH)


def open_pages(club, entry, battle):
    squad = entry.squad_id
    pages = {"battle": [battle.pk], "battle-roster": [battle.pk, entry.pk], "aftermath": [battle.pk, squad]}
    pages |= {"squad": [squad], "squad-history": [squad], "battle-dice": [battle.pk]}
    write_story(club.campaign.pk)
    browser = visit(entry.player.username)
    return {browser.get(reverse(route, args=args)).status_code for route, args in pages.items()}


@pytest.mark.parametrize(("prices", "fetched"), [([200], 15), ([20], 10), ([4], 2), ([4, 200], 15), ([200, 400], 15)])
def test_a_sale_fetches_half_the_new_price_and_never_more_than_was_paid(club, ann, prices, fetched):
    club.do(ann, Buy(CHAINSWORD, MARSH))
    club.do(ann, Buy(CHAINSWORD))
    for price in prices:
        adopt(club, **priced(CHAINSWORD, price))

    assert fetches(club, ann, Sell(CHAINSWORD, MARSH)) == fetches(club, ann, Sell(CHAINSWORD)) == fetched


def test_what_a_squad_was_founded_with_resells_for_no_more_than_it_cost_even_by_way_of_the_stash(club, ann):
    cost = club.pack.items[LASGUN].cost
    adopt(club, **priced(LASGUN, 500))
    club.do(ann, Transfer(LASGUN, MARSH, None))

    assert [fetches(club, ann, Sell(LASGUN, holder)) for holder in (None, RIFLEMEN)] == [cost, 3 * cost]


def test_what_is_bought_at_the_new_price_resells_for_half_of_it(club, ann):
    adopt(club, **priced(CHAINSWORD, 200))

    assert [fetches(club, ann, kind(CHAINSWORD, MARSH)) for kind in (Buy, Sell)] == [-200, 100]


def test_an_undo_refunds_what_was_paid(club, ann):
    purchase = club.do(ann, Buy(CHAINSWORD, MARSH))
    club.do(ann, Buy(CHAINSWORD))
    adopt(club, items=(CHARM,), **priced(CHAINSWORD, 200))
    club.do(ann, Buy(CHARM.id, HALDEN))

    undo_entry(squad_id=ann.squad_id, position=purchase.position, by=ann.player)

    assert club.squad(ann).funds == 415 - 15 - 10
    assert fetches(club, ann, Sell(CHAINSWORD)) == 15


def test_a_purchase_from_a_page_that_showed_the_old_price_is_refused(club, ann):
    shown = club.squad(ann).position
    adopt(club, **priced(CHAINSWORD, 200))

    with pytest.raises(Refused) as refusal:
        change_squad(squad_id=ann.squad_id, command=Buy(CHAINSWORD, MARSH), by=ann.player, position=shown)

    assert refusal.value.is_stale


@pytest.mark.parametrize("voided", [False, True])
def test_a_correction_keeps_old_prices_and_what_was_paid(club, ann, bob, voided):
    club.do(ann, Buy(CHAINSWORD))
    battle = game(club, ann, bob)
    club.do(ann, Buy(CHAINSWORD, MARSH))
    adopt(club, **priced(CHAINSWORD, 200))

    correct(club, battle, None if voided else retold(battle, swap=True))

    assert club.squad(ann).funds == (415 - 15 if voided else 415 - 15 + 80 - 15)
    assert fetches(club, ann, Sell(CHAINSWORD)) == 15


def test_a_squad_that_bans_make_illegal_is_told_and_can_be_mended(club, ann):
    club.do(ann, Buy(SWORD, HALDEN))
    adopt(club, banned=Bans(items=(SWORD,), units=("guard-veteran",)))
    page = words(visit("ann").get(club.squad(ann).get_absolute_url()))
    assert all(text in page for text in ("A house rule bans Sword.", "A house rule bans Veteran.", "give up what"))

    club.do(ann, Sell(SWORD, HALDEN))
    club.do(ann, Dismiss(MARSH))

    assert check_squad(club.squad(ann).roster) == ()


def test_a_late_aftermath_is_under_its_battles_rules_though_the_squad_has_newer_things(club, ann, bob):
    battle = club.report(ann, bob, winners=[Deeds(member=MARSH, out_of_action=1)])
    gain_novelties(club, ann)
    club.load_dice(ann, {"injury/m3": [1, 1]})

    confirm(battle, bob)
    club.run_jobs()

    squad = club.squad(ann)
    assert squad.state.member(MARSH).status == "dead"
    assert squad.journal.filter(battle=battle.key).first().rules_id == battle.rules_id != squad.rules_id
    assert open_pages(club, ann, battle) == {200}


def test_an_open_question_offers_what_its_battles_rules_had(club, ann, bob):
    battle = club.report(
        ann, bob, winners=[Deeds(member=HALDEN, kills=2)], losers=[Deeds(member=RIFLEMEN, out_of_action=2)]
    )
    gain_novelties(club, ann)
    club.load_dice(ann, {"advance/m1/24": [1, 1]})
    confirm(battle, bob)
    club.run_jobs()

    page = words(visit("ann").get(reverse("aftermath", args=[battle.pk, ann.squad_id])))

    assert "Step Aside" in page
    assert GRIT.name not in page


def test_a_battle_is_corrected_under_its_own_rules_though_the_squad_has_newer_things(club, ann, bob):
    battle = game(club, ann, bob)
    gain_novelties(club, ann)
    club.load_dice(ann, {"injury/m3": [1, 1]}, now=True)
    winner, loser = battle.report.sides
    fell = replace(winner, deeds=(Deeds(member=MARSH, out_of_action=1),))

    correct(club, battle, replace(battle.report, sides=(fell, loser)))

    state = club.squad(ann).state
    assert (state.member(MARSH).status, state.members[-1].unit) == ("dead", DIGGER.id)
    assert state.member(HALDEN).gear[-1].item == CHARM.id
    assert open_pages(club, ann, battle) == {200}


def test_an_open_report_keeps_its_rules_and_ratings_when_it_is_edited(club, ann, bob):
    battle = club.report(ann, bob)
    adopt(club, **priced(LASGUN, 100))

    edited = edit_report(battle_id=battle.pk, version=battle.version, report=battle.report, by=bob.player)

    assert (edited.rules_id, {side.rating for side in edited.sides.all()}) == (battle.rules_id, {341})


def test_an_open_report_moves_to_the_rules_that_a_later_date_needs(club, ann, bob):
    battle = club.report(ann, bob)
    gain_novelties(club, ann)

    edited = edit_report(battle_id=battle.pk, version=battle.version, report=club.report_of(ann, bob), by=bob.player)

    assert edited.rules_id == club.campaign.rules_id


def test_a_replaced_squad_keeps_the_rules_that_it_ended_with(club, ann, bob):
    battle = game(club, ann, bob)
    old = club.squad(ann)
    replace_squad(entry=ann, squad_id=club.draft("ann", name="Second Wave").pk, by=ann.player)

    adopt(club, **priced(LASGUN, 100))
    correct(club, battle, retold(battle, swap=True))

    ann.refresh_from_db()
    assert Squad.objects.get(pk=old.pk).rules_id == old.rules_id
    assert club.squad(ann).rating == 341 + 4 * (100 - club.pack.items[LASGUN].cost)


def enter(club, squad):
    return enter_campaign(token=club.campaign.invite_token, squad_id=squad.pk, by=squad.owner)


def test_a_draft_from_before_pays_the_new_prices_and_one_built_from_the_invitation_sees_them(club):
    stray, invited = club.draft("ann"), club.draft("bob")
    Squad.objects.filter(pk=invited.pk).update(destination=reverse("join", args=[club.campaign.invite_token]))
    rise = 4 * (100 - club.pack.items[LASGUN].cost)

    adopt(club, settings={"starting-funds": "800"}, **priced(LASGUN, 100))

    assert [Squad.objects.get(pk=squad.pk).funds for squad in (stray, invited)] == [415, 515 - rise]
    for entry in (enter(club, stray), enter(club, invited)):
        assert (club.squad(entry).funds, fetches(club, entry, Sell(LASGUN, MARSH))) == (515 - rise, 50)


def test_a_replacement_that_is_being_built_sees_the_new_prices(club, ann):
    spare = club.draft("ann", name="Second Wave")
    Squad.objects.filter(pk=spare.pk).update(destination=reverse("replace-squad", args=[ann.pk]))

    adopt(club, **priced(LASGUN, 25))

    assert Squad.objects.get(pk=spare.pk).funds == 415 - 4 * 10


def test_the_invitation_rates_an_older_draft_by_its_own_rules_and_offers_a_copy_under_them(club):
    stray, client = club.draft("ann"), visit("ann")
    adopt(club, **priced(LASGUN, 25))

    page = client.get(reverse("join", args=[club.campaign.invite_token]))
    assert f"rating {stray.rating + 4 * 10}" in words(page)
    client.post(re.search('formaction="(.*?)"', page.text)[1])

    copy = Squad.objects.exclude(pk=stray.pk).get(owner=stray.owner)
    assert (copy.rules_id, copy.funds, copy.destination) == (
        club.campaign.rules_id,
        415 - 4 * 10,
        page.request["PATH_INFO"],
    )


@pytest.mark.parametrize("waits", [True, False])
def test_a_veteran_makes_no_money_from_a_campaigns_higher_prices(club, waits):
    veteran = club.draft("ann", VETERANS)
    entry = enter(club, veteran) if waits else None
    adopt(club, **priced(LASGUN, 500))
    entry = entry or enter(club, veteran)
    approve_entry(entry=entry, by=club.organiser)

    assert fetches(club, entry, Sell(LASGUN, MARSH)) == club.pack.items[LASGUN].cost


def test_a_waiting_veteran_that_a_ban_catches_is_in_the_preview_and_cannot_be_approved(club):
    entry = enter(club, club.draft("ann", VETERANS))
    draft_rules(club, banned=Bans(items=(LASGUN,)))
    assert [impact.squad.pk for impact in preview(club).impacts] == [entry.squad_id]
    adopt(club)

    with pytest.raises(Refused, match="A house rule bans Lasgun"):
        approve_entry(entry=entry, by=club.organiser)


def test_a_company_follows_a_changed_profile(seeded):
    club = Club(ruleset="company-campaign")
    ann = club.join("ann")
    scout = club.squad(ann).state.member("m4").unit

    adopt(club, profiles={scout: {"W": 2}})

    assert club.squad(ann).rating == 9 + 1


def test_the_builder_offers_an_exchange_for_a_banned_skill(club, ann):
    gain_novelties(club, ann)
    adopt(club, banned=Bans(skills=(GRIT.id,)))
    squad, client = club.squad(ann), visit("ann")
    (key,) = (member.key for member in squad.state.members if Pick(GRIT.id) in member.skills)
    builder = f"{reverse('builder', args=[squad.pk])}?open={key}"
    command = write_command(Retrain(key, GRIT.id, "step-aside"))
    assert escape(command) in client.get(builder).text

    client.post(builder, {"command": command, "position": squad.position})

    assert club.squad(ann).state.member(key).skills == (Pick("step-aside"),)
