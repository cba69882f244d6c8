"""Uploading, adopting, playing and exporting the tutorial's pack."""

import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from league.campaigns.models import Campaign
from league.house_rules.adoption.preview import stamp_of
from league.house_rules.adoption.services import adopt_draft
from league.house_rules.drafting import drafted_rules
from league.house_rules.models import RulesDraft
from league.scenarios.services import add_scenario
from rosters.models import Squad
from rules.engine.pack.catalogue import Scenario
from rules.engine.squad import Deeds
from tests.league.campaigns.visiting import visit, words
from tests.league.club import Club
from tests.rules.club_pack.mutants import TUTORIAL

pytestmark = pytest.mark.django_db

DIVERS = TUTORIAL.read_text(encoding="utf-8")
OATH = DIVERS.replace("max_models: 12", "options: [{name: Oath, options: [{id: ember, name: Ember}]}]")
RELIC = "format: 1\nruleset: world-in-arms\nscenarios: [{id: club-1, name: Relic Run}]"


def upload(club, text, as_file=True):
    data = {"file": SimpleUploadedFile("pack.yaml", text.encode())} if as_file else {"text": text}
    return visit(club.organiser.username).post(reverse("upload-pack", args=[club.campaign.pk]), data, follow=True)


def adopt(club, text):
    assert upload(club, text).status_code == 200
    stamp = stamp_of(club.campaign, drafted_rules(club.campaign))
    adopt_draft(campaign_id=club.campaign.pk, stamp=stamp, by=club.organiser)
    club.campaign = Campaign.objects.get(pk=club.campaign.pk)
    club.pack = club.campaign.pack
    return club


@pytest.mark.slow
def test_the_tutorials_faction_plays_a_season():
    club = adopt(Club(), DIVERS)
    ann, bob = club.join("ann", faction="slag-divers"), club.join("bob")
    divers = next(member for member in club.squad(ann).state.members if member.unit == "diver")

    club.play(ann, bob, winners=[Deeds(member=divers.key, out_of_action=1)], dice={ann: {f"injury/{divers.key}": [2]}})

    scalded = club.squad(ann).state
    heroes = sum(member.unit != "diver" for member in scalded.members)
    assert (scalded.member(divers.key).count, scalded.member(divers.key).misses) == (divers.count, 1)
    # A die for each Hero, one for the win, and one for Scrap sense.
    assert club.squad(ann).dice.filter(purpose="exploration").count() == heroes + 2

    for winner, loser in [(bob, ann), (ann, bob), (ann, bob)]:
        club.play(winner, loser)

    assert (club.table()[0][0], club.squad(ann).state.battles) == (ann, 4)
    assert "Slag Divers" in words(visit("ann").get(club.squad(ann).get_absolute_url()))
    assert "Rivet Gun" in words(visit("ann").get(reverse("house-rules", args=[club.campaign.pk])))


@pytest.mark.slow
def test_bots_play_a_packs_faction():
    call_command("simulate", pack=str(TUTORIAL), squads=2, rounds=2, seed=1, stdout=io.StringIO())

    assert Squad.objects.filter(faction__name="Slag Divers").first().state.battles == 2
    call_command("audit", stdout=io.StringIO())


@pytest.mark.parametrize("as_file", [True, False])
def test_mistakes_are_listed_with_their_lines_and_the_text_is_kept(as_file):
    text = DIVERS.replace("- fear", "- <b>feer").replace("cost: 70", "costs: 70")

    response = upload(Club(), text, as_file)

    assert response.status_code == 422
    assert "2 mistakes." in words(response)
    assert "Line 22. Unknown key 'costs'. The nearest is 'cost'. costs: 70 Line 48." in words(response)
    assert response.context["form"]["text"].value() == text
    assert "<b>feer" not in response.text
    assert not RulesDraft.objects.exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "Choose a file"),
        ("a: [", "not valid YAML"),
        ("a:\n  - b\n c: 1", "Check its indentation"),
        ("text: Fear: 6s", "in quotes"),
        ("\0", "not a text"),
    ],
)
def test_what_is_no_pack_gets_a_message(text, message):
    assert message in words(upload(Club(), text))


def test_a_corrected_file_updates_what_it_added_and_waits_in_the_draft():
    club = Club()
    upload(club, RELIC)
    upload(club, DIVERS)

    response = upload(club, DIVERS.replace("cost: 70", "cost: 75"))

    overlay = drafted_rules(club.campaign).overlay
    assert ([unit.cost for unit in overlay.units], len(overlay.scenarios)) == ([75, 30, 55], 1)
    assert "1 faction, 3 units, 2 items, 1 skill, 1 price and 1 table. The changes wait" in words(response)
    assert "slag-divers" not in Campaign.objects.get().pack.factions


def test_an_option_in_force_cannot_be_dropped():
    assert "Ember would vanish" in words(upload(adopt(Club(), OATH), DIVERS))


def test_scenarios_from_a_pack_and_from_the_form_never_replace_each_other():
    club = Club()
    upload(club, RELIC)

    assert (
        add_scenario(campaign_id=club.campaign.pk, scenario=Scenario(id="", name="Own"), by=club.organiser) == "club-2"
    )
    assert "Own is in force, so it was left alone" in words(upload(club, RELIC.replace("Relic Run", "Own, text: New")))


def test_an_export_gives_another_club_the_same_rules():
    first = adopt(Club(), DIVERS + "scenarios: [{id: club-1, name: Relic Run}]")

    response = Client().get(reverse("export-rules", args=[first.campaign.pk]))

    assert response["Content-Disposition"] == 'attachment; filename="ash-wastes-rules.yaml"'
    assert adopt(Club("pat"), response.text).campaign.rules_id == first.campaign.rules_id


def test_only_an_organiser_exports_the_draft():
    club = Club()
    upload(club, DIVERS)
    address = reverse("export-rules", args=[club.campaign.pk])

    assert "Slag Divers" in visit("olive").get(f"{address}?draft").text
    assert "Slag Divers" not in visit("olive").get(address).text
    assert visit("eve").get(f"{address}?draft").status_code == 403


def test_a_faction_is_offered_only_in_its_own_campaign():
    club, other = adopt(Club(visibility="private"), DIVERS), Club("pat")
    club.join("ann", faction="slag-divers")

    def new_squad(campaign):
        return f"{reverse('new-squad')}?destination={reverse('join', args=[campaign.invite_token])}"

    assert "Slag Divers" in visit("bob").get(new_squad(club.campaign)).text
    for address in (reverse("new-squad"), new_squad(other.campaign), reverse("api:ruleset", args=["world-in-arms"])):
        response = visit("eve").get(address)
        assert (response.status_code, "Slag" in response.text) == (200, False)
    assert visit("eve").get(reverse("export-rules", args=[club.campaign.pk])).status_code == 404


def test_two_clubs_name_one_id_differently_and_one_renames_it():
    first, second = adopt(Club(), DIVERS), adopt(Club("pat"), DIVERS.replace("Slag Divers", "Pit Folk"))
    ann, bob = first.join("ann", faction="slag-divers"), second.join("bob", faction="slag-divers")
    assert (first.squad(ann).faction.name, second.squad(bob).faction.name) == ("Slag Divers", "Pit Folk")

    adopt(first, DIVERS.replace("Slag Divers", "Deep Divers"))

    assert (first.squad(ann).faction.name, second.squad(bob).faction.name) == ("Deep Divers", "Pit Folk")


def test_the_schema_is_served_to_anyone():
    assert json.loads(Client().get("/schemas/pack-1.json").content)["title"] == "A Musterbook pack"


@pytest.mark.parametrize(
    ("megabytes", "answer"), [(3, "holds no rules"), (4.5, "limit of 4 MB"), (6, "4 MB for a pack")]
)
def test_a_pasted_pack_has_the_limit_of_an_uploaded_one(club, megabytes, answer):
    text = "format: 1\nruleset: world-in-arms\n# " + "x" * int(megabytes * 2**20)

    page = visit("olive").post(reverse("upload-pack", args=[club.campaign.pk]), {"text": text}, follow=True)

    assert answer in page.text
