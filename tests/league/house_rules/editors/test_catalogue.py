import pytest

from rules.engine.commands import Buy, Hire
from rules.engine.problems import Refused
from tests.league.campaigns.visiting import visit, words


@pytest.mark.parametrize(
    ("filters", "first"),
    [
        ({"q": "plasma pistol"}, "general-plasma-pistol"),
        ({"q": "plsama pistol"}, "general-plasma-pistol"),
        ({"q": "LAS-GUN"}, "general-lasgun"),
        ({"q": "bounty", "kind": "units"}, "bounty-hunter"),
        ({"faction": "-", "heading": "items/pistol"}, "general-autopistol"),
        ({"q": "shotgun", "kind": "nonsense"}, "general-shotgun"),
    ],
)
def test_search_forgives_and_filters(editor, filters, first):
    assert editor.find(**filters)[0] == first


def test_a_search_can_name_a_faction_and_a_list(editor):
    found = [editor.rules.pack.items[key] for key in editor.find(q="orks pistol")]

    assert {(item.faction, item.list) for item in found} == {("orks", "pistol")}


def test_namesakes_say_whose_they_are(company_editor):
    page = words(company_editor.client.get(company_editor.path("edit-catalogue"), {"q": "heavy bolter"}))

    assert "General · Heavy item · Book: 15" in page
    assert "General · Vehicle item · Book: 25" in page


def test_a_price_binds_once_adopted(editor, club, ann):
    page = words(editor.press("price", "items", "general-autopistol", cost=33))
    assert "Autopistol (General · Pistol) costs 33cr. The change waits in the draft." in page
    assert editor.find(changed="on") == ["general-autopistol"]
    club.do(ann, Buy("general-autopistol", "m1"))
    editor.adopt()
    club.do(ann, Buy("general-autopistol", "m3"))

    assert club.squad(ann).state.funds == 415 - 10 - 33


@pytest.mark.parametrize(
    ("there", "back"),
    [
        (("ban", {}), ("allow", {})),
        (("price", {"cost": 1}), ("book-price", {})),
        (("price", {"cost": 1}), ("price", {"cost": 40})),
        (("profile", {"stat-M": 9}), ("book-profile", {})),
    ],
)
def test_going_back_to_the_book_leaves_no_draft(editor, there, back):
    editor.press(there[0], "units", "bounty-hunter", **there[1])
    assert editor.has_draft
    editor.press(back[0], "units", "bounty-hunter", **back[1])
    assert not editor.has_draft


@pytest.mark.parametrize("cost", ["", "-1", "1.5", "10001"])
def test_a_bad_price_is_shown_again(editor, cost):
    response = editor.press("price", "items", "general-lasgun", cost=cost)

    assert (response.status_code, response.context["price"]["cost"].value(), editor.has_draft) == (422, cost, False)


def test_banned_things_cannot_be_had(editor, club, ann):
    editor.press("ban", "items", "general-autopistol")
    editor.press("ban", "units", "guard-conscript")
    editor.adopt()

    for command in (Buy("general-autopistol", "m3"), Hire("guard-conscript")):
        with pytest.raises(Refused, match="A house rule bans"):
            club.do(ann, command)


def test_the_club_fills_in_what_the_book_leaves_out(company_editor):
    company_editor.press("price", "items", "hurricane-bolter", cost=30)
    company_editor.press("profile", "units", "fenrisian-wolf", **{"stat-WS": 4, "stat-W": 1})
    company_editor.press("profile", "units", "rhino", **{"stat-W": 5})
    rules = company_editor.rules

    assert rules.pack.items["hurricane-bolter"].cost == 30
    assert rules.overlay.profiles == {"fenrisian-wolf": {"WS": 4, "W": 1}, "rhino": {"W": 5}}


def test_a_ban_or_price_that_leaves_no_legal_squad_says_so(editor):
    assert "no legal" not in words(editor.press("ban", "units", "guard-conscript"))
    warning = "no legal squad of Imperial Guard can be founded with 700cr"
    assert warning in words(editor.press("price", "units", "guard-junior-officer", cost=699))
    editor.press("book-price", "units", "guard-junior-officer")
    assert warning in words(editor.press("ban", "units", "guard-junior-officer"))


def test_a_ban_says_what_it_does_not_reach(company_editor):
    assert "Bolt Pistol still comes with Death Company and Champion" in words(
        company_editor.press("ban", "items", "bolt-pistol")
    )
    assert "Scout will still be promoted" in words(company_editor.press("ban", "units", "tactical-marine"))


def test_only_an_organiser_edits(editor, ann):
    path = editor.path("catalogue-entry", "items", "general-lasgun")

    assert visit("ann").post(path, {"action": "ban"}).status_code == 403
    assert editor.client.get(editor.path("catalogue-entry", "factions", "orks")).status_code == 404
    assert not editor.has_draft


def test_with_no_search_everything_is_in_order_of_name(company_editor):
    assert company_editor.find(kind="assets")[:3] == ["barricade", "apothecary", "bombing-run"]
