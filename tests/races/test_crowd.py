"""A few threads do all manner of things to one small campaign. The seed fixes what each tries, but not the order."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from django.test import Client
from msgspec.structs import replace

from league.aftermaths.models import UNFINISHED, Aftermath
from league.aftermaths.services import answer_choice
from league.audit.findings import find_differences
from league.battles.corrections import Correction, correct_battle
from league.battles.services import confirm_battle
from league.campaigns.models import Campaign
from league.campaigns.overrides import override_squad
from league.captives.services import Terms, captor_ids, impose_terms
from league.house_rules.adoption.preview import stamp_of
from league.house_rules.adoption.services import adopt_draft
from league.house_rules.drafting import drafted_rules, edit_draft
from rules.engine.commands import Buy, Override, Rename
from rules.engine.problems import Refused
from tests.league.aftermaths.steps import MARSH_DOWN
from tests.league.api.conftest import bearer
from tests.league.house_rules.adoption.steps import priced
from tests.league.seasons.scripted import HALDEN, MARSH, retold
from tests.races.harness import on_own_connection, on_postgresql

THREADS = 4


class Crowd:
    """Each act takes the thread's random numbers. One that finds nothing to act on is refused."""

    def __init__(self, club):
        self.club, self.by = club, club.organiser
        self.entries = ann, bob, cat, dan = [club.join(name) for name in ("ann", "bob", "cat", "dan")]
        self.tokens = {entry: bearer(entry.player.username) for entry in self.entries}
        for winner, loser in ((ann, bob), (dan, cat)):
            club.play(winner, loser, losers=MARSH_DOWN, dice={loser: {"injury/m3": [6, 1]}})

    def play(self, random):
        winner, loser = random.sample(self.entries, 2)
        battle = self.club.report(winner, loser)
        confirm_battle(battle_id=battle.pk, version=battle.version, by=loser.player)

    def work(self, random):
        self.club.run_jobs()

    def answer(self, random):
        entry, question = pick(random, [(e, asked) for e in self.entries for asked in self.club.questions(e)])
        option = question.options[0].value
        answer_choice(squad_id=entry.squad_id, choice=question.choice.key, option=option, by=entry.player)

    def buy(self, random):
        self.club.do(random.choice(self.entries), Buy("general-chainsword", random.choice([HALDEN, None])))

    def rename(self, random):
        self.club.do(random.choice(self.entries), Rename(f"Company {random.random()}"))

    def rename_if_match(self, random):
        entry, body = random.choice(self.entries), {"command": "Rename", "name": f"Company {random.random()}"}
        client = Client(headers=self.tokens[entry] | {"If-Match": "*"})
        assert client.post(f"/api/v1/squads/{entry.squad_id}/commands/", body, "application/json").status_code < 300

    def overrule(self, random):
        override_squad(entry=random.choice(self.entries), command=Override("funds", "5", "Owed."), by=self.by)

    def correct(self, random):
        battle = pick(random, self.club.campaign.battles.filter(state="confirmed"))
        correction = Correction(random.choice([retold(battle, swap=True), retold(battle), None]))
        correct_battle(battle_id=battle.pk, correction=correction, reason="Misreported.", by=self.by)

    def settle_captive(self, random):
        squads = map(self.club.squad, self.entries)
        squad_id, captor_id = pick(random, [(squad.pk, pk) for squad in squads for pk in captor_ids(squad, MARSH)])
        impose_terms(squad_id=squad_id, member=MARSH, terms=Terms(captor_id, "ransomed", 1), by=self.by)

    def adopt_rules(self, random):
        acting, prices = {"campaign_id": self.club.campaign.pk, "by": self.by}, random.randint(1, 14)
        edit_draft(change=lambda overlay: replace(overlay, **priced("general-chainsword", prices)), **acting)
        campaign = Campaign.objects.get(pk=self.club.campaign.pk)
        adopt_draft(stamp=stamp_of(campaign, drafted_rules(campaign)), reason="Cheaper.", **acting)

    def take_turns(self, random, *, adopts):
        """Try everything, in an order of this thread's own. Any error but a refusal, a deadlock included, is raised."""
        acts = [self.play, self.work, self.answer, self.buy, self.rename, self.rename_if_match, self.overrule]
        acts += [self.play, self.work, self.correct, self.settle_captive, *[self.adopt_rules] * adopts]
        done = Counter()
        for act in random.sample(acts, len(acts)):
            try:
                act(random)
            except Refused:
                continue
            done[act.__name__] += 1
        return done


def pick(random, candidates):
    if not candidates:
        raise Refused.because("There is none.")
    return random.choice(candidates)


@on_postgresql
def test_a_crowd_meets_no_deadlock_and_leaves_a_clean_audit(club, seed):
    crowd = Crowd(club)

    with ThreadPoolExecutor(THREADS) as pool:
        # There is one draft of the rules, so one thread adopts it.
        turns = [partial(crowd.take_turns, Random(f"{seed}/{n}"), adopts=n == 0) for n in range(THREADS)]
        done = sum(pool.map(on_own_connection, turns), Counter())

    club.run_jobs()
    while waiting := [entry for entry in crowd.entries if club.questions(entry)]:
        club.finish_aftermath(waiting[0])
    assert done.keys() >= {"play", "work", "rename", "rename_if_match", "overrule", "correct", "adopt_rules"}, done
    assert not Aftermath.objects.filter(state__in=UNFINISHED).exists()
    # The dice that took the two captives were loaded.
    assert [line for line in find_differences() if "came from no seed" not in line] == []
