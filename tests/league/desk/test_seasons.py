from league.campaigns.models import Campaign
from league.campaigns.organisers import become_organiser
from league.campaigns.services import finish_campaign
from league.desk.seasons import COPIED, COPIED_ROWS, NOT_COPIED, NOT_COPIED_ROWS
from league.notices.models import Channel
from league.scenarios.services import add_scenario
from rules.engine.pack.catalogue import Scenario
from tests.league.campaigns.visiting import visit
from tests.league.club import Club, user
from tests.league.desk.steps import page


def test_every_field_of_a_campaign_is_either_copied_or_listed_as_not():
    fields = (*Campaign._meta.concrete_fields, *Campaign._meta.many_to_many)

    assert sorted(COPIED + NOT_COPIED) == sorted(field.name for field in fields)


def test_every_model_that_points_at_a_campaign_is_either_copied_or_listed_as_not():
    models = {field.related_model for field in Campaign._meta.get_fields(include_hidden=True) if not field.concrete}

    assert set(COPIED_ROWS + NOT_COPIED_ROWS) == {model.__name__ for model in models if not model._meta.auto_created}


def test_a_new_season_has_the_settings_and_none_of_the_play(seeded):
    club = Club(description="Tuesdays", budget=500, days_to_confirm=4, time_zone="Europe/Paris", visibility="private")
    old, olive = club.campaign, visit("olive")
    become_organiser(token=old.organiser_token, by=user("oscar"))
    add_scenario(campaign_id=old.pk, scenario=Scenario(id="", name="Relic Run"), by=club.organiser)
    club.play(club.join("ann"), club.join("bob"))
    finish_campaign(campaign_id=old.pk, by=club.organiser)
    old.refresh_from_db()
    Channel.objects.create(campaign=old, url="never posted to", topics=["results"])

    token = olive.get(page(club, "new-season")).context["form"]["invite_token"].value()
    for _ in range(2):
        response = olive.post(page(club, "new-season"), {"name": "Spring", "invite_token": token}, follow=True)

    new = Campaign.objects.exclude(pk=old.pk).get()
    plain = [name for name in COPIED if name != "organisers"]
    assert [getattr(new, name) for name in plain] == [getattr(old, name) for name in plain]
    assert (new.budget, new.days_to_confirm, new.pack.scenarios["club-1"].name) == (500, 4, "Relic Run")
    assert set(new.organisers.all()) == {club.organiser, user("oscar")}
    assert (new.name, new.finished_at, new.entries.count(), new.feed.count()) == ("Spring", None, 0, 1)
    assert dict(Channel.objects.values_list("campaign", "topics")) == {old.pk: ["results"], new.pk: ["results"]}
    assert new.invite_token in response.text
    assert new.organiser_token != old.organiser_token
