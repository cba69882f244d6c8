"""A game in sentences. A squad's name is treated as plural, and members have no pronouns."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from league.honours.careers import Incident, Kind
from league.honours.season import Part, RecordedGame
from rules.engine.names import counted, listed
from rules.engine.pack.words import Words

# The gap in casualties that makes a win a rout.
ROUT = 4
KILLS_WORTH_TELLING = 2


def headline_of(game: RecordedGame) -> str:
    won, lost, drew = (_names(game.who(result)) for result in ("win", "loss", "draw"))
    if won:
        margin = _casualties(game.who("loss")) - _casualties(game.who("win"))
        is_rout = margin >= ROUT and len(game.parts) == 2
        return f"{won} {'upset' if game.is_upset else 'routed' if is_rout else 'beat'} {lost}"
    if drew:
        return f"{drew} fought to a draw{f', ahead of {lost}' if lost else ''}"
    return f"{lost} fought, and nobody won"


def account_of(game: RecordedGame, words: Words) -> list[str]:
    """Give a paragraph for the game, then one for each side with something to tell."""
    parts = game.who("win") + game.who("draw") + game.who("loss")
    paragraphs = [_the_game(game, words), *map(_the_side, parts)]
    return list(filter(None, map(" ".join, paragraphs)))


def _names(parts: Iterable[Part]) -> str:
    return listed(part.side.name for part in parts)


def _casualties(parts: Iterable[Part]) -> int:
    return sum(part.told.casualties for part in parts)


def _the_game(game: RecordedGame, words: Words) -> Iterator[str]:
    teams = defaultdict(list)
    for part in game.parts:
        teams[part.told.team].append(part)
    for team, allies in teams.items():
        if team is not None and len(allies) > 1:
            yield f"{_names(allies)} fought as allies."
    if game.is_upset:
        yield f"The winners gave away {game.odds} points of {words.rating}."
    won, lost = _casualties(game.who("win")), _casualties(game.who("loss"))
    if game.who("win") and won > lost:
        yield f"Victory came dear: {counted(won, 'model')} {words.fallen}, to the losers' {lost}."
    elif game.who("win") and lost and not won:
        yield f"The losers had {counted(lost, 'model')} {words.fallen}, and the winners none."
    elif (total := _casualties(game.parts)) > 1:
        yield f"By the end, {total} models were {words.fallen}."


def _the_side(part: Part) -> Iterator[str]:
    tellers = (_feats, _losses, _wrecks, _captives, _wounds, _successions, _promotions, _advances)
    sentences = [sentence for tell in tellers for sentence in tell(part)]
    if sentences:
        yield f"For {part.side.name}, {sentences[0]}."
        yield from (f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences[1:])


def _of(part: Part, *kinds: Kind) -> list[Incident]:
    return [incident for incident in part.incidents if incident.kind in kinds]


def _by_member(incidents: Iterable[Incident]) -> Iterable[list[Incident]]:
    members = defaultdict(list)
    for incident in incidents:
        members[incident.fighter.key].append(incident)
    return members.values()


def _feats(part: Part) -> Iterator[str]:
    most = max([KILLS_WORTH_TELLING, *(deeds.kills for _, deeds in part.deeds)])
    if killers := [fighter.name for fighter, deeds in part.deeds if deeds.kills == most]:
        yield f"{listed(killers)} {'each ' if len(killers) > 1 else ''}took down {most} enemies"
    if takers := [fighter.name for fighter, deeds in part.deeds if deeds.objective]:
        yield f"{listed(takers)} seized the objective"


def _losses(part: Part) -> Iterator[str]:
    by_manner = defaultdict(list)
    captives = {incident.fighter.key for incident in _of(part, "capture")}
    for deaths in _by_member(death for death in _of(part, "death") if death.fighter.key not in captives):
        by_manner[deaths[0].detail].append(_who_died(deaths))
    for manner, names in by_manner.items():
        yield f"{listed(names)} {manner}"


def _wrecks(part: Part) -> Iterator[str]:
    if wrecks := [fighter.name for fighter, deeds in part.deeds if fighter.hull and deeds.out_of_action]:
        yield f"{listed(wrecks)} {'were' if len(wrecks) > 1 else 'was'} wrecked"


def _who_died(deaths: list[Incident]) -> str:
    """Name one member's dead of one game: 'Marsh', '2 of the Riflemen' or 'all 3 of the Riflemen'."""
    fighter, models = deaths[0].fighter, sum(death.models for death in deaths)
    # "The Hungry" and "Riflemen" take an article, and "Team Sunrise" does not.
    name = re.sub(r"^The |^(?=\S+$)", "the ", fighter.name)
    if fighter.member.count == 1:
        return f"the {fighter.pack.words.leader} {fighter.name}" if fighter.member.leader else fighter.name
    if models == fighter.member.count:
        return f"{'both' if models == 2 else f'all {models}'} of {name}"
    return f"{'one' if models == 1 else models} of {name}"


def _captives(part: Part) -> Iterator[str]:
    fates = {fate.fighter.key: f", and later {fate.detail}" for fate in _of(part, "fate", "death")}
    for capture in _of(part, "capture"):
        yield f"{capture.fighter.name} was taken captive{fates.get(capture.fighter.key, '')}"


def _wounds(part: Part) -> Iterator[str]:
    marked = []
    for wounds in _by_member(_of(part, "injury")):
        # An injury's own brackets would nest in the sentence's.
        marks = dict.fromkeys(wound.detail.partition(" (")[0] for wound in wounds)
        marked.append(f"{wounds[0].fighter.name} ({', '.join(marks)})")
    if marked:
        yield f"the day left its mark on {listed(marked)}"
    for retirement in _of(part, "retirement"):
        yield f"{retirement.fighter.name} had to retire"


def _successions(part: Part) -> Iterator[str]:
    for succession in _of(part, "succession"):
        yield f"{succession.fighter.name} took command"


def _promotions(part: Part) -> Iterator[str]:
    for *_, last in _by_member(_of(part, "promotion")):
        yield f"{last.fighter.name} rose to {last.detail}"


def _advances(part: Part) -> Iterator[str]:
    """Tell only of the Hero who came on furthest, and only for a skill or several stats. One better stat is routine."""
    captives = {capture.fighter.key for capture in _of(part, "capture")}
    heroes = _by_member(i for i in _of(part, "skill", "stat") if i.fighter.role.hero and i.fighter.key not in captives)
    advances = max(heroes, key=lambda own: (len(own), any(advance.kind == "skill" for advance in own)), default=[])
    skills = listed(advance.detail for advance in advances if advance.kind == "skill")
    stats = [advance.detail for advance in advances if advance.kind == "stat"]
    gains = listed(f"+{stats.count(stat)} {stat}" for stat in dict.fromkeys(stats))
    if skills or len(stats) > 1:
        told = filter(None, [skills and f"learned {skills}", gains and f"gained {gains}"])
        yield f"{advances[0].fighter.name} {', and '.join(told)}"
