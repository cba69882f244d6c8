"""What a player can do about a ban."""

import pytest
from msgspec.structs import replace

from rules.engine.commands import Retrain
from rules.engine.offers.offers import unit_offer
from rules.engine.pack.catalogue import Rule, Skill, Unit
from rules.engine.pack.effects import RequireItem
from rules.engine.pack.match import Match
from rules.engine.pack.overlay import NO_OVERLAY, Bans
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.engine.squad import Pick
from tests.rules.builders import PACK, legal_squad, member
from tests.rules.company.companies import BOOK, seasoned
from tests.rules.play import GUARD, Play

POWERS = [skill.id for skill in PACK.skills.values() if skill.list == "psychic"]


def under(draft, **rules):
    return Play(draft.active, apply_overlay(PACK, replace(NO_OVERLAY, **rules)))


@pytest.fixture
def play():
    veteran = member("Veteran", name="Vet", xp=14, advances=["Step Aside", "Quick Shot"])
    return under(legal_squad(GUARD, veteran, battles=3), banned=Bans(skills=("step-aside",)))


def test_a_banned_skill_is_exchanged_for_nothing_but_itself(play):
    assert play.problems == ["not-allowed"]
    assert play.cost_of(Retrain("m3", "step-aside", "eagle-eyes")) == 0
    assert (play.problems, play.member("Vet").skills) == ([], (Pick("quick-shot"), Pick("eagle-eyes")))


def test_a_banned_skill_is_exchanged_for_an_ability_that_the_player_names():
    """Ruling C18."""
    dodge = Skill(id="dodge", name="Dodge", list="abilities", banned=True)
    squad = seasoned(member("Veteran", name="Vet", xp=71)).active
    squad = replace(squad, members=(*squad.members[:3], replace(squad.members[3], skills=(Pick("dodge"),))))
    play = Play(squad, Pack(replace(BOOK.compiled, skills=(*BOOK.compiled.skills, dodge))))

    play.do(Retrain("m4", "dodge", "ability", " Feel  No Pain "))

    assert (play.problems, play.member("Vet").skills) == ([], (Pick("ability", "Feel No Pain"),))


def test_a_banned_skill_can_be_given_up(play):
    assert (play.do(Retrain("m3", "step-aside")).problems, play.member("Vet").skills) == ([], (Pick("quick-shot"),))


@pytest.mark.parametrize(
    ("banned", "skill", "message"),
    [
        ("quick-shot", "eagle-eyes", "only a skill that a house rule has banned"),
        *(("step-aside", skill, "cannot learn that") for skill in ("step-aside", "quick-shot", POWERS[0], "nonsense")),
    ],
)
def test_an_exchange_gives_nothing_that_an_advance_could_not(play, banned, skill, message):
    assert message in play.refusal(Retrain("m3", banned, skill)).message


def test_a_banned_skill_that_was_rolled_is_rolled_anew():
    psyker = member("Psyker", name="Seer", advances=[PACK.skills[POWERS[0]].name])
    play = under(legal_squad(GUARD, psyker, battles=3), banned=Bans(skills=(POWERS[0],)))
    assert "cannot learn that" in play.refusal(Retrain("m3", POWERS[0], POWERS[1])).message

    play.do(Retrain("m3", POWERS[0]), {f"retrain/m3/{POWERS[0]}": [1, 3]})

    assert play.member("Seer").skills == (Pick(POWERS[2]),)


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        (Match(tags=("general-flamer",)), "which is closed to Digger"),
        (Match(tags=("general-flamer",), armoury=("own",)), "Digger must"),
    ],
)
def test_a_unit_whose_compulsory_item_is_closed_to_it_says_why(wanted, why):
    rule = Rule(name="Armed", effects=(RequireItem(items=wanted),))
    profile = PACK.units["guard-conscript"].profile
    unit = Unit(id="club-digger", name="Digger", role="troops", cost=20, profile=profile, rules=(rule,))
    play = under(legal_squad(GUARD, battles=3, funds=500), units=(unit,))

    (way,) = unit_offer(play.roster, play.pack.units[unit.id]).ways

    assert why in way.problems[0].message
