from league.standings.scoring import default_scoring, scoring_for
from league.standings.tie_breaks import TIE_BREAKS, tie_breaks_on_offer
from rules.files.packs import results_only_pack
from tests.rules.builders import PACK


def test_a_campaign_with_squads_may_break_ties_by_anything():
    assert scoring_for(PACK).tie_breaks == ("wins", "casualty-difference")
    assert list(tie_breaks_on_offer(PACK)) == list(TIE_BREAKS)


def test_a_campaign_without_squads_breaks_no_tie_by_casualties_or_rating():
    assert scoring_for(results_only_pack()).tie_breaks == ("wins", "head-to-head")
    assert list(tie_breaks_on_offer(results_only_pack())) == ["head-to-head", "buchholz", "sonneborn-berger", "wins"]


def test_defaults_are_stored_in_full():
    stored = default_scoring()

    assert [stored[what] for what in ("win", "draw", "loss", "bye", "forfeit_received")] == [3, 1, 0, 0, 3]
