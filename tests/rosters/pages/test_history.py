from django.urls import reverse

from rosters.sheets.history import PAGE_SIZE
from rules.engine import commands
from tests.rosters.pages.reading import text_of


def history_of(entry):
    return reverse("squad-history", args=[entry.squad_id])


def test_an_undone_entry_is_struck_out_and_what_followed_is_listed_once(client, club, rivals):
    ann, _ = rivals
    bought = club.do(ann, commands.Buy("general-axe", "m1"))
    club.do(ann, commands.Rename("Marshal", "m3"))

    response = client.post(history_of(ann), {"undo": bought.position}, follow=True)

    assert club.squad(ann).funds == 415
    assert b"<s>Bought Axe for Halden, for 5cr.</s>" in response.content
    assert text_of(response).count("Marsh was renamed Marshal.") == 1
    assert response.content.count(b'name="undo"') == 1
    assert client.post(history_of(ann), {"undo": bought.position}).status_code == 409


def test_entries_are_grouped_by_battle_with_their_dice_and_none_before_it_can_be_undone(client, club, rivals):
    ann, bob = rivals
    bought = club.do(ann, commands.Buy("general-axe", "m1"))
    battle = club.play(ann, bob)

    response = client.get(history_of(ann))

    text = text_of(response)
    assert text.index("Win against Bob's Own") < text.index("Before its first game") < text.index("Bought Axe")
    assert reverse("battle", args=[battle.pk]).encode() in response.content
    assert b'class="die' in response.content
    assert f'name="undo" value="{bought.position}"'.encode() not in response.content
    assert client.post(history_of(ann), {"undo": bought.position}).status_code == 422


def test_only_its_player_may_undo(client, club, rivals):
    _, bob = rivals
    bought = club.do(bob, commands.Buy("general-axe", "m1"))

    assert b'name="undo"' not in client.get(history_of(bob)).content
    assert client.post(history_of(bob), {"undo": bought.position}).status_code == 403
    client.logout()
    assert client.post(history_of(bob), {"undo": bought.position}).status_code == 403


def test_a_long_history_has_pages(client, club, rivals):
    ann, _ = rivals
    for number in range(PAGE_SIZE):
        club.do(ann, commands.Rename(f"Name {number}"))

    assert "was founded" not in text_of(client.get(history_of(ann), {"page": "first"}))
    assert "was founded" in text_of(client.get(history_of(ann), {"page": 2}))
