import pytest
from django.test import Client
from django.urls import reverse

from league.campaigns.services import change_settings, finish_campaign
from league.jobs.models import Job
from league.stages.models import Stage
from rules.engine.commands import Rename
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.chronicle.telling import DEAD, HALDEN, MARSH, fell, may, record, void, written

PAGES = ("story", "story-honours", "story-charts", "story-skill")


def path(club, page="story"):
    return reverse(page, args=[club.campaign.pk])


def read(club, page="story", **query):
    """Open a page, let the workers catch up, and open it again, as a browser does."""
    club.run_jobs()
    Client().get(path(club, page))
    club.run_jobs()
    response = Client().get(path(club, page), query)
    assert "catching up" not in response.text
    return response


def finish(club):
    club.run_jobs()
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)


def test_a_new_campaign_says_when_its_story_begins(club):
    for page in PAGES:
        assert "begin with the first confirmed game" in words(read(club, page))


def test_a_private_campaigns_story_is_hidden_from_outsiders(club, ann):
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, visibility="private")

    for page in PAGES:
        assert [visit(name).get(path(club, page)).status_code for name in ("ann", "eve")] == [200, 404]


def test_the_story_follows_a_rename_and_a_voiding(club, ann, bob):
    battle = fell(club, ann, bob, MARSH, DEAD)
    assert "Died of wounds after facing Ann's Own" in words(read(club, "story-honours"))

    club.do(ann, Rename("Halden the Bold", HALDEN))
    assert "Halden the Bold of Ann's Own 1 kill" in words(read(club, "story-honours"))

    void(club, battle)
    assert "Nothing to tell yet" in words(read(club))


def test_readers_of_a_story_that_is_behind_are_told_so_and_share_one_job(club):
    club.run_jobs()

    assert all("catching up" in Client().get(path(club, page)).text for page in PAGES)
    assert Job.objects.count() == 1
    read(club)
    assert Job.objects.count() == 0


def test_names_and_stories_stay_text(club, places):
    red, blue = places("<b>Red</b>", "Blue")
    record(club, may(4), (red, "win"), (blue, "loss"), story="<i>We</i> came.\nWe saw.")

    assert "&lt;i&gt;We&lt;/i&gt; came.<br>We saw." in read(club).text
    for page in PAGES:
        html = read(club, page).text
        assert "<b>Red" not in html
        assert "style=" not in html


def test_a_running_story_leads_with_its_latest_chapter_and_a_finished_one_with_its_winner(club, places):
    red, blue = places("Red", "Blue")
    for day in range(4, 22):
        record(club, may(day), (red, "win"), (blue, "loss"))
    running = words(read(club))
    assert running.index("Week of 18 May") < running.index("Week of 11 May")
    assert running.count("Red beat Blue") == 15
    assert words(Client().get(path(club), {"page": 2})).count("Red beat Blue") == 3

    finish(club)

    text = words(read(club))
    marks = ["Winner of Ash Wastes Red", "18 wins in a row", "Week of 4 May", "Week of 11 May"]
    assert sorted(marks, key=text.index) == marks


def test_the_last_stages_champion_wins_whoever_tops_the_table(club, places):
    red, blue = places("Red", "Blue")
    record(club, may(4), (red, "win"), (blue, "loss"))
    finish(club)
    Stage.objects.create(campaign=club.campaign, number=1, name="Final", format="knockout", champion=blue)

    assert "Winner of Ash Wastes Blue" in words(read(club))


def test_a_crowded_chart_names_five_draws_sixteen_and_can_follow_anyone(club, places):
    entries = places(*(f"Squad {n}" for n in range(18)))
    record(club, may(4), (entries[0], "win"), (entries[1], "loss"))

    (figure,) = read(club, "story-charts", follow=entries[-1].pk).context["figures"]
    names = [line.series.name for line in figure["chart"].named]
    assert (names[:2], len(names), len(figure["chart"].faint)) == (["Squad 17", "Squad 0"], 5, 12)
    assert len(figure["rows"]) == 18
    assert Client().get(path(club, "story-charts"), {"follow": "\0", "page": "9" * 40}).status_code == 200


@pytest.mark.parametrize("is_behind", [False, True])
def test_every_page_stays_within_twelve_queries(club, ann, bob, is_behind):
    fell(club, ann, bob, MARSH, DEAD)
    written(club)
    finish(club)
    if not is_behind:
        written(club)

    for page in PAGES:
        Job.objects.all().delete()
        assert queries_for("ann", path(club, page)) <= 12


def test_an_honour_that_many_share_is_summed_up(club, places):
    loser, *winners = places(*"ABCDEFGH")
    for day in (4, 5):
        record(club, may(day), (loser, "loss"), *((winner, "win") for winner in winners))

    assert "Longest winning run Shared by 7" in words(read(club))
    assert "And 2 more, level with the last." in words(read(club, "story-honours"))
