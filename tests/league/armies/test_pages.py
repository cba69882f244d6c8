from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pypdf import PdfReader

from league.armies.models import ArmyList
from league.armies.selectors import campaign_conditions
from league.armies.services import create_list
from league.desk.seasons import start_season
from rules.files.armies import read_army
from tests.league.armies.steps import chart_and_list, documented_file
from tests.league.club import Club, user

pytestmark = pytest.mark.django_db


@pytest.fixture
def steel(client):
    client.force_login(user("ann"))
    return create_list(army=read_army(documented_file()), by=user("ann"))


def army_of(row):
    return ArmyList.objects.get(pk=row.pk).army


def unit_page(row, name=""):
    return f"{reverse('army-unit', args=[row.pk, 1])}?name={name}"


def as_shown(response):
    values = {field.name: field.value() for field in response.context["form"]}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def test_saving_each_unit_as_shown_changes_nothing_even_with_no_book_in_force(client, steel):
    for books in (steel.data["books"], []):
        ArmyList.objects.update(data=steel.data | {"books": books})
        for unit in steel.army.units:
            page = unit_page(steel, unit.name)
            assert client.post(page, as_shown(client.get(page))).status_code == 302
        assert army_of(steel).units == steel.army.units


@pytest.mark.parametrize(
    ("book", "asked"),
    [
        ("epic", {"carries"}),
        ("on-your-tabletop", {"front", "bought_for"}),
        ("chapter-approved", {"weapons0_name", "sponsons0_name", "limited", "bought_for", "carries"}),
    ],
)
def test_the_form_asks_only_what_the_books_read(client, steel, book, asked):
    ArmyList.objects.update(data=steel.data | {"books": [book]})
    optional = {"front", "weapons0_name", "sponsons0_name", "limited", "bought_for", "carries"}

    assert optional & set(client.get(unit_page(steel)).context["form"].fields) == asked


def test_a_slip_loses_nothing(client, steel):
    typed = {"revision": 1, "name": "Whirlwind", "points": 75, "models": 1, "front": 11, "sponsons0_name": "Flamer"}

    response = client.post(unit_page(steel), typed)

    assert (response.status_code, army_of(steel)) == (422, steel.army)
    assert set(response.context["form"].errors) == {"side", "rear", "sponsons0_points", "sponsons0_count"}
    assert 'value="Whirlwind"' in response.text


def test_a_form_sent_twice_adds_one_unit_unless_the_player_insists(client, steel):
    typed = {"revision": 1, "name": "Scouts", "slot": "Troops", "points": 65, "models": 5}
    client.post(unit_page(steel), typed)

    again = client.post(unit_page(steel), typed)
    assert (again.status_code, len(army_of(steel).units)) == (409, 6)
    client.post(unit_page(steel), as_shown(again))
    assert army_of(steel).units[-1].name == "Scouts 2"


def test_a_second_click_removes_no_second_detachment(client, steel):
    client.post(reverse("army-detachment", args=[steel.pk, 2]), {"revision": 1, "chart": "standard"})
    for _ in range(2):
        client.post(reverse("army-detachment", args=[steel.pk, 1]), {"revision": 2, "remove": ""})

    assert [detachment.chart for detachment in army_of(steel).detachments] == ["standard"]


def test_export_import_copy_and_delete(client, steel):
    file = client.get(reverse("export-army-list", args=[steel.pk])).content
    client.post(reverse("import-army-list"), {"file": SimpleUploadedFile("list.yaml", file)})
    refused = client.post(reverse("import-army-list"), {"file": SimpleUploadedFile("list.yaml", b"nmae: x")})
    client.post(reverse("copy-army-list", args=[steel.pk]))
    client.post(reverse("delete-army-list", args=[steel.pk]), {"sure": ""})

    imported, copy = ArmyList.objects.order_by("created_at")
    assert (imported.army, copy.army.name, copy.army.units) == (steel.army, "Steel Fist (copy)", steel.army.units)
    assert "unknown key" in refused.text


def test_the_pdf_has_the_sums(client, steel):
    pdf = client.get(reverse("army-list-pdf", args=[steel.pk]) + "?paper=letter").content

    (page,) = PdfReader(BytesIO(pdf)).pages
    assert page.mediabox.width == 612
    assert all(words in page.extract_text() for words in ("695 of 750", "Legal", "Overload: 5"))


def test_a_shared_list_can_be_read_but_not_changed_and_hides_its_private_campaign(client, seeded):
    club = Club(name="Secret War", visibility="private")
    _, row = chart_and_list(club, club.organiser)
    client.force_login(user("bob"))
    assert client.get(row.get_absolute_url()).status_code == 404

    ArmyList.objects.update(shared=True)

    page = client.get(row.get_absolute_url()).text
    assert ("Rangers" in page, "Secret War" in page) == (True, False)
    for route in ("army-list-settings", "delete-army-list"):
        assert client.post(reverse(route, args=[row.pk]), {"name": "Mine"}).status_code == 404


def test_the_page_of_lists_costs_the_same_queries_for_many(client, club):
    _, row = chart_and_list(club, club.organiser)
    client.force_login(club.organiser)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert "Legal" in client.get(reverse("army-lists")).text
        return len(made)

    few = queries()
    for number in range(3):
        create_list(army=row.army, by=club.organiser, campaign=Club(name=f"Other {number}").campaign)
    assert queries() == few


def test_an_organisers_chart_is_enforced_keeps_its_lists_when_renamed_and_lasts_into_a_new_season(client, club):
    chart, row = chart_and_list(club, club.organiser)
    client.force_login(club.organiser)
    page = reverse("edit-detachment-chart", args=[club.campaign.pk, chart.pk])
    typed = {"name": "Recon", "slots0": "Scouts", "most0": 2, "slots1": "heavy, fast", "least1": 1, "most1": 1}

    assert client.post(page, typed | {"least0": 3}).status_code == 422
    assert "taken by the chart" in client.post(page, typed | {"name": "Spearhead"}).text
    client.post(page, typed)

    season = start_season(campaign_id=club.campaign.pk, name="Next", by=club.organiser)
    (problem,) = campaign_conditions(season).check(row.army).problems
    assert problem.message == "Detachment 1 (Recon) needs 1 Heavy Support or Fast Attack, and has 0."
    client.post(page, {"remove": ""})
    assert [problem.code for problem in campaign_conditions(club.campaign).check(row.army).problems] == ["unknown-name"]
