import pytest
from django.test import Client
from django.urls import reverse

from league.campaigns.entries import withdraw_entry
from league.campaigns.overrides import override_squad
from league.campaigns.replacing import replace_squad
from league.captives.services import Terms, impose_terms
from rules.engine.commands import Override, Rename
from tests.league.chronicle.telling import (
    BLINDED,
    CAPTURED,
    DEAD,
    HALDEN,
    LEG_WOUND,
    MARSH,
    PITS,
    RECOVERS,
    RIFLEMEN,
    chronicle,
    fallen,
    fell,
    holders,
    may,
    record,
    void,
    written,
)
from tests.league.club import GUARD


def test_the_deadliest_is_a_hero_under_its_latest_name_even_once_its_squad_has_disbanded(club, ann, bob):
    fell(club, ann, bob, RIFLEMEN, [6, 6, 6], by=RIFLEMEN, models=3)
    fell(club, ann, bob, RIFLEMEN, [6, 6], by=MARSH, models=2)
    fell(club, bob, ann, MARSH, RECOVERS)
    club.do(ann, Rename("Old Marsh", MARSH))
    withdraw_entry(entry=ann, by=ann.player)

    assert holders(club, "Deadliest Hero") == [(1, "Old Marsh", "2 kills"), (2, "Halden", "1 kill")]


def test_a_replaced_squad_keeps_its_honours_and_its_dead(club, ann, bob):
    fell(club, ann, bob, MARSH, DEAD)
    fell(club, bob, ann, MARSH, RECOVERS)
    old = bob.squad_id
    replace_squad(entry=bob, squad_id=club.draft("bob", name="Encore").pk, by=bob.player)

    deadliest = written(club).honours[0]
    assert [(h.place, h.squad_name) for h in deadliest.holders] == [(1, "Ann's Own"), (1, "Bob's Own")]
    assert club.campaign.fallen.get().squad_id == deadliest.holders[1].squad == old
    assert Client().get(reverse("squad", args=[old])).status_code == 200


def test_scars_and_narrow_escapes_count_only_while_their_bearer_lives(club, ann, bob):
    fell(club, ann, bob, MARSH, LEG_WOUND)
    fell(club, ann, bob, MARSH, BLINDED)

    assert holders(club, "Most scarred survivor") == [(1, "Marsh", "Leg Wound and Blinded in One Eye")]
    assert holders(club, "Hardest to kill") == [(1, "Marsh", "Out of action in 2 games")]

    fell(club, ann, bob, MARSH, DEAD)

    assert holders(club, "Most scarred survivor") == holders(club, "Hardest to kill") == []


@pytest.mark.parametrize("table_only", [False, True])
def test_a_voided_battle_earns_nothing_and_kills_nobody(club, ann, bob, table_only):
    battles = [fell(club, ann, bob, HALDEN, LEG_WOUND), fell(club, ann, bob, MARSH, DEAD)]
    assert fallen(club) == [("Marsh", 1, "died of wounds")]

    for battle in reversed(battles):
        void(club, battle, table_only=table_only)

    story = written(club)
    assert [honour.holders for honour in story.honours if honour.holders] == []
    assert (story.games, story.skills, fallen(club), chronicle(club)) == (0, [], [], "")


def test_a_death_that_a_correction_writes_again_counts_once(club, ann, bob):
    first = club.play(ann, bob)
    second = fell(club, ann, bob, RIFLEMEN, [1, 6, 2], models=3)
    void(club, first)

    assert fallen(club) == [("Riflemen", 2, "died of wounds")]
    row = club.campaign.fallen.get()
    assert (row.battle, row.against, row.day) == (second, "Ann's Own", second.played_at.date())


def test_a_death_in_the_pits_says_so(club, ann, bob):
    fell(club, ann, bob, MARSH, PITS, finish=False)
    club.load_dice(bob, {"pit/m3": DEAD}, now=True)
    club.answer(bob, next(q for q in club.questions(bob) if q.choice.kind == "pit-fight"), "lost")

    assert fallen(club) == [("Marsh", 1, "died in the fighting pits")]


def test_a_captives_fate_is_told_with_the_game_of_the_capture(club, ann, bob):
    first = fell(club, ann, bob, MARSH, CAPTURED)
    club.play(ann, bob)
    impose_terms(squad_id=bob.squad_id, member=MARSH, terms=Terms(ann.squad_id, "sold"), by=club.organiser)

    assert fallen(club) == []
    assert "Marsh was taken captive, and later sold to slavers." in " ".join(
        club.campaign.passages.get(battle=first).paragraphs
    )


def test_an_organiser_can_add_to_the_fallen_and_take_from_them(club, ann, bob):
    fell(club, ann, bob, MARSH, DEAD)
    override_squad(entry=bob, command=Override("status", "active", "Wrong model", MARSH), by=club.organiser)
    override_squad(entry=bob, command=Override("status", "dead", "Right one", RIFLEMEN), by=club.organiser)

    assert fallen(club) == [("Riflemen", 3, "died by an organiser's ruling")]


def test_a_win_against_a_higher_rating_is_an_upset(club, ann):
    # Two more Guardsmen with Lasguns, at 50 each.
    giant = club.join("gil", GUARD.replace(b"count: 3", b"count: 5"))
    club.play(ann, giant)

    assert holders(club, "Giant-killer") == [(1, "Ann's Own", "Beat Gil's Own from 100 behind")]
    assert club.campaign.passages.get().headline == "Ann's Own upset Gil's Own"


def test_a_winning_run_goes_by_the_day_played_and_ends_at_a_draw(club, places):
    red, blue = places("Red", "Blue")
    for day in (1, 2, 4, 5, 6):
        record(club, may(day), (red, "win"), (blue, "loss"))
    record(club, may(3), (red, "draw"), (blue, "draw"))

    assert holders(club, "Longest winning run") == [(1, "Red", "3 wins in a row")]


def test_a_skill_rating_gives_a_squads_name_once(club, ann, places):
    (red,) = places("Red")
    record(club, may(1), (ann, "win"), (red, "loss"))
    club.run_jobs()
    withdraw_entry(entry=ann, by=ann.player)
    record(club, may(2), (club.join("ann"), "win"), (red, "loss"))

    assert written(club).skills[0].squads == "Ann's Own"


def test_a_player_keeps_one_skill_rating_across_squads(club, ann, places):
    (red,) = places("Red")
    record(club, may(1), (ann, "win"), (red, "loss"))
    club.run_jobs()
    withdraw_entry(entry=ann, by=ann.player)
    record(club, may(2), (club.join("ann", name="Encore"), "win"), (red, "loss"))

    rows = [(row.place, row.name, row.squads, row.games) for row in written(club).skills]
    assert rows == [(1, "ann", "Ann's Own and Encore", 2), (2, "Red", "no player", 2)]
