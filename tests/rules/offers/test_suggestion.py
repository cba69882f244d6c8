import random

import pytest

from rules.engine.commands import TakeField
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.roster.prices import squad_cost
from rules.engine.squad import Squad
from tests.rules.builders import PACK
from tests.rules.play import Play


def suggested(faction, seed, budget=700):
    return Play(suggest_squad(PACK, Squad(faction=faction, budget=budget), random.Random(seed).choice))


@pytest.mark.parametrize("faction", PACK.factions)
@pytest.mark.parametrize(("seed", "budget"), [(1, 700), (2, 700), (3, 700), (4, 500), (5, 1500)])
def test_a_suggestion_is_legal_armed_and_paid_for(faction, seed, budget):
    play = suggested(faction, seed, budget)

    assert play.problems == []
    assert play.roster.leader.items
    assert play.do(TakeField()).funds == budget - squad_cost(play.roster).total >= 0


@pytest.mark.parametrize(("budget", "problems"), [(350, []), (349, ["squad-size", "role-limit"])])
def test_it_is_legal_as_soon_as_the_budget_covers_a_leader_and_two_troops(budget, problems):
    assert suggested("harlequin-troupe", 1, budget).problems == problems


def test_a_budget_that_buys_nobody_gives_an_empty_draft():
    assert suggested("orks", 1, 0).squad.members == ()


def test_a_suggestion_with_money_to_spare_has_heroes_and_arms_each_of_them():
    heroes = [fighter for fighter in suggested("imperial-guard", 1, 1500).roster.fighters if fighter.role.hero]

    assert {hero.role.id for hero in heroes} > {"leader"}
    assert all(hero.items for hero in heroes)
