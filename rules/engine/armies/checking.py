"""The one checker of army lists."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process

from rules.engine.armies.army import Army
from rules.engine.armies.carrying import check_references
from rules.engine.armies.charts import Seating
from rules.engine.armies.editing import settled
from rules.engine.armies.force import Force
from rules.engine.armies.points import price_of
from rules.engine.armies.units import check_rule
from rules.engine.armies.verdict import ArmyVerdict, Breach, CheckedDetachment
from rules.engine.armies.vocabulary import CompulsoryFirst, ListRules, Opponent
from rules.engine.library.entries import InForce
from rules.engine.names import fold, listed, suggest

# How alike, out of 100, a typed trait and a known one must be for the one to look like a slip for the other.
_SLIP = 82


def check_army(
    army: Army, known: ListRules, in_force: InForce, *, limit: int | None = None, opponents: Sequence[Army] = ()
) -> ArmyVerdict:
    """Price a list and find every problem at once. Raise Refused only for one that `settled` refuses.

    `known` is all that the books declare, in force or not, with any charts of a club's own. A `limit` takes the place
    of the list's. Without `opponents`, a rule about them gives a note and no problem.
    """
    force = Force(settled(army), known)
    rules = [rule for rule in known.rules if in_force.has(rule.article)]
    seatings = {number: Seating(force, number, chart, rules) for number, chart in enumerate(force.charts, 1) if chart}
    detachments = tuple(
        CheckedDetachment(
            number=number,
            chart=force.charts[number - 1],
            faction=detachment.faction or army.faction,
            places=seatings[number].places if number in seatings else (),
            prices=tuple(price_of(unit, rules) for unit in force.by_detachment[number - 1]),
        )
        for number, detachment in enumerate(army.detachments, 1)
    )
    limit = army.limit if limit is None else limit
    problems = [
        *_check_size(detachments, limit),
        *_check_in_force(force, known, in_force),
        *(problem for seating in seatings.values() for problem in seating.problems()),
        *check_references(force),
    ]
    notes = list(_slips(force, known))
    for rule in rules:
        if isinstance(rule, Opponent):
            (problems if opponents else notes).extend(_check_opponents(force, rule, opponents))
        elif isinstance(rule, CompulsoryFirst):
            problems += _check_order(detachments, rule)
        else:
            problems += check_rule(force, rule)
    return ArmyVerdict(detachments=detachments, limit=limit, problems=tuple(problems), notes=tuple(notes))


def _check_size(detachments: Sequence[CheckedDetachment], limit: int | None) -> Iterator[Breach]:
    if not detachments:
        yield Breach("missing-choice", "A list needs at least one detachment.")
    points = sum(detachment.points for detachment in detachments)
    if limit is not None and points > limit:
        yield Breach(
            "over-budget", f"The limit is {limit} points, and this list costs {points}: {points - limit} over."
        )


def _check_in_force(force: Force, known: ListRules, in_force: InForce) -> Iterator[Breach]:
    for number, (detachment, chart) in enumerate(zip(force.army.detachments, force.charts, strict=True), 1):
        if chart is None:
            nearest = suggest(detachment.chart, (other.name for other in known.charts))
            yield Breach("unknown-name", f"There is no chart '{detachment.chart}'.{nearest}", detachment=number)
        elif chart.article and not in_force.has(chart.article):
            message = f"Detachment {number} is a {chart.name}, whose rule is not in force."
            yield Breach("not-in-force", message, article=chart.article, detachment=number)
    for trait in known.traits:
        if trait.granted_by and not in_force.has(trait.granted_by):
            for unit in force.units:
                if trait.name in unit.traits:
                    message = f"{unit.name} has {trait.name}, whose rule is not in force."
                    yield unit.breach("not-in-force", message, trait.granted_by)


def _check_order(detachments: Sequence[CheckedDetachment], rule: CompulsoryFirst) -> Iterator[Breach]:
    for earlier in detachments[:-1]:
        short = [filled for filled in earlier.places if filled.is_short]
        if lacking := listed(f"{filled.place.least - filled.count} {filled.place.label}" for filled in short):
            message = f"{rule.text} Detachment {earlier.number} still lacks {lacking}."
            yield Breach("not-yet", message, article=rule.article, detachment=earlier.number + 1)


def _check_opponents(force: Force, rule: Opponent, opponents: Sequence[Army]) -> Iterator[Breach]:
    if not any(rule.trait in force.traits_of(opponent) for opponent in opponents):
        for unit in force.matching(rule.units):
            if opponents:
                facts = f"This list has {unit.name}, and no opposing army is marked {rule.trait}."
            else:
                facts = f"Whether {unit.name} may be fielded is settled once the opponent is known."
            yield unit.breaks(rule, "opponent", facts)


def _slips(force: Force, known: ListRules) -> Iterator[Breach]:
    """A misspelt trait would escape its rule without a word."""
    names = {trait.name: fold(trait.name) for trait in known.traits if not trait.when}
    for unit in force.units:
        for typed in unit.unit.traits:
            if force.traits.get(typed):
                continue
            if near := process.extractOne(fold(typed), names, scorer=fuzz.ratio, score_cutoff=_SLIP):
                yield unit.breach("unknown-name", f"No rule reads the trait '{typed}' of {unit.name}. Is it {near[2]}?")
