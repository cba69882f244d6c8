import pytest
from django.core.exceptions import PermissionDenied
from msgspec.structs import replace

from league.aftermaths.services import type_dice
from league.battles.services import confirm_battle
from league.campaigns.entries import withdraw_entry
from league.fixtures.pregame import start_game
from league.fixtures.services import arrange_game
from rosters.journal.replay import squad_at, standing
from rosters.models import DiceSeed, Die
from rules.engine import commands
from rules.engine.problems import Refused
from rules.engine.roster.differences import Difference
from rules.engine.squad import Deeds, Gear
from rules.files.packs import decode_pack, encode_pack
from rules.versions import store_version
from tests.league.club import Club
from tests.league.seasons.scripted import (
    DEAD,
    HALDEN,
    MARSH,
    MARSH_FELL,
    PITS,
    UNHURT,
    correct,
    game,
    marsh,
    overrule,
    preview,
    retold,
)


@pytest.fixture
def ann(club):
    return club.join("ann")


@pytest.fixture
def bob(club):
    return club.join("bob")


def funds(club, *entries):
    return [club.squad(entry).funds for entry in entries]


def test_changing_the_winner_moves_the_money_the_xp_and_the_points(club, ann, bob):
    battle = game(club, ann, bob)
    assert funds(club, ann, bob) == [415 + 110, 415 + 80]

    correct(club, battle, retold(battle, swap=True))

    assert funds(club, ann, bob) == [415 + 80, 415 + 110]
    assert [club.squad(entry).state.member(HALDEN).xp for entry in (ann, bob)] == [21, 22]
    assert club.table() == [(bob, 1, 3), (ann, 2, 0)]


def test_voiding_the_latest_battle_takes_back_its_income_its_trading_and_its_points(club, ann, bob):
    before = club.squad(ann).state
    battle = game(club, ann, bob)
    club.do(ann, commands.Buy("general-sword", HALDEN))
    club.do(ann, commands.Hire("guard-conscript"))

    correct(club, battle, None)

    assert (club.squad(ann).state, club.squad(ann).rating, funds(club, ann, bob)) == (before, 341, [415, 415])
    assert club.table() == [(ann, 1, 0), (bob, 1, 0)]


def test_names_and_rulings_outlast_a_voided_battle(club, ann, bob):
    battle = game(club, ann, bob)
    club.do(ann, commands.Rename("The Renamed"))
    overrule(club, ann, "funds", "7")

    correct(club, battle, None)

    assert (club.squad(ann).name, club.squad(ann).funds) == ("The Renamed", 415 + 7)


@pytest.mark.parametrize("next_game", ["started", "reported", "confirmed"])
def test_trading_stands_once_another_game_has_been_played_on_it(club, ann, bob, next_game):
    battle = game(club, ann, bob)
    club.do(ann, commands.Buy("general-sword", HALDEN))
    if next_game == "started":
        fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)
        start_game(fixture=fixture, by=ann.player)
    else:
        (club.report if next_game == "reported" else club.play)(ann, bob)

    correct(club, battle, None)

    assert Gear("general-sword") in club.squad(ann).state.member(HALDEN).gear


def test_one_entry_is_appended_which_names_those_it_supersedes(club, ann, bob):
    start = club.squad(ann).position
    battle = game(club, ann, bob)
    squad = club.squad(ann)
    written = list(squad.journal.values())

    correct(club, battle, retold(battle, swap=True))

    marker = squad.journal.get(kind="correction")
    assert marker.supersedes == list(range(start + 1, squad.position + 1))
    assert "Reason: Misreported." in marker.events[0].text
    assert list(squad.journal.values())[: len(written)] == written
    assert squad_at(squad, squad.position).funds == 415 + 110


def test_a_later_command_whose_inputs_are_unchanged_keeps_its_events(club, ann, bob):
    battle = game(club, ann, bob)
    bought = club.do(ann, commands.Buy("general-sword", HALDEN))

    correct(club, battle, retold(battle, swap=True))

    again = standing(list(club.squad(ann).journal.all()))[-1]
    assert again.position > bought.position
    assert (again.origin, again.events, again.by) == (bought.position, bought.events, ann.player)


def test_a_command_is_decided_again_under_the_rules_that_it_had(club, ann, bob):
    battle = game(club, ann, bob)
    club.do(ann, commands.Buy("general-chainsword", HALDEN))
    old = b'"list":"close-combat","cost":15'
    dearer = decode_pack(encode_pack(club.pack).replace(old, old + b"0"))
    assert dearer.items["general-chainsword"].cost == 150
    type(club.squad(ann)).objects.filter(pk=ann.squad_id).update(rules=store_version(dearer))

    correct(club, battle, retold(battle, swap=True))

    assert funds(club, ann) == [415 + 80 - 15]


def test_correcting_and_correcting_back_gives_the_same_dice_and_squads(club, ann, bob):
    battle = club.play(ann, bob, losers=MARSH_FELL, dice={bob: {"injury/m3": [2, 2]}})
    before, dice = club.squad(bob).state, list(Die.objects.filter(squad=bob.squad_id).values())

    correct(club, battle, retold(battle, losers=()))
    assert marsh(club, bob).injuries == ()
    correct(club, battle, retold(battle))

    assert marsh(club, bob).injuries == ("leg-wound",)
    assert club.squad(bob).state == before
    assert list(Die.objects.filter(squad=bob.squad_id).values())[: len(dice)] == dice


def test_a_roll_needed_for_the_first_time_comes_from_the_seed_that_was_waiting(club, ann, bob):
    battle = game(club, ann, bob)
    waiting = club.squad(bob).next_seed

    correct(club, battle, retold(battle, losers=MARSH_FELL))

    assert {die.seed for die in Die.objects.filter(purpose="injury/m3")} == {waiting}
    assert DiceSeed.objects.get(pk=waiting.pk).revealed_at
    assert club.squad(bob).next_seed.revealed_at is None


def test_a_question_that_comes_back_games_later_has_the_dice_that_it_had(club, ann, bob):
    battle = game(club, ann, bob, losers=MARSH_FELL, lost={"injury/m3": PITS, "pit/m3": [2, 2]}, finish=False)
    club.answer(bob, club.questions(bob)[0], "lost")
    club.finish_aftermath(ann)
    club.finish_aftermath(bob)
    correct(club, battle, retold(battle, losers=()))
    game(club, ann, bob, lost={"pit/m3": DEAD})

    correct(club, battle, retold(battle))
    club.answer(bob, club.questions(bob)[0], "lost")

    assert (marsh(club, bob).status, marsh(club, bob).injuries) == ("active", ("leg-wound",))
    assert club.squad(bob).seed.revealed_at is None


def test_a_preview_shows_every_difference_and_saves_nothing(club, ann, bob):
    battle = game(club, ann, bob)
    before = club.squad(ann)

    shown = preview(club, battle, retold(battle, swap=True))

    assert next(each for each in shown.squads if each.squad == before).differences == [
        Difference("", "Treasury", "525cr", "495cr"),
        Difference("", "Rating", "353", "351"),
        Difference("Halden", "XP", "22", "21"),
    ]
    assert {name: (old.points, new.points) for name, old, new in shown.table} == {ann.name: (3, 0), bob.name: (0, 3)}
    assert (club.squad(ann).position, club.table()[0]) == (before.position, (ann, 1, 3))


def test_a_preview_names_a_new_roll_but_does_not_depend_on_it(club, ann, bob):
    battle = game(club, ann, bob)
    report, dice, seen = retold(battle, losers=MARSH_FELL), Die.objects.count(), []
    for number in range(6):
        DiceSeed.objects.update(secret=str(number))
        seen += [(each.differences, each.unrolled) for each in preview(club, battle, report).squads]

    assert seen == [([], ["Injury for Marsh"])] * 6
    assert Die.objects.count() == dice


def test_a_preview_that_has_gone_stale_is_refused(club, ann, bob):
    battle = game(club, ann, bob)
    stamp = preview(club, battle, None).stamp
    club.do(ann, commands.Buy("general-sword", HALDEN))

    with pytest.raises(Refused, match="changed since that preview"):
        correct(club, battle, None, stamp=stamp)


def test_later_battles_stand_as_played(club, ann, bob):
    first = game(club, ann, bob, lost={"injury/m3": DEAD})
    second = game(club, bob, ann, winners=[Deeds(member=MARSH, objective=True)], scenario="urban-assault")
    sides = list(second.sides.values())

    correct(club, first, retold(first, losers=MARSH_FELL))

    assert list(second.sides.values()) == sides
    assert (marsh(club, bob).status, marsh(club, bob).xp, club.squad(bob).state.battles) == ("dead", 8, 2)
    assert [points for _, _, points in club.table()] == [3, 3]


def test_a_choice_that_no_longer_fits_is_asked_again(club, ann, bob):
    battle = game(club, ann, bob, finish=False)
    club.answer(ann, club.questions(ann)[0], "1")

    correct(club, battle, retold(battle, swap=True))

    # With one shard and not two, "sell one and keep one" means nothing.
    assert [question.choice.kind for question in club.questions(ann)] == ["sale"]
    assert (club.squad(ann).funds, battle.aftermaths.get(squad=ann.squad_id).state) == (415, "choosing")


def test_a_purchase_that_is_no_longer_affordable_stands_as_a_debt_that_blocks_buying(club, ann, bob):
    overrule(club, ann, "funds", "-500")
    battle = game(club, ann, bob)
    club.do(ann, commands.Buy("general-chainsword", HALDEN))

    correct(club, battle, retold(battle, swap=True))

    assert funds(club, ann) == [415 - 500 + 80 - 15]
    assert Gear("general-chainsword") in club.squad(ann).state.member(HALDEN).gear
    with pytest.raises(Refused, match="owes 20cr"):
        club.do(ann, commands.Buy("general-sword", MARSH))


def test_a_command_on_a_member_who_is_now_dead_is_dropped_and_refunded(club, ann, bob):
    battle = game(club, ann, bob, lost={"injury/m3": DEAD})
    club.do(bob, commands.Buy("general-chainsword", MARSH))
    report = retold(battle, losers=MARSH_FELL)
    assert preview(club, battle, report).squads[0].dropped == [
        ("Bought Chainsword for Marsh, for 15cr.", "Marsh is no longer on the roster.")
    ]

    correct(club, battle, report)

    assert funds(club, bob) == [415 + 80]


@pytest.mark.parametrize("route", ["correction", "void", "ruling"])
def test_a_death_entered_by_mistake_is_reversed_by_any_route(club, ann, bob, route):
    battle = game(club, ann, bob, losers=MARSH_FELL, lost={"injury/m3": DEAD})
    # Marsh was worth 60cr and 8 XP; the other four models gained 1 XP each.
    assert club.squad(bob).rating == 341 - 76 + 8

    if route == "ruling":
        overrule(club, bob, "status", "active", MARSH)
    else:
        correct(club, battle, retold(battle, losers=()) if route == "correction" else None)

    assert marsh(club, bob).gear == (Gear("general-lasgun"),)
    assert club.squad(bob).rating == 341 + {"correction": 10, "void": 0, "ruling": 8}[route]


def test_the_table_alone_can_be_corrected_and_the_squads_later(club, ann, bob):
    battle = game(club, ann, bob)

    correct(club, battle, retold(battle, swap=True), table_only=True)
    assert (club.table()[0], funds(club, ann, bob)) == ((bob, 1, 3), [525, 495])

    correct(club, battle, retold(battle, swap=True))
    assert funds(club, ann, bob) == [495, 525]


@pytest.mark.parametrize("table_first", [False, True])
def test_an_aftermath_that_is_still_queued_runs_on_the_corrected_report(club, ann, bob, table_first):
    game(club, ann, bob, finish=False)
    second = game(club, ann, bob, finish=False)
    if table_first:
        correct(club, second, retold(second, swap=True), table_only=True)

    correct(club, second, retold(second, swap=True))
    club.finish_aftermath(ann)

    assert funds(club, ann) == [415 + 110 + 80]


def test_the_earlier_report_stays_readable(club, ann, bob):
    battle = game(club, ann, bob)
    correct(club, battle, retold(battle, swap=True))

    *_, confirmed, corrected = battle.revisions.all()
    assert [side.result for side in confirmed.report.sides] == ["win", "loss"]
    assert (corrected.report.sides[0].result, corrected.reason, corrected.by) == (
        "loss",
        "Misreported.",
        club.organiser,
    )


def test_a_disbanded_squad_is_corrected_and_stays_disbanded(club, ann, bob):
    battle = game(club, ann, bob, lost={"injury/m3": PITS})
    withdraw_entry(entry=bob, by=bob.player)

    correct(club, battle, retold(battle, swap=True, losers=MARSH_FELL))
    squad = club.squad(bob)
    assert (squad.phase, squad.state.choices, squad.state.member(HALDEN).xp) == ("disbanded", (), 22)
    assert battle.aftermaths.get(squad=squad).state == "done"

    correct(club, battle, None)
    assert (club.squad(bob).phase, club.squad(bob).funds) == ("disbanded", 415)


def test_only_the_next_games_rolls_say_who_sits_out_once_a_game_is_void(club, ann, bob):
    overrule(club, ann, "add-injury", "old-battle-wound", MARSH)
    battles = []
    for face in (1, 6):
        club.load_dice(ann, {"sit-out/m3": [face]}, now=True)
        fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)
        battles.append(game(club, ann, bob, fixture=start_game(fixture=fixture, by=ann.player)))

    correct(club, battles[0], None)

    assert marsh(club, ann).misses == 0


def test_a_roll_that_a_correction_has_made_is_not_asked_of_the_player_too(seeded):
    club = Club(table_dice=True)
    ann, bob = club.join("ann"), club.join("bob")
    rolls = {"exploration": [1, 2, 3], "veterans": [3, 3]}
    first = game(club, ann, bob, won=rolls, lost=rolls)
    second = club.report(ann, bob)
    confirm_battle(battle_id=second.pk, version=second.version, by=bob.player)
    club.run_jobs()

    correct(club, first, retold(first, swap=True))

    aftermath = second.aftermaths.get(squad=ann.squad_id)
    assert (aftermath.state, aftermath.rolls[0].purpose) == ("typing", "advance/m2/2")
    type_dice(aftermath=aftermath, faces={"advance/m2/2:0": [1, 1]}, by=ann.player)
    club.run_jobs()
    assert second.aftermaths.get(squad=ann.squad_id).rolls[0].purpose == "exploration"


def test_a_succession_that_is_open_before_the_first_game_holds_nothing_up(club, ann, bob):
    club.do(ann, commands.Duplicate(MARSH))
    overrule(club, ann, "status", "dead", HALDEN)

    battle = game(club, ann, bob, lost={"injury/m3": UNHURT})

    assert (marsh(club, ann).leader, battle.aftermaths.get(squad=ann.squad_id).state) == (True, "done")


def test_a_correction_needs_an_organiser_a_reason_and_the_same_sides(club, ann, bob):
    battle, cat = game(club, ann, bob), club.join("cat")
    strangers = replace(battle.report, sides=club.report_of(ann, cat).sides)

    with pytest.raises(PermissionDenied):
        correct(club, battle, None, by=ann.player)
    with pytest.raises(Refused, match="Give a reason"):
        correct(club, battle, None, reason=" ")
    with pytest.raises(Refused, match="keeps the sides"):
        correct(club, battle, strangers)
    assert funds(club, ann, bob) == [525, 495]
