from typing import get_args

import pytest
from django import forms
from django.urls import reverse

from league.campaigns.override_forms import OverrideForm, changes_for
from rules.engine import commands
from rules.engine.decide import why_not
from rules.engine.squad import Deeds, Gear
from tests.league.campaigns.visiting import visit, words
from tests.league.club import Club
from tests.league.fixtures.games import overrule


@pytest.fixture
def ann(club):
    return club.join("ann")


def submit(club, entry, field, value, member="", **more):
    data = {"field": field, "value": value, "reason": "Agreed.", "position": club.squad(entry).position, **more}
    return visit("olive").post(f"{reverse('override', args=[entry.pk])}?member={member}", data, follow=True)


def values_of(field):
    if not isinstance(field, forms.ChoiceField):
        return [1]
    groups = (label if isinstance(label, list) else [(value, label)] for value, label in field.choices)
    return [value for group in groups for value, _ in group if value]


def test_the_dead_come_back_with_their_worth(club, ann):
    submit(club, ann, "status", "dead", "m3")
    page = words(visit("olive").get(reverse("override", args=[ann.pk]), {"member": "m3"}))
    assert "Marsh (dead)" in page
    assert "Bring back to life" in page
    assert club.squad(ann).rating == 341 - 60 - 2 * 8

    assert "Marsh is active, not dead. Reason: Agreed." in words(submit(club, ann, "status", "active", "m3"))
    assert club.squad(ann).rating == 341


def test_a_double_click_pays_once(club, ann):
    position = club.squad(ann).position

    statuses = [submit(club, ann, "funds", "50", position=position).status_code for _ in range(2)]

    assert statuses == [200, 409]
    assert club.squad(ann).funds == 415 + 50


def test_an_item_can_be_of_a_better_make(club, ann):
    upgrade = next(iter(club.pack.upgrades))

    submit(club, ann, "add-item", "general-chainsword", detail=upgrade)
    assert club.squad(ann).state.stash == (Gear("general-chainsword", upgrade),)
    submit(club, ann, "remove-item", f"general-chainsword:{upgrade}")
    assert club.squad(ann).state.stash == ()


@pytest.mark.parametrize(
    ("field", "value", "member"), [("xp", 10**30, "m1"), ("add-item", "spoon", ""), ("funds", "\0", "")]
)
def test_a_bad_value_keeps_the_reason(club, ann, field, value, member):
    response = submit(club, ann, field, value, member, reason="Lost sheet")

    assert response.status_code == 422
    assert 'value="Lost sheet"' in response.text


def test_nothing_changes_without_a_reason_or_for_an_unknown_member(club, ann):
    before = club.squad(ann).position

    assert submit(club, ann, "funds", "5", reason=" ").status_code == 422
    assert submit(club, ann, "add-item", "general-chainsword", "m99").status_code == 409
    assert club.squad(ann).position == before


def accepted_changes(squad):
    """Try every value on the squad and on m3, and one on each other member. Yield the field of each change."""
    for member in (None, *squad.state.members):
        for change in changes_for(squad.roster, member):
            values = values_of(change.value) if member is None or member.key == "m3" else values_of(change.value)[:1]
            detail = "Stealth" if isinstance(change.detail, forms.CharField) else ""
            for value in values:
                form = OverrideForm(change, {"value": value, "detail": detail, "reason": "Why not.", "position": 0})
                assert form.is_valid()
                assert not why_not(squad.pack, squad.state, form.command(member))
            yield change.field


def battered_company():
    club = Club(ruleset="company-campaign")
    ann = club.join("ann")
    overrule(club, ann, "add-asset", "apothecary")
    overrule(club, ann, "add-item", "vehicle-storm-bolter", "m5")
    club.play(ann, club.add_force(), winners=[Deeds(member="m5", broken=("vehicle-storm-bolter",))])
    return club.squad(ann)


def test_every_kind_of_override_is_offered_and_everything_offered_is_accepted(club, ann):
    skill = next(iter(club.pack.skills))
    for field, value in (("add-injury", "old-battle-wound"), ("add-skill", skill), ("raise-stat", "WS")):
        overrule(club, ann, field, value, "m3")
    overrule(club, ann, "add-member", next(u.id for u in club.pack.units.values() if (u.profile["W"] or 0) > 1))

    offered = {*accepted_changes(club.squad(ann)), *accepted_changes(battered_company())}

    assert offered == set(get_args(commands.Field))
