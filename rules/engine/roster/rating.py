"""A squad's fighting strength, as a sum that a page can show."""

from collections import Counter

from rules.engine.pack import effects
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import Line, Sum, list_price, model_price
from rules.engine.roster.roster import Roster


def _tally(fighter: Fighter) -> dict[str, int]:
    """Return every term of a rating that is counted and not priced, even those that come to nothing (C34)."""
    pack, weights = fighter.pack, fighter.pack.tables.rating
    wounds = (fighter.profile[pack.ruleset.wounds_stat] or 0) * weights.wounds
    rules = len(fighter.learned) + sum(injury.implant for injury in fighter.injuries)
    rules += sum(effect.by for effect in fighter.effects(effects.Rated))
    seasoning = max(fighter.member.xp - weights.xp_above, 0)
    return {
        "Wounds": 0 if fighter.role.machine else wounds,
        "Hull points": wounds if fighter.role.machine else 0,
        "Special wargear": sum(fighter.matches(weights.items, item) for item in fighter.items) if weights.items else 0,
        "Special rules": rules * weights.skills,
        "Mastery levels": fighter.mastery * weights.mastery,
        f"{pack.words.xp} above {weights.xp_above}": seasoning // weights.xp_step if weights.xp_step else 0,
    }


def model_value(fighter: Fighter) -> Sum:
    """Return what one model adds to the rating."""
    pack, xp = fighter.pack, fighter.member.xp
    if not pack.tables.rating.price:
        return Sum(tuple(Line(label, amount) for label, amount in _tally(fighter).items() if amount))
    if not pack.tables.rating.starting_xp:
        xp = max(xp - (fighter.first_unit.starting_xp or 0), 0)
    experience = [Line(f"{xp} {pack.words.xp}", xp * pack.tables.experience.value)] if xp else []
    return Sum((*model_price(fighter).lines, *experience))


def squad_rating(roster: Roster) -> Sum:
    """A priced rating has a line for each member, and a counted one for each term (W6)."""
    pack, weights = roster.pack, roster.pack.tables.rating
    fighters = [fighter for fighter in roster.fighters if weights.absent or fighter.can_fight]
    if weights.price:
        lines = [Line(f.name, model_value(f).total * f.member.count) for f in fighters]
    else:
        terms = Counter[str]()
        for fighter in fighters:
            terms.update({label: amount * fighter.member.count for label, amount in _tally(fighter).items()})
        lines = [Line(label, amount) for label, amount in terms.items()]
    if weights.stash and roster.squad.stash:
        lines.append(Line("Stash", sum(list_price(pack, gear) for gear in roster.squad.stash)))
    if weights.funds and roster.squad.funds > 0:
        lines.append(Line("Treasury", roster.squad.funds))
    standing = Counter(pack.assets[key].list for key in roster.squad.assets)
    return Sum((*lines, *(Line(kind.name, standing[kind.id]) for kind in pack.asset_lists.values() if kind.rated)))
