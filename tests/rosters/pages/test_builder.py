import pytest
from django.urls import reverse

from league.campaigns.entries import withdraw_entry
from rules.engine import commands
from rules.files.packs import shipped_pack
from tests.league.club import user
from tests.rosters.pages.reading import Builder, buttons_in, text_of

AXE = commands.Buy("general-axe", "m1")


def test_hiring_opens_the_recruit_and_names_what_undo_would_undo(draft):
    response = draft.press("hire", "Hire Conscript 15cr")

    assert b"<html" not in response.content
    assert "Credits left 400 Rating 356 Models 6" in text_of(response)
    assert "Undo Hired Conscript for 15cr." in text_of(response)
    assert '"member":"m4"' in buttons_in(response)["Buy Lasgun 15cr"]

    assert "Undone: Hired Conscript" in text_of(draft.post("m4", undo=draft.squad.position))
    assert draft.squad.funds == 415


def test_what_is_closed_says_why(draft):
    assert "Bolter is for the Leader only, and Marsh does not lead." in text_of(draft.open("m3"))
    assert "Commissar" in text_of(draft.open("hire"))
    assert not any("Commissar" in label for label in buttons_in(draft.open("hire")))


def test_the_answer_to_a_change_fills_only_the_folds_that_are_open(draft):
    rename = commands.Rename("Holt", "m1")
    whole = draft.send(rename, "m1")
    part = draft.send(commands.Rename("Vane", "m1"), "m1", unfolded="close-combat")

    assert {"Buy Axe 5cr", "Buy Laspistol 10cr"} <= buttons_in(whole).keys()
    assert "Loading" not in text_of(whole)
    assert "Buy Axe 5cr" in buttons_in(part)
    assert "Buy Laspistol 10cr" not in buttons_in(part)
    assert "Pistol from 10cr Loading" in text_of(part)


def test_a_recruit_and_a_refusal_come_with_every_fold_filled(draft):
    assert "Buy Lasgun 15cr" in buttons_in(draft.press("hire", "Hire Conscript 15cr", unfolded=""))
    assert "Buy Axe 5cr" in buttons_in(draft.send(AXE, "m1", position=0, unfolded=""))


@pytest.mark.parametrize(
    ("panel", "label", "funds"),
    [
        ("m1", "Buy Mastercrafted Axe 15cr", 400),
        ("m2", "Buy Axe 15cr", 400),
        ("m2", "Remove Lasgun +45cr", 460),
        ("m2", "+", 365),
        ("m2", "−", 465),
        ("m3", "Duplicate 60cr", 355),
        ("m3", "Remove from the squad", 475),
        ("stash", "Buy Axe 5cr", 410),
        ("hire", "Hire Bounty Hunter with Bolter 40cr", 375),
        ("squad", "Take Hardened Fighters", 390),
    ],
)
def test_a_button_costs_what_it_says(draft, panel, label, funds):
    draft.press(panel, label)

    assert draft.squad.funds == funds


def test_a_mark_is_taken_and_removed(client, club):
    squad = club.draft("ann", faction="chaos-renegades")
    client.force_login(squad.owner)
    builder = Builder(client, squad.pk)
    builder.press("squad", "Set the budget", budget=1000)

    assert "Mark: Mark of Khorne" in text_of(builder.press("m1", "Take Mark of Khorne 10cr"))
    assert "Mark: none" in text_of(builder.press("m1", "Remove Mark of Khorne"))


def test_gear_moves_through_the_stash_and_members_are_renamed_and_reordered(draft):
    draft.press("m1", "Move Laspistol", to="")
    draft.press("m3", "Take Laspistol")
    draft.press("m3", "Rename", name="Sergeant")
    draft.press("m3", "Move up")
    draft.press("squad", "Rename", name="The 105th")

    squad = draft.squad
    assert squad.name == "The 105th"
    assert [(m.name, len(m.gear)) for m in squad.state.members] == [("Halden", 0), ("Sergeant", 2), ("Riflemen", 1)]


def test_a_repeated_submit_buys_once(draft):
    position = draft.squad.position

    statuses = [draft.send(AXE, position=position).status_code for _ in range(2)]

    assert statuses == [200, 409]
    assert draft.squad.funds == 410


def test_without_javascript_a_form_redirects_to_its_panel(client, draft):
    form = {"command": buttons_in(draft.open("m1"))["Buy Axe 5cr"], "position": draft.squad.position}

    response = client.post(f"{draft.url}?open=m1", form, follow=True)

    assert response.redirect_chain == [(f"{draft.url}?open=m1#panel", 302)]
    assert "Bought Axe for Halden, for 5cr." in text_of(response)


def test_a_refusal_keeps_what_was_typed(draft):
    response = draft.send(commands.Rename("", "m1"), "m1", name="x" * 121)

    assert response.status_code == 422
    assert "this one has 121" in text_of(response)
    assert b'value="' + b"x" * 121 in response.content


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"command": "[" * 5000},
        {"command": '{"command":"Disband"}'},
        {"command": '{"command":"Buy","item":"nothing"}'},
        {"command": '{"command":"Buy","item":"general-axe","cure":"\\u0000"}'},
        {"command": '{"command":"Resize","member":"m2","by":99999999999999999999999}'},
        {"command": '{"command":"Resize","member":"m2","by":1}', "by": "2"},
        {"command": '{"command":"SetBudget","budget":0}', "budget": "9" * 5000},
        {"command": '{"command":"Rename","name":""}', "name": "a\0b"},
        {"command": '{"command":"Rename","name":"a"}', "position": "²"},
        {"undo": "last"},
    ],
)
def test_bad_input_is_refused_and_changes_nothing(draft, fields):
    assert draft.post("m9", **fields).status_code == 422
    assert draft.squad.position == 1


def test_only_its_player_uses_the_builder(client, fielded):
    for name in ("bob", "olive"):
        client.force_login(user(name))
        assert fielded.open("m1").url == reverse("squad", args=[fielded.squad_id])
        assert fielded.send(AXE).status_code == 403
    client.logout()
    assert fielded.open("m1").url.startswith(reverse("account_login"))


def test_a_disbanded_squad_has_no_builder(rivals, fielded):
    withdraw_entry(entry=rivals[0], by=rivals[0].player)

    assert fielded.open("m1").status_code == 302
    assert fielded.send(AXE).status_code == 422


@pytest.mark.parametrize("faction", shipped_pack("world-in-arms").factions)
@pytest.mark.slow
def test_every_factions_panels_open(client, club, faction):
    entry = club.join("ann", faction=faction)
    client.force_login(entry.player)
    builder = Builder(client, entry.squad_id)

    for panel in ("m1", "m2", "hire", "stash", "market", "squad"):
        assert b'id="panel"' in builder.open(panel).content
