import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.house_rules.adoption import releases
from league.house_rules.models import Adoption, RulesDraft
from rules.engine.commands import Buy
from rules.engine.pack.overlay import Bans
from rules.engine.pack.pack import Pack
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.house_rules.adoption.steps import CHARM, MARSH, adopt, draft, priced, stamp

SWORD = "general-sword"


def page(club, route, *more):
    return reverse(route, args=[club.campaign.pk, *more])


def test_an_organiser_previews_and_adopts_and_a_player_reads_what_differs(club, ann):
    club.do(ann, Buy(SWORD, MARSH))
    olive, player = visit("olive"), visit("ann")
    assert "Rating 346" in words(player.get(club.squad(ann).get_absolute_url()))
    draft(club, banned=Bans(items=(SWORD,)), **priced(SWORD, 25))
    assert "Sword costs 25cr, not 5cr." in words(olive.get(page(club, "draft-rules")))
    assert "as the book has it" in words(player.get(page(club, "house-rules")))

    shown = olive.get(page(club, "preview-rules"))
    assert "Ann's Own Becomes illegal Its rating goes from 346 to 366. Marsh: A house rule bans Sword." in words(shown)
    form = {"stamp": shown.context["stamp"], "reason": "Too cheap"}
    first, second = (words(olive.post(page(club, "preview-rules"), form, follow=True)) for _ in range(2))

    assert "Version 2 is in force" in first
    assert "adopted or discarded already" in second
    assert "Sword costs 25cr, not 5cr." in words(player.get(page(club, "house-rules")))
    assert all(text in words(player.get(page(club, "rules-version", 2))) for text in ("Adopted by olive", "Too cheap"))
    assert "Rating 366" in words(player.get(club.squad(ann).get_absolute_url()))


def test_a_stale_preview_is_shown_afresh_with_the_reason_that_was_typed(club):
    draft(club, **priced(SWORD, 25))
    seen = stamp(club)
    draft(club, **priced(SWORD, 250))

    response = visit("olive").post(page(club, "preview-rules"), {"stamp": seen, "reason": "Too cheap"})

    assert response.status_code == 409
    assert all(text in response.text for text in ("250cr", "Too cheap", stamp(club)))
    assert not Adoption.objects.exists()


def test_a_draft_that_cannot_be_adopted_says_why_and_offers_no_button(club):
    adopt(club, items=(CHARM,))
    draft(club, items=())

    text = words(visit("olive").get(page(club, "preview-rules")))

    assert "Bone Charm would vanish" in text
    assert "Adopt these rules" not in text


def test_a_draft_is_started_from_the_first_version_and_discarded(club):
    adopt(club, **priced(SWORD, 25))
    olive = visit("olive")

    hub = olive.post(page(club, "draft-from-version", 1), follow=True)
    assert "Sword costs 5cr, not 25cr." in words(hub)
    olive.post(page(club, "discard-rules"), {"stamp": hub.context["stamp"]})

    assert not RulesDraft.objects.exists()
    assert olive.get(page(club, "rules-version", 3)).status_code == 404


def test_the_hub_offers_a_newer_book_and_shows_what_changed_in_it(club, monkeypatch):
    olive = visit("olive")
    assert "newer release" not in words(olive.get(page(club, "draft-rules")))
    newer = Pack(replace(club.pack.compiled, tables=replace(club.pack.tables, captive_price=6)))
    monkeypatch.setattr(releases, "shipped_pack", lambda key: newer)

    assert page(club, "newer-book") in olive.get(page(club, "draft-rules")).text
    assert "Captive price is 6, not 5." in words(olive.get(page(club, "newer-book")))
    hub = words(olive.post(page(club, "newer-book"), follow=True))

    assert all(text in hub for text in ("moves to a newer release", "Captive price is 6", "Preview and adopt"))


@pytest.mark.slow
def test_queries_do_not_grow_with_squads_or_versions(club, ann):
    def counts():
        draft(club, **priced("general-lasgun", 99))
        paths = [page(club, route) for route in ("preview-rules", "house-rules")]
        # The first visit of each compares the rules, unless this process has done so before.
        return [queries_for("olive", path) for path in paths * 2][2:]

    adopt(club, **priced("general-lasgun", 30))
    few = counts()
    club.join("bob")
    adopt(club, **priced("general-lasgun", 31))

    assert counts() == few
