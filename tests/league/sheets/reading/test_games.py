import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.engine.problems import Refused
from tests.league.sheets.files import HEADER, games_in, read

WON, LOST, DREW = "Reds w, Blues l", "Reds l, Blues w", "Reds d, Blues d"


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("PLAYER_ONE,player two,Won by", ["Reds,Blues,REDS", "Reds,Blues, blues ", "Reds,Blues,Tie"]),
        ("P1,P2,Winner", ["Reds,Blues,1", "Reds,Blues,P2", "Reds,Blues,Draw (time)"]),
        ("TeamA,TeamB,Winning team", ["Reds,Blues,A", "Reds,Blues,Team B", "Reds,Blues,drawn"]),
        ("Home,Away,Result", ["Reds,Blues,H", "Reds,Blues,Away win", "Reds,Blues,D"]),
        ("Attacker,Defender,Outcome", ["Reds,Blues,Reds won", "Reds,Blues,Defender", "Reds,Blues,Stalemate"]),
        ("Squad,Opponent,W/L/D", ["Reds,Blues,W", "Reds,Blues,Major defeat", "Reds,Blues,d"]),
        ("Side 1,Score,Side 2", ["Reds,10 – 9,Blues", "Reds,2:11,Blues", "Reds,½-½,Blues"]),
        ("Home,Home score,Away score,Away", ["Reds,10,9,Blues", "Reds,0,0.5,Blues", "Reds,0,0,Blues"]),
        ("Gang 1,VP,vs,Gang 2,VP", ["Reds,3,v,Blues,-1", "Reds,1,v,Blues,2", "Reds,2,v,Blues,2"]),
        ("Army 1,Result 1,Army 2,Result 2", ["Reds,Win,Blues,Loss", "Reds,L,Blues,W", "Reds,Draw,Blues,Draw"]),
        ("Score B,Side B,Side A,Score A", ["0,Blues,Reds,1", "1,Blues,Reds,0", "1,Blues,Reds,1"]),
        ("Result,Opponent,Squad", ["W,Blues,Reds", "L,Blues,Reds", "D,Blues,Reds"]),
        ("Match,Result", ["Reds v Blues,1-0", "Reds vs. Blues,Blues", "Reds v Blues,1/2-1/2"]),
        ("Home,Away,Loser", ["Reds,Blues,Blues", "Reds,Blues,Reds", "Reds,Blues,Draw"]),
        ("Home,Away,VP 1,VP 2,Winner", ["Reds,Blues,1,2,Reds", "Reds,Blues,1,2,", "Reds,Blues,,,Draw"]),
        (
            "Round,Player 1,Warband 1,Faction 1,Player 2,Warband 2,Faction 2,Winner",
            ["1,Ann,Reds,Orks,Bob,Blues,Tau,Ann", "2,Ann,Reds,Orks,Bob,Blues,Tau,Blues", "3,Ann,Reds,,Bob,Blues,,Draw"],
        ),
        ("Spieler 1,Spieler 2,Sieger", ["Reds,Blues,Reds", "Reds,Blues,Blues", "Reds,Blues,Unentschieden"]),
        ("Koti,Vieras,Voittaja", ["Reds,Blues,Reds", "Reds,Blues,Blues", "Reds,Blues,Draw"]),
        ("", ["2026-03-14,Reds,Blues,Reds", "2026-03-15,Reds,Blues,Blues", "2026-03-16,Reds,Blues,Draw"]),
    ],
)
def test_ways_of_giving_a_win_a_loss_and_a_draw(header, rows):
    assert games_in("\n".join([header, *rows])) == [WON, LOST, DREW]


def test_sides_under_winner_and_loser():
    text = "Winner,Loser,Draw?\nReds,Blues,\nBlues,Reds,no\nReds,Blues,yes"
    assert games_in(text) == [WON, "Blues w, Reds l", DREW]


@pytest.mark.parametrize(
    ("result", "ended"), [("Reds & Ash", "wlw"), ("3-7-7", "ldd"), ("Ash", "llw"), ("All lost", "lll"), ("W", "wll")]
)
def test_three_sides(result, ended):
    (game,) = read(f"Squad 1,Squad 2,Squad 3,Result\nReds,Blues,Ash,{result}").games
    assert "".join(side.result[0] for side in game.sides) == ended


def test_a_squad_has_one_spelling():
    rows = ",IRON  WOLVES,Blues,iron wolves\n,Blues,Iron Wolves,Ironwolves\n,iron-wolves ,Blues,Draw"
    assert {side.name for game in read(HEADER + rows).games for side in game.sides} == {"Iron Wolves", "Blues"}


def test_titles_headings_totals_and_notes_are_not_games():
    reading = read(
        ",Winter league: results\n,Kept by:,Olive\n\n,Date,,Home,Away,Score\n,Round 1\n,14/03/2026,,Reds,Blues,2-1\n\n"
        ",Date,,Home,Away,Score\n,21/03/2026,,Reds,Blues,0-1\n,21/03/2026,,Ash,BYE,\n,Total,,2,2,2-2\n\n"
        ",Squad,,Won,Lost,Points\n,Reds,,1,1,3\n,Subs are due in April"
    )
    assert reading.problems == []
    assert [game.place for game in reading.games] == ["Row 6", "Row 9"]
    assert [text.split(":")[0] for text in reading.passed_over] == [f"Row {n}" for n in (5, 10, 11, 13, 14, 15)]


def test_a_table_under_the_games_is_not_read_as_more():
    text = "Home,Away,Home VP,Away VP\nReds,Blues,2,1\nTotal,1,2,1\n\nSquad,Played,Won,Points\nReds,1,1,3\nBlues,1,0,0"
    assert games_in(text) == [WON]


def test_headings_in_two_rows_and_dates_under_any_word():
    (game,) = read(
        "Evening,Side 1,Side 1,Side 2,Side 2,Winner\nEvening,Name,VP,Name,VP,Winner\n14.3.26,A,1,B,0,A"
    ).games
    assert (str(game.day), [side.name for side in game.sides]) == ("2026-03-14", ["A", "B"])


def test_a_winner_in_another_alphabet_must_be_one_of_the_sides():
    assert len(read(HEADER + ",Волки 1,Лисы 2,Медведи 1").bad_rows) == 1


def test_every_bad_row_is_named_at_once():
    rows = [
        "14/03/2026,Reds,Blues,Reds",
        "14/03/2026,Reds,Blues,Greens",
        "",
        "soon,Reds,Blues,Reds",
        "14/03/2026,Reds,,Reds",
        "14/03/2026,Reds,reds,Reds",
        f",Reds,{'B' * 121},Reds",
        ",Ash,Oak,Elm",
        "",
        ",Reds,Blues,",
    ]
    assert read(HEADER + "\n".join(rows)).bad_rows == [
        "Row 3: The winner, 'Greens', is not Reds, Blues or a draw.",
        "Row 5: 'soon' is not a date. Give a day, month and year, such as 14 March 2026, or leave it empty.",
        "Row 6: It names only one side, Reds.",
        "Row 7: Reds is on more than one side.",
        "Row 8: A name has at most 120 characters.",
        "Row 9: The winner, 'Elm', is not Ash, Oak or a draw.",
        "Row 11: It has no winner or result.",
    ]


@pytest.mark.parametrize("mangled", ["2026-01-02", "02-Jan", "02/01/2026"])
def test_a_score_that_a_spreadsheet_made_a_date_is_not_guessed(mangled):
    assert len(read(f"Home,Away,Result\nReds,Blues,{mangled}").bad_rows) == 1


def test_a_sheet_of_something_else_says_what_it_lacks():
    assert "needs a column for each side" in read("Item,Price\nDice,3\nTape,5").lacks[0]
    assert read(HEADER).lacks == ["The sheet has no games in it."]


CELLS = st.sampled_from(
    ["Home", "Away", "Winner", "Loser", "Score", "Date", "Match", "A v B", "1-0", "W", "3/4/26", ""]
)


@settings(max_examples=60, deadline=None)
@given(st.lists(st.lists(CELLS | st.text(max_size=4), max_size=5), max_size=5))
@pytest.mark.slow
def test_any_sheet_gives_games_or_a_reason(rows):
    try:
        reading = read("\n".join(",".join(row) for row in rows))
    except Refused as refusal:
        reading = refusal
    assert reading.problems or reading.games
