"""What a service says about a squad or a battle, it says in the book's words."""

import pytest
from msgspec.structs import replace

from league.fixtures.services import arrange_game
from rosters.services import delete_draft, undo_entry
from rules.engine.pack.pack import Pack
from rules.engine.pack.words import Words
from rules.engine.problems import Refused
from rules.engine.squad import Deeds
from rules.files.packs import shipped_pack
from tests.league.club import Club

pytestmark = pytest.mark.django_db

WORDS = Words(squad="company", squads="companies", fallen="removed as a casualty")


def test_refusals_use_the_books_words(monkeypatch):
    compiled = shipped_pack("world-in-arms").compiled
    pack = Pack(replace(compiled, ruleset=replace(compiled.ruleset, words=WORDS)))
    monkeypatch.setattr("tests.league.club.shipped_pack", lambda name: pack)
    club = Club()
    ann, bob = club.join("ann"), club.join("bob")

    with pytest.raises(Refused, match="A company that has entered a campaign"):
        delete_draft(squad_id=ann.squad_id, by=ann.player)
    with pytest.raises(Refused, match="the company has changed since"):
        undo_entry(squad_id=ann.squad_id, position=99, by=ann.player)
    with pytest.raises(Refused, match="different companies of this campaign"):
        arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk], by=ann.player)
    with pytest.raises(Refused, match="only 1 enemy model removed as a casualty"):
        club.report(ann, bob, winners=[Deeds(member="m1", kills=2)], losers=[Deeds(member="m2", out_of_action=1)])
