"""Games with supplements in force, between players who have no squads."""

from uuid import uuid4

import msgspec

from league.battles.corrections import Correction, correct_battle
from league.campaigns.entries import add_entry
from league.campaigns.models import Campaign
from league.fixtures.pregame import start_game
from league.fixtures.services import cancel_fixture
from league.orders.services import seal_orders, show_part
from league.procedures.services import begin_procedure
from rules.engine.library.choices import CHOICES_FORMAT, Choices
from tests.league.club import user
from tests.league.fixtures.games import game_of
from tests.rules.procedures.test_orders import PROGRAM


def put_in_force(club, *keys):
    data = msgspec.to_builtins(Choices(format=CHOICES_FORMAT, applies=dict.fromkeys(keys, True)))
    Campaign.objects.filter(pk=club.campaign.pk).update(supplements_data=data)
    club.campaign.refresh_from_db()


def seat(club, username):
    entry = add_entry(campaign_id=club.campaign.pk, by=club.organiser, name=f"{username.title()}'s Army")
    entry.player = user(username)
    entry.save()
    return entry


def roll(fixture, by, key="on-your-tabletop/juke", token=None, **inputs):
    return begin_procedure(fixture=fixture, key=key, inputs=inputs, token=token or uuid4(), by=by)


def void(club, battle):
    correct_battle(battle_id=battle.pk, correction=Correction(None), reason="Wrong game", by=club.organiser)
    battle.refresh_from_db()


def play_at_the_table(club, own, other, typed):
    """Return a game with orders and a procedure that waits, and its log. Another was called off after a roll."""
    put_in_force(club, "epic")
    by, key = own.player, "epic/robot-program"
    off = start_game(fixture=game_of(club, own, other), by=by)
    roll(off, by, "epic/mind-blast")
    cancel_fixture(fixture=off, by=club.organiser)
    game = game_of(club, own, other)
    rows = [PROGRAM | {"unit": typed(name)} for name in ("Cohort", "Maniple")]
    seal_orders(fixture=game, entry_id=own.pk, key=key, rows=rows, by=by)
    start_game(fixture=game, by=by)
    show_part(fixture=game, entry_id=own.pk, key=key, part="Program 1", by=by)
    launch = {"key": "epic/deathstrike-flight", "inputs": {}, "token": uuid4(), "note": typed("Launcher")}
    return game, begin_procedure(fixture=game, by=by, **launch).log
