from league.battles.models import Battle
from league.fixtures.draw import create_fixture
from rules.engine.squad import Deeds
from tests.league.campaigns.visiting import visit, words
from tests.league.chronicle.telling import DEAD, HALDEN, MARSH, RIFLEMEN, chronicle, fell, may, record, written
from tests.league.stages.league import League


def outline(club):
    written(club)
    return [(p.chapter_title, p.headline or " ".join(p.paragraphs)) for p in club.campaign.passages.all()]


def test_a_game_tells_of_its_feats_its_dead_and_who_took_command(club, ann, bob):
    club.play(
        ann,
        bob,
        winners=[Deeds(member=MARSH, kills=4)],
        losers=[Deeds(member=HALDEN, out_of_action=1), Deeds(member=RIFLEMEN, out_of_action=3)],
        dice={bob: {"injury/m1": DEAD, "injury/m2": [1, 2, 3]}},
    )

    text = chronicle(club)
    assert club.campaign.passages.get().headline == "Ann's Own routed Bob's Own"
    assert "For Ann's Own, Marsh took down 4 enemies." in text
    assert "For Bob's Own, the Leader Halden and 2 of the Riflemen died of wounds. Marsh took command." in text


def test_a_heros_new_skill_is_told(club, ann, bob):
    # Halden starts on 20 XP and advances at 24: 1 for surviving, 1 for leading a win, and 1 for each kill.
    club.load_dice(ann, {"advance/m1/24": [1, 1]})
    fell(club, ann, bob, RIFLEMEN, [6, 6], models=2)

    (skill,) = club.squad(ann).roster.fighter(HALDEN).learned
    assert f"Halden learned {skill.name}" in chronicle(club)


def test_rounds_keep_their_late_games_and_other_games_fall_between_them(club, places):
    red, blue, green = places("Red", "Blue", "Green")
    first, _, second, third, _ = (
        create_fixture(club.campaign, sides, number, None, "")
        for number, sides in [(1, [red, blue]), (1, [green]), (2, [red, green]), (3, [blue, green]), (3, [red, blue])]
    )
    record(club, may(1), (green, "draw"), (blue, "draw"))
    record(club, may(4), (red, "win"), (blue, "loss"), fixture=first)
    record(club, may(5), (red, "win", 1), (blue, "win", 1), (green, "loss"))
    record(club, may(18), (blue, "loss"), (green, "win"), fixture=third)
    record(club, may(20), (red, "win"), (green, "loss"), fixture=second)
    record(club, may(25), (red, "loss"), (blue, "loss"))

    told = outline(club)
    assert [row for row in told if not row[1].endswith(".")] == [
        ("Before round 1", "Green and Blue fought to a draw"),
        ("Round 1", "Red beat Blue"),
        ("Between rounds 1 and 2", "Red and Blue beat Green"),
        ("Round 2", "Red beat Green"),
        ("Round 3", "Green beat Blue"),
        ("After round 3", "Red and Blue fought, and nobody won"),
    ]
    assert told[2][1].startswith("Green had a bye.")
    assert told[5] == ("Round 2", "Red led the table, on 9 points.")
    assert told[7][1].startswith("1 game has no result yet.")
    assert "Red and Blue fought as allies." in chronicle(club)


def test_a_season_with_no_rounds_goes_by_the_weeks_of_its_own_zone(club, places):
    club.campaign.time_zone = "Pacific/Auckland"
    club.campaign.save(update_fields=["time_zone"])
    red, blue = places("Red", "Blue")
    for hour in (11, 13):
        record(club, may(10, hour), (red, "win"), (blue, "loss"))

    assert [title for title, _ in outline(club)] == ["Week of 4 May 2020", "Week of 11 May 2020"]


def test_an_imported_game_needs_no_date_or_scenario(club, places):
    red, blue = places("Red", "Blue")
    battle = record(club, may(4), (red, "win"), (blue, "loss"))
    imported = battle.report_data | {"imported": True, "undated": True, "scenario": ""}
    Battle.objects.filter(pk=battle.pk).update(report_data=imported)

    assert outline(club) == [("Games with no date", "Red beat Blue")]
    assert written(club).progress.days == ()


def test_a_knockouts_rounds_go_by_their_names(club):
    league = League(club, 4)
    league.begin("knockout")
    for game in ("AD", "BC", "AB"):
        league.play(game)

    assert list(dict(outline(club))) == ["Semi-finals", "Final"]
    assert "· Final" in words(visit("olive").get(league.fixture("AB").get_absolute_url()))
