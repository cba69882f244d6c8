import pytest
from django.core.exceptions import PermissionDenied
from msgspec.structs import replace

from league.audit.findings import find_differences
from league.desk.seasons import start_season
from league.house_rules.adoption import releases, services
from league.house_rules.drafting import drafted_rules, rules_in_force
from league.house_rules.models import Adoption, RulesDraft
from league.notices.models import Notice
from league.scenarios.services import add_scenario
from rules.engine import commands
from rules.engine.pack.catalogue import Scenario
from rules.engine.pack.overlay import Bans, Prices
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from tests.league.club import Club
from tests.league.house_rules.adoption.steps import CHARM, MARSH, adopt, draft, preview, priced, stamp

SWORD, LASGUN = "general-sword", "general-lasgun"
NO_SWORDS = Bans(items=(SWORD,))


def acting(club):
    return {"campaign_id": club.campaign.pk, "by": club.organiser}


def test_a_preview_says_who_becomes_illegal_and_whose_rating_moves_and_saves_nothing(club, ann, bob):
    club.do(ann, commands.Buy(SWORD, MARSH))
    draft(club, banned=NO_SWORDS, **priced(SWORD, 25))

    seen = preview(club)

    (impact,) = seen.impacts
    assert (impact.squad.pk, impact.old_rating, impact.new_rating, seen.unaffected) == (ann.squad_id, 346, 366, 1)
    assert [problem.message for problem in impact.problems] == ["A house rule bans Sword."]
    assert (club.squad(ann).rating, club.campaign.pack.items[SWORD].cost) == (346, 5)


def test_a_preview_says_who_becomes_legal(club, ann):
    club.do(ann, commands.Buy(SWORD, MARSH))
    adopt(club, banned=NO_SWORDS)
    draft(club, banned=Bans())

    assert [impact.becomes_legal for impact in preview(club).impacts] == [True]


def test_adopting_rates_every_squad_afresh_and_tells_everyone(club, ann, bob):
    club.do(ann, commands.Buy(SWORD, MARSH))
    club.play(ann, bob)
    before = club.squad(ann)

    adopt(club, "Swords are too good.", banned=NO_SWORDS, **priced(SWORD, 25))

    after = club.squad(ann)
    assert (after.rating, after.funds, after.rules_id) == (before.rating + 20, before.funds, club.campaign.rules_id)
    assert club.campaign.news.first().text == (
        "olive adopted version 2 of the rules. Sword is banned. Sword costs 25cr, not 5cr. Reason: Swords are too good."
    )
    assert sorted(Notice.objects.filter(kind__startswith="rules").values_list("user__username", "kind")) == [
        ("ann", "rules-adopted"),
        ("ann", "rules-broken"),
        ("bob", "rules-adopted"),
    ]
    assert not RulesDraft.objects.exists()
    assert list(find_differences()) == []


def test_a_draft_that_changed_since_its_preview_is_neither_adopted_nor_discarded(club):
    draft(club, **priced(SWORD, 25))
    seen = stamp(club)
    draft(club, **priced(SWORD, 250))

    for service in (services.adopt_draft, services.discard_draft):
        with pytest.raises(Refused) as refusal:
            service(stamp=seen, **acting(club))
        assert refusal.value.is_stale

    assert (Adoption.objects.count(), RulesDraft.objects.count()) == (0, 1)


def test_a_repeat_has_no_effect_and_a_player_cannot_adopt(club, ann):
    draft(club, **priced(SWORD, 25))
    seen = stamp(club)
    with pytest.raises(PermissionDenied):
        services.adopt_draft(campaign_id=club.campaign.pk, stamp=seen, by=ann.player)

    first, second = (services.adopt_draft(stamp=seen, **acting(club)) for _ in range(2))

    assert (first.number, second) == (2, None)
    assert club.campaign.feed.filter(kind="rules-adopted").count() == 1


def test_what_was_in_force_cannot_vanish(club):
    adopt(club, items=(CHARM,))

    with pytest.raises(Refused, match="Bone Charm would vanish"):
        adopt(club, items=())

    assert CHARM.id in club.campaign.pack.items


def test_a_draft_from_an_earlier_version_bans_what_came_since_and_keeps_the_scenarios(club):
    adopt(club, **priced(SWORD, 25))
    adopt(club, items=(CHARM,), **priced(SWORD, 50))
    add_scenario(scenario=Scenario(id="", name="Relic Run"), **acting(club))

    services.draft_from_version(number=2, stamp="", **acting(club))
    adopt(club)

    pack = club.campaign.pack
    assert (pack.items[SWORD].cost, pack.items[CHARM.id].banned, pack.scenarios["club-1"].retired) == (25, True, False)
    assert list(club.campaign.adoptions.values_list("number", flat=True)) == [4, 3, 2, 1]


def test_a_budget_is_a_house_rule_that_the_campaign_follows(seeded):
    club = Club(budget=500)
    assert (club.campaign.overlay.settings, club.campaign.budget) == ({"starting-funds": "500"}, 500)
    ann = club.join("ann")

    adopt(club, settings={"starting-funds": "300"})

    assert (club.squad(ann).funds, club.squad(club.join("bob")).funds) == (500 - 285, 300 - 285)


def test_a_budget_that_the_book_does_not_allow_founds_nothing(seeded):
    with pytest.raises(Refused, match="Starting funds is a whole number"):
        Club(budget=-1)


def test_a_new_season_has_the_rules_in_force_and_neither_the_draft_nor_the_versions(club):
    adopt(club, **priced(SWORD, 25))
    draft(club, **priced(SWORD, 50))

    new = start_season(name="Spring", **acting(club))

    assert drafted_rules(new) == rules_in_force(new) == rules_in_force(club.campaign)
    assert (new.pack.items[SWORD].cost, new.adoptions.count()) == (25, 0)


@pytest.fixture
def release(club, monkeypatch):
    """Ship a newer book, with these changes."""

    def ship(**changes):
        newer = Pack(replace(club.pack.compiled, **changes))
        monkeypatch.setattr(releases, "shipped_pack", lambda key: newer)

    return ship


def test_a_newer_book_goes_through_the_draft_and_keeps_the_house_rules(club, ann, release):
    adopt(club, **priced(SWORD, 25))
    assert releases.newer_book(rules_in_force(club.campaign)) is None
    release(items=tuple(replace(i, cost=i.cost + 1) if i.id == LASGUN else i for i in club.pack.compiled.items))

    releases.draft_newer_book(**acting(club))
    assert [(impact.old_rating, impact.new_rating) for impact in preview(club).impacts] == [(341, 341 + 4)]
    adoption = adopt(club)

    assert adoption.summary.startswith("The campaign moves to a newer release of the book. Lasgun costs")
    assert (club.campaign.pack.items[SWORD].cost, club.squad(ann).rating) == (25, 345)
    assert releases.newer_book(rules_in_force(club.campaign)) is None


def test_a_house_rule_that_does_not_fit_a_newer_book_is_named(club, release):
    adopt(club, settings={"veteran-pool": "free"})
    release(settings=tuple(setting for setting in club.pack.compiled.settings if setting.id != "veteran-pool"))

    with pytest.raises(Refused, match=r"do not fit the newer release.*no setting 'veteran-pool'"):
        releases.draft_newer_book(**acting(club))

    draft(club, settings={}, prices=Prices())
    releases.draft_newer_book(**acting(club))
    assert "veteran-pool" not in drafted_rules(club.campaign).book.settings


def test_a_newer_book_that_drops_an_item_is_refused(club, release):
    release(skills=tuple(skill for skill in club.pack.compiled.skills if skill.name != "Step Aside"))

    with pytest.raises(Refused, match="The newer release has no Step Aside"):
        releases.draft_newer_book(**acting(club))
