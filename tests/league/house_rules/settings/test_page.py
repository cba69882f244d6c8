import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.campaigns.models import Campaign
from league.house_rules.drafting import drafted_rules, edit_draft
from league.house_rules.models import RulesDraft
from rules.engine.pack.overlay import ClubTables
from tests.league.campaigns.visiting import visit
from tests.league.club import Club

pytestmark = pytest.mark.django_db


class Page:
    def __init__(self, client, club):
        client.force_login(club.organiser)
        self.client, self.club = client, club
        self.path = reverse("rule-settings", args=[club.campaign.pk])

    @property
    def text(self):
        return self.client.get(self.path).text

    def shown(self):
        """Return what a browser would post from the page as it is."""
        values = {field.name: field.value() or "" for field in self.client.get(self.path).context["form"]}
        return values | {f"initial-{name}": value for name, value in values.items()}

    def save(self, typed, shown=None):
        return self.client.post(self.path, (shown or self.shown()) | typed, follow=True)

    @property
    def drafted(self):
        return drafted_rules(self.club.campaign).overlay.settings


@pytest.fixture
def page(client, club):
    return Page(client, club)


@pytest.mark.parametrize(("ruleset", "funds"), [("world-in-arms", "700cr"), ("company-campaign", "50 REQ")])
def test_every_setting_is_shown_and_saving_it_untouched_changes_nothing(client, ruleset, funds):
    page = Page(client, Club(ruleset=ruleset))
    text = page.text

    assert text.count(">Default</span>") == len(page.club.pack.settings)
    assert f">Default</span> {funds}" in text
    assert "House rule<" not in text
    assert "Nothing was changed" in page.save({}).text
    assert not RulesDraft.objects.exists()


def test_a_change_waits_in_the_draft_and_is_marked(page):
    text = page.save({"resale": "0", "multiples": "sets"}).text

    assert page.drafted == {"resale": "0", "multiples": "sets"}
    assert Campaign.objects.get().pack.tables.resale_percent == 50
    assert "The change waits in the draft" in text
    assert text.count("House rule<") == 2
    assert "Until the draft is adopted:</strong> 50%" in text


def test_the_default_or_a_blank_removes_the_key(page):
    page.save({"resale": "75", "multiples": "sets", "most-models": "12", "dice-kept": "7"})
    page.save({"resale": "050", "multiples": "dice", "most-models": "", "dice-kept": ""})

    assert not RulesDraft.objects.exists()


def test_an_old_page_keeps_what_another_organiser_saved(page):
    earlier = page.shown()
    page.save({"resale": "75"})
    page.save({"multiples": "sets"}, earlier)

    assert page.drafted == {"resale": "75", "multiples": "sets"}


def test_bad_values_are_explained_and_nothing_typed_is_lost(page):
    response = page.save({"resale": "101", "dice-kept": "six", "multiples": "all", "starting-funds": "812"})

    assert (response.status_code, page.drafted) == (422, {})
    for words in ("from 0 to 100.", "from 1 to 8.", "Choose one of these.", 'value="812"', 'value="six"'):
        assert words in response.text


def test_limits_that_no_squad_can_meet_bring_a_warning(page):
    assert "no legal squad of any faction" in page.save({"least-models": "8", "most-models": "5"}).text
    assert "no legal squad" not in page.save({"most-models": "8", "starting-funds": "1000"}).text


def test_it_says_what_the_clubs_own_table_outranks(page, club):
    tables = ClubTables(exploration=replace(club.pack.tables.exploration, keep=5))
    edit_draft(campaign_id=club.campaign.pk, change=lambda overlay: replace(overlay, tables=tables), by=club.organiser)

    assert page.text.count("This has no effect: it is outranked by the club&#x27;s own exploration table.") == 2


def test_a_player_can_neither_see_nor_save_it(page, client, ann):
    client.force_login(ann.player)

    assert client.get(page.path).status_code == 403
    assert client.post(page.path, {"resale": "75"}).status_code == 403
    assert page.drafted == {}


@pytest.mark.parametrize(
    ("typed", "budget", "settings"), [("", 50, {}), (50, 50, {}), (70, 70, {"starting-funds": "70"})]
)
def test_starting_funds_typed_at_the_founding_are_a_house_rule(club, typed, budget, settings):
    form = {"name": "Rich", "ruleset": "company-campaign", "visibility": "public", "time_zone": "UTC"}
    client = visit("olive")
    assert "Starting funds is a whole number" in client.post(reverse("new-campaign"), form | {"budget": 10**9}).text

    client.post(reverse("new-campaign"), form | {"budget": typed})

    campaign = Campaign.objects.get(name="Rich")
    assert (campaign.budget, campaign.overlay.settings) == (budget, settings)
