"""The articles that are made from the packs."""

import re

import pytest

from rules.files.library import find_entry, shelf_of, shipped_index
from rules.files.packs import shipped_pack, shipped_rulesets


def test_every_article_has_a_slug_a_title_some_text_and_a_credit():
    entries = shipped_index().entries

    assert len({entry.book.id for entry in entries}) == 5
    assert [entry.key for entry in entries if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", entry.article.id)] == []
    assert [entry.key for entry in entries if not (entry.article.title and entry.paragraphs and entry.credit)] == []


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


def test_an_article_that_only_a_ruling_explains_gives_the_ruling():
    assert "one main gun, one pistol" in find_entry("company-campaign/what-a-marine-carries").article.text


def test_a_vehicles_article_gives_hull_points():
    """C15."""
    assert find_entry("company-campaign/rhino-unit").article.text == "Vehicle. 3 hull points."
