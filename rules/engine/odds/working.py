"""Says what the dice of an attack need, as a player would."""

from collections.abc import Iterator

from rules.engine.names import counted
from rules.engine.odds.combat import NEVER
from rules.engine.odds.rolls import Exchange, Rolls


def working_of(exchange: Exchange) -> list[str]:
    """Return a line for each weapon in the order rolled, and then any for the target."""
    if exchange.doomed:
        return ["Out of action without a roll."]
    lines = [f"{_dice(rolls, exchange)}: {', '.join(_steps(rolls))}." for rolls in exchange.rolls]
    if any(rolls.can_be_parried for rolls in exchange.rolls):
        lines.append("The target parries the best hit by beating its die. That counts as a miss.")
    if exchange.wounds > 1 and not all(rolls.slays for rolls in exchange.rolls):
        lines.append(f"Injury rolls begin at the last of its {exchange.wounds} wounds.")
    if exchange.stays_up:
        lines.append("It stays on its feet when knocked down, which counts as wounded.")
    if exchange.injury:
        lines.append(f"Injury rolls against it are at {exchange.injury:+}.")
    return lines


def _dice(rolls: Rolls, exchange: Exchange) -> str:
    which = "" if len(exchange.rolls) == 1 else "Second weapon, " if rolls.is_second else "First weapon, "
    return which + counted(rolls.dice, "die", "dice")


def _on(need: int) -> str:
    return "on 6" if need == 6 else f"on {need}+"


def _steps(rolls: Rolls) -> Iterator[str]:
    if rolls.hit == NEVER:
        yield "cannot hit"
        return
    hit = f"hits {_on(rolls.hit)}" if rolls.hit_is_rolled else "hits without a roll"
    if rolls.hit_again > 1:
        hit += f" and then {_on(rolls.hit_again)}"
    yield hit + _aside((rolls.rerolls_hits, "re-rolls misses"), (rolls.rends, "a 6 wounds with no armour save"))
    if rolls.wound == NEVER:
        yield "cannot wound otherwise" if rolls.rends else "cannot wound"
        if not rolls.rends:
            return
    else:
        aside = _aside((rolls.two_wound_dice, "higher of two dice"), (rolls.rerolls_wounds, "re-rolls failures"))
        yield f"wounds {_on(rolls.wound)}{aside}"
    yield f"armour saves {_on(rolls.armour)}" if rolls.armour < NEVER else "no armour save"
    if rolls.special < NEVER:
        yield f"special save {_on(rolls.special)}"
    if rolls.slays:
        yield "out of action if unsaved"
    elif rolls.injury:
        yield f"injury rolls at {rolls.injury:+}"


def _aside(*remarks: tuple[bool, str]) -> str:
    said = "; ".join(remark for applies, remark in remarks if applies)
    return f" ({said})" if said else ""
