import pytest

from league.campaigns.models import Campaign, Entry
from league.catch_up.sums import Runner, grants_among


def due(club, rule, *field):
    """Each of `field` is (games, worth, paid). The rule gives 40 a game, or 50%, up to 200."""
    campaign = Campaign(rules_id=club.campaign.rules_id, catch_up=rule)
    runners = [Runner(Entry(campaign=campaign, name=str(place)), *figures) for place, figures in enumerate(field)]
    return {int(grant.entry.name): grant.due for grant in grants_among(campaign, runners)}


@pytest.mark.parametrize(
    ("games", "paid", "expected"),
    [(0, 0, {0: 200}), (3, 0, {0: 120}), (3, 80, {0: 40}), (5, 120, {0: 0}), (0, 200, {0: 0}), (6, 0, {})],
)
def test_so_much_for_each_game_behind_the_median(club, games, paid, expected):
    assert due(club, "games", (games, 0, paid), (6, 0, 0), (6, 0, 0), (20, 0, 0)) == expected


@pytest.mark.parametrize(("worth", "paid", "expected"), [(799, 0, 100), (799, 70, 30), (100, 0, 200), (1000, 0, None)])
def test_a_share_of_the_gap_to_the_average_rounded_down(club, worth, paid, expected):
    assert due(club, "rating", (1, worth, paid), (1, 900, 0), (1, 1100, 0)).get(0) == expected


@pytest.mark.parametrize("rule", ["games", "rating"])
def test_nobody_is_behind_before_the_others_have_played(club, rule):
    assert due(club, rule, (0, 700, 0), (0, 900, 0)) == due(club, rule, (0, 700, 0)) == {}
