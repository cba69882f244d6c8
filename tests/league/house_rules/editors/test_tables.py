import pytest

from league.house_rules.editors.tables.editable import editables_of
from rules.engine.squad import Deeds
from tests.league.campaigns.visiting import words
from tests.league.house_rules.adoption.steps import draft


@pytest.mark.parametrize("which", ["editor", "company_editor"])
@pytest.mark.slow
def test_saving_any_table_untouched_changes_nothing(request, which):
    editor = request.getfixturevalue(which)
    for key in editables_of(editor.rules.book):
        page = words(editor.save_table(key))

        assert ("nothing to adopt" in page, "Changed" in page, editor.has_draft) == (True, False, False), key


def test_rows_show_their_range_and_chance(editor):
    page = words(editor.client.get(editor.path("edit-table", "injuries-hero")))

    # 5, 11 and 1 of a D66's 36 results, and 5 of a D6's 6.
    assert "11–15 Dead Dies. 13.9%" in page
    assert "41–55 Full Recovery 30.6%" in page
    assert "31 Blinded in One Eye" in page
    assert "2–6 A light wound Misses 1 game. 83.3%" in page


@pytest.mark.parametrize(
    ("table", "changes", "message"),
    [
        ("injuries-group", {"rows_1-low": 5}, "No row covers 3–4."),
        ("injuries-group", {"rows_1-low": 2}, "Two rows cover 2."),
        ("injuries-group", {"rows_1-up_to": 5}, "No row covers 6."),
        ("injuries-group", {"rows_1-up_to": 2}, "starts at 3 cannot end at 2"),
        ("injuries-group", {"rows": ["rows_1", "rows_0"]}, "1–2 comes after 3–6."),
        ("injuries-group", {"rows": []}, "at least one row"),
        ("injuries-hero", {"rows_3_1-low": 3}, "Arm Wound, on its further D6: No row covers 2."),
        ("injuries-hero", {"rows_3-misses": 3}, "Its further D6 decides"),
        ("advances-group", {"rows": "rows_5", "rows_5-low": 2}, "rolled again for ever"),
        ("advances-hero", {"rows_0-gain": "pick"}, "Say which stat."),
        ("sales", {"rows_0-pays": "45, lots"}, "'lots' is not a whole number"),
    ],
)
def test_a_broken_table_is_refused_and_shown_as_typed(editor, table, changes, message):
    response = editor.save_table(table, changes)

    assert (message in words(response), editor.has_draft) == (True, False)
    for name, value in changes.items():
        assert name == "rows" or editor.values_in(response)[name] == [str(value)]


def test_a_gap_opens_the_rows_on_both_sides_of_it(editor):
    lines = editor.save_table("injuries-hero", {"rows_0-up_to": 14}).context["table"].lines

    assert [line.key for line in lines if line.must_show] == ["rows_0", "rows_1"]


def test_an_added_row_with_a_further_roll_is_what_the_next_aftermath_rolls(editor, club, ann, bob):
    page = editor.save_table("injuries-group", {"rows_1-up_to": 5}, "after:rows_1")
    page = editor.save_table("injuries-group", {"rows_2-name": "Dazed", "rows_2-low": 6}, "under:rows_2", page)
    assert (editor.has_draft, "This field is required" in words(page)) == (False, False)
    further = {"rows_2_0-low": 1, "rows_2_0-up_to": 6, "rows_2_0-name": "Limping", "rows_2_0-injury0": "leg-wound"}
    page = editor.save_table("injuries-group", {"rows_2-up_to": 6, **further}, page=page)
    assert "3–5 Recovers Changed Book: 3–6 Recovers 50.0%" in words(page)
    editor.adopt()

    club.play(bob, ann, losers=[Deeds(member="m2", out_of_action=1)], dice={ann: {"injury/m2": [6, 1]}})

    assert club.squad(ann).state.member("m2").injuries == ("leg-wound",)


def test_a_removed_row_can_be_had_back_from_the_book(editor):
    page = editor.save_table("injuries-group", action="remove:rows_0")
    editor.save_table("injuries-group", {"rows_1-low": 1}, page=page)
    assert [row.name for row in editor.rules.pack.tables.injuries["group"].rows] == ["Recovers"]

    editor.save_table("injuries-group", {"rows_0-low": "slip"}, "restore")
    assert not editor.has_draft


def test_edited_advance_exploration_and_sale_tables_are_played(editor, club, ann, bob):
    editor.save_table("advances-hero", {"rows_0-gain": "stat", "rows_0-stat0": "T"})
    editor.save_table("exploration", {f"rows_{n}-shards": 1 for n in range(7)})
    editor.save_table("sales", {"rows_1-pays": "7, 8, 9, 10, 11, 12, 13, 14"})
    editor.adopt()

    # The Veteran's 8 XP, 1 for surviving and 2 kills reach the advance at 11.
    dice = {ann: {"advance/m3/11": [1, 1], "exploration": [6, 5]}}
    fallen = [Deeds(member="m2", out_of_action=2)]
    club.play(bob, ann, winners=fallen, losers=[Deeds(member="m3", kills=2)], dice=dice)
    squad = club.squad(ann).state

    assert (squad.member("m3").raised, squad.funds) == (("T",), 415 + 2 * 7)


def test_a_companys_edited_criteria_and_upkeep_are_paid(company_editor):
    editor, club = company_editor, company_editor.club
    ann, bob = club.join("ann"), club.join("bob")
    editor.save_table("criteria", {"dice": 0, "rows": "rows_2", "rows_2-flat": 100, "rows_2-dice": 0})
    editor.save_table("upkeep", {"rows_0-percent": 25})
    editor.adopt()
    club.play(ann, bob)
    assert club.squad(ann).state.funds == 4 + 75

    editor.save_table("criteria", action="restore")
    tables = editor.rules.pack.tables
    assert (len(tables.requisition.criteria), tables.requisition.dice, tables.upkeep.rows[0].percent) == (5, 1, 25)


def test_a_companys_own_upkeep_leaves_the_income_settings_in_effect(company_editor):
    editor = company_editor
    editor.save_table("upkeep", {"rows_0-percent": 25})
    draft(editor.club, settings={"gap-step": "9"})

    assert editor.rules.pack.tables.requisition.gap_step == 9


def test_a_table_that_another_organiser_has_changed_is_replaced_only_knowingly(editor):
    mine = editor.save_table("injuries-group", {"rows_0-name": "Gone"}, "after:rows_1")
    editor.save_table("injuries-group", {"rows_0-name": "Theirs"})
    mine = editor.save_table("injuries-group", action="remove:rows_2", page=mine)

    warned = editor.save_table("injuries-group", page=mine)
    assert "was changed after you opened this page" in words(warned)
    assert editor.rules.pack.tables.injuries["group"].rows[0].name == "Theirs"

    editor.save_table("injuries-group", page=warned)
    assert editor.rules.pack.tables.injuries["group"].rows[0].name == "Gone"
    assert editor.save_table("injuries-group", page=warned).status_code == 200, "A second click is no conflict."
