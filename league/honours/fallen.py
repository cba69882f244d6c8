"""The roll of a season's dead."""

from league.honours.models import Fallen
from league.honours.season import SeasonRecord


def fallen_of(season: SeasonRecord) -> list[Fallen]:
    """Give unsaved rows, in the order that they fell. A group has one for its dead of each game."""
    campaign = season.campaign
    games = {(g.battle.key, part.side.squad_id): (g, part) for g in season.games for part in g.parts}
    roll: dict[tuple[object, ...], Fallen] = {}
    for squad, career in season.careers.items():
        for death in (incident for incident in career.incidents if incident.kind == "death"):
            fighter = death.fighter
            row = Fallen(
                campaign=campaign,
                name=fighter.name,
                unit=fighter.unit.name,
                is_leader=fighter.member.leader,
                is_group=career.roster.pack.roles[fighter.unit.role].group > 1,
                xp=fighter.member.xp,
                lost=0,
                squad_id=squad,
                squad_name=career.roster.squad.name,
                how=death.detail,
                day=death.written_at.astimezone(campaign.zone).date(),
            )
            if (death.battle, squad) in games:
                game, part = games[death.battle, squad]
                row.battle, row.round, row.day, row.against = game.battle, game.round, game.day, game.opponents_of(part)
            roll.setdefault((squad, fighter.key, death.battle), row).lost += death.models
    return sorted(roll.values(), key=lambda row: (str(row.day or ""), row.squad_name))
