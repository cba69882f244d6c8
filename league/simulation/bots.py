"""A player that is nobody: it answers its aftermaths, bargains for its captives, and shops."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from random import Random

from league import jobs
from league.accounts.models import User
from league.aftermaths.services import answer_choice
from league.campaigns.models import Entry
from league.captives.services import Terms, accept_terms, captor_ids, free_captive, offer_terms
from league.simulation.names import skill_name
from league.simulation.quartermaster import Quartermaster
from league.simulation.shopping import Shopper
from league.simulation.teams import pick_team
from rosters.models import Squad
from rules.engine.aftermath.captives import may_sacrifice
from rules.engine.aftermath.injuries import fatal_wound, shifts_of
from rules.engine.aftermath.questions import Option, Question, question_for
from rules.engine.pack.tables import InjuryRow
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster

# For the other kinds of question, the first option is the sensible one.
MATTERS_OF_TASTE = ("skill", "stat", "promotion", "leader", "pit-fight")
RANSOMS = range(10, 61, 5)


def new_account(stem: str) -> User:
    """Make an account that nobody can log in to, under the first name like `stem` that is free."""
    taken = {
        name.lower() for name in User.objects.filter(username__istartswith=stem).values_list("username", flat=True)
    }
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return User.objects.create_user(next(name for name in names if name not in taken))


@dataclass(frozen=True)
class Bot:
    player: User
    entry: Entry
    rng: Random

    def squad(self) -> Squad:
        """Fetch the squad as it stands."""
        return Squad.objects.get(entry=self.entry)

    def answer_questions(self) -> None:
        """Run its aftermaths to their end, captives apart."""
        while self.answer_one():
            pass

    def answer_one(self) -> bool:
        jobs.run_due(raise_errors=True, campaign_id=self.entry.campaign_id)
        squad = self.squad()
        choice = next((choice for choice in squad.bare_state.choices if choice.kind != "captive"), None)
        if choice:
            option = self._pick(squad.roster, question_for(squad.roster, choice))
            text = skill_name(squad.roster.fighter(choice.member or ""), self.rng) if option.write_in else ""
            answer_choice(squad_id=squad.pk, choice=choice.key, option=option.value, text=text, by=self.player)
        return choice is not None

    def _pick(self, roster: Roster, question: Question) -> Option:
        choice, options = question.choice, [option for option in question.options if not option.closed]
        if choice.kind in MATTERS_OF_TASTE:
            return self.rng.choice(options)
        if choice.kind == "reroll":
            return next((option for option in options if option.dice in ((1,), (2,))), options[0])
        if choice.kind == "shift":
            fighter = roster.fighter(choice.member or "")
            rows = shifts_of(fighter, int(choice.among[0]))
            return min(options, key=lambda option: _harm_of(fighter, rows[int(option.value)]))
        return options[0]

    def pick_team(self) -> None:
        pick_team(Quartermaster(self.squad(), self.player, self.rng))

    def settle_captives(self, bots: Mapping[int | None, "Bot"]) -> None:
        """Come to terms over each of its members that is held. `bots` are by their squads' ids."""
        while captives := _captives_of(squad := self.squad()):
            captors = (bots[pk] for pk in captor_ids(squad, captives[0]) if pk in bots)
            captor = next((bot for bot in captors if bot.squad().phase == "active"), None)
            if captor is None:
                free_captive(squad_id=squad.pk, member=captives[0], by=self.player)
                continue
            offer = offer_terms(squad_id=squad.pk, member=captives[0], terms=captor.terms_for(squad), by=captor.player)
            accept_terms(offer_id=offer.pk, by=self.player)

    def terms_for(self, other: Squad) -> Terms:
        """Name its price for a captive from another squad."""
        own, ransom = self.squad(), self.rng.choice(RANSOMS)
        for key in _captives_of(own):
            if other.pk in captor_ids(own, key):
                return Terms(own.pk, "exchanged", exchange_for=key)
        if ransom <= other.funds and self.rng.random() < 0.6:
            return Terms(own.pk, "ransomed", ransom)
        if self.rng.random() < 0.3:
            return Terms(own.pk, "released")
        return Terms(own.pk, "sacrificed" if may_sacrifice(own.roster) else "sold")

    def shop(self) -> None:
        Shopper(self.squad(), self.player, self.rng).shop()


def _harm_of(fighter: Fighter, row: InjuryRow) -> tuple[bool, bool, int]:
    """Rank a result: death is the worst, then a wound, then games missed."""
    injury = fighter.pack.injuries.get(row.injury or "")
    return row.result == "dead" or bool(injury and fatal_wound(fighter, injury)), bool(injury), row.misses


def _captives_of(squad: Squad) -> list[str]:
    return [choice.member for choice in squad.bare_state.choices if choice.kind == "captive" and choice.member]
