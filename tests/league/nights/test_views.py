import re

import pytest
from django.test import Client
from django.urls import reverse

from league.campaigns.entries import withdraw_entry
from league.campaigns.models import Campaign
from league.nights.models import Night
from league.notices.models import Notice
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.nights.evening import groups, named

TABS = ["campaign", "campaign-fixtures", "campaign-results", "campaign-squads", "campaign-feed"]


def url(name, evening):
    return reverse(name, args=[evening.pk])


def run(evening, **fields):
    return visit("olive").post(url("run-night", evening), fields)


@pytest.mark.parametrize("where", ["home", "campaign"])
def test_checking_in_is_one_tap(club, evening, ann, where):
    client, path = visit("ann"), reverse(where, args=[club.campaign.pk] if where == "campaign" else [])
    button = re.compile(rf'action="{url("check-in", evening)}".*?>Check in</button>', re.DOTALL)
    assert button.search(client.get(path).text)

    assert "You are checked in." in words(client.post(url("check-in", evening), follow=True))
    assert not button.search(client.get(path).text)


def test_a_draft_changes_nothing_that_a_player_can_read(club, evening, ann, bob):
    evening.tick(ann, bob, *named(club, "ABC"))
    club.run_jobs()
    api = f"/api/v1/campaigns/{club.campaign.pk}/"
    paths = [reverse(name, args=[club.campaign.pk]) for name in [*TABS, "report-battle", "arrange-game"]]
    paths += ["/", url("night", evening), url("night-screen", evening), api, f"{api}fixtures/", f"{api}standings/"]
    client = visit("ann")

    def everything():
        pages = {path: client.get(path) for path in paths}
        assert {page.status_code for page in pages.values()} == {200}
        # Tokens and the clock differ between any two requests.
        varying = re.compile(r"[-\w]{32,}|\d\d:\d\d(:[\d.]+)?")
        return {path: varying.sub("", page.text) for path, page in pages.items()}, Notice.objects.count()

    before = everything()
    evening.pair()

    assert evening.night.draft
    assert everything() == before
    evening.publish()
    assert everything()[0][url("night", evening)] != before[0][url("night", evening)]


def test_only_organisers_run_a_night_and_a_private_one_is_hidden(club, evening, ann):
    organisers = [
        url("run-night", evening),
        url("change-night", evening),
        reverse("open-night", args=[club.campaign.pk]),
    ]
    readers = [url("night", evening), url("night-screen", evening)]
    player, stranger = visit("ann"), visit("stranger")
    assert {ask(path).status_code for path in organisers for ask in (player.get, player.post)} == {403}
    assert {Client().get(path).status_code for path in readers} == {200}

    Campaign.objects.update(visibility="private")

    assert {stranger.get(path).status_code for path in organisers + readers} == {404}
    assert {Client().get(path).status_code for path in readers} == {404}
    assert stranger.post(url("check-in", evening)).status_code == 404


def test_ticking_keeps_whoever_checked_in_meanwhile(club, evening, ann):
    a, b = named(club, "AB")
    evening.tick(a, ann)

    run(evening, action="pair", here=[b.pk], was_here=[a.pk], name="Sam", three_way="on")

    assert evening.drafted() == groups([ann, b, club.campaign.entries.get(name="Sam")])


def test_two_taps_swap_and_a_repeat_does_not_swap_back(club, evening):
    evening.pair(*named(club, "ABCD"))
    (a, b), (c, d) = (game.sides for game in evening.night.draft)
    version = evening.night.version

    page = visit("olive").get(run(evening, version=version, pick=b).url)
    assert f'name="picked" value="{b}"' in page.text
    statuses = [run(evening, version=version, picked=b, pick=c).status_code for _ in range(2)]

    assert statuses == [302, 409]
    assert [game.sides for game in evening.night.draft] == [(a, c), (b, d)]


def test_publishing_takes_the_tables_and_scenarios_on_the_page_once(club, evening):
    evening.pair(*named(club, "AB"))
    form = {"version": evening.night.version, "publish": "yes", "table-0": 3, "scenario-0": "breakthrough"}

    assert [run(evening, **form).status_code for _ in range(2)] == [302, 302]

    assert list(club.campaign.fixtures.values_list("table", "scenario")) == [(3, "breakthrough")]


def test_bad_input_changes_nothing(club, evening):
    evening.pair(*named(club, "ABCD"))
    before = evening.night.draft
    draft = {"version": evening.night.version, "publish": "yes", "scenario-0": "breakthrough", "table-0": 1}
    for form in [
        {},
        {"action": "save", "here": "9" * 30},
        {"action": "save", "name": "a\0"},
        {"action": "save", "faction": "orks"},
        {"take_back": "9" * 30},
        {"take_back": 5},
        draft | {"version": "9" * 30},
        draft | {"table-0": 9},
        draft | {"scenario-0": "picnic"},
        draft | {"table-0": 3, "table-1": 3, "scenario-1": "breakthrough"},
        draft | {"pick": 998, "picked": 999},
    ]:
        response = run(evening, **form)
        assert (response.status_code in (409, 422), 'role="alert"' in response.text) == (True, True), form

    assert (evening.night.draft, club.campaign.fixtures.count()) == (before, 0)


def test_a_night_can_be_opened_changed_and_cancelled(club):
    client, details = visit("olive"), {"day": "2031-05-01", "start": "", "tables": 3, "campaign": club.campaign.pk}
    opening = reverse("open-night", args=[club.campaign.pk])
    assert client.post(opening, details | {"day": "9999-12-31"}).status_code == 422
    assert "Club night, Thu 1 May" in words(client.post(opening, details, follow=True))
    change = reverse("change-night", args=[Night.objects.get().pk])

    assert "Thu 1 May, 18:30" in words(client.post(change, details | {"start": "18:30"}, follow=True))
    assert [client.post(change, details | {"cancel": ""}).url for _ in range(2)] == [opening, opening]
    assert not Night.objects.exists()


def test_the_screen_shows_results_and_gives_every_game_a_turn(club, evening, ann, bob):
    evening.pair(ann, bob)
    club.report(ann, bob, fixture=evening.publish()[0])
    evening.pair(*named(club, "ABCDEFGH"))
    evening.publish()

    turns = [words(Client().get(url("night-screen", evening), {"turn": turn})) for turn in ("0", "1", "²")]

    assert "Ann's Own (won) v Bob's Own" in turns[0]
    assert [len(re.findall(r"\b[A-H] v [A-H]\b", text)) for text in turns] == [3, 1, 3]


def test_the_screen_marks_a_squad_that_has_left(club, evening, ann, bob):
    club.play(ann, bob)
    withdraw_entry(entry=bob, by=bob.player)
    club.run_jobs()

    assert "Bob's Own withdrawn" in words(Client().get(url("night-screen", evening)))


def test_a_long_name_leaves_room_on_the_screen_for_its_opponent(club, evening, bob):
    wordy = club.join("wes", name="W" * 120)
    evening.pair(wordy, bob)
    [fixture] = evening.publish()
    assert re.search("W{29}… v Bob's Own|Bob's Own v W{29}…", words(Client().get(url("night-screen", evening))))

    club.report(wordy, bob, fixture=fixture)

    assert f" {'W' * 29}… (won) v Bob's Own" in words(Client().get(url("night-screen", evening)))


@pytest.mark.slow
def test_the_queries_do_not_grow_with_the_night(club, evening, ann, bob):
    evening.pair(ann, bob)
    club.report(ann, bob, fixture=evening.publish()[0])
    paths = [url(name, evening) for name in ("night", "night-screen", "run-night", "change-night")]
    paths.append(reverse("open-night", args=[club.campaign.pk]))
    counts = []
    for names in ("ABCD", "EFGHIJKLMN"):
        entries = named(club, names)
        evening.pair(*entries[2:])
        evening.publish()
        evening.tick(*entries[:2])
        club.run_jobs()
        counts.append([queries_for("olive", path) for path in paths])

    assert counts[0] == counts[1]
    assert max(counts[0]) <= 12, counts
