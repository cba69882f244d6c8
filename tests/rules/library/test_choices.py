from hypothesis import given
from hypothesis import strategies as st

from rules.engine.library.choices import book_of, choices_between
from rules.engine.library.entries import InForce

KEYS = [f"{book}/{article}" for book in "ab" for article in "xyz"]


@st.composite
def rules(draw):
    books, singles = draw(st.frozensets(st.sampled_from("ab"))), draw(st.frozensets(st.sampled_from(KEYS)))
    left_out = frozenset(key for key in singles if book_of(key) in books)
    return InForce(books=books, added=singles - left_out, left_out=left_out)


@given(rules(), rules())
def test_any_rules_can_be_laid_over_any_others(below, wanted):
    assert choices_between(below, wanted).over(below) == wanted
    assert choices_between(below, below).applies == {}


def test_what_a_fixture_does_not_mention_follows_its_campaign():
    fixture = choices_between(InForce(added=frozenset({"a/x"})), InForce(added=frozenset({"a/y"})))
    later = fixture.over(InForce(books=frozenset("ab")))

    assert [key for key in KEYS if not later.has(key)] == ["a/x"]
