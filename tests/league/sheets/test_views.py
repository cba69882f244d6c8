import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from tests.league.sheets.files import HEADER, workbook


@pytest.fixture
def upload(organiser, club):
    def upload(content):
        file = SimpleUploadedFile("results.csv", content.encode() if isinstance(content, str) else content)
        return organiser.post(reverse("import-results", args=[club.campaign.pk]), {"file": file}, follow=True)

    return upload


def send(page, do, **changes):
    """Submit the page's form. A change names its field, or gives its label."""
    answers = {}
    for field in page.context["form"]:
        value = changes.get(field.name, changes.get(field.label, field.value()))
        if value is not None and value is not False:
            answers[field.name] = value
    return page.client.post(page.context["sheet"].get_absolute_url(), {**answers, "do": do}, follow=True)


def test_it_asks_about_dates_then_imports_once(club, upload):
    page = upload(f"{HEADER}03/04/2026,Reds,Blues,Reds")
    assert "Day or month first?" in page.text
    assert "Nothing was imported" in send(page, "import").text
    assert "Imported 1 game." in send(page, "import", order="mdy").text
    assert "has been imported" in send(page, "import", order="mdy").text
    assert str(club.campaign.battles.get().day) == "2026-03-04"


def test_columns_are_set_by_hand_without_uploading_again(club, upload):
    page = upload("Us,Them,How\nReds,Blues,Home side")
    assert "needs a column for each side" in page.text
    roles = {"column-0-0": "winner", "column-0-1": "loser", "header-0": 1}
    page = send(page, "import", **roles)
    assert "nothing is imported yet" in page.text
    send(page, "import")
    assert [(side.name, side.result) for side in club.campaign.battles.get().sides.all()] == [
        ("Reds", "win"),
        ("Blues", "loss"),
    ]


def test_a_worksheet_can_be_left_out(club, upload):
    rows = [["Home", "Away", "Result"], ["Reds", "Blues", "W"]]
    page = upload(workbook(Now=rows, Then=[rows[0], ["Ash", "Oak", "W"]]))
    assert len(send(page, "read", **{"use-1": False}).context["plan"].new) == 1


def test_names_are_suggested_changed_merged_and_remembered(club, ann, bob, upload):
    text = f"{HEADER},Anns Owm,Robert,Draw\n,Iron Wolves,Robert,Draw\n,Iron Wolfs,Anns Owm,Draw"
    page = upload(text)
    assert page.context["plan"].targets["Anns Owm"] == ann.pk
    send(page, "import", **{"Robert": bob.pk, "Iron Wolfs": "new:Iron Wolves"})
    club.run_jobs()
    assert {entry.name: points for entry, _, points in club.table()} == {ann.name: 2, bob.name: 2, "Iron Wolves": 2}
    assert upload(text).context["plan"].repeated == 3


def test_a_squad_cannot_be_made_to_play_itself(club, ann, upload):
    page = send(upload(f"{HEADER},ann,Reds,Draw"), "import", Reds=ann.pk)
    assert "Row 2: two of its sides are set to the same squad." in page.text
    assert not club.campaign.battles.exists()


def test_bad_rows_are_left_out_only_on_request(club, upload):
    page = upload(f"{HEADER},Reds,Blues,Reds\n,Reds,Blues,")
    assert "Row 3: It has no winner" in send(page, "import").text
    assert not club.campaign.battles.exists()
    assert "Imported 1 game." in send(page, "import", without_bad_rows="on").text


def test_an_import_is_taken_back_and_then_discarded(club, organiser, bring):
    bring(f"{HEADER},Reds,Blues,Reds")
    url = reverse("remove-sheet", args=[club.campaign.pk, club.campaign.sheets.get().pk])
    assert "has been imported or discarded" in organiser.post(url, {"do": "discard"}, follow=True).text
    assert "Check and import" in organiser.post(url, {"do": "take-back"}, follow=True).text
    assert not club.campaign.battles.exists()
    organiser.post(url, {"do": "discard"})
    assert not club.campaign.sheets.exists()


def test_unreadable_files_and_answers_are_refused(upload):
    assert upload(b"PK\x03\x04").status_code == 422
    page = upload(f"{HEADER},Reds,Blues,Reds")
    assert send(page, "import", **{"Reds": "9" * 30, "header-0": -1, "column-0-0": "\0"}).status_code == 422


def test_the_pages_are_the_organisers_and_take_few_queries(club, ann, upload, client, django_assert_max_num_queries):
    sheet = upload(HEADER + "".join(f",A{n},B{n},Draw\n" for n in range(20))).context["sheet"]
    pages = [reverse("import-results", args=[club.campaign.pk]), sheet.get_absolute_url()]
    for url in pages:
        with django_assert_max_num_queries(12):
            assert client.get(url).status_code == 200
    client.force_login(ann.player)
    remove = reverse("remove-sheet", args=[club.campaign.pk, sheet.pk])
    assert {client.post(url).status_code for url in (*pages, remove)} == {403}


def test_an_imported_game_is_shown_everywhere_and_corrected(club, ann, organiser, bring):
    bring("Home,Away,Result,Mission\nann,Reds,W,Pub Brawl\nann,Reds,D,")
    battle, campaign = club.campaign.battles.order_by("played_at").first(), club.campaign.pk
    for url in (battle.get_absolute_url(), reverse("campaign-results", args=[campaign])):
        text = organiser.get(url).text
        assert all(words in text for words in ("Pub Brawl", "No date", "Imported"))
    for url in (
        *(reverse(name, args=[battle.pk]) for name in ("battle-dice", "correct-battle", "void-battle")),
        *(
            reverse(name, args=[campaign])
            for name in ("campaign", "campaign-feed", "organise", "story", "story-charts")
        ),
        *(reverse(name, args=[campaign]) for name in ("story-honours", "story-skill")),
        reverse("standing", args=[campaign, ann.pk]),
        reverse("battle-revision", args=[battle.pk, 1]),
        reverse("squad", args=[ann.squad_id]),
    ):
        assert organiser.get(url).status_code == 200
    listed = organiser.get(f"/api/v1/campaigns/{campaign}/battles/").json()["results"]
    assert [(row["scenario"], row["scenario_name"], row["imported"], row["undated"]) for row in listed] == [
        (None, None, True, True),
        (None, "Pub Brawl", True, True),
    ]

    reds, url = club.campaign.entries.get(name="Reds"), reverse("correct-battle", args=[battle.pk])
    answers = {"day": "2026-03-14", "scenario": "", f"result-{ann.pk}": "loss", f"result-{reds.pk}": "draw"}
    assert organiser.post(url, {**answers, "do": "preview"}).status_code == 422
    answers[f"result-{reds.pk}"] = "win"
    stamp = organiser.post(url, {**answers, "do": "preview"}).context["preview"].stamp
    organiser.post(url, {**answers, "do": "save", "stamp": stamp, "version": 1, "reason": "Misread"})
    club.run_jobs()
    assert club.table() == [(reds, 1, 4), (ann, 2, 1)]
    assert str(club.campaign.battles.get(pk=battle.pk).day) == "2026-03-14"
    call_command("audit", stdout=io.StringIO())
