"""What a row of a table says, for its editor and for the list of what differs."""

from rules.engine.names import counted, describe_dice, listed
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import AdvanceRow, Band, Criterion, InjuryRow, SaleRow, ShardRow, UpkeepRow

RESULTS = {
    "none": "Lives",
    "dead": "Dies",
    "multiple": "Rolls D6 more times",
    "robbed": "Loses all gear",
    "captured": "Is captured",
    "pit": "Fights in the pit",
}
GAINS = {
    "skill": "A skill",
    "stat": "A stat, rolled between two",
    "pick": "A stat, chosen by the player",
    "nothing": "Nothing",
    "again": "Roll again",
}
TESTS = {
    "won": "It won",
    "versus-player": "It fought a player",
    "leader-stood": "Its {leader} was not a casualty",
    "kills": "Its kills were at least {share} of its losses",
    "preserved": "At least {share} of those fielded still stood",
}


def describe_row(pack: Pack, row: Band | Criterion) -> tuple[str, str]:
    """Return a heading, and any details as sentences."""
    match row:
        case InjuryRow():
            return row.name, _injury(pack, row)
        case AdvanceRow() if gain_of(row) in ("stat", "pick"):
            how = "A D6 decides." if gain_of(row) == "stat" and len(row.stats) == 2 else "The player chooses."
            return f"+1 {listed(row.stats, 'or')}", how if len(row.stats) > 1 else ""
        case AdvanceRow():
            return GAINS[gain_of(row)], ""
        case ShardRow():
            return counted(row.shards, "shard"), ""
        case SaleRow():
            return ", ".join(map(str, row.pays)) + pack.money_suffix, ""
        case UpkeepRow():
            return f"{row.percent}% upkeep", ""
        case Criterion():
            test = TESTS[row.test].format(leader=pack.words.leader, share=f"{row.percent}%")
            return row.name, f"{test}: {describe_dice(row.dice, row.flat) or 0} {pack.words.money}."
    raise TypeError(type(row))


def gain_of(row: AdvanceRow) -> str:
    """Return the row's key in GAINS."""
    if row.nothing or row.skill:
        return "nothing" if row.nothing else "skill"
    return ("pick" if row.player_picks else "stat") if row.stats else "again"


def _injury(pack: Pack, row: InjuryRow) -> str:
    if row.then:
        return f"A further D6: {listed((then.name for then in row.then), 'or')}. {row.text}".strip()
    injuries = [pack.injuries[key] for key in (row.injury, *row.also) if key]
    missed = " + ".join(filter(None, [str(row.misses or ""), "D3" if row.misses_d3 else ""]))
    parts = [
        f"{RESULTS[row.result]}." if row.result != "none" else "",
        *(injury.text if injury.name == row.name else f"{injury.name}: {injury.text}" for injury in injuries),
        missed and f"Misses {missed} game{'' if missed == '1' else 's'}.",
        f"Gains {describe_dice(row.xp_dice, row.xp)} {pack.words.xp}." if row.xp or row.xp_dice else "",
        row.text,
    ]
    return " ".join(filter(None, parts))
