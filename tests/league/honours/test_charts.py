from hypothesis import given
from hypothesis import strategies as st

from league.honours.charts import BOTTOM, LEFT, RIGHT, TOP, Series, draw


def test_first_place_is_at_the_top():
    chart = draw(["1 May", "8 May"], [Series("Ann", [1, 2], 0), Series("Bob", [2, 1], 1)], places=True)

    assert [line.points for line in chart.named] == [[(LEFT, TOP), (RIGHT, BOTTOM)], [(LEFT, BOTTOM), (RIGHT, TOP)]]
    assert [tick.label for tick in chart.down] == ["1", "2"]


def test_a_higher_rating_is_higher_up_and_a_late_joiner_starts_late():
    (line,) = draw(["Start", "1 May", "8 May"], [Series("Ann", [None, 700, 1000], 0)]).named

    assert line.points == [((LEFT + RIGHT) / 2, BOTTOM), (RIGHT, TOP)]


def test_no_figures_make_no_chart():
    assert draw(["1 May"], [Series("Ann", [None], 0)]) is None


@given(st.lists(st.integers(1, 5000), min_size=1, max_size=13), st.booleans())
def test_any_figures_fit_the_frame_with_few_labels(values, places):
    labels = [str(n) for n in range(len(values))]
    chart = draw(labels, [Series("Ann", values, 0)], places=places)

    assert all(LEFT <= x <= RIGHT and TOP <= y <= BOTTOM for x, y in chart.named[0].points)
    assert 2 <= len(chart.down) <= 8
    assert len(chart.across) <= 5
    assert chart.across[-1].label == labels[-1]
