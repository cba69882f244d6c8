"""Prices and ratings as the stored rows have them, after each way of changing a squad."""

import re

import pytest
from django.urls import reverse

from rosters.journal.undo import latest_undoable
from rosters.services import change_squad, copy_squad, found_squad, undo_entry
from rules.engine import commands
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Gear
from rules.files.packs import decode_pack, encode_pack
from rules.files.squad_export import export_yaml
from rules.files.squad_file import read_squad
from tests.league.fixtures.games import game_of
from tests.league.seasons.scripted import DEAD, HALDEN, MARSH, MARSH_FELL, RIFLEMEN, game, overrule
from tests.rosters.pages.reading import text_of


@pytest.fixture
def ann(club):
    return club.join("ann")


@pytest.mark.parametrize(
    ("command", "price", "worth"),
    [
        (commands.Buy("general-sword", MARSH), 5, 5),
        (commands.Buy("general-sword", RIFLEMEN), 3 * 5, 3 * 5),
        (commands.Buy("general-sword"), 5, 0),
        (commands.Hire("guard-conscript", gear=(Gear("general-sword"),)), 15 + 5, 15 + 5),
        (commands.Duplicate(MARSH), 60, 60 + 2 * 8),
        (commands.Resize(RIFLEMEN, 2), 2 * 50, 2 * 50),
    ],
)
def test_every_way_of_buying_in_a_campaign_takes_the_price(club, ann, command, price, worth):
    club.do(ann, command)

    assert (club.squad(ann).funds, club.squad(ann).rating) == (415 - price, 341 + worth)


@pytest.mark.parametrize(
    ("command", "refund"),
    [
        (commands.Dismiss(MARSH), 60),
        (commands.Resize(RIFLEMEN, -1), 50),
        (commands.Sell("general-lasgun", RIFLEMEN), 3 * 15),
    ],
)
def test_whatever_leaves_a_draft_is_refunded_in_full(club, command, refund):
    draft = club.draft("ann")

    assert change_squad(squad_id=draft.pk, command=command, by=draft.owner).squad.funds == 415 + refund


def test_swapping_gear_leaves_one_rating_in_the_row_the_api_and_the_file(club, ann, client):
    club.do(ann, commands.Transfer("general-lasgun", MARSH))
    club.do(ann, commands.Buy("general-sword", MARSH))

    file = client.get(f"/api/v1/squads/{ann.squad_id}/file/").json()
    ratings = {
        club.squad(ann).rating,
        client.get(f"/api/v1/squads/{ann.squad_id}/").json()["rating"],
        client.post("/api/v1/validate/", file, content_type="application/json").json()["rating"],
    }
    assert ratings == {341 - 15 + 5}


def test_swapping_gear_leaves_one_rating_on_every_page(club, ann, client):
    fixture, campaign = game_of(club, ann, club.join("bob", faction="orks")), [club.campaign.pk]
    pages = [
        *(reverse(name, args=[ann.squad_id]) for name in ("squad", "builder")),
        *(reverse(name, args=campaign) for name in ("campaign", "campaign-squads")),
        reverse("export", args=[*campaign, "squads", "csv"]),
        reverse("fixture", args=[fixture.pk]),
        f"{reverse('report-battle', args=campaign)}?fixture={fixture.pk}",
    ]
    client.force_login(ann.player)

    def ratings():
        return {page: set(re.findall(r"\b(341|331)\b", text_of(client.get(page)))) for page in pages}

    assert ratings() == {page: {"341"} for page in pages}
    club.do(ann, commands.Transfer("general-lasgun", MARSH))
    club.do(ann, commands.Buy("general-sword", MARSH))

    assert ratings() == {page: {str(341 - 15 + 5)} for page in pages}


def test_a_factions_own_item_keeps_its_price_in_the_stash_and_in_a_copy(club):
    price = club.pack.items["guard-bolter"].cost
    draft = club.draft("ann")
    for command in (commands.Buy("guard-bolter", HALDEN), commands.Transfer("guard-bolter", HALDEN)):
        draft = change_squad(squad_id=draft.pk, command=command, by=draft.owner).squad

        for squad in (draft, copy_squad(squad=draft, by=draft.owner)):
            assert (squad.funds, squad_cost(squad.roster).total) == (415 - price, 285 + price)
            assert squad.rating == 341 + (0 if squad.state.stash else price)


def test_a_squad_that_new_prices_put_over_budget_keeps_everything_and_shows_the_breach(club, client):
    draft = club.draft("ann")
    dearer = decode_pack(encode_pack(club.pack).replace(b'"role":"troops","cost":35', b'"role":"troops","cost":200'))

    squad = found_squad(pack=dearer, draft=draft.state, owner=draft.owner)

    assert (squad.state.members, squad.funds) == (draft.state.members, 415 - 3 * 165)
    assert [problem.code for problem in check_squad(squad.roster)] == ["over-budget"]
    client.force_login(draft.owner)
    for page in ("squad", "builder"):
        text = text_of(client.get(reverse(page, args=[squad.pk])))
        assert all(words in text for words in ("Halden", "Riflemen", "Marsh", check_squad(squad.roster)[0].message))


def test_nothing_of_a_dead_veteran_stays_in_the_rating(club, ann):
    overrule(club, ann, "xp", "40", MARSH)
    overrule(club, ann, "raise-stat", "T", MARSH)

    game(club, club.join("bob"), ann, losers=MARSH_FELL, lost={"injury/m3": DEAD})

    assert club.squad(ann).rating == 75 + 2 * 21 + 3 * (50 + 2 * 1)


def test_undoing_a_skill_that_came_with_a_purchase_refunds_it(club):
    file = b"""{ruleset: world-in-arms, faction: Chaos Renegades, members: [
        {unit: LEADER}, {unit: TROOPS, count: 3}]}"""
    units = [unit for unit in club.pack.units.values() if unit.faction == "chaos-renegades"]
    for role in ("leader", "troops"):
        file = file.replace(role.upper().encode(), next(unit.id for unit in units if unit.role == role).encode())
    ann = club.join("ann", file)
    overrule(club, ann, "xp", "23", "m1")
    game(club, ann, club.join("bob"), won={"advance/m1/24": [1, 1]}, finish=False)
    skill, before = club.questions(ann)[0], club.squad(ann).state
    club.answer(ann, skill, next(option.value for option in skill.options if option.value.startswith("buy:")))
    assert club.squad(ann).funds < before.funds

    undo_entry(squad_id=ann.squad_id, position=latest_undoable(club.squad(ann)).position, by=ann.player)

    assert club.squad(ann).state == before


def test_a_name_full_of_punctuation_comes_back_whole(club, ann):
    name = """D'Arcy's "Own": #1, [so-called] & co."""
    club.do(ann, commands.Rename(name))

    draft = read_squad(export_yaml(club.pack, club.squad(ann).state).encode()).squad
    squad = found_squad(pack=club.pack, draft=draft, owner=ann.player)

    assert (squad.name, squad.rating, squad.funds) == (name, 341, 415)
