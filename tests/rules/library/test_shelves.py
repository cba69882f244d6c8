"""The articles that are made from the packs, and the links to them from cards."""

import re

import pytest
from msgspec.structs import replace

from league.templatetags.library import article_url, rule_link, ruling_url, trait_link
from rules.engine.pack.catalogue import Skill, WeaponProfile
from rules.engine.pack.overlay import NO_OVERLAY, Prices
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.files.library import find_entry, shelf_of, shipped_index
from rules.files.packs import shipped_pack, shipped_rulesets

PACK = shipped_pack("world-in-arms")
LASGUN = PACK.items["general-lasgun"]


def test_every_article_has_a_slug_a_title_some_text_and_a_credit():
    entries = shipped_index().entries

    assert len({entry.book.id for entry in entries}) == 5
    assert [entry.key for entry in entries if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", entry.article.id)] == []
    assert [entry.key for entry in entries if not (entry.article.title and entry.paragraphs and entry.credit)] == []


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


@pytest.mark.parametrize("book", shipped_rulesets())
def test_every_ruling_is_ours_has_a_title_and_leads_back_to_what_cites_it(book):
    pack, shelf = shipped_pack(book), shelf_of(book)

    for key, text in pack.rulings.items():
        ruling = shelf.entries[key.lower()]
        assert (ruling.ours, ruling.article.text) == (True, text)
        assert ruling.article.title.endswith(f" ({key})")
        assert shelf.related_to(ruling) == [entry for entry in shelf.entries.values() if key in entry.article.rulings]


def test_namesakes_share_an_article_which_says_whose_each_wording_is():
    assert find_entry("world-in-arms/bolter").paragraphs == ['24", S 4, AP 5, Rapid Fire.']
    assert "Chaos Renegades, Genestealer Cult and Imperial Guard: Template, S 5, AP 4." in (
        find_entry("world-in-arms/heavy-flamer").paragraphs
    )


@pytest.mark.parametrize(
    ("key", "line"),
    [
        ("world-in-arms/hero-injury-table", "11–15: Dead"),
        ("world-in-arms/hero-injury-table", "62–63: Hardened"),
        ("world-in-arms/exploration-table", "36 or more: 7 shards"),
        ("world-in-arms/income-table", "1–3 models: 90cr, 120cr"),  # twice Mordheim's 45 and 60
        ("company-campaign/serious-injury-table", "64–66: Glory in Death"),
        ("company-campaign/requisition-table", "6–7 models: 5% upkeep"),
        ("company-campaign/surgery-table", "2–4: Regular Implant"),
    ],
)
def test_a_table_has_a_line_for_each_row(key, line):
    assert any(paragraph.startswith(line) for paragraph in find_entry(key).paragraphs)


@pytest.mark.parametrize("key", ["world-in-arms/rout-test", "world-in-arms/hero-injury-table"])
def test_what_a_book_borrows_is_credited_to_its_source(key):
    assert "Mordheim" in find_entry(key).credit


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


def test_an_article_that_only_a_ruling_explains_gives_the_ruling():
    assert "one main gun, one pistol" in find_entry("company-campaign/what-a-marine-carries").article.text


def test_whatever_a_company_can_build_has_an_article():
    pack = shipped_pack("company-campaign")

    assert [asset.name for asset in pack.assets.values() if "href" not in rule_link(pack, asset)] == []


def test_a_vehicles_article_gives_hull_points():
    """C15."""
    assert find_entry("company-campaign/rhino-unit").article.text == "Vehicle. 3 hull points."
