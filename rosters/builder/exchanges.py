"""What a member could take in place of each skill that a house rule has banned."""

from dataclasses import dataclass

from rosters.builder.choosing import STAND_IN
from rosters.holds import unless_held
from rosters.models import Squad
from rules.engine.advancement.retraining import banned_skills, is_rolled, replacements
from rules.engine.commands import Retrain
from rules.engine.offers.offers import Offer, offer
from rules.engine.pack.catalogue import Skill
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.naming import pick_name


@dataclass(frozen=True)
class Exchange:
    banned: Skill
    plain: Offer  # with nothing chosen in its place
    ways: list[tuple[Skill, Offer]]


def exchanges_of(squad: Squad, fighter: Fighter) -> list[Exchange]:
    roster = squad.roster

    def way(label: str, banned: Skill, skill: str | None = None, argument: str | None = None) -> Offer:
        return unless_held(squad, offer(roster, label, Retrain(fighter.key, banned.id, skill, argument)))

    exchanges = []
    for banned in banned_skills(fighter):
        ways = []
        for pick in replacements(roster, fighter, banned):
            skill = roster.pack.skills[pick.id]
            argument = STAND_IN if skill.free_text else pick.argument
            ways.append((skill, way(pick_name(roster.pack, pick), banned, skill.id, argument)))
        label = (
            "Roll for another" if is_rolled(fighter, banned) and not squad.state.is_draft else "Give it up for nothing"
        )
        exchanges.append(Exchange(banned, way(label, banned), [pair for pair in ways if pair[1].is_open]))
    return exchanges
