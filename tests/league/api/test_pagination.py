import pytest
from django.utils import timezone

from league.campaigns.models import MAX_ENTRIES, Campaign, Entry
from league.fixtures.models import Fixture
from league.standings.services import recompute_standings
from tests.league.club import Club


def walk(api, address, direction="next"):
    pages = []
    while address:
        pages.append(api.read(address))
        address = pages[-1][direction]
    return pages


def ids(pages, key="id"):
    return [[row[key] for row in page["results"]] for page in pages]


def test_the_largest_table_pages_both_ways_with_every_rank_tied(api, club):
    entries = Entry.objects.bulk_create(Entry(campaign=club.campaign, name=f"{n}") for n in range(MAX_ENTRIES))
    recompute_standings(club.campaign.pk)

    forwards = walk(api, f"campaigns/{club.campaign.pk}/standings/?page_size=341")
    backwards = walk(api, forwards[-1]["previous"], "previous")

    assert [entry for page in ids(forwards, "entry") for entry in page] == [entry.pk for entry in entries]
    assert ids(backwards, "entry")[::-1] == ids(forwards, "entry")[:-1]
    assert forwards[0]["previous"] is None


def test_fixtures_page_through_those_with_no_round(api, club):
    made = [
        Fixture.objects.create(campaign=club.campaign, round=round, number=number).pk
        for number, round in enumerate([None, 10, 2, None, 2])
    ]

    pages = walk(api, f"campaigns/{club.campaign.pk}/fixtures/?page_size=2")

    assert ids(pages) == [[made[2], made[4]], [made[1], made[0]], [made[3]]]


def test_a_new_campaign_does_not_shift_the_pages_of_those_founded_at_one_moment(api, seeded):
    made = sorted(Club().campaign.pk for _ in range(3))
    Campaign.objects.update(created_at=timezone.now())
    first = api.read("campaigns/?page_size=1")
    Club(name="Newer")

    assert ids([first, *walk(api, first["next"])]) == [[pk] for pk in made]


def test_a_page_whose_rows_have_gone_still_leads_back(api, club):
    kept, gone = (Fixture.objects.create(campaign=club.campaign, round=1, number=number) for number in (1, 2))
    second = api.read(f"campaigns/{club.campaign.pk}/fixtures/?page_size=1")["next"]
    gone.delete()

    assert ids(walk(api, second, "previous")) == [[], [kept.pk]]


@pytest.mark.parametrize("query", ["cursor=abc", "cursor=é:é", "cursor=%00", "page_size=0", "page_size=1025"])
def test_a_bad_parameter_is_named(api, query):
    response = api.get(f"campaigns/?{query}")

    assert response.status_code == 400
    assert response.json()["detail"].startswith(query.partition("=")[0])


def test_a_cursor_belongs_to_its_own_list(api, club):
    Club()
    query = api.read("campaigns/?page_size=1")["next"].partition("?")[2]

    assert api.get(f"campaigns/{club.campaign.pk}/fixtures/?{query}").status_code == 400
