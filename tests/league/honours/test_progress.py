from datetime import date

from tests.league.chronicle.telling import may, record, written


def test_places_are_the_tables_of_each_day_and_a_late_joiner_has_none_before_it_joined(club, places):
    red, blue = places("Red", "Blue")
    record(club, may(4), (red, "win"), (blue, "loss"))
    record(club, may(11), (blue, "win"), (red, "loss"))
    (late,) = places("Late")
    record(club, may(18), (blue, "win"), (late, "loss"))

    courses = written(club).progress.courses
    assert [(c.name, c.ranks) for c in courses] == [("Blue", (2, 1, 1)), ("Red", (1, 1, 2)), ("Late", (None, None, 3))]


def test_ratings_run_from_the_first_game_to_today(club, ann, bob):
    club.play(ann, bob, played_at=may(4))
    between = club.squad(ann).rating
    club.play(ann, bob)

    assert written(club).progress.courses[0].ratings == (341, between, club.squad(ann).rating)


def test_a_long_season_is_charted_on_twelve_days_from_its_first_to_its_last(club, places):
    red, blue = places("Red", "Blue")
    for day in range(1, 15):
        record(club, may(day), (red, "win"), (blue, "loss"))

    days = written(club).progress.days
    assert (len(set(days)), days[0], days[-1]) == (12, date(2020, 5, 1), date(2020, 5, 14))
