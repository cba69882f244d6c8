"""Does what game mode's scripts do: sends the fields of its page, with what the taps add."""

from uuid import uuid4

from django.test import Client
from django.urls import reverse

from league.fixtures.pregame import start_game
from tests.league.battles.filling import Form
from tests.league.fixtures.games import game_of
from tests.replaying import replayed

NONCE = "ab" * 16


@replayed
def started(club, *entries, scenario="search-and-destroy"):
    return start_game(fixture=game_of(club, *entries, scenario=scenario), by=club.organiser)


class Phone:
    def __init__(self, user, fixture):
        self.client = Client()
        self.client.force_login(user)
        self.page = self.client.get(reverse("game", args=[fixture.pk]))
        self.form = Form(self.page, "/tracked/")
        self.envelope = {"token": uuid4().hex, "owner": user.pk, "age": 0, "nonce": NONCE}

    @property
    def board(self):
        return self.page.context["board"].data

    def send(self, answers=None, **more):
        return self.client.post(self.form.action, self.form.values | self.envelope | (answers or {}) | more)

    def follow(self, response):
        return self.client.get(response.json()["url"])
