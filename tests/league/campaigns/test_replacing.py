import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from msgspec.structs import replace

from league.audit.findings import find_differences
from league.battles.reports import SideReport
from league.battles.services import confirm_battle, edit_report, report_battle
from league.campaigns.replacing import replace_squad
from league.campaigns.selectors import drafts_of, squads_to_enter
from league.campaigns.services import change_settings
from league.captives.services import Terms, free_captive, impose_terms
from league.fixtures.pregame import start_game
from rules.engine.problems import Refused
from tests.league.aftermaths.steps import MARSH_DOWN, correct
from tests.league.campaigns.visiting import VETERANS, queries_for, visit, words
from tests.league.club import GUARD
from tests.league.fixtures.games import game_of, overrule

CAPTURED = {"injury/m3": [6, 1]}


def audit():
    """Leave out the dice that a test has fixed, which come from no seed."""
    return [line for line in find_differences() if "of injury/m3 came from no seed" not in line]


def renew(club, entry, file=GUARD, **options):
    draft = club.draft((entry.player or club.organiser).username, file, name="Second Wave", **options)
    renewed = replace_squad(entry=entry, squad_id=draft.pk, by=draft.owner)
    club.run_jobs()
    return renewed


def test_the_new_squad_keeps_the_place_the_points_and_the_fixtures(club, ann, bob):
    club.play(ann, bob)
    game = game_of(club, ann, bob, round=1)

    new = renew(club, ann, faction="orks")

    assert (new.pk, new.name, club.squad(new).phase, club.squad(ann).phase) == (
        ann.pk,
        "Second Wave",
        "active",
        "disbanded",
    )
    assert "orks" in club.squad(bob).rivals
    club.play(new, bob, fixture=game)
    assert club.table()[0] == (ann, 1, 6)
    assert (club.squad(ann).state.battles, club.squad(new).state.battles) == (1, 1)
    assert club.squad(ann) not in [*drafts_of(ann.player), *squads_to_enter(ann.player)]
    assert audit() == []


def test_a_correction_falls_on_the_squad_that_fought(club, ann, bob):
    battle = club.play(ann, bob, losers=MARSH_DOWN, dice={bob: CAPTURED})
    impose_terms(squad_id=bob.squad_id, member="m3", terms=Terms(ann.squad_id, "ransomed", 30), by=club.organiser)
    new = renew(club, bob, faction="orks")
    position = club.squad(new).position

    correct(club, battle, club.report_of(bob, ann, played_at=battle.played_at))
    assert club.table()[0] == (bob, 1, 3)
    assert battle.sides.get(entry=bob).squad_id == bob.squad_id
    assert audit() == []

    correct(club, battle, None)
    assert (club.squad(bob).state.battles, club.squad(bob).phase) == (0, "disbanded")
    assert club.squad(new).position == position
    assert audit() == []


def test_a_voided_game_is_played_again_by_the_new_squad_as_it_stands(club, ann, bob):
    overrule(club, ann, "funds", "1")
    game = start_game(fixture=game_of(club, ann, bob, round=1), by=ann.player)
    battle = club.play(ann, bob, fixture=game)
    new = renew(club, ann, faction="orks")
    correct(club, battle, None)
    position = club.squad(new).position

    side = club.report(new, bob, fixture=game).sides.get(entry=ann)

    assert (side.squad_id, side.position) == (new.squad_id, position)


def test_the_old_squad_stays_readable_to_the_campaign_alone(club, ann, bob, client):
    game = game_of(club, ann, bob, round=1)
    battle = club.report(ann, bob, fixture=game, losers=MARSH_DOWN)
    battle = edit_report(battle_id=battle.pk, version=1, report=replace(battle.report, story="Edited."), by=ann.player)
    club.load_dice(bob, CAPTURED)
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)
    club.run_jobs()
    renew(club, bob, faction="orks")
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, visibility="private")
    old, anns, bobs = bob.squad_id, visit("ann"), visit("bob")
    pages = [
        *(reverse(name, args=[old]) for name in ("squad", "squad-history", "squad-dice", "api:squad")),
        *(reverse(name, args=[battle.pk]) for name in ("battle", "battle-dice")),
        reverse("battle-revision", args=[battle.pk, 1]),
        reverse("battle-roster", args=[battle.pk, bob.pk]),
        reverse("aftermath", args=[battle.pk, old]),
        reverse("captive", args=[old, "m3"]),
        game.get_absolute_url(),
    ]

    for path in pages:
        assert "Marsh" in anns.get(path).text or "Bob's Own" in words(anns.get(path)), path
        assert client.get(path).status_code == 404, path
    page = words(bobs.get(pages[0]))
    assert "Second Wave has its place" in page
    assert "Delete" not in page
    assert bobs.get(pages[3]).json()["entry"] == bob.pk
    assert "Replaced Ash Wastes" in words(bobs.get(reverse("squads")))
    assert "Replaced Bob's Own" in words(anns.get(reverse("campaign-squads", args=[club.campaign.pk])))
    assert queries_for("ann", pages[0]) <= 12
    with pytest.raises(Refused, match="disbanded"):
        free_captive(squad_id=old, member="m3", by=club.organiser)


def test_a_squad_sees_its_games_through_first(club, ann, bob):
    game = start_game(fixture=game_of(club, ann, bob), by=ann.player)
    with pytest.raises(Refused, match="started a game"):
        renew(club, ann)
    battle = club.report(ann, bob, fixture=game)
    with pytest.raises(Refused, match="is open"):
        renew(club, ann)
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)
    with pytest.raises(Refused, match="yet to be rolled"):
        renew(club, ann)


def test_a_player_fields_only_a_new_squad_in_their_own_place(club, ann, bob):
    with pytest.raises(Refused, match="has not fought"):
        renew(club, ann, VETERANS)
    for username in ("bob", "olive"):
        draft = club.draft(username, name="Usurpers")
        with pytest.raises(PermissionDenied):
            replace_squad(entry=ann, squad_id=draft.pk, by=draft.owner)


def test_a_name_is_given_a_squad_and_its_earlier_games_stay_without_one(club, ann, places):
    (name,) = places("Dave")
    battle = report_battle(
        campaign_id=club.campaign.pk, report=club.report_of(name, ann), by=club.organiser, confirm=True
    )
    club.run_jobs()

    new = renew(club, name)
    draw = tuple(SideReport(entry=entry.pk, result="draw") for entry in (name, ann))
    correct(club, battle, replace(battle.report, sides=draw))

    assert (club.squad(new).owner, club.squad(new).state.battles) == (None, 0)
    assert {points for _, _, points in club.table()} == {1}
    assert audit() == []


def test_a_second_click_replaces_nothing_more(club, ann):
    path, anns = reverse("replace-squad", args=[ann.pk]), visit("ann")
    answers = {"squad": club.draft("ann").pk, "replaces": ann.squad_id}
    assert "Field Ann's Own" in words(anns.get(path))
    assert queries_for("ann", path) <= 12
    assert visit("olive").get(path).status_code == 403
    assert anns.post(path, {**answers, "squad": "x"}).status_code == 422

    for _ in range(2):
        assert anns.post(path, answers).status_code == 302

    assert [former.squad for former in ann.former_squads.all()] == [ann.squad]
