import pytest

from league.aftermaths import waiting
from league.battles.services import confirm_battle
from league.jobs import sending


@pytest.fixture
def unrolled(club):
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.report(ann, bob)
    return confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player).aftermaths.first()


@pytest.fixture
def sleeps(monkeypatch):
    """As in a server, jobs go to the broker. Each sleep is noted instead of slept."""
    noted = []
    monkeypatch.setattr(waiting.time, "sleep", noted.append)
    token = sending.running_here.set(False)
    monkeypatch.setattr(sending.outage, "until", 0.0)
    yield noted
    sending.running_here.reset(token)


def test_it_stops_as_soon_as_the_dice_are_rolled(club, unrolled, sleeps, monkeypatch):
    monkeypatch.setattr(waiting.time, "sleep", lambda seconds: (sleeps.append(seconds), club.run_jobs()))

    waiting.wait_for_roll(unrolled)

    assert len(sleeps) == 1


def test_it_soon_gives_up_on_a_busy_worker(unrolled, sleeps):
    waiting.wait_for_roll(unrolled)

    assert 0 < sum(sleeps) < 0.2


def test_it_does_not_wait_while_the_broker_is_down(unrolled, sleeps):
    sending.outage.begin(ConnectionError())

    waiting.wait_for_roll(unrolled)

    assert sleeps == []
