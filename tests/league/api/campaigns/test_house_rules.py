import pytest
from django.utils import timezone
from msgspec.structs import replace

from league.house_rules.adoption import releases
from rules.engine.pack.pack import Pack
from tests.league.club import Club

SHOTGUN = "general-shotgun"
RELIC = {"name": " The  Relic", "text": "Carry it off.", "objective": "took it.", "rewards": {"win": {"funds": 20}}}


@pytest.fixture
def draft(here):
    return f"{here}house-rules/draft/"


def priced(item, cost):
    return {"overlay": {"prices": {"items": {item: cost}}}}


def adopt(olive, draft):
    return olive.post(f"{draft}adopt/", {"stamp": olive.read(draft)["stamp"], "reason": "Agreed."})


def test_a_draft_is_previewed_and_adopted(api, olive, club, here, draft):
    lasgun = club.pack.items[club.squad(club.join("ann")).state.member("m3").gear[-1].item]
    olive.put(draft, priced(lasgun.id, lasgun.cost + 1))
    assert api.read(f"{here}house-rules/")["changes"] == []

    # Four of the squad's models carry one.
    assert [(row["old_rating"], row["new_rating"]) for row in olive.read(f"{draft}preview/")["squads"]] == [(341, 345)]
    assert olive.post(f"{draft}adopt/", {"stamp": "another"}).status_code == 409
    version = api.read(adopt(olive, draft)["Location"])

    assert version["changes"] == version["from_book"] == api.read(f"{here}house-rules/")["changes"] != []
    assert [row["number"] for row in api.rows(f"{here}house-rules/versions/")] == [2, 1]
    assert {item["id"]: item["cost"] for item in api.read(f"{here}catalogue/")["items"]}[lasgun.id] == lasgun.cost + 1
    assert adopt(olive, draft).status_code == 409


def test_a_draft_is_replaced_or_discarded_only_by_one_who_has_seen_it(olive, draft):
    stamp = olive.put(draft, priced(SHOTGUN, 11)).json()["stamp"]

    assert (olive.put(draft, priced(SHOTGUN, 12)).status_code, olive.post(f"{draft}discard/").status_code) == (409, 409)
    assert olive.post(f"{draft}discard/", {"stamp": stamp}).json()["has_draft"] is False


@pytest.mark.parametrize(
    ("body", "status"), [(priced("nothing", 1), 422), (priced(SHOTGUN, 10**30), 422), (priced(SHOTGUN, "dear"), 400)]
)
def test_a_faulty_overlay_is_not_saved(olive, draft, body, status):
    assert (olive.put(draft, body).status_code, olive.read(draft)["has_draft"]) == (status, False)


def test_an_exported_pack_is_uploaded_to_another_campaign(api, olive, here, draft):
    overlay = olive.put(draft, priced(SHOTGUN, 11)).json()["overlay"]
    drafted = olive.get(f"{draft}file/").text
    adopt(olive, draft)
    other = f"campaigns/{Club(name='Other').campaign.pk}/house-rules/draft/file/"

    assert api.get(f"{here}house-rules/file/").text == drafted
    assert olive.post(other, drafted, content_type="application/yaml").json()["overlay"] == overlay
    faulty = olive.post(other, drafted.replace(SHOTGUN, "nothing"), content_type="application/yaml")
    assert (faulty.status_code, "nothing" in faulty.json()["detail"]) == (422, True)


def test_the_draft_starts_again_from_an_earlier_version(olive, here, draft):
    olive.put(draft, priced(SHOTGUN, 11))
    adopt(olive, draft)

    restored = olive.post(f"{here}house-rules/versions/1/restore/").json()

    assert (restored["has_draft"], restored["overlay"]) == (True, {"format": 1})
    assert olive.post(f"{here}house-rules/versions/9/restore/").status_code == 404


def test_the_draft_moves_to_a_newer_book(olive, club, draft, monkeypatch):
    items = tuple(replace(item, cost=99) if item.id == SHOTGUN else item for item in club.pack.compiled.items)
    newer = Pack(replace(club.pack.compiled, items=items))
    monkeypatch.setattr(releases, "shipped_pack", lambda key: newer)
    assert olive.read(draft)["offers_newer_book"]

    moved = olive.post(f"{draft}newer-book/").json()

    assert (moved["offers_newer_book"], "99" in moved["changes"][0]["text"]) == (False, True)


def test_a_scenario_is_written_rewritten_retired_and_restored(api, olive, here, draft):
    written = olive.post(f"{here}scenarios/", RELIC).json()
    assert (written["name"], written["objective"], written["rewards"]["win"]["funds"]) == ("The Relic", "Took it", 20)

    assert olive.post(f"{written['url']}retire/").json()["retired"]
    assert olive.put(written["url"], {**RELIC, "rewards": {"kill": 3}}).json()["rewards"]["kill"] == 3
    assert not olive.post(f"{written['url']}restore/").json()["retired"]
    assert [row["id"] for row in api.rows(f"{here}scenarios/") if row["own"]] == [written["id"]]
    assert olive.put(draft, {"overlay": {}}).json()["has_draft"] is False


def test_the_books_scenarios_cannot_be_changed(olive, here):
    assert olive.put(f"{here}scenarios/search-and-destroy/", RELIC).status_code == 422


def test_a_scenario_pays_no_shards_under_a_book_that_has_none(olive, seeded):
    address = f"campaigns/{Club(ruleset='company-campaign').campaign.pk}/scenarios/"

    assert olive.post(address, {**RELIC, "rewards": {"win": {"shards": 1}}}).status_code == 422
    assert len(olive.rows(address)) > 0


def test_updated_since_keeps_the_versions_adopted_since(api, olive, here, draft):
    for cost in (31, 32):
        since = timezone.now()
        olive.put(draft, priced(SHOTGUN, cost))
        adopt(olive, draft)
    versions = f"{here}house-rules/versions/?updated_since="

    assert [row["number"] for row in api.rows(f"{versions}{since:%FT%T.%fZ}")] == [3]
    assert api.rows(f"{versions}2999-01-01T00:00Z") == []
    assert api.get(f"{versions}lately").status_code == 400
