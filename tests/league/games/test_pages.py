import json
import re

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import escape

from league.battles.models import Battle
from league.library.supplements import put_in_force
from rules.engine.library.entries import InForce
from rules.engine.squad import Deeds
from rules.files.game import game_rules
from rules.files.library import shelf_of
from rules.files.packs import shipped_pack, shipped_rulesets
from tests.league.battles.filling import Form, field
from tests.league.club import Club
from tests.league.fixtures.games import HUNTERS, game_of
from tests.league.games.phone import Phone, started

ORKS = b"""
ruleset: world-in-arms
faction: Orks
members:
  - {unit: Nob, name: Gorbad}
  - {unit: Ork Boy, name: Ladz, count: 2}
  - {unit: Gretchin, name: Runts, count: 2, equipment: [Grot Blasta]}
"""


def members_of(side):
    return {member["name"]: member for member in side["members"]}


@pytest.mark.parametrize("ruleset", shipped_rulesets())
def test_a_books_game_rules_name_what_its_pack_has(ruleset):
    rout, pack = game_rules(ruleset).rout, shipped_pack(ruleset)

    assert rout.stat in pack.ruleset.stats
    assert {*rout.not_counted, *rout.never_stand_in} <= {*pack.units, *pack.roles}


def test_one_tap_starts_the_game_and_a_second_does_not_start_it_again(client, club, ann, bob):
    fixture = game_of(club, ann, bob)
    client.force_login(bob.player)
    button = Form(client.get(fixture.get_absolute_url()), "/game/")
    assert client.get(button.action).url == fixture.get_absolute_url()

    page = client.get(button.send().url)
    fixture.refresh_from_db()
    button.send()

    assert [side["name"] for side in page.context["board"].data["sides"]] == ["Bob's Own", "Ann's Own"]
    assert club.campaign.fixtures.get().started_at == fixture.started_at
    assert club.pack.scenarios[fixture.scenario].name in page.text
    assert "Laspistol" in page.text


def test_a_whole_supplements_text_is_on_the_page_with_a_link_to_its_dice(club, fixture, ann):
    jumping = escape(shelf_of("on-your-tabletop").entries["jumping-down"].paragraphs[0])
    assert jumping not in Phone(ann.player, fixture).page.text

    put_in_force(campaign_id=club.campaign.pk, wanted=InForce(books=frozenset({"on-your-tabletop"})), by=club.organiser)

    page = Phone(ann.player, fixture).page.text
    assert jumping in page
    assert reverse("game-rolls", args=[fixture.pk]) in page


def test_a_player_of_another_game_may_not_track_it(client, club, fixture):
    client.force_login(club.join("cat").player)

    assert client.get(reverse("game", args=[fixture.pk])).status_code == 403


def test_gretchin_are_not_counted_and_a_mercenary_lends_no_leadership(club):
    ann, bob = club.join("ann", HUNTERS), club.join("bob", ORKS)

    guard, orks = map(members_of, Phone(ann.player, started(club, ann, bob)).board["sides"])

    assert {name: member["counted"] for name, member in orks.items()} == {"Gorbad": True, "Ladz": True, "Runts": False}
    assert (guard["Kade"]["counted"], guard["Kade"]["testsOn"]) == (True, None)
    assert len(guard["Riflemen"]["models"]) == 3


def test_allies_are_not_each_others_enemies(club, ann, bob):
    cat = club.join("cat")
    fixture = started(club, ann, bob, cat)
    fixture.sides.filter(entry__in=[ann, cat]).update(team=1)

    enemies = {side["id"]: set(side["enemies"]) for side in Phone(ann.player, fixture).board["sides"]}

    assert enemies == {ann.pk: {bob.pk}, bob.pk: {ann.pk, cat.pk}, cat.pk: {bob.pk}}


def test_kills_are_marked_on_the_killers_card_only_against_a_side_with_no_roster(club, fixture, ann, places):
    assert field(ann, "m1", "kills") not in Phone(ann.player, fixture).form.names
    assert field(ann, "m1", "kills") in Phone(ann.player, started(club, ann, *places("Zed"))).form.names


def test_a_company_tracks_knock_downs_and_hull_points(seeded):
    club = Club(ruleset="company-campaign")
    ann, bob = club.join("ann"), club.join("bob")
    phone = Phone(ann.player, started(club, ann, bob, scenario=""))
    members = members_of(phone.board["sides"][0])

    assert members["Brand"]["states"] == ["knocked-down", "fled", "casualty"]
    assert (members["Old Faithful"]["states"], members["Old Faithful"]["wounds"]) == (["driven-off", "wrecked"], 3)
    assert [name for name, member in members.items() if member["testsOn"]] == ["Aldric"]

    phone.send({field(ann, "m2", "knockdowns"): 1, field(bob, "m5", "wounds_lost"): 2}, outcome=ann.pk)

    assert {side.entry: side.deeds for side in Battle.objects.get().report.sides} == {
        ann.pk: (Deeds(member="m2", knockdowns=1),),
        bob.pk: (Deeds(member="m5", wounds_lost=2),),
    }


def test_the_worker_keeps_every_file_that_the_offline_page_loads_and_that_page_names_nobody(client, ann):
    client.force_login(ann.player)
    shell = json.loads(re.match("const SHELL = (.*);", client.get("/service-worker.js").text)[1])

    page = client.get(shell["offlinePage"]).text

    assert set(re.findall('"(/static/[^"]+)"', page)) <= set(shell["files"])
    assert all(finders.find(url.removeprefix(static(""))) for url in shell["files"])
    assert 'data-user=""' in page


def test_only_logging_out_tells_the_phone_to_forget(client, ann):
    client.force_login(ann.player)

    assert "logged_out" not in client.get(reverse("account_logout")).cookies
    assert client.post(reverse("account_logout")).cookies["logged_out"].value == str(ann.player.pk)
