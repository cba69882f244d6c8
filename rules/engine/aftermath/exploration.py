"""Searching the field for shards."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from msgspec.structs import replace

from rules.engine import events
from rules.engine.aftermath.attendance import participants
from rules.engine.decision import Decision
from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import look_up
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Progress, Report, Squad

# However many members a club's rule reaches, the roll must stay one that people can read, or type.
MAX_HELP = 50


def matches_in(pack: Pack, faces: Sequence[int]) -> int:
    """Return what the dice that match another add to the total (W11)."""
    sets = [count for count in Counter(faces).values() if count > 1]
    return {"dice": sum(sets), "sets": len(sets), "none": 0}[pack.tables.multiples]


def total_of(pack: Pack, faces: Sequence[int]) -> int:
    return sum(faces) + matches_in(pack, faces)


def shards_for(pack: Pack, faces: Sequence[int]) -> int:
    return look_up(pack.tables.exploration.rows, total_of(pack, faces)).shards if faces else 0


def hands_of(pack: Pack, faces: Sequence[int]) -> list[tuple[int, ...]]:
    """Return each different set of dice that could be kept, best first."""
    # By faces and not by dice, so that the work does not grow with the number of explorers.
    rolled, size = Counter(faces), min(len(faces), pack.tables.exploration.keep)
    every = combinations_with_replacement(sorted(rolled, reverse=True), size)
    hands = (hand for hand in every if Counter(hand) <= rolled)
    return sorted(hands, key=lambda hand: (total_of(pack, hand), hand), reverse=True)


def progress_of(squad: Squad) -> Progress:
    assert squad.progress is not None, "Only an aftermath explores."
    return squad.progress


def explorers(decision: Decision, report: Report) -> list[Fighter]:
    """Return everyone who ended the game in action."""
    standing = participants(decision, report)
    return [f for f, deeds in standing if f.member.status == "active" and deeds.out_of_action < f.member.count]


def _helps(decision: Decision) -> list[effects.Explore]:
    """A skill helps the squad whether or not its holder ended the game in action."""
    present = participants(decision, progress_of(decision.squad).report)
    fighters = [fighter for fighter, _ in present if fighter.member.status == "active"]
    return [effect for fighter in fighters for effect in fighter.effects(effects.Explore)]


def explore(decision: Decision, report: Report) -> None:
    pack = decision.pack
    heroes = Counter(fighter.unit.id for fighter in explorers(decision, report) if fighter.role.hero)
    sources = {
        # Models that share a choice give a die only as a whole pair (W9).
        "Heroes still in action": sum(count // pack.units[unit].per_choice for unit, count in heroes.items()),
        f"the {pack.words.leader}": pack.tables.leader_dice * sum(pack.roles[pack.units[u].role].leads for u in heroes),
        "the win": pack.tables.exploration.winner_dice if report.result == "win" else 0,
        "skills and gear": min(sum(effect.dice for effect in _helps(decision)), MAX_HELP),
    }
    if not (count := sum(sources.values())):
        decision.tell("No Hero was left in action to explore.")
        return
    throw = decision.throw("exploration", count, "Exploration")
    decision.log(
        throw, f"{counted(count, 'die', 'dice')}: {listed(f'{n} for {why}' for why, n in sources.items() if n)}."
    )
    decision.emit(events.Progressed(replace(progress_of(decision.squad), dice=throw.faces)))
    if len(hands := hands_of(pack, throw.faces)) > 1:
        decision.ask("dice", "dice")
    elif len(hands[0]) < count:
        keep(decision, hands[0])


def keep(decision: Decision, hand: tuple[int, ...]) -> None:
    decision.emit(events.Progressed(replace(progress_of(decision.squad), dice=hand)))
    decision.tell(f"Kept {listed(map(str, hand))}.")


def rerollable(progress: Progress) -> dict[int, int]:
    """Return the position of one die of each face that has not been re-rolled yet."""
    return {face: position for position, face in enumerate(progress.dice) if position not in progress.rerolled}


def offer_reroll(decision: Decision, report: Report) -> None:
    progress = progress_of(decision.squad)
    if rerollable(progress) and len(progress.rerolled) < sum(effect.rerolls for effect in _helps(decision)):
        decision.ask(f"reroll/{len(progress.rerolled) + 1}", "reroll")


def reroll(decision: Decision, face: int) -> None:
    progress = progress_of(decision.squad)
    position = rerollable(progress)[face]
    throw = decision.throw(f"exploration-reroll/{len(progress.rerolled) + 1}", 1, f"Re-roll of a {face}")
    decision.log(throw, f"The {face} becomes a {throw.total}.")
    dice = (*progress.dice[:position], throw.total, *progress.dice[position + 1 :])
    decision.emit(events.Progressed(replace(progress, dice=dice, rerolled=(*progress.rerolled, position))))
    offer_reroll(decision, progress.report)


def gather_shards(decision: Decision, report: Report) -> None:
    if not (faces := progress_of(decision.squad).dice):
        return
    shards, total = shards_for(decision.pack, faces), total_of(decision.pack, faces)
    decision.emit(events.ShardsChanged(shards))
    bonus = f", + {matches} for matching dice" if (matches := matches_in(decision.pack, faces)) else ""
    working = f"{' + '.join(map(str, faces))}{bonus} = " if len(faces) > 1 else "The die shows "
    decision.tell(f"{working}{total}, which finds {counted(shards, 'shard')}.")
