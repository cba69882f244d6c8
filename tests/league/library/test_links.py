"""The links from cards to the library's articles."""

import pytest
from msgspec.structs import replace

from league.templatetags.library import article_url, rule_link, ruling_url, trait_link
from rules.engine.pack.catalogue import Skill, WeaponProfile
from rules.engine.pack.overlay import NO_OVERLAY, Prices
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.files.library import find_entry
from rules.files.packs import shipped_pack, shipped_rulesets

PACK = shipped_pack("world-in-arms")
LASGUN = PACK.items["general-lasgun"]


@pytest.mark.parametrize("book", shipped_rulesets())
def test_every_rule_of_a_pack_links_to_an_article_that_has_its_text(book):
    pack = shipped_pack(book)
    rules = [*pack.traits.values(), *pack.items.values(), *pack.skills.values(), *pack.injuries.values()]
    rules += [*pack.assets.values(), *pack.options.values(), *pack.scenarios.values(), *pack.upgrades.values()]
    rules += [rule for owner in (*pack.units.values(), *pack.factions.values()) for rule in pack.rules_of(owner)]

    for rule in (rule for rule in rules if rule.text or getattr(rule, "profiles", ())):
        entry = find_entry(article_url(pack, rule).removeprefix("/library/").strip("/"))
        assert rule.text in entry.article.text, rule
        assert set(rule.rulings) <= set(entry.article.rulings)


def test_a_new_price_keeps_an_items_link():
    house = apply_overlay(PACK, replace(NO_OVERLAY, prices=Prices(items={LASGUN.id: 1})))

    assert article_url(house, house.items[LASGUN.id]) == "/library/world-in-arms/lasgun/"


@pytest.mark.parametrize(
    "rule",
    [
        replace(LASGUN, text="Never jams."),
        replace(LASGUN, name="Lasrifle"),
        replace(LASGUN, profiles=(WeaponProfile(range='48"'),)),
        replace(PACK.injuries["leg-wound"], effects=()),
        Skill(id="club-1", name="Sprint", list="speed", text="The club's own."),
    ],
)
def test_what_a_club_has_added_or_changed_has_no_link(rule):
    assert rule_link(PACK, rule) == rule.name


def test_a_ruling_that_a_club_departs_from_unlinks_itself_and_its_rule():
    house = Pack(replace(PACK.compiled, rulings=PACK.rulings | {"W7": "Nobody is an underdog."}))

    assert (ruling_url(house, "W7"), article_url(house, house.traits["underdog"])) == ("", "")
    assert ruling_url(house, "W6") == "/library/world-in-arms/w6/"


def test_a_weapons_words_link_to_their_traits_and_the_rest_stay_text():
    assert trait_link(PACK, "Assault 2") == '<a class="rule-link" href="/library/world-in-arms/assault/">Assault 2</a>'
    assert trait_link(PACK, "<b>") == "&lt;b&gt;"


def test_whatever_a_company_can_build_has_an_article():
    pack = shipped_pack("company-campaign")

    assert [asset.name for asset in pack.assets.values() if "href" not in rule_link(pack, asset)] == []
