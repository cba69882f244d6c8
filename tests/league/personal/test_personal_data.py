"""Downloading and deleting, for the busiest player and the organiser of a season that has one of everything."""

import json
import re
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import models, transaction
from django.test import Client
from django.urls import reverse

from league import jobs
from league.accounts.models import User
from league.accounts.tokens.models import KeptAnswer
from league.aftermaths.services import countersign_dice, type_dice, unsigned_dice
from league.armies.models import ArmyList
from league.audit.findings import find_differences
from league.battles.models import Battle, Side
from league.battles.services import confirm_battle
from league.campaigns.claims import claim_entry, make_claim_link
from league.campaigns.entries import enter_by_name, remove_player, withdraw_entry
from league.campaigns.models import Campaign, Entry
from league.campaigns.organisers import become_organiser, hand_over, remove_organiser
from league.campaigns.services import finish_campaign
from league.captives.services import Terms, impose_terms
from league.challenges.services import accept_challenge
from league.desk.announcements import delete_announcement, edit_announcement, post_announcement
from league.desk.reminders import remind, to_remind
from league.desk.stuck import stuck_in
from league.orders.models import SealedOrders
from league.personal.deleting import delete_account
from league.personal.holdings import GOING, STAYING
from league.site import outbound
from rosters.dice.seeds import secrets_from
from rosters.models import DiceSeed, Die, JournalEntry, Squad
from rules.engine.problems import Refused
from rules.files.squad_file import read_squad
from tests.conftest import PASSWORD
from tests.league.armies.results_only import League
from tests.league.club import Club, user
from tests.league.notices.outbox import SECRET, FakeDiscord
from tests.site.browsing import Browser
from tests.site.routes import addresses, one_of_each
from tests.site.season import Season, typed

pytestmark = pytest.mark.django_db

# Where a page means to say it.
MEANT = re.compile(r'None( of | are |: |</option>|</label>)|"badge">None')


class NamedSeason(Season):
    """No squad is named after its player, so any username that is found was put there by the site."""

    def enter(self, username):
        return self.join(username, self.squad_file, name=typed(username[::-1]))

    def spare(self, username):
        return self.draft(username, self.squad_file, name=typed(f"Spare of {username[::-1]}"))


@pytest.fixture(scope="module")
def season(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(outbound, "post_json", FakeDiscord().post_json)
        with secrets_from(Random(1)), jobs.run_here():
            made = NamedSeason()
            User.objects.update(email=models.functions.Concat("username", models.Value("@example.org")))
            yield made
        transaction.set_rollback(True)


def logged_in(username):
    client = Client()
    client.force_login(user(username))
    return client


def download(username):
    archive = ZipFile(BytesIO(logged_in(username).post(reverse("download-data")).content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def places_naming(username):
    """Search every column of every table."""
    word, found = re.compile(rf"\b{username}\b", re.IGNORECASE), set()
    for model in apps.get_models():
        for row in model._base_manager.values():
            texts = {key: bytes(value) if isinstance(value, memoryview) else value for key, value in row.items()}
            found |= {(model.__name__, key, str(text)[:99]) for key, text in texts.items() if word.search(str(text))}
    return {place for place in found if place[0] != "RulesetVersion"}


def record_of(season):
    return [
        list(season.campaign.standings.values_list("entry", "rank", "points")),
        list(Side.objects.exclude(battle__state="draft").values_list("battle__report_data", "battle__state", "agreed")),
        list(JournalEntry.objects.exclude(squad__phase="draft").order_by("pk").values_list("pk", "command_data")),
        list(Squad.objects.exclude(phase="draft").order_by("pk").values_list("data", "position")),
        list(Die.objects.order_by("pk").values_list("purpose", "face")),
    ]


def faults_shown(username, wanted):
    browser = Browser(username)
    for address in wanted:
        response = browser.request("get", address.path)
        if response.status_code >= 500:
            yield address.route, response.exc_info
        elif re.match("text|application/json", response.get("Content-Type", "")):
            text = MEANT.sub("", response.text)
            for found in re.finditer(r"\b(None|ann|olive)\b", text):
                yield address.route, text[max(0, found.start() - 40) : found.end() + 30]


def type_the_dice(aftermath, by):
    aftermath.refresh_from_db()
    type_dice(aftermath=aftermath, faces={roll.key: [3] * roll.count for roll in aftermath.wanted.rolls}, by=by)


def test_every_relation_to_a_user_is_exported_and_has_a_fate():
    """List a new one in holdings.py."""
    relations = [
        field for field in User._meta.get_fields(include_hidden=True) if field.auto_created and field.is_relation
    ]
    found = {(rel.related_model, rel.field.name): rel.on_delete for rel in relations if not rel.many_to_many}
    never_filled = {(User.groups.through, "user"), (User.user_permissions.through, "user")}

    listed = {(held.model, held.field): models.CASCADE for held in GOING}
    listed |= {(held.model, held.field): models.SET_NULL for held in STAYING}
    assert {key: fate for key, fate in found.items() if key not in never_filled} == listed


def test_the_download_has_a_players_things_and_squads_that_import(season):
    files = download("ann")

    record = json.loads(files["account.json"])
    assert (record["format"], record["profile"]["email"]) == (1, "ann@example.org")
    assert all(record[part] for part in ("notices", "tokens", "entries", "battles", "report_steps", "feed_items"))
    squad = season.squad(season.ann)
    stem = next(name for name in files if name.endswith(f"-{squad.pk}.yaml")).removesuffix(".yaml")
    assert read_squad(files[f"{stem}.yaml"].encode()).squad.name == squad.name
    assert len(json.loads(files[f"{stem}.journal.json"])) == squad.journal.count()
    assert sum(name.startswith("army-lists/") for name in files) == user("ann").army_lists.count() > 0


@pytest.mark.parametrize("username", ["ann", "olive"])
def test_the_download_has_no_secret_and_nothing_private_of_anothers(season, username):
    for entry in (season.ann, season.bob):
        side, rows = season.three_way.sides.get(entry=entry), [f"orders of {entry.player}"]
        SealedOrders.objects.create(side=side, form="a/b", rows=rows, parts_data=[], written_by=entry.player)
    hidden = [
        *DiceSeed.objects.filter(revealed_at=None).values_list("secret", flat=True),
        *User.objects.exclude(username=username).values_list("email", flat=True),
        *(user(username).password, season.token.digest, season.calendar_token, season.webhook.secret, SECRET),
        *(season.campaign.invite_token, season.campaign.organiser_token, season.name_only.claim_token, "orders of bob"),
    ]

    text = "".join(download(username).values())

    assert [secret for secret in hidden if secret in text] == []
    assert ("orders of ann" in text) == (username == "ann")


def test_deleting_takes_the_password_and_ends_every_session(season):
    client, _ = logged_in("ann"), logged_in("ann")
    path, bob = reverse("delete-account"), logged_in("bob")
    assert "stays in Ash Wastes" in client.get(path).text

    assert "not your password" in client.post(path, {"password": "wrong"}).text
    assert User.objects.filter(username="ann").exists()

    assert "has been deleted" in client.post(path, {"password": PASSWORD}, follow=True).text
    assert not User.objects.filter(username="ann").exists()
    assert [row.pk for row in Session.objects.all()] == [bob.session.session_key]
    assert not Squad.objects.filter(pk=season.unentered.pk).exists()
    assert not ArmyList.objects.filter(pk=season.army_list.pk).exists()
    assert not Battle.objects.filter(state="draft").exists()


def test_the_season_is_whole_and_every_page_reads_once_a_player_and_its_founder_have_gone(season):
    acting, every = season.acting, addresses(season)
    edit_announcement(announcement_id=season.announcement.pk, text="Changed", **acting)
    delete_announcement(announcement_id=post_announcement(text="Oops", **acting).pk, **acting)
    remind(
        key=next(row.key for row in stuck_in(season.campaign, season.organiser) if to_remind(row, season.organiser)),
        **acting,
    )
    type_the_dice(season.typing.aftermaths.get(squad=season.ann.squad_id), user("ann"))
    hand_over(to_id=user("eve").pk, **acting)
    answer = json.dumps({"by": "ann", "text": "olive drew 2 rounds."}).encode()
    KeptAnswer.objects.bulk_create([KeptAnswer(user=user("bob"), key=key, content=answer * int(key)) for key in "01"])
    season.run_jobs()
    # The audit would rightly object to the dice that the season loaded, which have neither a seed nor a typist.
    Die.objects.filter(seed=None, typed_by=None).update(typed_by=user("ann"))
    before = record_of(season)

    delete_account(user("ann"))
    delete_account(user("olive"))
    assert places_naming("ann") | places_naming("olive") == set()
    season.run_jobs()

    assert record_of(season) == before
    assert list(find_differences()) == []
    assert Entry.objects.filter(pk=season.ann.pk, player=None, squad__owner=None, state="active").exists()
    of_the_season = [address for address in one_of_each(every) if address.ids or address.route in ("home", "notices")]
    of_the_season += [address for address in every if address.route in ("battle", "api:battle-revisions", "squad-dice")]
    of_an_opponent = [address for address in every if address.route in ("home", "battle", "aftermath", "captive")]
    assert [*faults_shown("eve", of_the_season), *faults_shown("bob", of_an_opponent)] == []


def test_what_they_left_open_can_be_finished(season):
    ann, bob, olive = season.ann, season.bob, season.organiser
    anns, bobs = (season.typing.aftermaths.get(squad=entry.squad_id) for entry in (ann, bob))
    type_the_dice(anns, ann.player), type_the_dice(bobs, bob.player)
    countersign_dice(aftermath=bobs, up_to=2**31, by=ann.player)
    season.run_jobs()

    delete_account(user("ann"))
    delete_account(user("cat"))

    assert not unsigned_dice(bobs).exists()
    assert countersign_dice(aftermath=anns, up_to=2**31, by=bob.player) > 0
    for battle in (season.submitted, season.disputed):
        assert confirm_battle(battle_id=battle.pk, version=battle.version, by=olive).state == "confirmed"
    assert accept_challenge(challenge_id=season.challenge.pk, **season.acting).sides.count() == 2
    impose_terms(squad_id=bob.squad_id, member="m3", terms=Terms(ann.squad_id, "released"), by=olive)
    cats = Entry.objects.get(pk=season.cat.pk)
    assert season.questions(cats)
    cats.player = olive
    season.finish_aftermath(cats)
    assert not season.questions(cats)
    make_claim_link(entry=ann, by=olive)
    assert claim_entry(token=Entry.objects.get(pk=ann.pk).claim_token, by=user("oscar")).squad.owner == user("oscar")


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_sole_organiser_hands_over_first(season, is_finished):
    if is_finished:
        season.finish()
    page = logged_in("olive").get(reverse("delete-account")).text
    assert reverse("organisers", args=[season.campaign.pk]) in page
    assert 'name="password"' not in page
    with pytest.raises(Refused, match="over to someone else first"):
        delete_account(user("olive"))

    hand_over(to_id=user("ann").pk, **season.acting)
    assert "Your webhook for" in logged_in("olive").get(reverse("delete-account")).text
    delete_account(user("olive"))

    assert not season.campaign.webhooks.exists()


def test_a_private_season_goes_with_the_last_person_in_it(season):
    for username in ("ann", "bob", "cat", "dan", "eve"):
        delete_account(user(username))
    assert "stays as a record" in logged_in("olive").get(reverse("delete-account")).text
    delete_account(user("olive"))
    assert not Campaign.objects.get(pk=season.campaign.pk).takes_entries

    assert "The whole of" in logged_in("wes").get(reverse("delete-account")).text
    delete_account(user("wes"))
    season.run_jobs()

    assert (Campaign.objects.count(), Squad.objects.count(), list(find_differences())) == (0, 0, [])


def test_a_public_record_with_nobody_to_take_it_on_is_finished_and_an_empty_campaign_goes(seeded):
    club, empty = Club("rita"), Club("rita", name="Trial")
    own, other = club.join("rita"), club.join("sam")
    club.play(own, other)
    delete_account(other.player)

    delete_account(club.organiser)

    assert Campaign.objects.get(pk=club.campaign.pk).finished_at
    assert not Campaign.objects.filter(pk=empty.campaign.pk).exists()


def test_someone_who_was_only_spoken_of_is_not_named(seeded):
    club = Club("rita")
    acting = {"campaign_id": club.campaign.pk, "by": club.organiser}
    remove_player(entry=club.join("sam", name="Reds"), by=club.organiser)
    club.campaign.refresh_from_db()
    become_organiser(token=club.campaign.organiser_token, by=user("tom"))
    hand_over(to_id=user("tom").pk, **acting)
    club.campaign.refresh_from_db()
    become_organiser(token=club.campaign.organiser_token, by=club.organiser)
    remove_organiser(user_id=user("tom").pk, **acting)
    finish_campaign(**acting)

    delete_account(user("sam"))
    delete_account(user("tom"))

    assert places_naming("sam") | places_naming("tom") == set()


def test_an_entry_that_is_only_their_name_gets_another(seeded):
    league = League()
    sam, tom = league.join("sam"), league.join("tom")
    league.play(sam, tom)
    withdraw_entry(entry=sam, by=sam.player)
    enter_by_name(token=league.campaign.invite_token, name="Sam", by=sam.player)
    jobs.run_due(raise_errors=True)
    before = list(find_differences())

    delete_account(sam.player)

    assert list(find_differences()) == before
    assert [entry.name for entry in league.campaign.entries.all()] == [
        "Former player 1",
        "Tom's Host",
        "Former player 2",
    ]
    assert places_naming("sam") == set()


@pytest.mark.parametrize("username", ["Red", "beat", "The"])
def test_a_username_that_is_also_a_word_changes_nothing_else(seeded, username):
    club = Club("rita")
    devils, blues = club.join("sam", name="Red Devils"), club.join(username, name="The Blues")
    club.play(devils, blues), club.play(blues, devils)
    before = set(club.campaign.feed.values_list("text", flat=True))

    delete_account(blues.player)

    (changed,) = before - set(club.campaign.feed.values_list("text", flat=True))
    assert changed.startswith(f"{username} reported that The Blues beat Red Devils")
    assert club.campaign.feed.filter(text=f"A former member{changed.removeprefix(username)}").exists()
