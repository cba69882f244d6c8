"""What each effect does, as a phrase."""

from rules.engine.names import counted, describe_dice, listed
from rules.engine.pack import effects as e
from rules.engine.pack.pack import Pack

ARMOURIES = {"general": "the general armoury", "own": "its own armoury", "foreign": "other armouries"}


def describe_effect(pack: Pack, effect: e.BaseEffect) -> str:
    """Return, say, 'may take from the Special list, from 11 XP'."""
    xp = pack.words.xp
    parts = [
        _nature(pack, effect)
        or _gear(pack, effect)
        or _trade(pack, effect)
        or _service(pack, effect)
        or _aftermath(pack, effect),
        f"for {_names(pack, effect.who)} only" if effect.who else "",
        f"but not for {_names(pack, effect.unless)}" if effect.unless else "",
        f"from {effect.from_xp} {xp}" if effect.from_xp else "",
        f"below {effect.below_xp} {xp}" if effect.below_xp is not None else "",
    ]
    return ", ".join(filter(None, parts))


def describe_match(pack: Pack, match: e.Match, everything: str = "any item") -> str:
    armouries = f" from {listed((ARMOURIES[key] for key in match.armoury), 'or')}" if match.armoury else ""
    but = f" except {_names(pack, match.unless)}" if match.unless else ""
    return (_names(pack, match.tags) or everything) + armouries + but


def _names(pack: Pack, tags: tuple[str, ...]) -> str:
    return listed((f"{pack.name_of(tag)} items" if tag in pack.lists else pack.name_of(tag) for tag in tags), "or")


def _all(*parts: object) -> str:
    return listed(str(part) for part in parts if part) or "no effect"


def _nature(pack: Pack, effect: e.BaseEffect) -> str:
    match effect:
        case e.ChangeStat(stat=stat, by=by):
            return f"{by:+} {stat}"
        case e.RaiseMaximum(stat=stat, by=by):
            return f"{by:+} to the maximum of {stat or 'a chosen stat'}"
        case e.Save(armour=armour, bonus=bonus, invulnerable=ward):
            return _all(
                armour and f"a {armour}+ armour save",
                bonus and f"{bonus:+} to its armour save",
                ward and f"a {ward}+ invulnerable save",
            )
        case e.GiveTag(tag=tag):
            return f"counts as {pack.name_of(tag)}"
        case e.KnowSkill(skill=skill):
            return f"knows {pack.name_of(skill)}"
        case e.CloseSkills(list=key):
            return f"can neither learn nor use skills of the {pack.skill_lists[key].name} list"
        case e.RandomSkills(list=key, start=start):
            return f"starts with {counted(start, 'rolled skill')} of the {pack.skill_lists[key].name} list"
        case e.Mastery(level=level):
            return f"psychic mastery {level}"
        case e.Rated(by=by):
            return f"counts as {counted(by, 'special rule')} for {pack.words.rating}"
    return ""


def _gear(pack: Pack, effect: e.BaseEffect) -> str:
    items = describe_match(pack, getattr(effect, "items", e.Match()))
    match effect:
        case e.OpenList(list=key):
            return f"may take from the {pack.lists[key].name} list"
        case e.OpenItems(buy=buy):
            return f"may {'take' if buy else 'use, but not buy,'} {items}"
        case e.OpenArmouries(rivals_only=rivals_only, common_as=common_as, rarity_plus=plus):
            terms = [
                f"common ones at rarity {common_as}" * bool(common_as),
                f"rare ones at {plus:+} rarity" * bool(plus),
            ]
            whose = f"{'rival' if rivals_only else 'other'} {pack.words.factions}"
            return ", ".join(filter(None, [f"may take {items} of {whose}", *terms]))
        case e.LeaderGear():
            return f"may take {items} that would be for the {pack.words.leader} only"
        case e.Allowance(list=key, at_hiring=at_hiring):
            return f"may take one item of the {pack.lists[key].name} list{' before its first game' * at_hiring}"
        case e.BarItems():
            return f"may not take {items}"
        case e.LimitItems(most=most, when_buying=when_buying):
            return f"may {'buy' if when_buying else 'carry'} at most {most} of {items}"
        case e.Supplant():
            return f"buying {items} puts aside fixed equipment of that sort"
        case e.RequireItem(locked=locked):
            return f"must carry {items}{', and keep it' * locked}"
        case e.IssueItem(item=item, replaces=replaces):
            instead = f" in place of {describe_match(pack, replaces, 'its other fixed equipment')}" if replaces else ""
            return f"always has {pack.name_of(item)}{instead}"
        case e.Hands(by=by):
            return f"holds {counted(abs(by), f'{_more(by)} one-handed weapon')}"
        case e.OneHanded():
            return f"holds {items} in one hand"
        case e.Wants():
            return f"does nothing without {items}"
    return ""


def _more(by: int) -> str:
    return "fewer" if by < 0 else "more"


def _dearer(pack: Pack, by: int) -> str:
    return f"{pack.money(abs(by))} {'less' if by < 0 else 'more'}"


def _trade(pack: Pack, effect: e.BaseEffect) -> str:
    match effect:
        case e.Surcharge(cost=cost):
            return f"each model costs {_dearer(pack, cost)}"
        case e.ChangePrice(items=items, percent=percent, by=by, once=once):
            price = listed(filter(None, [f"{percent}%" * (percent != 100 or not by), _dearer(pack, by) * bool(by)]))
            return f"pays {price} for {describe_match(pack, items)}{', the first time' * once}"
        case e.MakeCommon(items=items):
            return f"the {pack.words.squad} buys {describe_match(pack, items)} with no rarity roll"
        case e.OutsiderRarity(rarity=rarity):
            return f"its armoury has rarity {rarity} for other {pack.words.factions}"
        case e.RarityBonus(by=by):
            return f"{by:+} to one rarity roll after each game"
        case e.Discount(dice=dice):
            return f"{describe_dice(dice) or 0} {pack.words.money} off one item after each game"
        case e.CureInjury():
            return "cancels one curable injury"
    return ""


def _service(pack: Pack, effect: e.BaseEffect) -> str:
    squad = pack.words.squad
    match effect:
        case e.BarUnits(units=units):
            return f"the {squad} may not have {describe_match(pack, units, 'any unit')}"
        case e.Enlist(unit=unit, role=role, choices=choices):
            return f"the first {pack.name_of(unit)} fills {counted(choices, f'{pack.roles[role].name} choice')}"
        case e.Transport(self_only=self_only, seats=seats):
            return f"gets {'itself' if self_only else counted(seats, 'model') if seats else f'the {squad}'} to a battle"
        case e.Crew(by=by, gunner_for=guns):
            gunner = f", and a gunner if it has {describe_match(pack, guns)}" if guns else ""
            return f"needs a driver ({describe_match(pack, by, 'any model')}){gunner}"
        case e.Hull(price=price):
            return "damage lasts until it is repaired" + ("" if price is None else f", at {pack.money(price)} a point")
        case e.Workshop():
            return "a damaged hull rolls for repairs after each game"
        case e.Sarcophagus(injury=injury, takes=takes):
            return f"fights once it holds {describe_match(pack, takes, 'a model')} with {pack.injuries[injury].name}"
        case e.OneGame():
            return "leaves after one game"
        case e.SitOut(up_to=up_to):
            return f"misses a game on a D6 of {up_to} or less"
        case e.FirstHeir():
            return f"is first to succeed the {pack.words.leader}"
    return ""


def _aftermath(pack: Pack, effect: e.BaseEffect) -> str:
    words = pack.words
    match effect:
        case e.XpOnly(sources=sources):
            return f"earns {words.xp} only for: {listed(sources)}" if sources else f"earns no {words.xp}"
        case e.StopXp(at=at):
            return f"gains no {words.xp} past {at}" if at else f"gains no more {words.xp}"
        case e.ShiftInjury(by=by):
            return f"an injury roll may be moved by {by}"
        case e.Surgery(bonus=bonus):
            return "allows surgery" + f", at {bonus:+}" * bool(bonus)
        case e.Repairs(heals_on=heals_on, price=price):
            return f"rolls no injury: each lost wound heals on {heals_on}+, or for {pack.money(price)}"
        case e.Explore(dice=dice, rerolls=rerolls):
            return _all(
                dice and counted(abs(dice), f"{_more(dice)} exploration die", f"{_more(dice)} exploration dice"),
                rerolls and counted(rerolls, "exploration re-roll"),
            )
        case e.Sacrifice(xp=xp):
            return f"may kill a captive, for {xp} {words.xp} to its {words.leader}"
        case e.FedByKills():
            return "needs no upkeep after a game in which it made a kill"
        case e.Bounty(percent=percent):
            return f"earns {percent}% of the value of a named target that it takes down"
        case e.MayKill():
            return "can kill its user"
    return ""
