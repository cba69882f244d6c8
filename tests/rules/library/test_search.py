import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.library.entries import Article, Book
from rules.engine.library.excerpts import MAX_LENGTH, excerpt_of, marked
from rules.engine.library.index import Index
from rules.engine.library.search import search
from rules.engine.library.shelf import Entry
from rules.engine.library.synonyms import Synonym


def entry(title, text, book="red", **more):
    article = Article(id=title, title=title, section="Rules", text=text, **more)
    return Entry(book=Book(format=1, id=book, name=book, credit=""), article=article)


INDEX = Index(
    [
        entry("Cover", "A wall gives cover, and so does smoke."),
        entry("Smoke", "It lasts for a turn.", keywords=("fog",)),
        entry("Climbing", "A model climbs a wall on a 4+.", book="blue"),
        entry("Grenades", "They are thrown at the enemy's café."),
        entry("Drop pods", "They land on a named turn.", aliases=("Landers",)),
        entry("Chainsword", "It parries."),
    ],
    [Synonym(say=("nade",), mean=("grenade",)), Synonym(say=("get up",), mean=("climb",))],
)


def titles(query, *indexes, **options):
    return [hit.entry.article.title for hit in search(query, *indexes, INDEX, **options)]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("SMOKE?", "Smoke"),
        ("climbed", "Climbing"),
        ("throwing", "Grenades"),
        ("grenaeds", "Grenades"),
        ("granedes", "Grenades"),
        ("gren", "Grenades"),
        ("cafe", "Grenades"),
        ("droppod", "Drop pods"),
        ("chain sword", "Chainsword"),
        ("lander", "Drop pods"),
        ("fog", "Smoke"),
        ("nades", "Grenades"),
        ("getting up a wall", "Climbing"),
        ("how do i climb a wall", "Climbing"),
    ],
)
def test_a_rule_is_found_however_it_is_typed(query, title):
    assert titles(query)[0] == title


def test_a_title_outranks_a_mention():
    assert titles("smoke") == ["Smoke", "Cover"]


def test_a_rare_word_counts_for_more_than_a_common_one():
    ropes = [entry(title, "Rope.") for title in ("First", "Second")]

    hits = search("rope hook", Index([*ropes, entry("Third", "Hook.")]))
    alone = {word: search(word, Index([*ropes, entry("Third", "Hook.")]))[0].score for word in ("rope", "hook")}

    assert hits[0].entry.article.title == "Third"
    assert alone["hook"] > alone["rope"]


@pytest.mark.parametrize("query", ["", "   ", "?!", "xylophone", "5"])
def test_nothing_is_found_for_what_is_not_there(query):
    assert titles(query) == []


def test_a_search_can_keep_to_one_book():
    assert (titles("wall", book="blue"), titles("wall", book="red")) == (["Climbing"], ["Cover"])


def test_two_indexes_are_ranked_together():
    club = Index([entry("Ladders", "Nobody may hide in smoke on a ladder.", book="club")])

    assert titles("smoke", club)[0] == "Smoke"
    assert titles("smoke on laders", club)[0] == "Ladders"


def test_the_words_that_matched_are_marked_as_printed():
    excerpt = excerpt_of(search("how do i clmib walls", INDEX)[0])

    assert [piece.text for piece in (*excerpt.title, *excerpt.paragraphs[0]) if piece.matches] == [
        "Climbing",
        "climbs",
        "wall",
    ]
    assert excerpt.is_whole


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_long_article_is_cut_to_where_it_matches(between):
    text = between.join([*(f"Filler {n}." for n in range(200)), "Ladders are safe.", "More filler. " * 100])
    excerpt = excerpt_of(search("ladder", Index([entry("Long", text)]))[0])
    shown = " ".join("".join(piece.text for piece in pieces) for pieces in excerpt.paragraphs)

    assert "Ladders are safe." in shown
    assert len(shown) < MAX_LENGTH + 10
    assert not excerpt.is_whole


@given(st.text(), st.text())
def test_any_query_is_answered_best_first_and_marking_loses_nothing(query, text):
    scores = [hit.score for hit in search(query, Index([entry("Any", text)]), INDEX)]

    assert scores == sorted(scores, reverse=True)
    assert "".join(piece.text for piece in marked(f"{text} wall {text}", frozenset({"wall"}))) == f"{text} wall {text}"
