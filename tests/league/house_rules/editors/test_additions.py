import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.house_rules.drafting import edit_draft
from league.house_rules.editors.catalogue.ware_forms import FORMS
from rules.engine.commands import Buy, Hire
from rules.engine.pack.catalogue import Item, WeaponProfile
from rules.engine.pack.effects import ChangeStat, MayKill, Save
from rules.engine.problems import Refused
from rules.engine.squad import Deeds
from rules.files.packs import shipped_pack
from tests.league.campaigns.visiting import visit, words

CLOAK = {"name": "Ash Cloak", "list": "wargear", "cost": 12, "effect-stat_T": 1, "effect-invulnerable": 5}
STATS = {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}


def test_an_added_item_is_sold_to_those_it_is_for_and_changes_their_card(editor, club, ann):
    assert "Ash Cloak is added. The change waits" in words(editor.add("items", only_for="leader", **CLOAK))
    editor.adopt()
    club.do(ann, Buy("club-ash-cloak", "m1"))
    squad = club.squad(ann)

    assert (squad.roster.fighter("m1").profile["T"], squad.roster.fighter("m1").invulnerable_save) == (4, 5)
    assert squad.state.funds == 415 - 12
    with pytest.raises(Refused, match="only for"):
        club.do(ann, Buy("club-ash-cloak", "m3"))


def test_an_added_unit_is_hired_fights_and_learns_an_added_skill(editor, club, ann, bob):
    editor.add("skills", name="Scrounger", list="speed", **{"effect-dice": 1})
    profile = {f"stat-{stat}": value for stat, value in STATS.items()}
    editor.add(
        "units", name="Tracker", role="elite", cost=30, starting_xp=1, skills="speed", equipment="shotgun", **profile
    )
    editor.adopt()
    assert "Tracker" in words(visit("ann").get(reverse("builder", args=[ann.squad_id]), {"open": "hire"}))
    club.do(ann, Hire("club-tracker"))
    club.play(bob, ann, losers=[Deeds(member="m4")], dice={ann: {"advance/m4/2": [1, 1]}}, finish=False)
    question = next(question for question in club.questions(ann) if question.choice.member == "m4")
    club.answer(ann, question, "learn:club-scrounger:")
    tracker = club.squad(ann).roster.fighter("m4")

    assert (tracker.profile, tracker.member.xp, [item.id for item in tracker.fixed]) == (STATS, 2, ["general-shotgun"])
    assert [(skill.name, skill.effects[0].dice) for skill in tracker.learned] == [("Scrounger", 1)]


def test_a_unit_can_start_from_another_and_has_options_of_its_own(editor):
    editor.add("units", "?from=bounty-hunter", name="Headhunter", cost=55)
    new, old = (editor.rules.pack.units[key] for key in ("club-headhunter", "bounty-hunter"))

    assert (new.cost, new.profile, new.fixed, new.rules) == (55, old.profile, old.fixed, old.rules)
    assert [o.id for o in new.options[0].options] == [f"club-headhunter-{o.id}" for o in old.options[0].options]


def test_a_vehicle_that_starts_from_another_keeps_its_hull(company_editor):
    company_editor.add("units", "?from=rhino", name="Mule", **{"stat-W": 2})
    company_editor.adopt()
    club = company_editor.club
    pack = company_editor.rules.pack

    assert club.squad(club.join("ann")).roster.recruit(pack.units["club-mule"]).hull == 2


@pytest.mark.parametrize("book", ["world-in-arms", "company-campaign"])
@pytest.mark.parametrize("kind", FORMS)
@pytest.mark.slow
def test_saving_an_untouched_form_changes_nothing(book, kind):
    """The book's entries use far more than the forms show, as an uploaded pack's may."""
    pack = shipped_pack(book)
    for ware in getattr(pack, kind).values():
        shown = FORMS[kind](None, pack, ware)
        form = FORMS[kind]({f.html_name: f.value() for part in (shown, *shown.parts) for f in part}, pack, ware)

        assert form.is_valid(), (ware.id, [part.errors for part in (form, *form.parts)])
        assert form.ware == ware


def test_editing_keeps_the_id_and_all_that_the_form_does_not_show(editor, club):
    unshown = (ChangeStat(stat="S", by=1, from_xp=10), MayKill())
    modes = (WeaponProfile(mode="Low", range="6"), WeaponProfile(mode="High", range="12"))
    item = Item(
        id="zap", name="Zapper", aliases=("Zap gun",), list="pistol", cost=9, bound=True, profiles=modes,
        effects=(*unshown, Save(armour=6)),
    )  # fmt: skip
    edit_draft(campaign_id=club.campaign.pk, change=lambda own: own.with_entry("items", item), by=club.organiser)

    editor.submit(editor.path("rewrite-entry", "items", "zap"), {"name": "Arc", "range": "8", "effect-armour": 5})

    profiles = (replace(modes[0], range="8"), modes[1])
    assert editor.rules.overlay.items == (
        replace(item, name="Arc", profiles=profiles, effects=(Save(armour=5), *unshown)),
    )


@pytest.mark.parametrize(
    ("kind", "typed", "message"),
    [
        ("items", {"name": "las-gun"}, "already an item called Lasgun"),
        ("items", {"name": "Master-crafted Sword"}, "as an upgraded Sword"),
        ("items", {"name": "???"}, "a letter or a digit"),
        ("items", {"name": "Odd", "effect-armour": 9}, "less than or equal to 6"),
        ("units", {"name": "Veteran"}, "already a unit called Veteran"),
        ("units", {"name": "Odd", "equipment": "Lasgnu"}, "The nearest is 'Lasgun'"),
        ("units", {"name": "Odd", "maximums": ""}, "A unit that gains XP needs them"),
        ("skills", {"name": "ws"}, "as +1 WS"),
    ],
)
def test_a_mistake_is_explained_and_loses_nothing(editor, kind, typed, message):
    page = words(editor.add(kind, text="Long and careful rules", **typed))

    assert (message in page, "Long and careful rules" in page, editor.has_draft) == (True, True, False), page


def test_a_second_click_adds_nothing_and_a_namesake_gets_its_own_id(editor):
    for faction in ("orks", "orks", "eldar"):
        editor.add("items", faction=faction, **CLOAK)

    assert [item.id for item in editor.rules.overlay.items] == ["club-ash-cloak", "club-ash-cloak-2"]


def test_an_addition_can_be_removed_only_until_it_is_adopted(editor):
    editor.add("items", **CLOAK)
    editor.press("ban", "items", "club-ash-cloak")
    editor.press("remove", "items", "club-ash-cloak")
    assert not editor.has_draft

    editor.add("items", **CLOAK)
    editor.adopt()
    assert "Ban it instead" in words(editor.press("remove", "items", "club-ash-cloak"))
    assert "club-ash-cloak" in editor.rules.pack.items


def test_an_entry_that_another_organiser_has_changed_is_replaced_only_knowingly(editor):
    editor.add("items", name="Hook", cost=10)
    path = editor.path("rewrite-entry", "items", "club-hook")
    mine = editor.client.get(path)
    editor.press("price", "items", "club-hook", cost=12)

    warned = editor.submit(path, {"name": "Gaff"}, page=mine)
    assert "Hook was changed after you opened this page" in words(warned)
    assert editor.press("price", "items", "club-hook", cost=9, seen=editor.values_in(mine)["seen"]).status_code == 409
    assert editor.rules.pack.items["club-hook"].cost == 12

    editor.submit(path, page=warned)
    assert editor.rules.pack.items["club-hook"].name == "Gaff"
