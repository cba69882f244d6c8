"""Each waiting choice as a question with its options. They follow the squad as it is, so none goes stale."""

from collections.abc import Callable, Iterator

from rules.engine.advancement import skills
from rules.engine.advancement.advances import raisable, rows_instead
from rules.engine.advancement.promotion import hindrances, promotion_price
from rules.engine.aftermath import exploration, income, injuries
from rules.engine.names import counted
from rules.engine.record import Record
from rules.engine.roster.naming import pick_name
from rules.engine.roster.ranks import on_offer
from rules.engine.roster.roster import Roster
from rules.engine.squad import Choice, ChoiceKind, Gear
from rules.engine.trading.equipping import price_for
from rules.engine.trading.market import bargain_price

FORGO = "forgo"
INSTEAD = "instead"
LATER = "later"


class Option(Record, frozen=True):
    value: str
    label: str
    text: str = ""
    group: str = ""  # a heading, where the options are many
    dice: tuple[int, ...] = ()
    closed: str = ""  # why it cannot be taken
    write_in: str = ""  # what the player must write to take it


class Question(Record, frozen=True):
    """Open options come first, and the very first is what we would advise. A captive's has none."""

    choice: Choice
    prompt: str
    options: tuple[Option, ...]
    text: str = ""
    dice: tuple[int, ...] = ()


def question_for(roster: Roster, choice: Choice) -> Question:
    name = roster.squad.member(choice.member).name if choice.member else ""
    prompt, list_options = _KINDS[choice.kind]
    options = sorted(list_options(roster, choice), key=lambda option: bool(option.closed))
    if choice.kind in ("skill", "stat") and all(option.closed for option in options):
        options.insert(0, Option(FORGO, "Forgo this advance", "Nothing else is open."))
    if choice.kind == "skill" and roster.fighter(choice.member or "").advance_table.instead:
        prompt = "Choose an advance for {name}"
    text = _explanation(roster, choice)
    dice = exploration.progress_of(roster.squad).dice if choice.kind in ("dice", "reroll") else ()
    return Question(choice, prompt.format(name=name, leader=roster.pack.words.leader), tuple(options), text, dice)


def _explanation(roster: Roster, choice: Choice) -> str:
    tables = roster.pack.tables
    match choice.kind:
        case "pit-fight":
            return tables.pit_fight.text
        case "dice":
            matches = "" if tables.multiples == "none" else ", and dice that match add to the total"
            return f"Only {tables.exploration.keep} exploration dice count{matches}. The best set is first."
        case "sale":
            return "Shards are what exploring finds. Any that you keep can be sold after a later game."
    return ""


def _short_of(roster: Roster, price: int) -> str:
    money, funds = roster.pack.money, roster.squad.funds
    return f"It costs {money(price)}, and the {roster.pack.words.squad} has {money(funds)}." if price > funds else ""


def _skills(roster: Roster, choice: Choice) -> Iterator[Option]:
    pack, fighter = roster.pack, roster.fighter(choice.member or "")
    if rows_instead(fighter):
        table = (fighter.advance_table.instead or "").capitalize()
        yield Option(INSTEAD, f"Roll on the {table} table", "It gives +1 to a stat. A roll cannot be undone.")
    for skill in skills.nameable(fighter):
        yield Option(
            f"name:{skill.id}:", f"Take a new {skill.name.lower()}", skill.text, write_in=f"{skill.name}'s name"
        )
    for pick in skills.learnable(roster, fighter):
        skill = pack.skills[pick.id]
        group = pack.skill_lists[skill.list].name
        if (items := skills.items_with(fighter, skill)) is None:
            yield Option(f"learn:{pick.id}:{pick.argument or ''}", pick_name(pack, pick), skill.text, group)
        for item in items or ():
            price = price_for(roster, skills.with_skill(roster, fighter, pick), Gear(item.id))
            price, _ = bargain_price(roster.squad, item, price, 1)
            label = f"{skill.name}: {item.name}, {pack.money(price)}"
            yield Option(f"buy:{pick.id}:{item.id}", label, item.text, group, closed=_short_of(roster, price))
    for heading in skills.random_lists(fighter):
        name = pack.skill_lists[heading].name
        yield Option(f"roll:{heading}:", f"Roll on {name}", "A roll cannot be undone.", name)


def _stats(roster: Roster, choice: Choice) -> Iterator[Option]:
    fighter = roster.fighter(choice.member or "")
    for stat in raisable(fighter, choice.among):
        value = fighter.profile[stat] or 0
        yield Option(stat, f"+1 {stat}", f"From {value} to {value + 1}.")


def _promotions(roster: Roster, choice: Choice) -> Iterator[Option]:
    pack, fighter = roster.pack, roster.fighter(choice.member or "")
    for step in on_offer(fighter):
        unit, price = pack.units[step.to], promotion_price(roster, fighter, step)
        changes = [f"{stat} {value}" for stat, value in unit.profile.items() if value != fighter.unit.profile[stat]]
        rules = (rule.text for rule in pack.rules_of(unit))
        text = " ".join(filter(None, [f"{', '.join(changes)}." if changes else "", *rules]))
        label = f"{unit.name}, for {pack.money(price)}" if price else f"{unit.name}, free"
        hindrance = next((problem.message for problem in hindrances(roster, fighter, step)), "")
        yield Option(step.to, label, text, closed=hindrance or (_short_of(roster, price) if price else ""))
    yield Option(LATER, "Decide later", "It stays open between games, and further advances wait for it.")


def _shifts(roster: Roster, choice: Choice) -> Iterator[Option]:
    pack, fighter, number = roster.pack, roster.fighter(choice.member or ""), int(choice.among[0])
    for by, row in injuries.shifts_of(fighter, number).items():
        old = injuries.fatal_wound(fighter, pack.injuries[row.injury]) if row.injury else None
        text = f"With {old.name} untreated, this kills." if old else injuries.describe_row(pack, row)
        yield Option(
            str(by), f"{'Move to' if by else 'Keep'} {injuries.shifted(fighter, number, by)}: {row.name}", text
        )


def _heirs(roster: Roster, choice: Choice) -> Iterator[Option]:
    for fighter in map(roster.fighter, choice.among):
        yield Option(fighter.key, fighter.name, f"{fighter.unit.name}, {fighter.member.xp} {roster.pack.words.xp}.")


def _pit_results(roster: Roster, choice: Choice) -> Iterator[Option]:
    pit = roster.pack.tables.pit_fight
    yield Option("won", "Won", f"{roster.pack.money(pit.prize)} and {pit.xp} {roster.pack.words.xp}.")
    yield Option("lost", "Lost", f"An injury roll of up to {pit.loser_up_to}, and the loss of {pit.losses}.")


def _finds(roster: Roster, faces: tuple[int, ...]) -> str:
    total = exploration.total_of(roster.pack, faces)
    return f"{total}: {counted(exploration.shards_for(roster.pack, faces), 'shard')}"


def _hands(roster: Roster, choice: Choice) -> Iterator[Option]:
    for hand in exploration.hands_of(roster.pack, exploration.progress_of(roster.squad).dice):
        yield Option("".join(map(str, hand)), f"Total {_finds(roster, hand)}", dice=hand)


def _rerolls(roster: Roster, choice: Choice) -> Iterator[Option]:
    progress = exploration.progress_of(roster.squad)
    yield Option("none", "Keep these dice", f"Total {_finds(roster, progress.dice)}.")
    for face in sorted(exploration.rerollable(progress)):
        yield Option(str(face), f"Re-roll a {face}", dice=(face,))


def _sales(roster: Roster, choice: Choice) -> Iterator[Option]:
    shards, money = roster.squad.shards, roster.pack.money
    everything = f"all {shards} shards" if shards > 1 else "the shard"
    most = len(roster.pack.tables.income.rows[0].pays)
    caution = f"Selling {most} pays just as much." if shards > most else ""
    yield Option("all", f"Sell {everything} for {money(income.sale_price(roster, shards))}", caution)
    for sold in range(min(shards - 1, most), 0, -1):
        yield Option(str(sold), f"Sell {sold} for {money(income.sale_price(roster, sold))}", f"Keep {shards - sold}.")
    yield Option("0", "Sell none", f"Keep {shards}.")


def _upkeep(roster: Roster, choice: Choice) -> Iterator[Option]:
    price = income.upkeep_of(roster.fighter(choice.member or ""))
    yield Option("pay", f"Pay {roster.pack.money(price)}", closed=_short_of(roster, price))
    yield Option("release", "Let go", "Leaves for good, with any XP and gear.")


_KINDS: dict[ChoiceKind, tuple[str, Callable[[Roster, Choice], Iterator[Option]]]] = {
    "skill": ("Choose a skill for {name}", _skills),
    "stat": ("Choose a stat for {name}", _stats),
    "promotion": ("Choose a promotion for {name}", _promotions),
    "shift": ("Move {name}'s injury roll?", _shifts),
    "leader": ("Choose the new {leader}", _heirs),
    "captive": ("{name} is held by the enemy", lambda roster, choice: iter(())),
    "pit-fight": ("How did {name}'s pit fight end?", _pit_results),
    "dice": ("Choose the dice to keep", _hands),
    "reroll": ("Re-roll an exploration die?", _rerolls),
    "sale": ("Sell shards", _sales),
    "upkeep": ("Upkeep for {name}", _upkeep),
}
